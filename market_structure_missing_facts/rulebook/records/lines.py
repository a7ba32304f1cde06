"""One line of a condition over tables, parsed and checked. A figure is added up over whatever the line does not fix."""

import re
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, NamedTuple

from market_structure_missing_facts.rulebook.conditions import Fault, Location
from market_structure_missing_facts.rulebook.records.schema import RecordsFile

Axis = Literal["member", "period"]
_NUMBER = r"\d[\d_]{0,24}(?:\.\d{1,8})?"
_TERM = re.compile(r"(average )?([a-z][\w-]*)(?: where ((?:not )?[\w-]+))?")
_HOW_MANY = r"(any|every|the latest|at least \d{1,3})"
_HELP = (
    "Write `flag`, `not flag`, `a + b > 1000` or `a >= 5% of b`, with no unit or commas. "
    "It may end with `in at least 4 months`, `in the latest month` or `for any <member>`"
)


class Mention(NamedTuple):
    """A flag or a definition."""

    name: str
    negated: bool


class Term(NamedTuple):
    fact: str
    sign: int = 1
    average: bool = False
    where: Mention | None = None
    """Which members count."""


class Sum(NamedTuple):
    terms: tuple[Term, ...]
    comparator: str
    bar: Decimal
    """The threshold, or the percentage of `whole`."""
    whole: Term | None = None

    @property
    def all_terms(self) -> tuple[Term, ...]:
        return (*self.terms, self.whole) if self.whole else self.terms


@dataclass(frozen=True)
class Across:
    """A line that must hold for some members or periods."""

    axis: Axis
    need: int | Literal["every", "the latest"]
    body: "Line"


Line = Mention | Sum | Across


def parse_line(file: RecordsFile, written: str, location: Location) -> Line:
    text = " ".join(written.lower().split())
    endings: dict[Axis, str] = {}
    if file.members:
        nouns = "|".join(re.escape(noun.lower()) for noun in (file.members.one, file.members.many))
        endings["member"] = f"for {_HOW_MANY} (?:{nouns})"
    if file.window:
        endings["period"] = f"in {_HOW_MANY} {file.window.unit}s?"
    for axis, ending in endings.items():
        if found := re.fullmatch(f"(.+) {ending}", text):
            return _across(file, axis, found[2], parse_line(file, found[1], location), location)
    if re.fullmatch(r"(?:not )?[\w-]+", text):
        return _mention(text)
    found = re.fullmatch(rf"([^<>]+?) ?([<>]=?) ?(?:({_NUMBER})|(?:({_NUMBER})% of )?([a-z][^<>]*))", text)
    signed = re.split(r" ?(\+| - ) ?", found[1]) if found else []
    parts = [_TERM.fullmatch(part) for part in [*signed[::2], *([found[5]] if found and found[5] else [])]]
    if not found or not all(parts):
        raise Fault(location, f"cannot read {written!r}. {_HELP}")
    signs = [1, *(1 if sign == "+" else -1 for sign in signed[1::2]), 1]
    terms = [
        Term(part[2], sign, bool(part[1]), _mention(part[3]) if part[3] else None)
        for part, sign in zip(filter(None, parts), signs, strict=False)
    ]
    whole = terms.pop() if found[5] else None
    return Sum(tuple(terms), found[2], Decimal(found[3] or found[4] or 100), whole)


def _mention(text: str) -> Mention:
    return Mention(text.removeprefix("not "), text.startswith("not "))


def _across(file: RecordsFile, axis: Axis, how_many: str, body: Line, location: Location) -> Across:
    if how_many == "every":
        return Across(axis, "every", body)
    if how_many == "the latest":
        if axis == "member":
            raise Fault(location, "`the latest` is for periods")
        return Across(axis, "the latest", body)
    need = 1 if how_many == "any" else int(how_many.split()[-1])
    if need < 1 or (axis == "period" and file.window and need > file.window.length):
        raise Fault(location, f"`{how_many}` must be from 1 to the number that there are")
    return Across(axis, need, body)


def axes_of(file: RecordsFile, key: str) -> frozenset[Axis]:
    both: dict[Axis, bool] = {"member": file.by_member(key), "period": file.by_period(key)}
    return frozenset(axis for axis, varies in both.items() if varies)
