"""What each level adds. Pairs are inclusive ranges."""

from dataclasses import dataclass

RECORDS = 5
"""The level whose rules are computed from tables."""
DEFAULT_SIZE = 6
MAX_SIZE = 200
"""Members in a level 5 task."""


@dataclass(frozen=True)
class Level:
    number: int
    facts: tuple[int, int]
    """Facts in a composed rule."""
    hidden: tuple[int, int]
    cases: tuple[int, int] = (1, 1)
    definitions: int = 0
    lanes: int = 0
    """Files tried at once in the search for a family of four."""
    least_needed: int = 1
    """In a family's two undecided tasks together."""
    matched_tallies: int = 1
    """How many of the counts that a lazy reader might make must be the same in all of a family's files."""
    rereads: int = 0
    """Facts that a second paragraph tests again, usually the other way round, so that an unknown can cancel out."""

    @property
    def warm_up(self) -> bool:
        """One short list of conditions, and a file that follows the rule's own words."""
        return self.number == 0

    @property
    def plain(self) -> bool:
        """No decoys, ranges, boundary values, exceptions or k-of-n tests."""
        return self.number <= 1

    @property
    def indirect(self) -> bool:
        """Derived values, corrections, and in prose, provisions that do not apply."""
        return self.number >= 3

    @property
    def tiered(self) -> bool:
        """A second rule, whose outcome the first one uses."""
        return self.number == 4


LEVELS = {
    0: Level(0, (2, 4), hidden=(1, 2)),
    1: Level(1, (8, 9), hidden=(2, 3), cases=(1, 2), lanes=128, least_needed=2),
    2: Level(2, (10, 12), hidden=(3, 4), cases=(1, 2), lanes=512, least_needed=3, matched_tallies=2),
    3: Level(3, (13, 16), hidden=(4, 5), cases=(2, 3), definitions=1, lanes=1024, least_needed=3),
    4: Level(4, (26, 30), hidden=(7, 8), cases=(3, 4), definitions=1, lanes=512, least_needed=4, rereads=7),
    5: Level(5, (0, 0), hidden=(3, 5)),
}
SPLIT_LEVELS = (1, 2, 3, 4, 5)
"""Level 0 is a warm-up outside both splits."""
