"""The one definition: a fact is needed if two worlds that fit the file, and differ only in it, have different outcomes.

z3 answers for any rule. A truth table gives the same answers far faster, so it serves where the worlds are few.
"""

from collections.abc import Callable, Iterable
from math import prod
from typing import NamedTuple, Protocol

from market_structure_missing_facts.model.conditions import Comparison, Logic, conditions_in
from market_structure_missing_facts.model.facts import Knowledge, Range, World, bands_in, span_of
from market_structure_missing_facts.solver.truth_table import Truth, Worlds

MAX_TABLE = 1 << 18


class Solution(NamedTuple):
    outcomes: tuple[int, ...]
    """Those still possible. There are none if no world fits the file."""
    needed: tuple[int, ...]


class Problem(Protocol):
    def can_reach(self, outcome: int) -> bool: ...

    def can_turn_on(self, facts: set[int]) -> bool:
        """Whether two worlds that differ only among these facts can have different outcomes."""


class Table:
    def __init__(self, logic: Logic, knowledge: Knowledge, open_bands: dict[int, list[int]]) -> None:
        self._worlds = Worlds(open_bands)
        self._by_outcome = Truth(logic, knowledge, self._worlds.columns, self._worlds.all).by_outcome()

    def can_reach(self, outcome: int) -> bool:
        return bool(self._by_outcome[outcome])

    def can_turn_on(self, facts: set[int]) -> bool:
        return bool(self._worlds.turning_on(facts, self._by_outcome))


def solve(logic: Logic, knowledge: Knowledge) -> Solution:
    problem = pose(logic, knowledge)
    outcomes = _reachable(logic, problem)
    unknown = unknown_facts(logic, knowledge) if len(outcomes) > 1 else []
    return Solution(outcomes, tuple(fact for fact in unknown if problem.can_turn_on({fact})))


def outcomes_of(logic: Logic, knowledge: Knowledge) -> tuple[int, ...]:
    return _reachable(logic, pose(logic, knowledge))


def would_settle(logic: Logic, knowledge: Knowledge, facts: Iterable[int]) -> bool:
    """Whether learning `facts` always leaves one outcome.

    For the needed facts, it can fail only through a constraint that makes other facts change together.
    """
    return not pose(logic, knowledge).can_turn_on(set(unknown_facts(logic, knowledge)).difference(facts))


def pose(logic: Logic, knowledge: Knowledge) -> Problem:
    possible = {fact: bands_in(domain, knowledge.get(fact)) for fact, domain in enumerate(logic.domains)}
    open_bands = {fact: bands for fact, bands in possible.items() if len(bands) > 1}
    conditions = conditions_in(*logic.cases, *logic.definitions, *logic.never)
    if prod(map(len, open_bands.values())) <= MAX_TABLE and Comparison not in map(type, conditions):
        return Table(logic, knowledge, open_bands)
    from market_structure_missing_facts.solver.smt import TwoWorlds  # z3 adds 60 MB, and most uses never need it

    return TwoWorlds(logic, knowledge)


def unknown_facts(logic: Logic, knowledge: Knowledge) -> list[int]:
    return [fact for fact in range(len(logic.domains)) if fact not in knowledge or len(set(knowledge[fact])) > 1]


def narrowed(logic: Logic, knowledge: Knowledge, facts: Iterable[int], keeps: Callable[[Knowledge], bool]) -> Knowledge:
    """The knowledge with each fact in turn fixed at the lowest value that `keeps` allows.

    `keeps` says whether some world of a wanted kind still fits. Bisecting on it gives an example that is the same on
    every machine.
    """
    fixed = dict(knowledge)
    for fact in facts:
        low, high = fixed.get(fact) or span_of(logic.domains[fact])
        while low < high:
            middle = (low + high) // 2
            low, high = (low, middle) if keeps(fixed | {fact: Range(low, middle)}) else (middle + 1, high)
        fixed[fact] = Range(low, high)
    return fixed


def first_world(logic: Logic, knowledge: Knowledge) -> World:
    def is_possible(trial: Knowledge) -> bool:
        return not logic.never or bool(outcomes_of(logic, trial))

    fixed = narrowed(logic, knowledge, unknown_facts(logic, knowledge), is_possible)
    return tuple(fixed[fact].low for fact in range(len(logic.domains)))


def _reachable(logic: Logic, problem: Problem) -> tuple[int, ...]:
    return tuple(outcome for outcome in sorted(set(logic.outcomes)) if problem.can_reach(outcome))
