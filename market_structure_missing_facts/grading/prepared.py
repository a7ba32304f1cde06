"""A task with the indexes that grading builds for it. Replies to one task share them."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from market_structure_missing_facts.formats.records import TASKS_KEPT
from market_structure_missing_facts.grading.cells import Asked, Cells
from market_structure_missing_facts.grading.grounding import Scenario
from market_structure_missing_facts.grading.matching import LONGEST_ITEM, Matcher
from market_structure_missing_facts.grading.tokens import normal
from market_structure_missing_facts.model.levels import RECORDS
from market_structure_missing_facts.model.task import Task


class Asks(NamedTuple):
    """What a reply's items ask for. Repeats count once."""

    facts: dict[int, str]
    """Each fact asked for, with the item that asked."""
    unresolved: list[str]
    """Items that ask for no fact of the rule."""
    not_asks: list[str]
    """Items that dismiss or assert a fact, and so earn nothing."""


class PreparedTask:
    def __init__(self, task: Task) -> None:
        self.task = task
        self.scenario = Scenario(task)

    @cached_property
    def matcher(self) -> Matcher:
        return Matcher(self.task.variables, self.task.parties)

    def asks(self, items: Sequence[tuple[str, str]]) -> Asks:
        """Read items, each given as its words and its paragraph."""
        facts: dict[int, str] = {}
        unresolved: dict[str, str] = {}
        not_asks: dict[str, str] = {}
        for text, paragraph in items:
            named, is_ask, is_astray = self._read(text, paragraph)
            for fact in named if is_ask else ():
                facts.setdefault(fact, text)
            if is_astray or not is_ask:
                (unresolved if is_ask else not_asks).setdefault(normal(text[:LONGEST_ITEM]), text)
        return Asks(facts, list(unresolved.values()), list(not_asks.values()))

    def _read(self, text: str, paragraph: str) -> Asked:
        if self.task.level == RECORDS:
            return self._cells.asked_by(text, paragraph)
        variables, is_ask = self.matcher.read(text, paragraph)
        own = [fact.variable for fact in self.task.facts]
        return Asked(list(map(own.index, variables)), is_ask, is_astray=not variables)

    @cached_property
    def _cells(self) -> Cells:
        return Cells(self.task)


prepared = lru_cache(maxsize=TASKS_KEPT)(PreparedTask)
