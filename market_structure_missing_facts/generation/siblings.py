"""A task before it has any words."""

from typing import NamedTuple

from market_structure_missing_facts.model.conditions import Logic


class Label(NamedTuple):
    outcome: int | None
    needed: tuple[int, ...] = ()


class Sibling(NamedTuple):
    logic: Logic
    bands: tuple[int, ...]
    """The band in which each fact lies, hidden or not."""
    hidden: frozenset[int]
    label: Label
