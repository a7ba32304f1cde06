"""Conditions as bitmasks over possible worlds, so that one integer operation judges every world at once."""

from collections.abc import Sequence
from functools import lru_cache
from math import prod

from market_structure_missing_facts.model.conditions import Logic, Node, Ref, Test

MAX_WORLDS = 5_000_000

Column = Sequence[int] | None
"""For each cell of a fact, the worlds in which the fact lies there. None leaves the fact unknown in every world."""


def repeated(pattern: int, period: int, width: int) -> int:
    """`pattern` at every multiple of `period` bits below `width`, which is one of those multiples."""
    while 2 * period <= width:
        pattern |= pattern << period
        period *= 2
    return pattern | pattern << (width - period) if period < width else pattern


class Worlds:
    """Every combination of some facts' cells, side by side for `lanes` scenarios: bit = world * lanes + lane."""

    def __init__(self, sizes: tuple[int, ...], lanes: int) -> None:
        self.sizes = sizes
        self.count = prod(sizes)
        width = self.count * lanes
        self.full = (1 << width) - 1
        self.strides = [lanes * prod(sizes[:axis]) for axis in range(len(sizes))]
        self.columns: list[list[int]] = []
        for size, stride in zip(sizes, self.strides, strict=True):
            first = repeated((1 << stride) - 1, size * stride, width)
            self.columns.append([first << cell * stride for cell in range(size)])
        self._folds = []
        left = self.count
        while left > 1:
            left = (left + 1) // 2
            self._folds.append((left * lanes, (1 << left * lanes) - 1))

    def lanes_of(self, mask: int) -> int:
        """The lanes in which `mask` has any world."""
        for shift, low in self._folds:
            mask = mask & low | mask >> shift
        return mask


_remembered = lru_cache(maxsize=512)(Worlds)


def worlds_of(sizes: tuple[int, ...], lanes: int = 1) -> Worlds:
    return (_remembered if prod(sizes) * lanes <= 1 << 19 else Worlds)(sizes, lanes)


def within(column: Sequence[int], cells: int) -> int:
    """The worlds in which a fact lies in one of `cells`."""
    if cells <= 2:
        return column[cells - 1] if cells else 0
    mask = 0
    for cell, worlds in enumerate(column):
        if cells >> cell & 1:
            mask |= worlds
    return mask


def truth(node: Node, logic: Logic, columns: Sequence[Column], full: int, hopeful: bool = False) -> int:
    """The worlds in which `node` must hold or, if `hopeful`, may hold. The two differ only through unknown facts."""
    if type(node) is Test:  # `isinstance` is several times slower on a struct
        column = columns[node.fact]
        if column is None:
            return full if hopeful else 0
        return within(column, node.cells)
    if type(node) is Ref:
        mask = truth(logic.definitions[node.definition], logic, columns, full, hopeful != node.negated)
        return full ^ mask if node.negated else mask
    need, parts = node.need, node.parts
    if need == len(parts):
        mask = full
        for part in parts:
            mask &= truth(part, logic, columns, full, hopeful)
            if not mask:
                break
        return mask
    if need <= 1:
        mask = 0
        for part in parts:
            mask |= truth(part, logic, columns, full, hopeful == bool(need))
            if mask == full:
                break
        return mask if need else full ^ mask
    reached = [full] + [0] * need
    for part in parts:
        mask = truth(part, logic, columns, full, hopeful)
        for count in range(need, 0, -1):
            reached[count] |= reached[count - 1] & mask
    return reached[need]


def outcome_table(logic: Logic, columns: Sequence[Column], full: int) -> list[int]:
    """For each outcome, the possible worlds in which it can occur.

    Exact as long as each unknown fact is read once and by no constraint.
    """
    unknowns = None in columns
    left = full
    for node in logic.never:
        left &= ~truth(node, logic, columns, full)
    table = [0] * (max(logic.outcomes) + 1)
    for node, outcome in zip(logic.cases, logic.outcomes, strict=False):
        may = left and left & truth(node, logic, columns, full, True)
        table[outcome] |= may
        left ^= may & truth(node, logic, columns, full) if may and unknowns else may
    table[logic.outcomes[-1]] |= left
    return table
