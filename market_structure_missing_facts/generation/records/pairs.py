"""A decided file and an undecided one, with the same gaps and a few different figures.

Gaps are cut into a world for as long as it stays decided. Then figures are moved until it no longer is. Bounds, which
cost one pass over the rule, steer the search, and prove the first file decided. The exact solver
labels the second.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random

from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.generation.records.figures import Figures, FigureSource, is_allowed
from market_structure_missing_facts.generation.siblings import Label
from market_structure_missing_facts.model.conditions import Addend, Comparison, Condition, Logic
from market_structure_missing_facts.model.facts import Range, World
from market_structure_missing_facts.model.levels import DEFAULT_SIZE, LEVELS, RECORDS
from market_structure_missing_facts.rulebook.records.binding import Tabled
from market_structure_missing_facts.rulebook.records.expansion import ANY_AMOUNT, Grid, negation
from market_structure_missing_facts.solver.bounded import possible_outcomes
from market_structure_missing_facts.solver.folding import folded
from market_structure_missing_facts.solver.limits import limited
from market_structure_missing_facts.solver.relevance import pose
from market_structure_missing_facts.writing.records.sheet import Total

_WORLDS = 600
_CHOOSY_WORLDS = 80
"""After these, any outcome and any undecided partner will do."""
_MOVES = 24
_MOST_MOVED = 4
_FACTORS = (0.2, 0.4, 0.7, 1.4, 2.0)
_MILD_FACTORS = (0.75, 1.3)
"""For figures that are not scaled, such as a whole market's volume."""
_MOST_NEEDED = 8
_MEMBERS_FOR_EACH_GAP = 10
_BOUND_CHANCE = 0.7
_DECISIVE_CHANCE = 0.85
"""That a threshold is crossed only by a gap which an exact total fills. Otherwise zero would do for any gap."""
_IMPLIED_CHANCE = 0.5
"""Of such a gap in any other file."""
_ROW_CHANCE = 0.25
_LONGEST_ROW = 6
_FLIP_CHANCE = 0.3
_FAR_CHANCE = 0.25
"""Of a world well past its threshold, which stays decided without one of its larger figures."""


@dataclass(frozen=True)
class Pair:
    logic: Logic
    """Its facts are the grid's cells, then the totals."""
    totals: tuple[Total, ...]
    gaps: tuple[int, ...]
    worlds: tuple[World, World]
    labels: tuple[Label, Label]
    """Decided, then undecided."""
    turning: tuple[int, ...]
    """The facts in which the two worlds differ."""
    decided_has_gaps: bool = True
    """False only if no gap left it decided, as when a bare sum is under its threshold."""


def find_pair(rule: Tabled, grid: Grid, size: int, outcome: int, rng: Random) -> Pair:
    source, decisive = FigureSource(rule, grid, size, rng), rng.random() < _DECISIVE_CHANCE
    decisive &= outcome != grid.logic.outcomes[-1] and any(amount.total for amount in rule.file.amounts.values())
    for attempt in range(_WORLDS):
        choosy = attempt < _CHOOSY_WORLDS
        far = rng.random() < (_FAR_CHANCE * (size <= DEFAULT_SIZE) if choosy else 0.5)
        if figures := source.draw(outcome, "tight" if decisive and choosy else "far" if far else "near"):
            search = _Search(rule, grid, size, source, figures, rng)
            is_wanted = search.plan_totals(decisive and choosy) and search.outcome == outcome
            if (is_wanted or not choosy) and (pair := search.pair(choosy)):
                return pair
    raise InputError(
        f'no figures with {size} members bring "{rule.file.rule.title}" near a threshold. '
        "Try another size, or set `typical` and `step` for its numbers"
    )


