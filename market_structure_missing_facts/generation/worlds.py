"""Random worlds of a wanted kind. Chance alone would never satisfy a list of 100 conditions, so a world is repaired."""

from random import Random

from market_structure_missing_facts.model.conditions import Condition, Group, Logic, Ref, Test, facts_in
from market_structure_missing_facts.solver.truth_table import Truth


class WorldSearch:
    """Holds one world, as the band of each fact. Each goal must be possible, which `check` has shown."""

    def __init__(self, logic: Logic, rng: Random) -> None:
        self._logic, self._rng = logic, rng
        self._columns: dict[int, dict[int, int]] = {}
        self._pinned: int | None = None

    def turning_on(self, fact: int) -> tuple[int, ...]:
        """A world whose outcome would change with this fact alone."""
        logic, rng = self._logic, self._rng
        reading = [at for at, case in enumerate(logic.cases) if fact in facts_in(case, definitions=logic.definitions)]
        starts = 0
        while True:
            starts += 1
            self._start_afresh(pinned=fact)
            case = rng.choice(reading)
            later = [at for at in range(case + 1, len(logic.outcomes)) if logic.outcomes[at] != logic.outcomes[case]]
            bands = rng.sample(range(len(logic.domains[fact])), 2)
            goals = list(zip(bands, (case, rng.choice(later)), strict=True)) if later else []
            for _ in _repairs(starts) if goals else ():
                if all(self._already_reaches(goal, {fact: band}) for band, goal in goals):
                    self._columns[fact] = {rng.choice(bands): 1}
                    return self._bands()

    def reaching(self, outcome: int) -> tuple[int, ...]:
        cases = [case for case, reached in enumerate(self._logic.outcomes) if reached == outcome]
        starts = 0
        while True:
            starts += 1
            self._start_afresh(pinned=None)
            case = self._rng.choice(cases)
            if any(self._already_reaches(case, {}) for _ in _repairs(starts)):
                return self._bands()

    def _start_afresh(self, pinned: int | None) -> None:
        self._pinned = pinned
        self._columns = {fact: {self._rng.randrange(len(domain)): 1} for fact, domain in enumerate(self._logic.domains)}

    def _bands(self) -> tuple[int, ...]:
        return tuple(band for column in self._columns.values() for band in column)

    def _already_reaches(self, case: int, moved: dict[int, int]) -> bool:
        """Whether, with some facts moved, the world is possible and this case decides it. If not, it is repaired."""
        logic = self._logic
        self._columns |= {fact: {band: 1} for fact, band in moved.items()}
        wanted = [(condition, False) for condition in (*logic.never, *logic.cases[:case])]
        wanted += [(condition, True) for condition in logic.cases[case : case + 1]]
        wrong = [(condition, holds) for condition, holds in wanted if self._holds(condition) != holds]
        for condition, holds in wrong:
            self._repair(condition, holds)
        return not wrong

    def _holds(self, condition: Condition) -> bool:
        return bool(Truth(self._logic, {}, self._columns, 1).holds(condition))

    def _repair(self, condition: Condition, holds: bool) -> None:
        """Change as few of a failing condition's parts as would do. That may break another condition."""
        rng = self._rng
        if isinstance(condition, Test) and condition.fact != self._pinned:
            bands = range(len(self._logic.domains[condition.fact]))
            fitting = [band for band in bands if (band in condition.bands) == holds]
            self._columns[condition.fact] = {rng.choice(fitting): 1}
        elif isinstance(condition, Ref):
            self._repair(self._logic.definitions[condition.definition], holds != condition.negated)
        elif isinstance(condition, Group):
            need, holds = (condition.need, holds) if condition.need else (1, not holds)
            unhelpful = [part for part in condition.parts if self._holds(part) != holds]
            tolerated = len(condition.parts) - need if holds else need - 1
            for part in rng.sample(unhelpful, max(0, len(unhelpful) - tolerated)):
                self._repair(part, holds)


def _repairs(starts: int) -> range:
    """A drawn goal may be impossible, so the search gives up early at first, and grows more patient with each start."""
    return range(3 + starts // 4)
