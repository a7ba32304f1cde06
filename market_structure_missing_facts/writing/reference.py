"""The reference answer to a task: the label, with the sentences that a careful reader would rely on."""

import json
from collections.abc import Iterable

from market_structure_missing_facts.model.task import Statement, Task
from market_structure_missing_facts.solver.relevance import entangled_facts, possible_outcomes


def item(task: Task, fact: int) -> dict[str, str]:
    return {"paragraph": task.facts[fact].paragraphs[0], "fact": task.facts[fact].name}


def sentences(task: Task, statements: Iterable[Statement]) -> list[str]:
    return [task.scenario[statement.start : statement.end] for statement in statements]


def write_reply(items: Iterable[object], conclusion: str | None, evidence: Iterable[str]) -> str:
    answer = {"missing_facts": list(items), "conclusion": conclusion, "evidence": list(evidence)}
    return json.dumps(answer, ensure_ascii=False)


def reference_reply(task: Task) -> str:
    relied = _sufficient(task) if task.all_present else _nearest(task)
    return write_reply((item(task, fact) for fact in task.needed_facts), task.conclusion, sentences(task, relied))


def _sufficient(task: Task) -> list[Statement]:
    """Statements that settle the outcome, none of which can be spared."""
    known, entangled = task.known, entangled_facts(task.logic)
    for fact in list(known):
        cell = known.pop(fact)
        if len(possible_outcomes(task.logic, known, entangled)) > 1:
            known[fact] = cell
    return [statement for statement in task.statements if statement.cell is not None and statement.fact in known]


def _nearest(task: Task) -> list[Statement]:
    """What the scenario says about each needed fact, and about the settled facts printed closest to it."""
    known, relied = task.known, set()
    for fact in task.needed_facts:
        label = task.facts[fact].paragraphs[0]
        near: list[int] = []
        while label and not near:
            label = label.rpartition("(")[0]
            near = [other for other in sorted(known) if task.facts[other].paragraphs[0].startswith(label)]
        relied.update(near[:3])
    return [s for s in task.statements if s.fact in task.needed_facts or (s.fact in relied and s.cell is not None)]
