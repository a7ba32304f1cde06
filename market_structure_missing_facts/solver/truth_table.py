"""Conditions as bitmasks over worlds, so that one integer operation judges every world at once."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import reduce
from math import prod
from operator import and_, or_

from market_structure_missing_facts.model.conditions import Comparison, Condition, Group, Logic, Ref, Test
from market_structure_missing_facts.model.facts import Knowledge, bands_in, span_of

Column = Mapping[int, int]
"""For each band of a fact, the worlds in which the fact lies there."""


def repeated(pattern: int, period: int, width: int) -> int:
    """`pattern` at every multiple of `period` bits below `width`, which is one of those multiples."""
    while 2 * period <= width:
        pattern |= pattern << period
        period *= 2
    return pattern | pattern << (width - period) if period < width else pattern


def set_twice(masks: Iterable[int]) -> int:
    once = twice = 0
    for mask in masks:
        twice |= once & mask
        once |= mask
    return twice


class Worlds:
    """Every combination of some facts' bands, side by side for several files: bit = world * lanes + lane."""

    def __init__(self, bands: Mapping[int, Sequence[int]], lanes: int = 1) -> None:
        self.count = prod(map(len, bands.values()))
        self.lanes = lanes
        self.all = (1 << self.count * lanes) - 1
        self.columns: dict[int, Column] = {}
        self._strides: dict[int, int] = {}
        stride = lanes
        for fact, possible in bands.items():
            first = repeated((1 << stride) - 1, len(possible) * stride, self.count * lanes)
            self.columns[fact] = {band: first << place * stride for place, band in enumerate(possible)}
            self._strides[fact] = stride
            stride *= len(possible)

    def lanes_of(self, worlds: int) -> int:
        """The lanes that have any of these worlds."""
        left = self.count
        while left > 1:
            left = (left + 1) // 2
            half = left * self.lanes
            worlds = worlds & ((1 << half) - 1) | worlds >> half
        return worlds

    def turning_on(self, facts: Collection[int], by_outcome: Sequence[int]) -> int:
        """Not zero in the lanes where two worlds that differ only among these facts have different outcomes."""
        for fact in facts:
            if fact in self.columns:
                by_outcome = [self._whatever(fact, reaching) for reaching in by_outcome]
        return set_twice(by_outcome)

    def _whatever(self, fact: int, worlds: int) -> int:
        """The worlds, each moved to the fact's first band, so that those which differ only in it fall together."""
        column, stride = self.columns[fact].values(), self._strides[fact]
        return reduce(or_, [(worlds & in_band) >> place * stride for place, in_band in enumerate(column)])


class Truth:
    """Where conditions hold. A fact that has no column is taken at its worst or best, at each mention separately."""

    def __init__(self, logic: Logic, knowledge: Knowledge, columns: Mapping[int, Column], all_worlds: int) -> None:
        self._logic, self._knowledge, self._columns, self._all = logic, knowledge, columns, all_worlds
        self._exact = True
        """Until some condition has been judged at its best or worst."""
        self._defined: dict[tuple[int, bool], int] = {}

    def by_outcome(self) -> list[int]:
        """For each outcome, the possible worlds in which it may occur."""
        logic, undecided = self._logic, self._all
        for condition in logic.never:
            undecided &= ~self.holds(condition)
        reaching = [0] * (max(logic.outcomes) + 1)
        for condition, outcome in zip(logic.cases, logic.outcomes, strict=False):
            if undecided:
                may_hold = undecided & self.holds(condition, at_best=True)
                reaching[outcome] |= may_hold
                undecided &= ~(may_hold if self._exact or not may_hold else self.holds(condition))
        reaching[logic.outcomes[-1]] |= undecided
        return reaching

    def holds(self, condition: Condition, at_best: bool = False) -> int:
        """The worlds in which the condition must hold or, `at_best`, may hold."""
        if isinstance(condition, Test):
            return self._test(condition, at_best)
        if isinstance(condition, Group):
            return self._group(condition, at_best)
        if isinstance(condition, Ref):
            return self._reference(condition, at_best)
        return self._comparison(condition, at_best)

    def _test(self, test: Test, at_best: bool) -> int:
        if column := self._columns.get(test.fact):
            return reduce(or_, [column.get(band, 0) for band in test.bands])
        possible = bands_in(self._logic.domains[test.fact], self._knowledge.get(test.fact))
        self._exact &= len(possible) == 1
        return self._all if (any if at_best else all)(band in test.bands for band in possible) else 0

    def _group(self, group: Group, at_best: bool) -> int:
        if group.need == 0:
            return self._all ^ reduce(or_, self._each(group, not at_best))
        if group.need == 1:
            return reduce(or_, self._each(group, at_best))
        if group.need == len(group.parts):
            return reduce(and_, self._each(group, at_best))
        with_count = [self._all] + [0] * group.need
        for holding in self._each(group, at_best):
            for count in range(group.need, 0, -1):
                with_count[count] |= with_count[count - 1] & holding
        return with_count[group.need]

    def _each(self, group: Group, at_best: bool) -> Iterator[int]:
        return (self.holds(part, at_best) for part in group.parts)

    def _reference(self, ref: Ref, at_best: bool) -> int:
        key = ref.definition, at_best != ref.negated
        if key not in self._defined:
            self._defined[key] = self.holds(self._logic.definitions[ref.definition], at_best != ref.negated)
        return self._all ^ self._defined[key] if ref.negated else self._defined[key]

    def _comparison(self, comparison: Comparison, at_best: bool) -> int:
        """Bounds the sum over all the worlds together, which is why only z3 is exact for comparisons."""
        total, self._exact = 0, False
        for addend in comparison.addends:
            values = self._knowledge.get(addend.fact) or span_of(self._logic.domains[addend.fact])
            amounts = [addend.weight * end for end in values]
            if addend.when and self.holds(addend.when) != self._all:
                amounts = [*amounts, 0] if self.holds(addend.when, at_best=True) else [0]
            total += max(amounts) if at_best else min(amounts)
        return self._all if total >= comparison.at_least else 0
