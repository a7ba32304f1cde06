"""What each level adds. Pairs are inclusive ranges."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Level:
    number: int
    facts: tuple[int, int]
    """Facts in a composed rule."""
    hidden: tuple[int, int]
    cases: tuple[int, int]
    definitions: int
    lanes: int
    """Scenarios tried at once in the search for a family."""
    least_needed: int
    rereads: int = 0
    """Facts that a second paragraph tests again, usually the other way round, so that an unknown can cancel out."""

    @property
    def plain(self) -> bool:
        """No decoys, ranges, boundary values, exceptions or k-of-n tests."""
        return self.number == 1

    @property
    def indirect(self) -> bool:
        """Derived values and corrections."""
        return self.number >= 3

    @property
    def tiered(self) -> bool:
        """A second rule, whose outcome the first one uses."""
        return self.number == 4


LEVELS = {
    1: Level(1, (8, 9), hidden=(2, 3), cases=(1, 2), definitions=0, lanes=128, least_needed=2),
    2: Level(2, (10, 12), hidden=(3, 4), cases=(1, 2), definitions=0, lanes=256, least_needed=3),
    3: Level(3, (13, 16), hidden=(4, 5), cases=(2, 3), definitions=1, lanes=1024, least_needed=3),
    4: Level(4, (26, 30), hidden=(7, 8), cases=(3, 4), definitions=1, lanes=1024, least_needed=4, rereads=7),
}
