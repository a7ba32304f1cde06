"""A rule over tables as plain logic, for a given number of members."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor, gcd, lcm
from typing import NamedTuple

from market_structure_missing_facts.model.conditions import Addend, Comparison, Condition, Group, Logic, Ref, Test
from market_structure_missing_facts.model.facts import Range
from market_structure_missing_facts.rulebook.records.binding import Tabled
from market_structure_missing_facts.rulebook.records.lines import Across, Line, Mention, Sum, Term

MOST_STEPS = 10**12
"""Stands for "no limit"."""
ANY_AMOUNT = (Range(0, MOST_STEPS),)
YES_OR_NO = (Range(0, 0), Range(1, 1))


class Cell(NamedTuple):
    key: str
    member: int | None
    period: int | None
    """0 is the first of the window, and earlier periods are negative."""


class At(NamedTuple):
    member: int | None = None
    period: int | None = None


@dataclass(frozen=True)
class Grid:
    cells: tuple[Cell, ...]
    """One for each fact of the logic."""
    logic: Logic
    """It has no `never`."""
    never: tuple[Comparison, ...]
    limbs: dict[int, Condition]
    """What each line comes to, unless it stands for one member or period."""


def expand(rule: Tabled, size: int, earlier: int = 0) -> Grid:
    """`earlier` periods before the window have cells too, which the logic never reads."""
    return _Expander(rule, size, earlier).grid()


def negation(comparison: Comparison) -> Comparison:
    return Comparison(tuple(Addend(a.fact, -a.weight, a.when) for a in comparison.addends), 1 - comparison.at_least)


class _Expander:
    def __init__(self, rule: Tabled, size: int, earlier: int) -> None:
        self._rule, self._file, self._size = rule, rule.file, size
        self._length = rule.file.window.length if rule.file.window else 0
        cells = (
            Cell(key, member, period)
            for key in rule.file.facts
            for member in (range(size) if rule.file.by_member(key) else [None])
            for period in (range(-earlier, self._length) if rule.file.by_period(key) else [None])
        )
        self._facts = {cell: fact for fact, cell in enumerate(cells)}
        self._definitions: list[Condition] = []
        self._defined: dict[tuple[int, At], int] = {}
        self._limbs: dict[int, Condition] = {}
        self._weights: dict[Sum, tuple[list[int], int]] = {}

    def grid(self) -> Grid:
        outline = self._rule.outline.logic
        cases = tuple(self._condition(case, At()) for case in outline.cases)
        never = tuple(negation(held) for line in self._rule.always for held in _comparisons(self._line(line, At())))
        domains = tuple(ANY_AMOUNT if cell.key in self._file.amounts else YES_OR_NO for cell in self._facts)
        logic = Logic(domains, cases, outline.outcomes, tuple(self._definitions))
        return Grid(tuple(self._facts), logic, never, self._limbs)

    def _condition(self, outlined: Condition, at: At) -> Condition:
        match outlined:
            case Group(need, parts):
                return Group(need, tuple(self._condition(part, at) for part in parts))
            case Ref(definition, negated):
                if (definition, at) not in self._defined:
                    body = self._condition(self._rule.outline.logic.definitions[definition], at)
                    self._defined[definition, at] = self._define(body)
                return Ref(self._defined[definition, at], negated)
            case Test(use, bands):
                line = self._rule.uses[use].line
                condition = self._line(Mention(line.name, bands == (0,)) if isinstance(line, Mention) else line, at)
                if at == At():
                    if not isinstance(line, Mention):
                        condition = Ref(self._define(condition))
                    self._limbs[use] = condition
                return condition
        raise TypeError("an outline has no comparisons")

    def _define(self, condition: Condition) -> int:
        self._definitions.append(condition)
        return len(self._definitions) - 1

    def _line(self, line: Line, at: At) -> Condition:
        if isinstance(line, Across):
            if line.need == "the latest":
                return self._line(line.body, At(at.member, self._length - 1))
            places = (
                [At(member, at.period) for member in range(self._size)]
                if line.axis == "member"
                else [At(at.member, period) for period in range(self._length)]
            )
            need = len(places) if line.need == "every" else line.need
            return Group(need, tuple(self._line(line.body, place) for place in places))
        if isinstance(line, Sum):
            if line not in self._weights:
                self._weights[line] = self._in_whole_numbers(line)
            weights, at_least = self._weights[line]
            weighted = zip(line.all_terms, weights, strict=True)
            return Comparison(tuple(each for pair in weighted for each in self._addends(*pair, at)), at_least)
        if line.name in self._file.facts:
            (cell,) = self._cells(line.name, at)
            return Test(self._facts[cell], (int(not line.negated),))
        return self._condition(Ref(list(self._file.rule.definitions).index(line.name), line.negated), at)

    def _in_whole_numbers(self, line: Sum) -> tuple[list[int], int]:
        """The weight of one step of each term, and the least that they must come to."""
        side = 1 if line.comparator.startswith(">") else -1
        steps = [
            side * term.sign * Fraction(self._file.amounts[term.fact].step) / (self._length if term.average else 1)
            for term in line.all_terms
        ]
        bar = side * Fraction(line.bar)
        if line.whole:
            steps[-1] *= -Fraction(line.bar) / 100
            bar = Fraction(0)
        scale = Fraction(lcm(*(step.denominator for step in steps)), gcd(*(step.numerator for step in steps)))
        at_least = ceil(bar * scale) if line.comparator.endswith("=") else floor(bar * scale) + 1
        return [int(step * scale) for step in steps], at_least

    def _addends(self, term: Term, weight: int, at: At) -> Iterator[Addend]:
        for cell in self._cells(term.fact, at):
            yield Addend(self._facts[cell], weight, term.where and self._line(term.where, At(cell.member, at.period)))

    def _cells(self, key: str, at: At) -> list[Cell]:
        members = (range(self._size) if at.member is None else [at.member]) if self._file.by_member(key) else [None]
        periods = (range(self._length) if at.period is None else [at.period]) if self._file.by_period(key) else [None]
        return [Cell(key, member, period) for member in members for period in periods]


def _comparisons(condition: Condition) -> Iterator[Comparison]:
    if isinstance(condition, Comparison):
        yield condition
    elif isinstance(condition, Group):
        for part in condition.parts:
            yield from _comparisons(part)
