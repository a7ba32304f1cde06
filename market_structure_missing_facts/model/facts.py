"""Facts and their values. Every value is a whole number: a count of a number's steps, or a place in a list."""

from collections.abc import Mapping
from typing import NamedTuple


class Range(NamedTuple):
    """Both ends are included, so one value is a range whose ends are equal."""

    low: int
    high: int

    def overlaps(self, other: "Range") -> bool:
        return self.low <= other.high and other.low <= self.high

    def within(self, other: "Range") -> "Range":
        return Range(max(self.low, other.low), min(self.high, other.high))


Domain = tuple[Range, ...]
"""A fact's values, cut into bands that no test of the rule tells apart. Together they leave no gap."""

World = tuple[int, ...]
"""A value for every fact."""

Knowledge = Mapping[int, Range]
"""What a file gives for each fact. A fact about which it gives nothing is left out."""


class Variable(NamedTuple):
    """What a fact is about, in the words by which a reader may ask for it."""

    name: str
    paragraphs: tuple[str, ...]
    """Where the rule tests it, then where the rule uses a definition that does."""
    phrases: tuple[str, ...]
    """The rule's clauses about it, then its aliases."""
    hints: str
    """Other words that scenarios use for it. They support a match, but cannot make one alone."""
    bands: tuple[str, ...]
    """An example of each band, in words."""


class Fact(NamedTuple):
    """A variable, or one of its instances if it has one for each entity or period."""

    variable: int
    entity: str | None = None
    period: str | None = None


def span_of(domain: Domain) -> Range:
    return Range(min(domain).low, max(domain).high)


def bands_in(domain: Domain, values: Range | None) -> list[int]:
    """The bands that hold any of the values. None stands for all values."""
    return [band for band, held in enumerate(domain) if values is None or held.overlaps(values)]
