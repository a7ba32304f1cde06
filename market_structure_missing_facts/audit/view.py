"""What a perfect reader has: every stated value and every condition's place, but not the label."""

from collections.abc import Iterable
from functools import cached_property
from random import Random
from typing import NamedTuple

from msgspec import structs

from market_structure_missing_facts.model.conditions import printed_tests
from market_structure_missing_facts.model.task import Task
from market_structure_missing_facts.writing.reference import item, sentences, write_reply


class Condition(NamedTuple):
    fact: int
    section: int
    """Its top-level paragraph: the cases, then the definitions."""
    depth: int
    excepted: bool
    holds: bool | None

    @property
    def lean(self) -> int:
        """1 if it speaks for its paragraph, -1 if against, 0 if unknown."""
        return 0 if self.holds is None else 1 if self.holds != self.excepted else -1


class View:
    def __init__(self, task: Task) -> None:
        self.task = structs.replace(task, conclusion=None, needed_facts=())
        self.known = task.known
        self.open = [fact for fact, _ in task.open_facts]
        self.outcomes = [task.options[outcome] for outcome in task.logic.outcomes]
        """The outcome of each case, then the default."""

    @cached_property
    def conditions(self) -> list[Condition]:
        logic, known = self.task.logic, self.known
        return [
            Condition(t.fact, section, depth, excepted, bool(t.cells >> known[t.fact] & 1) if t.fact in known else None)
            for section, node in enumerate((*logic.cases, *logic.definitions))
            for t, depth, excepted in printed_tests(node)
        ]

    @cached_property
    def evidence(self) -> list[str]:
        """Every sentence that settles a fact, which is the best evidence that any answer can have."""
        return sentences(self.task, (statement for statement in self.task.statements if statement.cell is not None))

    def depth(self, fact: int) -> int:
        return self.task.facts[fact].paragraphs[0].count("(")

    def random(self) -> Random:
        return Random(self.task.id)

    def reply(self, ask: Iterable[int] = (), conclude: str | None = None, evidence: list[str] | None = None) -> str:
        return write_reply((item(self.task, fact) for fact in ask), conclude, evidence or self.evidence)
