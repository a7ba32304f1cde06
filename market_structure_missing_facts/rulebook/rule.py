"""A rule ready for use, whether written or composed: its logic, and the words for each part of it."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from market_structure_missing_facts.model.conditions import Logic
from market_structure_missing_facts.rulebook.conditions import Atom
from market_structure_missing_facts.rulebook.facts import AnyFact, BooleanFact, CategoryFact, NumberFact
from market_structure_missing_facts.rulebook.spelling import spell

COMPARATORS = {">=": "at least", ">": "more than", "<": "less than", "<=": "no more than"}


@dataclass(frozen=True)
class Choice:
    """A boolean or category, with the values in each cell."""

    fact: BooleanFact | CategoryFact
    cells: tuple[tuple[str, ...], ...]

    @cached_property
    def cell_names(self) -> tuple[str, ...]:
        if isinstance(self.fact, BooleanFact):
            return tuple(self.fact.values[cell[0]].rule for cell in self.cells)
        values, slot = self.fact.values, self.fact.rule
        return tuple(slot.replace("{}", values[cell[0]].label or "something else") for cell in self.cells)


@dataclass(frozen=True)
class Quantity:
    """A number, with each cell's lowest and highest value. All figures are in the fact's steps."""

    fact: NumberFact
    cells: tuple[tuple[int, int], ...]
    thresholds: tuple[int, ...]
    link: tuple[int, int] | None = None
    """For numbers tied by `at_most`: their group, and this one's rank in it from the smallest."""

    @cached_property
    def cell_names(self) -> tuple[str, ...]:
        fact = self.fact
        middles = (spell((low + min(high, 2 * low or high)) // 2 * fact.step, fact.unit) for low, high in self.cells)
        return tuple(fact.rule.replace("{}", middle) for middle in middles)


Variable = Choice | Quantity


class Term(NamedTuple):
    holds: str
    fails: str
    heading: str = "Definitions"


@dataclass(frozen=True)
class Rule:
    title: str
    question: str
    """Has slots for the scenario's names."""
    logic: Logic
    variables: tuple[Variable, ...]
    clauses: dict[tuple[int, int], str]
    """The wording of each test, by its fact and cells."""
    outcomes: tuple[str, ...]
    terms: tuple[Term, ...] = ()
    firm_policy: frozenset[int] = frozenset()
    """The cases that are the fictional firm's own policy."""


def clause_of(fact: AnyFact, atom: Atom) -> str:
    if isinstance(fact, BooleanFact):
        return fact.no.rule if atom.negated else fact.yes.rule
    if isinstance(fact, NumberFact):
        counted = atom.comparator == "<" and (fact.unit.endswith("(s)") or "number of" in fact.rule)
        comparator = "fewer than" if counted else COMPARATORS[atom.comparator]
        return fact.rule.replace("{}", f"{comparator} {spell(atom.threshold, fact.unit)}")
    *others, last = (str(fact.values[value].label) for value in atom.values)
    joined = f"{', '.join(others)}{',' if ' or ' in ''.join([*others, last]) else ''} or {last}" if others else last
    return fact.rule.replace("{}", joined)


def cut_of(fact: NumberFact, comparator: str, threshold: Decimal) -> int:
    """The lowest value, in steps, on the upper side of a comparison."""
    return fact.steps(threshold) + (comparator in (">", "<="))
