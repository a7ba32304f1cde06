"""Which level and source each quartet of tasks has, so that any run of them is a fair sample.

A quartet is one family of four, or two pairs. Its number alone fixes its place in the schedule.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from market_structure_missing_facts.model.levels import RECORDS


class Pool(NamedTuple):
    """Sources that take turns. Written rules serve all their levels from one pool, which so reaches every fact."""

    composed_level: int | None
    held_out: bool
    records: bool = False


class Place(NamedTuple):
    level: int
    pool: Pool
    turn: int
    """How many earlier quartets drew on the pool."""


_MIX = tuple(
    place
    for a, b, c in ((2, 1, 4), (2, 3, 4), (2, 1, 3), (1, 3, 4))
    for place in ((1, False), (a, True), (3, False), (4, True), (5, False), (2, False), (b, True), (c, True), (0, True))
)
"""Level, and whether the rule is composed. Level 5 has an eighth of the places, and levels 1 to 4 equal shares.

Level 0 appears only when it is asked for.
"""


class Schedule:
    def __init__(
        self, levels: Sequence[int], kinds: Sequence[bool], with_held_out: bool, has_sources: Callable[[Pool], bool]
    ) -> None:
        """`kinds` are the values of `composed` that are wanted. With held-out files, they fill half of the places."""
        mix = [(level, composed) for level, composed in _MIX if level in levels and composed in kinds]
        self._cycle: list[Place] = []
        self._turns: Counter[Pool] = Counter()
        for lap in range(2):
            for position, (level, composed) in enumerate(mix):
                held_out = with_held_out and (level == 0 or (position // 2 + position // 8 + lap) % 2 == 1)
                stand_ins = [composed] if composed or True not in kinds or level == RECORDS else [False, True]
                halves = [held_out, not held_out] if with_held_out else [False]
                pools = (Pool(level if kind else None, half, level == RECORDS) for kind in stand_ins for half in halves)
                if pool := next(filter(has_sources, pools), None):
                    self._cycle.append(Place(level, pool, self._turns[pool]))
                    self._turns[pool] += 1

    def __bool__(self) -> bool:
        return bool(self._cycle)

    def place_of(self, quartet: int) -> Place:
        laps, position = divmod(quartet, len(self._cycle))
        level, pool, turn = self._cycle[position]
        return Place(level, pool, laps * self._turns[pool] + turn)
