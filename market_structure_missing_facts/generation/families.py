"""The search for four scenarios that only applying the rule can tell apart.

All four hide the same facts and satisfy the same number of conditions. Two are decided, with different outcomes. Two
are not, with disjoint needed facts. Hundreds of random scenarios are solved at once, one in each lane.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import prod
from random import Random

from market_structure_missing_facts.generation.lanes import Lanes
from market_structure_missing_facts.model.conditions import Logic, Test, printed_tests
from market_structure_missing_facts.solver.relevance import would_settle

WRITTEN_LANES = 1024
_PAIRS = 6
"""How many candidate pairs of needed sets compete on the finer counts."""
_PLAN_TRIES = 250
_PLAN_WORLDS = 512


@dataclass(frozen=True)
class Sibling:
    known: dict[int, int]
    outcome: int | None
    needed: tuple[int, ...]


class FamilySearch:
    """Siblings always match in their count of satisfied conditions. If `strict`, they also match within each case,
    where a satisfied exception counts against it. Counts by paragraph and depth are matched too, if a family remains.
    """

    def __init__(self, logic: Logic, lanes: int, strict: bool = False, cancelling: bool = False) -> None:
        """With `cancelling`, one decided sibling looks undecided to a reader who takes each paragraph by itself."""
        self._logic, self._lanes, self._cancelling = logic, lanes, cancelling
        self._printed: list[Test] = []
        self._leaning: list[tuple[Test, tuple[int, int]]] = []
        for section, node in enumerate((*logic.cases, *logic.definitions)):
            for test, depth, excepted in printed_tests(node):
                self._printed.append(test)
                opposite = test.cells ^ ((1 << logic.sizes[test.fact]) - 1)
                self._leaning.append((Test(test.fact, opposite) if excepted else test, (section, depth)))
        self._required = [self._printed, *(self._groups(1)[: len(logic.cases)] if strict else ())]

    def find(self, hidden: Sequence[int], rng: Random, least_needed: int = 2) -> list[Sibling] | None:
        """Siblings in the order decided, undecided, decided, undecided, or None if this draw holds no family.

        `least_needed` is the least number of needed facts in the two undecided siblings together.
        """
        lanes = Lanes(self._logic, hidden, self._lanes, rng)
        decided = list(lanes.decided)
        subtle = lanes.deceptive() if self._cancelling else -1

        def promising(classes: Iterable[int], *undecided: int) -> list[int]:
            return [
                alike
                for alike in classes
                if alike & undecided[0]
                and alike & undecided[-1]
                and alike & subtle
                and sum([alike & row != 0 for row in decided]) > 1
            ]

        classes = promising([lanes.usable(self._printed)], lanes.undecided)
        for group in self._required:
            counts = lanes.by_count(group) if classes else []
            classes = promising([alike & count for alike in classes for count in counts], lanes.undecided)
        if not classes:
            return None
        pairs = [
            (alike, [first, second])
            for first, second in combinations(lanes.by_needed_facts(sum(classes)), 2)
            if not first[0] & second[0] and (first[0] | second[0]).bit_count() >= least_needed
            for alike in classes
            if alike & first[1] and alike & second[1]
        ]
        if not pairs:
            return None
        pairs = rng.choices(pairs, [(a[0] | b[0]).bit_count() ** 4 for _, (a, b) in pairs], k=min(len(pairs), _PAIRS))
        for group in (*self._groups(1), *self._groups(2)):
            counts = lanes.by_count(group)
            pairs = [
                (finer, pair)
                for alike, pair in pairs
                for finer in promising([alike & count for count in counts], pair[0][1], pair[1][1])
            ] or pairs
        alike, pair = rng.choice(pairs)

        one = rng.choice([outcome for outcome, row in enumerate(decided) if row & alike & subtle])
        decided[one] &= subtle
        outcomes = [one, rng.choice([outcome for outcome, row in enumerate(decided) if row & alike and outcome != one])]
        rng.shuffle(outcomes)
        rng.shuffle(pair)
        siblings = []
        for outcome, (facts, among) in zip(outcomes, pair, strict=True):
            needed = tuple(fact for fact in sorted(hidden) if facts >> fact & 1)
            siblings.append(Sibling(lanes.scenario(decided[outcome] & alike), outcome, ()))
            siblings.append(Sibling(lanes.scenario(among & alike), None, needed))
        if self._logic.never and not all(would_settle(self._logic, s.known, s.needed) for s in siblings):
            return None
        return siblings

    def _groups(self, detail: int) -> list[list[Test]]:
        """The conditions, each turned to speak for its paragraph, by paragraph and then also by depth."""
        groups: dict[tuple[int, ...], list[Test]] = {}
        for test, place in self._leaning:
            groups.setdefault(place[:detail], []).append(test)
        return list(groups.values())


def feasible_hidden_sets(logic: Logic) -> tuple[tuple[int, ...], ...]:
    """The sets of two to five hidden facts, among those tried, that admit a family."""
    rng, search = Random(0), FamilySearch(logic, WRITTEN_LANES)
    facts = range(len(logic.sizes))
    candidates = []
    for count in range(2, min(5, len(facts) - 2) + 1):
        sets = [s for s in combinations(facts, count) if prod(logic.sizes[fact] for fact in s) <= _PLAN_WORLDS]
        candidates += rng.sample(sets, min(len(sets), _PLAN_TRIES))
    return tuple(hidden for hidden in candidates if search.find(hidden, rng))
