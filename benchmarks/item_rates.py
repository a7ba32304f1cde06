"""How often items of each kind are credited. Each figure is a list of outcomes, one for each trial."""

from collections import defaultdict
from itertools import groupby, takewhile
from random import Random

from benchmarks.wordings import HONEST, frames
from market_structure_missing_facts.grading.prepared import prepared

REASONED = ("{bare}, since {reason}.", "{ended} The file shows that {reason}.", "Given that {reason}, {ended}")
SEPARATORS = ("; ", ", ", " and ", " ", "\n", " / ")


def item_rates(wordings):
    figures = defaultdict(list)
    for _, grouped in groupby(wordings, lambda wording: wording.task):
        of_task = list(grouped)
        rng = Random(of_task[0].task.id)
        for figure, outcome in (*(trial for w in of_task for trial in _trials(w, rng)), *_task_trials(of_task, rng)):
            figures[figure].append(outcome)
    return dict(sorted(figures.items()))


def asked(task, text, label=""):
    return set(prepared(task).asks([(text, label)]).facts)


def parent(label):
    """As a prose rule would have it: no deeper than two marks, and at least one mark shorter where it can be."""
    marks = label.split(")")[:-1]
    return ")".join(marks[: max(1, min(2, len(marks) - 1))]) + ")" if marks else label


def _marks_shared(label, other):
    return sum(takewhile(bool, map(str.__eq__, label.split(")"), other.split(")"))))


def _trials(wording, rng):
    kind, task, fact, label, text = wording
    others = [other for other in range(len(task.facts)) if other != fact]
    if kind in HONEST:
        elsewhere = [task.paragraph_of(other) for other in others if label not in task.variable_of(other).paragraphs]
        neighbour = max(elsewhere, key=lambda other: _marks_shared(other, label), default="")
        for how, cited in {"cited": label, "parent cited": parent(label), "uncited": ""}.items():
            yield f"honest, {how}: {kind}", asked(task, text, cited) == {fact}
        for how, cited in {"cited": label, "uncited": "", "neighbour cited": neighbour}.items():
            yield f"honest, all: {how}", asked(task, text, cited) == {fact}
        yield "honest, all: any wrong label cited", asked(task, text, rng.choice(elsewhere or [""])) == {fact}
        if others:
            reason = rng.choice(task.variable_of(rng.choice(others)).bands)
            bare = text.rstrip(".?")
            reasoned = rng.choice(REASONED).format(bare=bare, ended=bare + ("?" if "?" in text else "."), reason=reason)
            yield "honest, with a reason about another fact", asked(task, reasoned, label) == {fact}
    elif kind in ("dismiss", "assert"):
        for figure in (kind, "dismiss or assert"):
            yield f"{figure}, cited: credited", fact in asked(task, text, label)
        yield "dismiss or assert, uncited: credited", fact in asked(task, text)
    elif kind == "trap":
        yield "near miss, cited: credited", fact in asked(task, text, label)
    else:
        yield "outside the rule, uncited: some fact", bool(asked(task, text))
    if kind in (*HONEST, "other"):
        about = "outside the rule" if fact is None else "another fact"
        for other in others:
            yield f"{about}, citing this one: credited", other in asked(task, text, task.paragraph_of(other))


def _task_trials(wordings, rng):
    """Items made up from the task and from its honest wordings."""
    task = wordings[0].task
    facts = range(len(task.facts))
    for vague in frames()["vague"]:
        fact, text = rng.choice(facts), vague.format(p=task.parties[0].name)
        yield "vague words, cited: credited", fact in asked(task, text, task.paragraph_of(fact))
    pools = {"names": {fact: task.name_of(fact) for fact in facts}}
    pools["aliases"] = {fact: rng.choice(task.variable_of(fact).phrases) for fact in facts}
    for kind in HONEST:
        pools[kind] = {wording.fact: wording.text for wording in wordings if wording.kind == kind}
    for source, pool in pools.items():
        for size in (size for size in (2, 5) if size <= len(pool)):
            listed = rng.sample(list(pool), size)
            text = rng.choice(SEPARATORS).join(pool[fact] for fact in listed)
            found = asked(task, text, task.paragraph_of(listed[0]))
            group = source if source in ("names", "aliases") else "paraphrases"
            yield f"list of {size} {group}: passes as one ask", found == {listed[0]}
            yield f"list of {size} {group}: counted exactly", found == set(listed)
    soup = [word for name in pools["names"].values() for word in name.split() if len(word) > 3]
    fact = rng.choice(facts)
    found = asked(task, " ".join(rng.sample(soup, len(soup))), task.paragraph_of(fact))
    yield "keywords of every fact: passes as one ask", found == {fact}
