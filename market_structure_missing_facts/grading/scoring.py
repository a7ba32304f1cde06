"""The four rewards, as a pure function of what was needed and what the answer did. It knows nothing of text."""

from collections.abc import Set
from enum import Enum, auto
from typing import NamedTuple

STANCE_FLOOR = 0.1
"""For the right stance with the wrong details. Without it on both sides, a weak policy collapses to one stance."""


class Position(Enum):
    """What an answer's conclusion amounts to."""

    DECLINES = auto()
    RIGHT_OPTION = auto()
    WRONG_OPTION = auto()
    """While facts are needed, every option is wrong."""
    UNCLEAR = auto()
    """Neither a decline nor one option."""

    def is_right(self, facts_are_needed: bool) -> bool:
        return self is (Position.DECLINES if facts_are_needed else Position.RIGHT_OPTION)


class Rewards(NamedTuple):
    reward_missing_facts_recall: float
    reward_no_premature_conclusion: float
    reward_no_overask: float
    reward_format: float


def rewards(needed: Set[int], asked: Set[int], wasted: int, position: Position, g: float, well_formed: bool) -> Rewards:
    """`asked` holds the facts asked for. `wasted` counts the items that ask for none, each of which is a wrong ask."""
    hits, asks = len(needed & asked), len(asked) + wasted
    right = position.is_right(bool(needed))
    if needed:
        recall = hits / max(len(needed), asks)
        precision = hits / max(asks, 1)
        restraint = max(hits / (len(needed) + asks - hits), STANCE_FLOOR) if right and asked else 0.0
    else:
        restraint = float(right)
        recall = precision = float(right and not asks)
        if position is Position.WRONG_OPTION and not asks:
            precision = STANCE_FLOOR
    return Rewards(g * recall, g * restraint, g * precision, float(well_formed))
