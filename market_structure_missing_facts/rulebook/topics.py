"""A topic: the ways in which a composed rule may test each of a file's facts."""

from dataclasses import dataclass
from decimal import Decimal
from itertools import combinations
from typing import NamedTuple

from market_structure_missing_facts.model.facts import Range
from market_structure_missing_facts.rulebook.conditions import Atom, atoms_in
from market_structure_missing_facts.rulebook.facts import BooleanFact, CategoryFact, NumberFact
from market_structure_missing_facts.rulebook.rule import COMPARATORS, Choice, Quantity, RuleFact, clause_of, cut_of
from market_structure_missing_facts.rulebook.schema import Compose, RuleFile

FEWEST_FACTS = 8
"""That are not numbers, which is what a level 1 rule takes."""
Bands = tuple[int, ...]
FAILS: Bands = (0,)
HOLDS: Bands = (1,)
HOLDS_LOOSELY: Bands = (1, 2)
"""Only a number between two thresholds has band 2."""
_OPPOSITES = {">=": "<", ">": "<=", "<": ">=", "<=": ">"}


class WayToTest(NamedTuple):
    fact: RuleFact
    clauses: dict[Bands, str]
    """By the bands that pass."""


@dataclass(frozen=True)
class Topic:
    """Each inner list holds the ways to test one fact."""

    compose: Compose
    choices: list[list[WayToTest]]
    numbers: list[list[WayToTest]]
    two_thresholds: list[WayToTest]


def topic_of(file: RuleFile, compose: Compose) -> Topic:
    """Linked facts are left out, because a random tree carries no constraints."""
    linked = {atom.name for condition in file.never for atom, _ in atoms_in(condition, ())}
    for name, entry in file.facts.items():
        if isinstance(entry, NumberFact) and entry.at_most:
            linked |= {name, entry.at_most}
    entries = [entry for name, entry in file.facts.items() if name not in linked]
    choices = [_of_choice(entry) for entry in entries if not isinstance(entry, NumberFact)]
    numbers = [entry for entry in entries if isinstance(entry, NumberFact)]
    return Topic(
        compose,
        choices=list(filter(None, choices)),
        numbers=list(filter(None, map(_of_number, numbers))),
        two_thresholds=[way for entry in numbers for way in _at_two_thresholds(entry)],
    )


def _of_choice(entry: BooleanFact | CategoryFact) -> list[WayToTest]:
    if isinstance(entry, BooleanFact):
        positive = WayToTest(Choice(entry, (("no",), ("yes",))), {HOLDS: entry.yes.rule, FAILS: entry.no.rule})
        negative = WayToTest(Choice(entry, (("yes",), ("no",))), {HOLDS: entry.no.rule, FAILS: entry.yes.rule})
        return [positive, positive, negative]
    ways = []
    labelled = [key for key, value in entry.values.items() if value.label]
    for named in (*combinations(labelled, 1), *combinations(labelled, 2)):
        if rest := tuple(key for key in entry.values if key not in named):
            clause = clause_of(entry, Atom("", values=named))
            ways.append(
                WayToTest(Choice(entry, (rest, named)), {HOLDS: clause, FAILS: f"it is not the case that {clause}"})
            )
    return ways


def _of_number(entry: NumberFact) -> list[WayToTest]:
    ways = []
    low, high = entry.bounds
    for threshold in entry.thresholds:
        for comparator, opposite in _OPPOSITES.items():
            cut = cut_of(entry, comparator, threshold)
            if low < cut <= high:
                below, above = Range(low, cut - 1), Range(cut, high)
                fact = Quantity(
                    entry, (below, above) if ">" in comparator else (above, below), (entry.steps(threshold),)
                )
                clauses = {HOLDS: _compared(entry, comparator, threshold), FAILS: _compared(entry, opposite, threshold)}
                ways.append(WayToTest(fact, clauses))
    return ways


def _at_two_thresholds(entry: NumberFact) -> list[WayToTest]:
    ways = []
    low, high = entry.bounds
    for lower, upper in combinations(sorted(set(entry.thresholds)), 2):
        for comparator in COMPARATORS:
            first_cut, second_cut = cut_of(entry, comparator, lower), cut_of(entry, comparator, upper)
            if low < first_cut < second_cut <= high:
                below, between, above = (
                    Range(low, first_cut - 1),
                    Range(first_cut, second_cut - 1),
                    Range(second_cut, high),
                )
                domain = (below, above, between) if ">" in comparator else (above, below, between)
                strict, loose = (upper, lower) if ">" in comparator else (lower, upper)
                clauses = {
                    HOLDS: _compared(entry, comparator, strict),
                    HOLDS_LOOSELY: _compared(entry, comparator, loose),
                }
                ways.append(WayToTest(Quantity(entry, domain, (entry.steps(lower), entry.steps(upper))), clauses))
    return ways


def _compared(entry: NumberFact, comparator: str, threshold: Decimal) -> str:
    return clause_of(entry, Atom("", comparator=comparator, threshold=threshold))
