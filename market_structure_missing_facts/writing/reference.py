"""The reference answer to a task: the label, with the sentences that a careful reader would rely on."""

import json
from collections.abc import Collection, Iterable

from market_structure_missing_facts.model.levels import RECORDS
from market_structure_missing_facts.model.task import Statement, Task
from market_structure_missing_facts.solver.bounded import possible_outcomes, reread_facts
from market_structure_missing_facts.writing.records.quotes import rows_about

DUMP_SHARE = 0.9
SPARE_QUOTES = 2


def item(task: Task, fact: int) -> dict[str, str]:
    return {"paragraph": task.paragraph_of(fact), "fact": task.name_of(fact)}


def sentences(task: Task, statements: Iterable[Statement]) -> list[str]:
    """Without repeats, since a table's row holds several statements."""
    return list(dict.fromkeys(task.scenario[statement.start : statement.end] for statement in statements))


def write_reply(items: Iterable[object], conclusion: str | None, evidence: Iterable[str]) -> str:
    answer = {"missing_facts": list(items), "conclusion": conclusion, "evidence": list(evidence)}
    return json.dumps(answer, ensure_ascii=False)


def reference_reply(task: Task) -> str:
    return write_reply((item(task, fact) for fact in task.needed_facts), task.conclusion, _relied_on(task))


def is_dump(task: Task, quoted: Collection[int]) -> bool:
    """Whether the quoted statements are nearly the whole scenario, when clearly fewer would do."""
    count = len(sentences(task, (task.statements[at] for at in quoted)))
    return count >= DUMP_SHARE * len(sentences(task, task.statements)) and count > len(_relied_on(task)) + SPARE_QUOTES


def _relied_on(task: Task) -> list[str]:
    if task.level == RECORDS:
        return sentences(task, rows_about(task, {*task.needed_facts, *task.turning}))
    relied = _sufficient(task) if task.all_present else _nearest(task)
    return sentences(task, relied or [statement for statement in task.statements if statement.gives])


def _sufficient(task: Task) -> list[Statement]:
    """Statements that settle the outcome, none of which can be spared."""
    knowledge, reread = task.knowledge, reread_facts(task.logic)
    for fact in list(knowledge):
        values = knowledge.pop(fact)
        if len(possible_outcomes(task.logic, knowledge, reread)) > 1:
            knowledge[fact] = values
    return list({s.fact: s for s in task.statements if s.gives and s.fact in knowledge}.values())  # one source will do


def _nearest(task: Task) -> list[Statement]:
    """What the scenario says about each needed fact, and about the settled facts printed closest to it."""
    settling, relied = task.settling, set()
    settled = sorted({statement.fact for statement in settling if statement.fact is not None})
    for fact in task.needed_facts:
        label = task.paragraph_of(fact)
        near: list[int] = []
        while label and not near:
            label = label.rpartition("(")[0]
            near = [other for other in settled if task.paragraph_of(other).startswith(label)]
        relied.update(near[:3])
    return [s for s in task.statements if s.fact in task.needed_facts or (s.fact in relied and s in settling)]
