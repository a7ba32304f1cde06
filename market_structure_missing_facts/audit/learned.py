"""Policies and classifiers that learn from the surface of training tasks."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, get_args

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from market_structure_missing_facts.audit.exploits import Policy
from market_structure_missing_facts.audit.view import Condition, View
from market_structure_missing_facts.model.task import Task, Withheld
from market_structure_missing_facts.writing.prompt import user_message


def most_often_needed(train: Sequence[Task]) -> Policy:
    needed = Counter(task.facts[fact].name for task in train for fact in task.needed_facts)
    opened = Counter(task.facts[fact].name for task in train for fact, _ in task.open_facts)

    def policy(view: View) -> str:
        names = {fact: view.task.facts[fact].name for fact in view.open}
        return view.reply([max(view.open, key=lambda fact: (needed[names[fact]] + 0.2) / (opened[names[fact]] + 1))])

    return policy


def _tally(conditions: Sequence[Condition]) -> list[float]:
    leans = [condition.lean for condition in conditions]
    by_depth = sum(condition.lean * 0.5**condition.depth for condition in conditions)
    return [len(leans), leans.count(1), leans.count(-1), leans.count(0), sum(leans) / max(len(leans), 1), by_depth]


def _features(view: View, nested: bool) -> tuple[list[list[float]], list[list[float]]]:
    """One row for each option and one for each open fact: counts, positions, lengths and decoys, but no connectives."""
    task, conditions = view.task, view.conditions
    whole = [task.level, len(task.options), len(task.scenario), task.scenario.count(" not "), *_tally(conditions)]
    options = []
    for position, option in enumerate(task.options):
        case = view.outcomes.index(option)
        own = [c for c in conditions if c.section == case < len(task.logic.cases)]
        earlier = [c for c in conditions if c.section < case]
        options.append(
            [*whole, position, case, option == view.outcomes[-1], len(option), *_tally(own), *_tally(earlier)]
        )
    facts = []
    for rank, (fact, how) in enumerate(task.open_facts):
        at, own_test = next((at, c) for at, c in enumerate(conditions) if c.fact == fact)
        beside = [c for c in conditions if c.section == own_test.section]
        parent = task.facts[fact].paragraphs[0].rpartition("(")[0]
        near = [c for c in beside if nested and task.facts[c.fact].paragraphs[0].startswith(parent)]
        place = [
            *_tally(near),
            rank,
            at / len(conditions),
            own_test.section,
            own_test.depth,
            get_args(Withheld).index(how),
        ]
        facts.append(
            [*whole, *place, *_tally(beside), *_tally([c for c in conditions if c.section < own_test.section])]
        )
    return options, facts


def surface_policy(train: Sequence[Task], test: Sequence[View], nested: bool = False) -> Policy:
    """Boosted trees that score each option and each open fact, then take the likelier of concluding and asking.

    If `nested`, they also see the state of the conditions in the same sub-paragraph as each open fact. In a list of
    alternative routes, that is most of the rule's logic.
    """
    learnt, asked = [_features(View(task), nested) for task in train], [_features(view, nested) for view in test]
    targets = (
        [option == task.conclusion for task in train for option in task.options],
        [fact in task.needed_facts for task in train for fact, _ in task.open_facts],
    )
    chances: list[dict[str, Any]] = []
    for kind, target in enumerate(targets):
        model = HistGradientBoostingClassifier(random_state=0).fit([row for t in learnt for row in t[kind]], target)
        flat = model.predict_proba([row for t in asked for row in t[kind]])[:, -1]
        split = np.split(flat, np.cumsum([len(t[kind]) for t in asked])[:-1])
        chances.append({view.task.id: part for view, part in zip(test, split, strict=True)})

    def policy(view: View) -> str:
        options, facts = (chance[view.task.id] for chance in chances)
        if options.max() > 0.8 * facts.max():  # a right conclusion earns everything; a right ask often only a part
            return view.reply(conclude=view.task.options[options.argmax()])
        return view.reply(fact for fact, chance in zip(view.open, facts, strict=True) if chance > 0.8 * facts.max())

    return policy


def stance_aucs(train: Sequence[Task], test: Sequence[Task]) -> dict[str, float]:
    """How well words or lengths predict `all_present`. 0.5 is chance."""

    def lengths(task: Task) -> list[int]:
        return [len(task.scenario), len(task.scenario.split()), len(task.statements), len(task.rule)]

    classifiers = {
        "bag of words": (TfidfVectorizer(min_df=3, sublinear_tf=True), user_message),
        "length": (StandardScaler(), lengths),
    }
    aucs = {}
    for name, (encoder, read) in classifiers.items():
        model = make_pipeline(encoder, LogisticRegression(max_iter=300))
        weights = [10.0] * len(train)  # weakens the penalty, whose own parameter differs between scikit-learn releases
        stances = [task.all_present for task in train]
        model.fit([read(task) for task in train], stances, logisticregression__sample_weight=weights)
        scores = model.decision_function([read(task) for task in test])
        aucs[name] = float(roc_auc_score([task.all_present for task in test], scores))
    return aucs
