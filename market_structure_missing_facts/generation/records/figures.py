"""A world of plausible figures, scaled until it stands near one of the rule's thresholds."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from math import copysign
from random import Random
from typing import Literal, NamedTuple

from market_structure_missing_facts.model.conditions import Comparison
from market_structure_missing_facts.model.levels import DEFAULT_SIZE
from market_structure_missing_facts.rulebook.records.binding import Tabled
from market_structure_missing_facts.rulebook.records.expansion import Grid
from market_structure_missing_facts.rulebook.records.lines import Across, Axis, Line, Sum, axes_of
from market_structure_missing_facts.rulebook.records.schema import Flag
from market_structure_missing_facts.solver.evaluation import outcome_in

_SCALES = (-11.0, 5.0)
"""Powers of two."""
_NEAR = 0.3
"""How far from the threshold a world may stand, in powers of two, at the default size."""
_UNSCALED_CHANCE = 0.3
"""Of keeping a world whose outcome no scale would change, as when an exemption applies."""
_FAR = 2.0
_TOP_UPS = 6


Distance = Literal["tight", "near", "far"]
"""From the threshold."""


class Figures(NamedTuple):
    values: list[int]
    pivot: int | None
    """A member on whose figures the outcome turns."""


class FigureSource:
    def __init__(self, rule: Tabled, grid: Grid, size: int, rng: Random) -> None:
        self._file, self._grid, self._size, self._rng = rule.file, grid, size, rng
        sums = [found for use in rule.uses for found in _sums(use.line, use.fixed)]
        self._typical = {key: self._range_of(key, [line for line, _ in sums]) for key in rule.file.amounts}
        # A lone figure that is compared with a constant, such as a stake, keeps its typical range.
        pooled = [
            line
            for line, fixed in sums
            if len(line.all_terms) > 1 or not axes_of(rule.file, line.terms[0].fact) <= fixed
        ]
        self.scaled = {term.fact for line in pooled for term in line.terms}
        self._sized = {term.fact for line in pooled for term in line.all_terms}

    def outcome(self, values: Sequence[int]) -> int:
        return outcome_in(self._grid.logic, values)

    def draw(self, wanted: int, distance: Distance) -> Figures | None:
        """With the wanted outcome if it is within reach. None if the draw is of no use."""
        rng, drawn = self._rng, self._drawn()
        scaled = [cell.key in self.scaled for cell in self._grid.cells]

        def at(scale: float) -> list[int]:
            factor = 2**scale
            return [
                max(1, round(value * factor)) if is_scaled else round(value)
                for value, is_scaled in zip(drawn, scaled, strict=True)
            ]

        if not self.scaled:
            return Figures(at(0), None) if is_allowed(self._grid.never, at(0)) else None
        ends = [self.outcome(at(scale)) for scale in _SCALES]
        if ends[0] == ends[1]:
            is_kept = ends[0] == wanted and rng.random() < _UNSCALED_CHANCE and is_allowed(self._grid.never, at(0))
            return Figures(at(0), None) if is_kept else None
        side = ends.index(wanted) if wanted in ends else rng.randrange(2)
        kept, other, outcome = _SCALES[side], _SCALES[1 - side], ends[side]
        reach = _NEAR * min(1, DEFAULT_SIZE / self._size)
        while abs(kept - other) > reach / 4:
            middle = (kept + other) / 2
            kept, other = (middle, other) if self.outcome(at(middle)) == outcome else (kept, middle)
        inside, outside = (kept, other) if wanted == outcome else (other, kept)
        offset = rng.uniform(0, {"tight": 0, "near": reach, "far": _FAR}[distance])
        values = at(inside + copysign(offset, inside - outside))
        if not is_allowed(self._grid.never, values):
            return None
        return Figures(self._topped_up(values), self._pivot(at(kept), at(other), outcome))

    def _drawn(self) -> list[float]:
        rng, values = self._rng, []
        weights = [rng.lognormvariate(0, 0.5) for _ in range(self._size)]
        levels: dict[tuple[str, int | None], float] = {}
        for key, member, period in self._grid.cells:
            if isinstance(column := self._file.facts[key], Flag):
                values.append(float(rng.random() < column.chance))
            elif key not in self._sized:
                values.append(rng.uniform(*self._typical[key]))
            else:
                level = levels.setdefault((key, member), rng.uniform(*self._typical[key]))
                swing = 1 if period is None else rng.uniform(0.7, 1.3) if key in self.scaled else rng.uniform(0.9, 1.1)
                values.append(max(1, level * swing * (1 if member is None else weights[member])))
        return values

    def _range_of(self, key: str, sums: Sequence[Sum]) -> tuple[float, float]:
        """In steps. Unless the file says, it straddles the first threshold that the fact is compared with."""
        amount = self._file.amounts[key]
        bars = (line.bar for line in sums if not line.whole and key in (term.fact for term in line.terms))
        bar = next(filter(None, bars), 10_000 * amount.step)
        low, high = amount.typical or (bar * Decimal("0.5"), bar * Decimal("1.5"))
        return float(low / amount.step), float(high / amount.step)

    def _pivot(self, inside: list[int], outside: list[int], outcome: int) -> int | None:
        """Members cross from one world to the other in turn, and this is the one with whom the outcome changes."""
        if not self._file.members:
            return None
        low, high = 0, self._size
        while high - low > 1:
            middle = (low + high) // 2
            pairs = zip(self._grid.cells, inside, outside, strict=True)
            mixed = [crossed if (cell.member or 0) < middle else kept for cell, kept, crossed in pairs]
            low, high = (middle, high) if self.outcome(mixed) == outcome else (low, middle)
        return low

    def _topped_up(self, values: list[int]) -> list[int]:
        """Most of the room under a limit such as 100% goes to members who do not count, so that the limit bites."""
        rng = self._rng
        for limit in self._grid.never:
            facts = [addend.fact for addend in limit.addends]
            if len(facts) > 1 and all(addend.weight == 1 for addend in limit.addends):
                outcome, room = self.outcome(values), limit.at_least - 1 - sum(values[fact] for fact in facts)
                idle = [
                    fact
                    for fact in rng.sample(facts, min(len(facts), _TOP_UPS))
                    if self.outcome([value + room * (at == fact) for at, value in enumerate(values)]) == outcome
                ]
                shares = [rng.uniform(1, 3) for _ in idle]
                for fact, share in zip(idle, shares, strict=True):
                    values[fact] += int(room * rng.uniform(0.96, 1) * share / sum(shares))
        return values


def is_allowed(never: Sequence[Comparison], values: Sequence[int]) -> bool:
    return all(sum(a.weight * values[a.fact] for a in limit.addends) < limit.at_least for limit in never)


def _sums(line: Line, fixed: frozenset[Axis]) -> Iterator[tuple[Sum, frozenset[Axis]]]:
    if isinstance(line, Across):
        yield from _sums(line.body, fixed | {line.axis})
    elif isinstance(line, Sum):
        yield line, fixed
