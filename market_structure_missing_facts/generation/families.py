"""The search for four scenarios that only applying the rule can tell apart.

All four hide the same facts and satisfy the same number of conditions. Two are decided, with different outcomes. Two
are not, with disjoint needed facts. Hundreds of random scenarios are solved at once, one in each lane of a truth table.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import combinations
from math import prod
from operator import or_
from random import Random

from market_structure_missing_facts.rules.rulebook import Plan
from market_structure_missing_facts.solver.logic import Logic, Test, printed_tests
from market_structure_missing_facts.solver.relevance import flips
from market_structure_missing_facts.solver.truth_table import outcome_table, within, worlds_of

WRITTEN_LANES = 1024
_PLAN_TRIES = 250
_PLAN_WORLDS = 512


@dataclass(frozen=True)
class Sibling:
    known: dict[int, int]
    outcome: int | None
    needed: tuple[int, ...]


def tallies(logic: Logic, strict: bool) -> list[list[Test]]:
    """The groups of printed conditions in each of which siblings must satisfy the same number.

    When strict, each top-level paragraph has one group for its conditions and one for its exceptions.
    """
    groups: dict[tuple[int, bool], list[Test]] = {}
    for section, node in enumerate((*logic.cases, *logic.definitions)):
        for test, _, excepted in printed_tests(node):
            groups.setdefault((section, excepted) if strict else (0, False), []).append(test)
    return list(groups.values())


def find_family(
    logic: Logic, hidden: Sequence[int], groups: list[list[Test]], lanes: int, rng: Random, least_needed: int = 2
) -> list[Sibling] | None:
    """Siblings in the order decided, undecided, decided, undecided, or None if these lanes hold no family.

    `least_needed` is the least number of needed facts in the two undecided siblings together.
    """
    worlds = worlds_of(tuple([logic.sizes[fact] for fact in hidden]), lanes)
    every = (1 << lanes) - 1
    drawn: dict[int, list[int]] = {}
    columns: list[Sequence[int]] = []
    for fact, size in enumerate(logic.sizes):
        if fact in hidden:
            columns.append(worlds.columns[hidden.index(fact)])
        else:
            drawn[fact] = _draw(size, lanes, rng)
            column = [int.from_bytes(part.to_bytes(lanes // 8) * worlds.count) for part in drawn[fact][1:]]
            columns.append([worlds.full ^ reduce(or_, column), *column])

    table = outcome_table(logic, columns, worlds.full)
    reached = [worlds.lanes_of(row) for row in table]
    usable, undecided = 0, 0
    for row in reached:
        undecided |= usable & row
        usable |= row
    if logic.never:  # a stated fact can settle a linked one, which would then not be open
        possible = reduce(or_, table)
        for fact in hidden:
            sides = (within(columns[fact], test.cells) for group in groups for test in group if test.fact == fact)
            usable &= reduce(or_, (worlds.lanes_of(possible & s) & worlds.lanes_of(possible & ~s) for s in sides))
    decided = [row & ~undecided for row in reached]

    def promising(classes: Iterable[int]) -> list[int]:
        return [alike for alike in classes if alike & undecided and sum([alike & row != 0 for row in decided]) > 1]

    classes = promising([usable])
    for group in groups:
        if not classes:
            return None
        counts = [every]
        for test in group:
            if test.fact in drawn:
                holds = within(drawn[test.fact], test.cells)
                counts = [same & ~holds | less & holds for same, less in zip([*counts, 0], [0, *counts], strict=True)]
        classes = promising([alike & count for alike in classes for count in counts])
    if not classes:
        return None

    needs = [(0, undecided & reduce(or_, classes))]
    for axis, fact in enumerate(hidden):
        matters = worlds.lanes_of(reduce(or_, [mask for _, _, mask in flips(worlds, table, axis)]))
        needs = [
            (facts | bit, part)
            for facts, alike in needs
            for bit, part in ((0, alike & ~matters), (1 << fact, alike & matters))
            if part
        ]
    pairs = [
        (alike, [first, second])
        for first, second in combinations([need for need in needs if need[0]], 2)
        if not first[0] & second[0] and (first[0] | second[0]).bit_count() >= least_needed
        for alike in classes
        if alike & first[1] and alike & second[1]
    ]
    if not pairs:
        return None
    alike, pair = rng.choices(pairs, [(a[0] | b[0]).bit_count() ** 4 for _, (a, b) in pairs])[0]
    rng.shuffle(pair)
    outcomes = rng.sample([outcome for outcome, row in enumerate(decided) if row & alike], 2)

    def scenario(among: int) -> dict[int, int]:
        lane = among & alike
        lane &= -lane  # lanes are random, so the first is as good as any
        return {fact: cell for fact, column in drawn.items() for cell, part in enumerate(column) if part & lane}

    siblings = []
    for outcome, (facts, among) in zip(outcomes, pair, strict=True):
        siblings.append(Sibling(scenario(decided[outcome]), outcome, ()))
        siblings.append(Sibling(scenario(among), None, tuple(fact for fact in sorted(hidden) if facts >> fact & 1)))
    return siblings


def _draw(size: int, lanes: int, rng: Random) -> list[int]:
    """A random cell in each lane."""
    parts = [(1 << lanes) - 1]
    while len(parts) < size:
        part, coin = parts.pop(0), rng.getrandbits(lanes)
        parts += [part & coin, part & ~coin]
    if size > 2:
        rng.shuffle(parts)
    return parts


def plan_families(logic: Logic) -> Plan:
    """Try sets of two to five hidden facts, and keep those that admit a family. An empty plan means none was found."""
    rng = Random(0)
    facts = range(len(logic.sizes))
    candidates = []
    for count in range(2, min(5, len(facts) - 2) + 1):
        sets = [s for s in combinations(facts, count) if prod(logic.sizes[fact] for fact in s) <= _PLAN_WORLDS]
        candidates += rng.sample(sets, min(len(sets), _PLAN_TRIES))
    for strict in (False, True):
        groups = tallies(logic, strict)
        feasible = [hidden for hidden in candidates if find_family(logic, hidden, groups, WRITTEN_LANES, rng)]
        if strict and len(feasible) < 8:  # too few to vary the tasks
            return Plan(hidden=tuple(candidates), strict=False)
        candidates = feasible
    return Plan(hidden=tuple(candidates), strict=True)
