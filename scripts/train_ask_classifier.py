"""Train the ask classifier on data/replies and store its weights in the package.

Usage: python -m scripts.train_ask_classifier [FILE ...]. Any items files named are left out, to cross-validate.
"""

import json
import re
import sys
from collections import Counter
from importlib.resources import files
from pathlib import Path
from random import Random
from typing import NamedTuple

from ruamel.yaml import YAML
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import MultiLabelBinarizer

from benchmarks.wordings import DATA, HONEST, REGISTERS, TUNING, frames, tasks_in, wordings_in
from market_structure_missing_facts.grading.items.asking import WEIGHTS_FILE, features_of
from market_structure_missing_facts.grading.items.clauses import clauses_in, names_of
from market_structure_missing_facts.grading.items.vocabulary import vocabulary_of
from market_structure_missing_facts.model.task import Party

STANCES = ("ask", "dismiss", "assert")
FILLINGS = 10
FREEHAND_WEIGHT = 16
"""Items written one by one are few beside the filled frames, and more like what a model writes."""
FEWEST_USES = 3
FREEDOM = 0.15
BENEFIT_OF_DOUBT = 0.5
"""In log odds. Refusing an honest item costs more than crediting a dismissal."""
SCALE = 100


class Example(NamedTuple):
    stance: str
    features: set[str]
    weight: float


def _example(stance, task, fact, text, weight=1):
    name, _, phrases, hints, _ = task.variable_of(fact)
    clauses = clauses_in(text, names_of(task.parties))
    return Example(stance, features_of(clauses, vocabulary_of(name, phrases, hints).stems), weight)


def _freehand():
    names = names_of([Party("Tarn", "Tarn", "firm")])
    files = (YAML(typ="safe").load(path) for path in sorted(DATA.glob("freehand*-items.yaml")))
    for stance, texts in (section for file in files for section in file.items()):
        for text in texts:
            fact = vocabulary_of(" ".join(["firm", *re.findall(r"\[(.*?)\]", text)]), (), "")
            clauses = clauses_in(re.sub(r"[][]", "", text), names)
            yield Example(stance, features_of(clauses, fact.stems), FREEHAND_WEIGHT)


def examples_from(paths):
    rng = Random(0)
    wordings = [wording for path in paths for wording in wordings_in(path, tasks_in())]
    asks = [wording for wording in wordings if wording.kind in HONEST]
    for kind, task, fact, _, text in wordings:
        if kind in ("dismiss", "assert", *HONEST):
            stance = "ask" if kind in HONEST else kind
            yield _example(stance, task, fact, text, 1 if kind == "ask" else FREEHAND_WEIGHT)
    yield from _freehand()
    yield from _filled_frames(asks, rng)
    for _, task, fact, _, text in asks:
        if _is_whether_clause(text):  # without its first word, it asserts
            yield _example("assert", task, fact, f"{text.split(' ', 1)[1].rstrip('.')}.")
    for task in list(tasks_in().values())[:600]:
        yield from _from_task(task, rng)


def _is_whether_clause(text):
    return re.fullmatch(r"(?i)whether (?!or )[^;,(?]*", text)


def _filled_frames(asks, rng):
    pools = {
        "n": [ask for ask in asks if ask.kind not in REGISTERS and re.fullmatch(r"(?i)(?!wh|how)[^;,(?.]*", ask.text)],
        "w": [ask for ask in asks if _is_whether_clause(ask.text)],
        "q": [ask for ask in asks if ask.text.endswith("?")],
    }
    for stance in STANCES:
        for frame in frames()[stance] * FILLINGS:
            main_slot = next((slot for slot in pools if f"{{{slot}}}" in frame), "c")
            _, task, fact, _, text = rng.choice(pools.get(main_slot, pools["w"]))
            variable, text = task.variable_of(fact), text.rstrip(".")
            aliases = [phrase for phrase in variable.phrases[1:] if not phrase.startswith("whether")]
            own = {
                "n": [text, rng.choice(aliases or [text])] if main_slot == "n" else aliases or [variable.name],
                "w": [text, text, f"whether {variable.phrases[0]}"] if main_slot == "w" else [variable.name],
                "q": [text],
                # Beside another slot, a statement is about another fact.
                "c": [text.split(" ", 1)[1], variable.bands[0]]
                if main_slot == "c"
                else rng.choice(task.variables).bands,
                "p": [task.parties[0].name],
                "r": frames()["records"],
                "why": frames()["reasons"],
            }
            filled = re.sub(r"\{(\w+)\}", lambda slot, own=own: rng.choice(own[slot[1]]), frame)
            yield _example(stance, task, fact, filled.rstrip(".") if rng.random() < 0.25 else filled)


def _from_task(task, rng):
    """A scenario's sentences assert. A rule's own clauses, given bare, ask."""
    stated = rng.choice([statement for statement in task.statements if statement.gives])
    yield _example("assert", task, stated.fact, task.scenario[stated.start : stated.end], 0.5)
    fact = rng.randrange(len(task.facts))
    variable = task.variable_of(fact)
    yield _example("ask", task, fact, rng.choice(variable.phrases))
    yield _example("ask", task, fact, variable.phrases[0].replace("the ", "", rng.randrange(3)))
    value = rng.choice(variable.bands)
    for party in task.parties:
        if party.role and rng.random() < 0.6:
            value = value.replace(f"the {party.role}", party.name)
    yield _example("assert", task, fact, f"{value}.")


def trained(paths=TUNING):
    examples = list(examples_from(paths))
    rows = [example.features for example in examples]
    kept = {feature for feature, uses in Counter(f for row in rows for f in row).items() if uses >= FEWEST_USES}
    encoder = MultiLabelBinarizer(classes=sorted(kept), sparse_output=True)
    # The problem is convex and is solved far past the rounding, so every machine finds the same weights.
    model = LogisticRegression(C=FREEDOM, fit_intercept=False, solver="newton-cg", tol=1e-9).fit(
        encoder.fit_transform([row & kept for row in rows]),
        [STANCES.index(example.stance) for example in examples],
        [example.weight for example in examples],
    )
    against_asking = model.coef_[1:] - model.coef_[0]
    against_asking[:, 0] -= BENEFIT_OF_DOUBT  # the empty feature sorts first
    rounded = (SCALE * against_asking.T).round().astype(int).tolist()
    return dict(zip(encoder.classes_, rounded, strict=True))


if __name__ == "__main__":
    left_out = {Path(name).resolve() for name in sys.argv[1:]}
    weights = trained([path for path in TUNING if path.resolve() not in left_out])
    lines = ",\n".join(f"{json.dumps(feature)}:{json.dumps(weight)}" for feature, weight in weights.items())
    files("market_structure_missing_facts.grading.items").joinpath(WEIGHTS_FILE).write_text(f"{{\n{lines}\n}}\n")
