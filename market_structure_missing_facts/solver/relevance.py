"""Which outcomes are still possible, and which facts could change the outcome.

`known` maps a fact to its cell. A fact is needed when two possible worlds differ in it alone and in their outcome.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import combinations, product
from operator import or_

from market_structure_missing_facts.model.conditions import Group, Logic, tests_in
from market_structure_missing_facts.solver.truth_table import Column, Worlds, outcome_table, truth, worlds_of


@dataclass(frozen=True)
class Witness:
    """Why a fact matters: with the other hidden facts at `others`, two of its cells give two outcomes."""

    others: dict[int, int]
    cells: tuple[int, int]
    outcomes: tuple[int, int]


@dataclass(frozen=True)
class Solution:
    outcomes: frozenset[int]
    needed: dict[int, Witness]


def solve(logic: Logic, known: Mapping[int, int]) -> Solution:
    hidden = [fact for fact in range(len(logic.sizes)) if fact not in known]
    worlds, columns = _lay_out(logic, known, hidden)
    table = outcome_table(logic, columns, worlds.full)
    needed = {}
    for axis, fact in enumerate(hidden):
        for low, high, mask in flips(worlds, table, axis):
            if mask:
                bit = mask.bit_length() - 1
                cells = zip(hidden, worlds.strides, worlds.sizes, strict=True)
                others = {other: bit // stride % size for other, stride, size in cells if other != fact}
                ends = (bit, bit + (high - low) * worlds.strides[axis])
                first, second = (next(o for o, row in enumerate(table) if row >> end & 1) for end in ends)
                needed[fact] = Witness(others, (low, high), (first, second))
                break
    return Solution(frozenset(outcome for outcome, row in enumerate(table) if row), needed)


def flips(worlds: Worlds, table: Sequence[int], axis: int) -> Iterator[tuple[int, int, int]]:
    """For each pair of an axis's cells, the worlds at the lower cell whose outcome changes at the higher."""
    possible = reduce(or_, table)
    for low, high in combinations(range(worlds.sizes[axis]), 2):
        shift = (high - low) * worlds.strides[axis]
        changed = 0
        for row in table:
            changed |= row & (possible ^ row) >> shift
        yield low, high, changed & worlds.columns[axis][low]


def entangled_facts(logic: Logic) -> frozenset[int]:
    """The facts that are read twice or by a constraint. Only these must be enumerated to find the possible outcomes."""
    reads = Counter(test.fact for node in logic.cases for test in tests_in(node, logic.definitions))
    constrained = {test.fact for node in logic.never for test in tests_in(node, logic.definitions)}
    return frozenset(constrained.union(fact for fact, count in reads.items() if count > 1))


def possible_outcomes(logic: Logic, known: Mapping[int, int], entangled: frozenset[int]) -> list[int]:
    """Exact and quick even with 40 facts unknown."""
    worlds, columns = _lay_out(logic, known, sorted(entangled.difference(known)))
    return [outcome for outcome, row in enumerate(outcome_table(logic, columns, worlds.full)) if row]


def would_settle(logic: Logic, known: Mapping[int, int], facts: Sequence[int]) -> bool:
    """Whether learning `facts` always leaves one outcome. It can fail for the needed facts only through a constraint
    that makes other facts change together."""
    entangled = entangled_facts(logic)
    learnt = (dict(zip(facts, cells, strict=True)) for cells in product(*(range(logic.sizes[fact]) for fact in facts)))
    return all(len(possible_outcomes(logic, {**known, **more}, entangled)) <= 1 for more in learnt)


def has_dead_branch(logic: Logic) -> bool:
    """Whether some group of conditions can never hold, or can never fail."""
    worlds, columns = _lay_out(logic, {}, sorted(entangled_facts(logic)))
    nodes = [*logic.cases, *logic.definitions]
    while nodes:
        if isinstance(node := nodes.pop(), Group):
            may, must = (truth(node, logic, columns, worlds.full, hopeful) for hopeful in (True, False))
            if not may or must == worlds.full:
                return True
            nodes += node.parts
    return False


def _lay_out(logic: Logic, known: Mapping[int, int], axes: Sequence[int]) -> tuple[Worlds, list[Column]]:
    worlds = worlds_of(tuple([logic.sizes[fact] for fact in axes]))
    columns: list[Column] = [None] * len(logic.sizes)
    for fact, cell in known.items():
        columns[fact] = column = [0] * logic.sizes[fact]
        column[cell] = worlds.full
    for fact, column in zip(axes, worlds.columns, strict=True):
        columns[fact] = column
    return worlds, columns
