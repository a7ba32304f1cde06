"""Conditions as a rulebook writes them: one line of text, or a group of conditions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, Self

from pydantic import Discriminator, Tag, model_validator

from market_structure_missing_facts.rulebook.facts import Section

Location = tuple[str | int, ...]
"""A path of keys and positions from the top of a file."""


class Fault(Exception):
    """A mistake at one place in a rule file."""

    def __init__(self, location: Location, cause: str) -> None:
        super().__init__(cause)
        self.location = location


class Grouping(Section):
    all: "tuple[WrittenCondition, ...] | None" = None
    any: "tuple[WrittenCondition, ...] | None" = None
    none: "tuple[WrittenCondition, ...] | None" = None
    of: "tuple[WrittenCondition, ...] | None" = None
    at_least: int | None = None

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        if sum(parts is not None for parts in (self.all, self.any, self.none, self.of)) != 1 or not self.parts:
            raise ValueError("a group has exactly one of all, any, none and of, with at least one condition in it")
        if (self.of is None) != (self.at_least is None):
            raise ValueError("at_least and of go together")
        if self.at_least is not None and not 1 <= self.at_least <= len(self.parts):
            raise ValueError(f"at_least must be from 1 to {len(self.parts)}")
        return self

    @property
    def parts(self) -> "tuple[WrittenCondition, ...]":
        return self.all or self.any or self.none or self.of or ()

    @property
    def key(self) -> str:
        return "all" if self.all else "any" if self.any else "none" if self.none else "of"

    @property
    def need(self) -> int:
        return self.at_least or {"all": len(self.parts), "any": 1, "none": 0}[self.key]


WrittenCondition = Annotated[
    Annotated[str, Tag("<line>")] | Annotated[Grouping, Tag("<group>")],
    Discriminator(lambda value: "<line>" if isinstance(value, str) else "<group>"),
]


@dataclass(frozen=True)
class Atom:
    """One line of a condition, parsed."""

    name: str
    negated: bool = False
    values: tuple[str, ...] = ()
    comparator: str = ""
    threshold: Decimal = Decimal(0)


def parse_atom(line: str, location: Location) -> Atom:
    text = " ".join(line.lower().split())
    if found := re.fullmatch(r"(not )?([\w-]+)", text):
        return Atom(found[2], negated=bool(found[1]))
    if found := re.fullmatch(r"([\w-]+) is ([\w-]+(?: or [\w-]+)*)", text):
        return Atom(found[1], values=tuple(found[2].split(" or ")))
    if found := re.fullmatch(r"([\w-]+) ?([<>]=?) ?(\d[\d_]*(?:\.\d+)?)", text):
        return Atom(found[1], comparator=found[2], threshold=Decimal(found[3]))
    raise Fault(
        location,
        f"cannot read {line!r}. Write `fact`, `not fact`, `fact is a or b` or `fact >= 1000`, with no unit or commas. "
        "Join conditions with `any: [...]` or `all: [...]`. A sum such as `a + b > 1000` needs `level: 5`",
    )


def atoms_in(condition: WrittenCondition, location: Location) -> Iterator[tuple[Atom, Location]]:
    if isinstance(condition, str):
        yield parse_atom(condition, location), location
    else:
        for position, part in enumerate(condition.parts):
            yield from atoms_in(part, (*location, condition.key, position))