class _Search:
    def __init__(self, rule: Tabled, grid: Grid, size: int, source: FigureSource, figures: Figures, rng: Random):
        self._file, self._grid, self._size, self._source, self._rng = rule.file, grid, size, source, rng
        self._values, pivot = figures
        near = {None, pivot, *rng.sample(range(size), min(size, DEFAULT_SIZE))}
        self._in_window = [fact for fact, cell in enumerate(grid.cells) if (cell.period or 0) >= 0]
        self._near = [fact for fact in self._in_window if grid.cells[fact].member in near]
        self._central = [fact for fact in self._near if grid.cells[fact].member in (None, pivot)] or self._near
        self._totals: list[Total] = []
        self._slacks: list[int] = []
        self._limits: list[Comparison] = list(grid.never)
        self._gaps: list[int] = []
        self._barred: set[int] = set()
        """Cells that must be given, since an exact total covers them and one gap."""
        flags = [fact for fact in self._central if grid.cells[fact].key not in rule.file.amounts]
        if flags and rng.random() < _FLIP_CHANCE:
            self._values[rng.choice(flags)] ^= 1
        self.outcome = source.outcome(self._values)

    def plan_totals(self, decisive: bool) -> bool:
        """False if no gap that a total could fill is decisive, when one should be."""
        rng, cells = self._rng, self._grid.cells
        keys = [key for key, amount in self._file.amounts.items() if amount.total]
        pool = [
            fact for fact in (*self._shuffled(self._central), *self._shuffled(self._near)) if cells[fact].key in keys
        ]
        implied = None
        if decisive:
            implied = next((fact for fact in pool[: 2 * DEFAULT_SIZE] if self._without(fact) != self.outcome), None)
        elif pool and rng.random() < _IMPLIED_CHANCE:
            implied = rng.choice(pool)
        if implied is not None:
            self._barred.update(self._add_total(cells[implied].key, cells[implied].period, exact=True))
            self._gaps.append(implied)
        for key in keys:
            if (implied is None or cells[implied].key != key) and rng.random() < _BOUND_CHANCE:
                for period in dict.fromkeys(cell.period for cell in cells if cell.key == key):
                    self._add_total(key, period, exact=False)
        return implied is not None or not decisive

    def pair(self, choosy: bool) -> Pair | None:
        domains = self._grid.logic.domains + (ANY_AMOUNT,) * len(self._totals)
        whole = replace(self._grid.logic, domains=domains, never=tuple(self._limits))
        decided, near = self._world(self._values, self._slacks), set(self._near)
        self._focus(whole, {fact: value for fact, value in enumerate(self._values) if fact not in near})
        if not self._cut_gaps(decided):
            return None if choosy else self._complete_and_cut(whole, decided)
        for world in self._undecided_worlds():
            needed = self._needed(world, self._gaps)
            if needed is None or len(needed) > _MOST_NEEDED or (choosy and len(needed) == len(self._gaps)):
                return None
            if needed:
                needed = self._cut_far_gaps(whole, decided, world) or needed
                turning = tuple(fact for fact, value in enumerate(world) if value != decided[fact])
                # A limit on figures that are all given says nothing more, so the task need not carry it.
                limits = _touching(self._limits, {*self._gaps, *(total.fact for total in self._totals)})
                logic, gaps = replace(whole, never=limits), tuple(sorted(self._gaps + self._idle_gaps()))
                labels = Label(self.outcome), Label(None, needed)
                return Pair(logic, tuple(self._totals), gaps, (decided, world), labels, turning)
        return None

    def _complete_and_cut(self, whole: Logic, world: World) -> Pair | None:
        """The complete file, and the same with one gap."""
        gap = self._rng.choice(self._near)
        if self._barred or not (needed := self._needed(world, [gap])):
            return None
        labels = Label(self.outcome), Label(None, needed)
        return Pair(whole, tuple(self._totals), needed, (world, world), labels, needed, decided_has_gaps=False)

    def _focus(self, whole: Logic, fixed: dict[int, int]) -> None:
        """Works in the figures that the search leaves alone, so that a step costs the same at any size."""
        self._logic = folded(whole, fixed)
        self._unlimited = replace(self._logic, never=())

    def _needed(self, world: World, gaps: list[int]) -> tuple[int, ...] | None:
        """None if learning the needed facts might not settle the outcome."""
        knowledge = _knowledge(world, gaps)
        problem = pose(folded(self._logic, {fact: world[fact] for fact in knowledge}), knowledge)
        needed = tuple(gap for gap in sorted(gaps) if problem.can_turn_on({gap}))
        return None if problem.can_turn_on(set(gaps).difference(needed)) else needed

    def _cut_far_gaps(self, whole: Logic, decided: World, undecided: World) -> tuple[int, ...] | None:
        """A longer file has more gaps. If any are cut, this gives the facts that are needed then."""
        free = sorted(set(self._in_window) - self._barred - set(self._gaps))
        drawn = self._rng.sample(free, min(len(free), self._size // _MEMBERS_FOR_EACH_GAP))
        if not drawn:
            return None
        varying, far = {*self._near, *drawn}, list[int]()
        self._focus(whole, {fact: value for fact, value in enumerate(self._values) if fact not in varying})
        for fact in drawn:
            far += [fact] * self._is_decided(decided, [*self._gaps, *far, fact])
        needed = self._needed(undecided, self._gaps + far)
        if needed and len(needed) > _MOST_NEEDED:
            far = [fact for fact in far if fact not in needed]
            needed = self._needed(undecided, self._gaps + far)
        self._gaps += far if needed else []
        return needed

    def _add_total(self, key: str, period: int | None, exact: bool) -> tuple[int, ...]:
        parts = tuple(fact for fact, cell in enumerate(self._grid.cells) if (cell.key, cell.period) == (key, period))
        total = Total(len(self._grid.cells) + len(self._totals), key, period, parts, exact)
        over = Comparison((*map(Addend, parts), Addend(total.fact, -1)), 1)
        self._limits += [over, negation(replace(over, at_least=0))] if exact else [over]
        mean = sum(self._values[part] for part in parts) / len(parts)
        self._slacks.append(0 if exact else 1 + round(mean * self._rng.uniform(0.01, 0.25)))
        self._totals.append(total)
        return parts

    def _cut_gaps(self, world: World) -> bool:
        rng, cells = self._rng, self._grid.cells
        count = rng.randint(*LEVELS[RECORDS].hidden)
        by_key = [[fact for fact in self._near if cells[fact].key == key] for key in self._file.facts]
        groups = [[rng.choice(rng.choice([self._central, *by_key]))] for _ in range(3 * count)]
        if rng.random() < _ROW_CHANCE:
            groups.insert(0, self._row_of(rng.choice(self._near)))
        for group in groups:
            is_free = len(self._gaps) < count and self._barred.isdisjoint(group) and set(group).isdisjoint(self._gaps)
            if is_free and self._is_decided(world, self._gaps + group):
                self._gaps += group
        return bool(self._gaps) and self._is_decided(world, self._gaps)

    def _row_of(self, fact: int) -> list[int]:
        """The cells that vanish when the fact's member has no row in its table."""
        cells, own = self._grid.cells, self._grid.cells[fact]
        beside = [at for at in self._near if own.member is not None and cells[at].member == own.member]
        row = [at for at in beside if (cells[at].period is None if own.period is None else cells[at].key == own.key)]
        return row if 0 < len(row) <= _LONGEST_ROW else [fact]

    def _idle_gaps(self) -> list[int]:
        """In periods before the window."""
        earlier = [fact for fact, cell in enumerate(self._grid.cells) if (cell.period or 0) < 0]
        return self._rng.sample(earlier, min(len(earlier) // 2, self._rng.randint(1, 2)))

    def _undecided_worlds(self) -> Iterable[World]:
        rng, cells = self._rng, self._grid.cells
        members = {cells[gap].member for gap in self._gaps}
        beside = [fact for fact in self._near if cells[fact].member in members]
        for move in range(_MOVES):
            if move % _MOST_MOVED == 0:
                values, slacks = list(self._values), list(self._slacks)
            bounds = [
                at for at, t in enumerate(self._totals) if not t.exact and not set(t.parts).isdisjoint(self._gaps)
            ]
            fact = rng.choice(rng.choice([self._central, beside or self._near, self._near]))
            if bounds and rng.random() < 1 / _MOST_MOVED:
                slacks[rng.choice(bounds)] *= rng.randint(3, 12)
            elif cells[fact].key in self._file.amounts:
                factor = rng.choice(_FACTORS if cells[fact].key in self._source.scaled else _MILD_FACTORS)
                values[fact] = max(1, round(values[fact] * factor * rng.uniform(0.85, 1.15)))
            else:
                values[fact] ^= 1
            world = self._world(values, slacks)
            if not self._is_decided(world, self._gaps) and is_allowed(self._grid.never, values):
                yield world

    def _world(self, values: Sequence[int], slacks: Sequence[int]) -> World:
        sums = (sum(values[part] for part in total.parts) for total in self._totals)
        return (*values, *(listed + slack for listed, slack in zip(sums, slacks, strict=True)))

    def _is_decided(self, world: World, gaps: list[int]) -> bool:
        known = limited(self._logic, _knowledge(world, gaps), _touching(self._logic.never, set(gaps)))
        return len(possible_outcomes(self._unlimited, known, ())) == 1

    def _without(self, fact: int) -> int:
        return self._source.outcome([0 if at == fact else value for at, value in enumerate(self._values)])

    def _shuffled(self, facts: list[int]) -> list[int]:
        return self._rng.sample(facts, len(facts))


def _touching(limits: Iterable[Condition], facts: set[int]) -> tuple[Condition, ...]:
    return tuple(
        limit
        for limit in limits
        if isinstance(limit, Comparison) and any(addend.fact in facts for addend in limit.addends)
    )


def _knowledge(world: World, gaps: list[int]) -> dict[int, Range]:
    knowledge = {fact: Range(value, value) for fact, value in enumerate(world)}
    for gap in gaps:
        del knowledge[gap]
    return knowledge
