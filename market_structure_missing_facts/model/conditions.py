"""A rule's logic, with no words in it. Facts, definitions and outcomes are numbered."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from pydantic import Field

from market_structure_missing_facts.model.facts import Domain


@dataclass(frozen=True, slots=True)
class Test:
    """Holds when the fact's value lies in one of these bands."""

    fact: int
    bands: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Ref:
    """Holds when a definition holds or, if `negated`, fails."""

    definition: int
    negated: bool = False


@dataclass(frozen=True, slots=True)
class Group:
    """Holds when at least `need` of the parts hold. A `need` of 0 stands for "none of them"."""

    need: int
    parts: "tuple[Condition, ...]"


@dataclass(frozen=True, slots=True)
class Addend:
    """A fact's value times a weight. It counts only `when` a condition holds, if it has one."""

    fact: int
    weight: int = 1
    when: "Condition | None" = None


@dataclass(frozen=True, slots=True)
class Comparison:
    """Holds when the addends come to `at_least` or more.

    Weights make the other forms: a 5% share is `100 * part - 5 * whole >= 0`, and a date within 90 days of another is
    `date - other >= -90`.
    """

    addends: tuple[Addend, ...]
    at_least: int


Condition = Annotated[Test | Group | Ref | Comparison, Field(union_mode="left_to_right")]


@dataclass(frozen=True, slots=True)
class Logic:
    domains: tuple[Domain, ...]
    cases: tuple[Condition, ...]
    """Read in order: the first that holds decides."""
    outcomes: tuple[int, ...]
    """The outcome of each case, then the outcome when none holds."""
    definitions: tuple[Condition, ...] = ()
    never: tuple[Condition, ...] = ()
    """Conditions that no possible world meets."""


class PrintedTest(NamedTuple):
    test: Test
    depth: int
    excepted: bool
    """Whether it stands under an odd number of "none of" lists, and so counts against its paragraph."""


def parts_of(condition: Condition) -> tuple[Condition, ...]:
    if isinstance(condition, Comparison):
        return tuple(addend.when for addend in condition.addends if addend.when)
    return condition.parts if isinstance(condition, Group) else ()


def conditions_in(*roots: Condition, definitions: tuple[Condition, ...] = ()) -> Iterator[Condition]:
    """The roots and all under them, in reading order. If `definitions` are given, each is entered at its first use."""
    unread, entered = list(reversed(roots)), set()
    while unread:
        yield (condition := unread.pop())
        if not isinstance(condition, Ref):
            unread += reversed(parts_of(condition))
        elif definitions and condition.definition not in entered:
            entered.add(condition.definition)
            unread.append(definitions[condition.definition])


def facts_in(*roots: Condition, definitions: tuple[Condition, ...] = ()) -> Iterator[int]:
    """A fact comes once for each condition that names it."""
    for condition in conditions_in(*roots, definitions=definitions):
        if isinstance(condition, Test):
            yield condition.fact
        elif isinstance(condition, Comparison):
            yield from (addend.fact for addend in condition.addends)


def printed_tests(condition: Condition, depth: int = 0, excepted: bool = False) -> Iterator[PrintedTest]:
    if isinstance(condition, Test):
        yield PrintedTest(condition, depth, excepted)
    elif isinstance(condition, Group):
        for part in condition.parts:
            yield from printed_tests(part, depth + 1, excepted != (condition.need == 0))
