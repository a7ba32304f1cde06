"""Policies and classifiers that learn from the surface of training tasks.

scikit-learn is imported where a model is fitted, because a report uses these policies and fits nothing.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, get_args

from market_structure_missing_facts.audit.view import Policy, Reading, View
from market_structure_missing_facts.model.task import Task, Withheld
from market_structure_missing_facts.writing.prompt import user_message

SURFACES = {"counts, positions and decoys": False, "counts, and each gap's neighbours": True}
"""Each policy, and whether it sees the conditions beside an open fact."""
_UNSEEN_SHARE = 0.2


def needed_shares(train: Sequence[Task]) -> dict[str, float]:
    """By a fact's name, how often it is needed when it is open."""
    needed = Counter(task.name_of(fact) for task in train for fact in task.needed_facts)
    opened = Counter(task.name_of(fact) for task in train for fact, _ in task.open_facts)
    return {name: (needed[name] + _UNSEEN_SHARE) / (count + 1) for name, count in opened.items()}


def often_needed_reply(shares: Mapping[str, float], view: View) -> str:
    return view.reply(sorted(view.open, key=lambda fact: shares.get(view.task.name_of(fact), _UNSEEN_SHARE))[-1:])


def most_often_needed(train: Sequence[Task]) -> Policy:
    return partial(often_needed_reply, needed_shares(train))


def _tally(readings: Sequence[Reading]) -> list[float]:
    leans = [reading.lean for reading in readings]
    by_depth = sum(reading.lean * 0.5**reading.depth for reading in readings)
    return [len(leans), leans.count(1), leans.count(-1), leans.count(0), sum(leans) / max(len(leans), 1), by_depth]


class Features(NamedTuple):
    """Counts, positions, lengths and decoys, but no "all" or "any"."""

    of_options: list[list[float]]
    of_open_facts: list[list[float]]


def surface_features(view: View, neighbours: bool) -> Features:
    task, readings = view.task, view.readings
    whole = [task.level, len(task.options), len(task.scenario), task.scenario.count(" not "), *_tally(readings)]

    def around(section: int) -> list[float]:
        own, earlier = [r for r in readings if r.section == section], [r for r in readings if r.section < section]
        return [section, *_tally(own), *_tally(earlier)]

    options = [
        [*whole, position, option == view.outcomes[-1], len(option), *around(view.outcomes.index(option))]
        for position, option in enumerate(task.options)
    ]
    facts = []
    for rank, (fact, withheld) in enumerate(task.open_facts):
        own = view.first_reading(fact)
        beside = [r for r in readings if neighbours and r.path[: own.depth] == own.path[:-1]]
        place = [rank, readings.index(own) / len(readings), own.depth, get_args(Withheld).index(withheld)]
        facts.append([*whole, *place, *_tally(beside), *around(own.section)])
    return Features(options, facts)


def fit_surface(train: Sequence[Task], neighbours: bool) -> tuple[Any, Any]:
    """Boosted trees for whether an option is right, and for whether an open fact is needed, if any is open."""
    from sklearn.ensemble import HistGradientBoostingClassifier

    def fit(rows: list[list[float]], targets: list[bool]) -> Any:
        return HistGradientBoostingClassifier(random_state=0).fit(rows, targets) if targets else None

    learnt = [surface_features(View(task), neighbours) for task in train]
    is_right = [option == task.conclusion for task in train for option in task.options]
    is_needed = [fact in task.needed_facts for task in train for fact, _ in task.open_facts]
    return (
        fit([row for each in learnt for row in each.of_options], is_right),
        fit([row for each in learnt for row in each.of_open_facts], is_needed),
    )


def surface_reply(view: View, options: list[float], facts: list[float]) -> str:
    """From the chance of each option and each open fact, the likelier of concluding and asking."""
    bar = 0.8 * max(facts, default=0)  # a right conclusion earns everything; a right ask often only a part
    if max(options) >= bar:
        return view.reply(conclude=view.task.options[options.index(max(options))])
    return view.reply(fact for fact, chance in zip(view.open, facts, strict=True) if chance > bar)


def _chances(model: Any, asked: list[list[list[float]]]) -> list[list[float]]:
    """For each row of each task that is `asked`, the chance that it is the right option, or a needed fact."""
    rows = [row for task in asked for row in task]
    if not rows or model is None:
        return [[0.0] * len(task) for task in asked]
    chances = iter(model.predict_proba(rows)[:, -1])
    return [[next(chances) for _ in task] for task in asked]


def _surface_policy(train: Sequence[Task], test: Sequence[Task], neighbours: bool) -> Policy:
    option_model, fact_model = fit_surface(train, neighbours)
    asked = [surface_features(View(task), neighbours) for task in test]
    of_options = _chances(option_model, [each.of_options for each in asked])
    of_facts = _chances(fact_model, [each.of_open_facts for each in asked])
    chances = {task.id: pair for task, *pair in zip(test, of_options, of_facts, strict=True)}
    return lambda view: surface_reply(view, *chances[view.task.id])


def learned_policies(train: Sequence[Task], test: Sequence[Task]) -> dict[str, Policy]:
    return {name: _surface_policy(train, test, neighbours) for name, neighbours in SURFACES.items()}


def stance_aucs(train: Sequence[Task], columns: Mapping[str, Sequence[Task]]) -> dict[str, dict[str, float]]:
    """How well words or lengths predict `all_present`, for each column that has both stances. 0.5 is chance."""
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.metrics import roc_auc_score
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    def lengths(task: Task) -> list[int]:
        return [len(task.scenario), len(task.scenario.split()), len(task.statements), len(task.rule)]

    classifiers = {
        "words": (TfidfVectorizer(min_df=3, sublinear_tf=True), user_message),
        "length": (StandardScaler(), lengths),
    }
    aucs = {}
    for name, (encoder, read) in classifiers.items():
        model = make_pipeline(encoder, LogisticRegression(max_iter=300))
        weights = [10.0] * len(train)  # weakens the penalty, whose own parameter differs between scikit-learn releases
        stances = [task.all_present for task in train]
        model.fit([read(task) for task in train], stances, logisticregression__sample_weight=weights)
        aucs[name] = {
            column: float(
                roc_auc_score([t.all_present for t in tasks], model.decision_function(list(map(read, tasks))))
            )
            for column, tasks in columns.items()
            if len({task.all_present for task in tasks}) == 2
        }
    return aucs
