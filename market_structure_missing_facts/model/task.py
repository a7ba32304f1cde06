"""The task record. It holds all that grading needs, and its id is a hash of the rest of it."""

from collections.abc import Iterable
from typing import Final, Literal

import msgspec
from msgspec import Struct

from market_structure_missing_facts.model.conditions import Logic

FORMAT_VERSION: Final = 1
FAMILIES_PER_BLOCK = 16
BLOCK = 4 * FAMILIES_PER_BLOCK
"""Each run of this many tasks holds whole families, with siblings 16 places apart."""

Withheld = Literal["silence", "other_entity", "other_period", "unconfirmed", "range", "withdrawn"]


class TaskFact(Struct, frozen=True, array_like=True, gc=False, cache_hash=True):
    name: str
    paragraphs: tuple[str, ...]
    """Where the rule tests the fact, then where it uses a definition that does."""
    phrases: tuple[str, ...]
    """The rule's clauses about the fact, then its aliases."""
    hints: str
    """Other words that scenarios use for the fact. They support a match, but cannot make one alone."""
    cells: tuple[str, ...]
    """An example of each cell, in words."""


class Statement(Struct, frozen=True, array_like=True, gc=False):
    """One sentence of the scenario, as character offsets."""

    start: int
    end: int
    value_start: int
    value_end: int
    whole: bool
    """Whether a quote must cover all of the value, as for a number, or only most of it."""
    fact: int | None
    """None for filler."""
    cell: int | None
    """What the sentence settles. None for a decoy."""


class Name(Struct, frozen=True, array_like=True, gc=False):
    text: str
    core: str
    """The part that was drawn at random, which nobody could quote without reading the scenario."""
    role: str
    """What the rule calls it. Empty for names outside the matter."""


class Cover(Struct, frozen=True, eq=False, gc=False):
    """The fields that a dataset row shows, which decode much faster than a whole task."""

    id: str
    format_version: Literal[1]
    family: str
    split: str
    rule_id: str
    area: str
    composed: bool
    unseen: bool
    """Whether the rule or topic, and the sentence frames, are held out from training."""
    level: int
    rule: str
    scenario: str
    question: str
    options: tuple[str, ...]
    conclusion: str | None

    @property
    def all_present(self) -> bool:
        return self.conclusion is not None


class Task(Cover, frozen=True, eq=False, gc=False):
    needed_facts: tuple[int, ...]
    statements: tuple[Statement, ...]
    open_facts: tuple[tuple[int, Withheld], ...]
    facts: tuple[TaskFact, ...]
    names: tuple[Name, ...]
    logic: Logic
    """Its outcomes are positions in `options`."""

    @property
    def known(self) -> dict[int, int]:
        return settled_by(self.statements)


def settled_by(statements: Iterable[Statement]) -> dict[int, int]:
    """The cell of each fact that these statements settle."""
    return {s.fact: s.cell for s in statements if s.fact is not None and s.cell is not None}


encode = msgspec.json.Encoder().encode
