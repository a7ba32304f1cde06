"""Many random scenarios of one rule, solved side by side. A set of scenarios is a bitmask with one bit for each."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_
from random import Random

from market_structure_missing_facts.model.conditions import Logic, Test
from market_structure_missing_facts.solver.relevance import flips
from market_structure_missing_facts.solver.truth_table import outcome_table, repeated, within, worlds_of


class Lanes:
    def __init__(self, logic: Logic, hidden: Sequence[int], count: int, rng: Random) -> None:
        self._logic, self._hidden, self._every = logic, hidden, (1 << count) - 1
        self._worlds = worlds = worlds_of(tuple([logic.sizes[fact] for fact in hidden]), count)
        self._drawn: dict[int, list[int]] = {}
        self._columns: list[Sequence[int]] = []
        for fact, size in enumerate(logic.sizes):
            if fact in hidden:
                self._columns.append(worlds.columns[hidden.index(fact)])
            else:
                self._drawn[fact] = drawn = self._draw(size, count, rng)
                column = [repeated(part, count, count * worlds.count) for part in drawn[1:]]
                self._columns.append([worlds.full ^ reduce(or_, column), *column])
        self._table = outcome_table(logic, self._columns, worlds.full)
        reached = [worlds.lanes_of(row) for row in self._table]
        self._possible, self.undecided = _overlap(reached)
        self.decided = [row & ~self.undecided for row in reached]
        """For each outcome, the scenarios that settle on it."""

    def usable(self, tests: Iterable[Test]) -> int:
        """The scenarios that can be true, and in which no stated fact settles a hidden one through a constraint."""
        usable = self._possible
        if self._logic.never:
            possible, lanes_of = reduce(or_, self._table), self._worlds.lanes_of
            still_open = dict.fromkeys(self._hidden, 0)
            for test in tests:
                if test.fact in still_open:
                    holds = within(self._columns[test.fact], test.cells)
                    still_open[test.fact] |= lanes_of(possible & holds) & lanes_of(possible & ~holds)
            for lanes in still_open.values():
                usable &= lanes
        return usable

    def deceptive(self) -> int:
        """The decided scenarios that look undecided if each mention of a hidden fact is taken as a separate unknown."""
        columns = [self._drawn.get(fact) for fact in range(len(self._logic.sizes))]
        return _overlap(outcome_table(self._logic, columns, self._every))[1] & ~self.undecided

    def by_count(self, tests: Iterable[Test]) -> list[int]:
        """The scenarios that satisfy none of the tests, then exactly one, and so on."""
        counts = [self._every]
        for test in tests:
            if test.fact in self._drawn:
                holds = within(self._drawn[test.fact], test.cells)
                counts = [same & ~holds | less & holds for same, less in zip([*counts, 0], [0, *counts], strict=True)]
        return counts

    def by_needed_facts(self, among: int) -> list[tuple[int, int]]:
        """The undecided scenarios, as pairs of a bitmask of needed facts and the scenarios that need just those."""
        parts = [(0, self.undecided & among)]
        for axis, fact in enumerate(self._hidden):
            matters = self._worlds.lanes_of(
                reduce(or_, [mask for _, _, mask in flips(self._worlds, self._table, axis)])
            )
            parts = [
                (facts | bit, part)
                for facts, lanes in parts
                for bit, part in ((0, lanes & ~matters), (1 << fact, lanes & matters))
                if part
            ]
        return [part for part in parts if part[0]]

    def scenario(self, among: int) -> dict[int, int]:
        """The stated cells of one scenario. They are random, so the first is as good as any."""
        lane = among & -among
        return {fact: cell for fact, column in self._drawn.items() for cell, part in enumerate(column) if part & lane}

    def _draw(self, size: int, count: int, rng: Random) -> list[int]:
        parts = [self._every]
        while len(parts) < size:
            part, coin = parts.pop(0), rng.getrandbits(count)
            parts += [part & coin, part & ~coin]
        if size > 2:
            rng.shuffle(parts)
        return parts


def _overlap(masks: Iterable[int]) -> tuple[int, int]:
    """The bits that are set at least once, and at least twice."""
    once = twice = 0
    for mask in masks:
        twice |= once & mask
        once |= mask
    return once, twice
