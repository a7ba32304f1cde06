"""A rule ready for use, whether written or composed: its logic, and the words for each part of it."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import accumulate, chain, pairwise
from typing import NamedTuple

from market_structure_missing_facts.model.conditions import Logic, Test
from market_structure_missing_facts.model.facts import Domain, Range
from market_structure_missing_facts.rulebook.conditions import Atom
from market_structure_missing_facts.rulebook.facts import BooleanFact, CategoryFact, FactEntry, NumberFact
from market_structure_missing_facts.rulebook.spelling import spell

COMPARATORS = {">=": "at least", ">": "more than", "<": "less than", "<=": "no more than"}


@dataclass(frozen=True)
class Choice:
    """A boolean or category, with the keys of the values in each band."""

    entry: BooleanFact | CategoryFact
    bands: tuple[tuple[str, ...], ...]

    @cached_property
    def keys(self) -> tuple[str, ...]:
        """A world's value for this fact is a place in this list."""
        return tuple(chain.from_iterable(self.bands))

    @cached_property
    def domain(self) -> Domain:
        return tuple(Range(start, stop - 1) for start, stop in pairwise(accumulate(map(len, self.bands), initial=0)))

    @cached_property
    def examples(self) -> tuple[str, ...]:
        if isinstance(self.entry, BooleanFact):
            return tuple(self.entry.values[keys[0]].rule for keys in self.bands)
        values, slotted = self.entry.values, self.entry.rule
        return tuple(slotted.replace("{}", values[keys[0]].label or "something else") for keys in self.bands)


class Link(NamedTuple):
    """The place of a number among those tied together by `at_most`."""

    largest: str
    rank: int


@dataclass(frozen=True)
class Quantity:
    """A number. All its figures are counts of the entry's steps."""

    entry: NumberFact
    domain: Domain
    thresholds: tuple[int, ...]
    link: Link | None = None

    @cached_property
    def examples(self) -> tuple[str, ...]:
        entry = self.entry
        middles = ((low + min(high, 2 * low or high)) // 2 for low, high in self.domain)
        return tuple(entry.rule.replace("{}", spell(middle * entry.step, entry.unit)) for middle in middles)


RuleFact = Choice | Quantity


class Term(NamedTuple):
    """The words by which a rule refers to one of its definitions."""

    holds: str
    fails: str
    heading: str = "Definitions"


@dataclass(frozen=True)
class Rule:
    title: str
    question: str
    """Has slots for the scenario's names."""
    logic: Logic
    facts: tuple[RuleFact, ...]
    clauses: dict[Test, str]
    outcomes: tuple[str, ...]
    terms: tuple[Term, ...] = ()
    firm_policy: frozenset[int] = frozenset()
    """The cases that are a firm's own policy, in a rule that is otherwise law."""


def clause_of(entry: FactEntry, atom: Atom) -> str:
    if isinstance(entry, BooleanFact):
        return entry.no.rule if atom.negated else entry.yes.rule
    if isinstance(entry, NumberFact):
        counted = atom.comparator == "<" and (entry.unit.endswith("(s)") or "number of" in entry.rule)
        comparator = "fewer than" if counted else COMPARATORS[atom.comparator]
        return entry.rule.replace("{}", f"{comparator} {spell(atom.threshold, entry.unit)}")
    *others, last = (str(entry.values[value].label) for value in atom.values)
    joined = f"{', '.join(others)}{',' if ' or ' in ''.join([*others, last]) else ''} or {last}" if others else last
    return entry.rule.replace("{}", joined)


def cut_of(entry: NumberFact, comparator: str, threshold: Decimal) -> int:
    """The lowest value, in steps, on the upper side of a comparison."""
    return entry.steps(threshold) + (comparator in (">", "<="))
