"""What a perfect reader has: every stated value and every condition's place, but not the label or the world."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from random import Random
from typing import NamedTuple

from market_structure_missing_facts.interview.dialogue import Interview
from market_structure_missing_facts.model.conditions import Condition, Group, Test
from market_structure_missing_facts.model.facts import bands_in
from market_structure_missing_facts.model.levels import RECORDS
from market_structure_missing_facts.model.task import Task
from market_structure_missing_facts.writing.records.quotes import rows_about
from market_structure_missing_facts.writing.reference import item, sentences, write_reply


class Reading(NamedTuple):
    """One printed test, and whether the file says that it holds."""

    fact: int
    path: tuple[int, ...]
    """Its top-level paragraph, counting the cases and then the definitions, and its place in each list under that."""
    excepted: bool
    holds: bool | None

    @property
    def section(self) -> int:
        return self.path[0]

    @property
    def depth(self) -> int:
        return len(self.path) - 1

    @property
    def lean(self) -> int:
        """1 if it speaks for its paragraph, -1 if against, 0 if unknown."""
        return 0 if self.holds is None else 1 if self.holds != self.excepted else -1


class Heard(NamedTuple):
    """How far an interview has come."""

    turns: int = 0
    asked: frozenset[int] = frozenset()
    not_found: frozenset[int] = frozenset()
    said: tuple[str, ...] = ()
    """The lines of the client's last response."""


_NOTHING_YET = Heard()


class View:
    def __init__(self, task: Task, heard: Heard = _NOTHING_YET) -> None:
        self.heard = heard
        private = {"conclusion": None, "needed_facts": (), "world": (), "turning": (), "client": None}
        self.task = task.model_copy(update=private)
        self.open = [fact for fact, _ in task.open_facts]
        self.settled = {fact: values for fact, values in task.knowledge.items() if fact not in self.open}
        self.outcomes = [task.options[outcome] for outcome in task.logic.outcomes]
        """The outcome of each case, then the default."""

    @cached_property
    def readings(self) -> list[Reading]:
        sections = enumerate((*self.task.logic.cases, *self.task.logic.definitions))
        return [reading for section, condition in sections for reading in self._read(condition, (section,), False)]

    @cached_property
    def evidence(self) -> list[str]:
        """Every sentence that settles a fact, which is the best evidence that any answer can have."""
        if self.task.level == RECORDS:
            return sentences(self.task, rows_about(self.task, self.open))
        return sentences(self.task, self.task.settling)

    def first_reading(self, fact: int) -> Reading:
        """A figure that is only added up is in no printed test, and stands in the first paragraph."""
        return next((reading for reading in self.readings if reading.fact == fact), Reading(fact, (0,), False, None))

    def random(self) -> Random:
        return Random(self.task.id)

    def reply(self, ask: Iterable[int] = (), conclude: str | None = None, evidence: list[str] | None = None) -> str:
        return write_reply((item(self.task, fact) for fact in ask), conclude, evidence or self.evidence)

    def _read(self, condition: Condition, path: tuple[int, ...], excepted: bool) -> Iterator[Reading]:
        if isinstance(condition, Test):
            values = self.settled.get(condition.fact)
            band = values and bands_in(self.task.logic.domains[condition.fact], values)[0]
            yield Reading(condition.fact, path, excepted, None if values is None else band in condition.bands)
        elif isinstance(condition, Group):
            for position, part in enumerate(condition.parts):
                yield from self._read(part, (*path, position), excepted != (condition.need == 0))


Policy = Callable[[View], str]


def view_of(interview: Interview) -> View:
    asked = frozenset(fact for turn in interview.turns for fact in turn.asks.facts)
    said = tuple((interview.response or "").splitlines()) if interview.turns else ()
    return View(interview.file, Heard(len(interview.turns), asked, interview.not_found, said))
