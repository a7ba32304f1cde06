"""A written rule's conditions, resolved against its facts and turned into logic."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from market_structure_missing_facts.model.conditions import Condition, Group, Logic, Ref, Test
from market_structure_missing_facts.model.facts import Range
from market_structure_missing_facts.rulebook.conditions import (
    Atom,
    Fault,
    Location,
    WrittenCondition,
    atoms_in,
    parse_atom,
)
from market_structure_missing_facts.rulebook.facts import BooleanFact, CategoryFact, NumberFact
from market_structure_missing_facts.rulebook.rule import Choice, Link, Quantity, Rule, RuleFact, Term, clause_of, cut_of
from market_structure_missing_facts.rulebook.schema import RuleFile, WrittenRule

MAX_TESTS = 500
"""Counted with each use of a definition written out."""


@dataclass(frozen=True)
class Bound:
    rule: Rule
    ids: tuple[str, ...]
    """The id of each numbered fact."""


def bind(file: RuleFile, written: WrittenRule) -> Bound:
    """Raises `Fault` at the first condition that does not fit the file's facts."""
    definitions = list(written.definitions)
    printed: list[tuple[WrittenCondition, Location]] = [
        *((case.when, ("rule", "cases", at, "when")) for at, case in enumerate(written.cases)),
        *((term.when, ("rule", "definitions", name, "when")) for name, term in written.definitions.items()),
    ]
    atoms: dict[str, list[Atom]] = defaultdict(list)
    for condition, start in printed:
        for atom, location in atoms_in(condition, start):
            check_atom(file, atom, location, definitions)
            if atom.name not in definitions:
                atoms[atom.name].append(atom)
    _check_definitions(file, written)
    ids = tuple(atoms)
    for at, condition in enumerate(file.never):
        for atom, location in atoms_in(condition, ("never", at)):
            check_atom(file, atom, location, definitions)
            if atom.name in ids:
                atoms[atom.name].append(atom)
            elif atom.name not in definitions:
                raise Fault(location, f"{atom.name} is not used by the rule, so it cannot be constrained")

    links = _links(file, ids)
    facts = tuple(_rule_fact(file, name, atoms, links) for name in ids)
    clauses: dict[Test, str] = {}

    def test_of(atom: Atom) -> Test:
        fact = ids.index(atom.name)
        test = Test(fact, _bands(facts[fact], atom))
        clauses.setdefault(test, clause_of(facts[fact].entry, atom))
        return test

    def resolve(condition: WrittenCondition) -> Condition:
        if not isinstance(condition, str):
            parts = tuple(map(resolve, condition.parts))
            return parts[0] if len(parts) == 1 == condition.need else Group(condition.need, parts)
        atom = parse_atom(condition, ())
        if atom.name in definitions:
            return Ref(definitions.index(atom.name), atom.negated)
        if atom.negated:  # prose may word `not x` as "unless x"
            test_of(Atom(atom.name))
        return test_of(atom)

    cases = tuple(resolve(case.when) for case in written.cases)
    terms = tuple(resolve(term.when) for term in written.definitions.values())
    never = (*map(resolve, file.never), *_orderings(ids, facts))
    outcomes = written.outcomes
    order = tuple(outcomes.index(text) for text in [*(case.outcome for case in written.cases), written.otherwise])
    rule = Rule(
        title=heading_of(written),
        question=written.question,
        logic=Logic(tuple(fact.domain for fact in facts), cases, order, terms, never),
        facts=facts,
        clauses=clauses,
        outcomes=outcomes,
        terms=tuple(Term(term.holds, term.fails) for term in written.definitions.values()),
        firm_policy=frozenset(at for at, case in enumerate(written.cases) if case.firm_policy),
    )
    return Bound(rule, ids)


def check_atom(file: RuleFile, atom: Atom, location: Location, definitions: list[str]) -> None:
    fact = file.facts.get(atom.name)
    if fact is None and atom.name not in definitions:
        raise Fault(location, f"unknown fact {atom.name!r}. Known: {', '.join([*file.facts, *definitions])}")
    if isinstance(fact, NumberFact):
        if not atom.comparator:
            raise Fault(location, f"{atom.name} is a number, so compare it: `{atom.name} >= 10`")
        try:
            cut = cut_of(fact, atom.comparator, atom.threshold)
        except ValueError as error:
            raise Fault(location, str(error)) from None
        if not fact.bounds[0] < cut <= fact.bounds[1]:
            raise Fault(location, f"the range of {atom.name} must reach both sides of this threshold")
    elif isinstance(fact, CategoryFact):
        labelled = [key for key, value in fact.values.items() if value.label or location[0] == "never"]
        if not atom.values or not set(atom.values) <= set(labelled):
            raise Fault(location, f"write `{atom.name} is VALUE`, with a value that has a label: {', '.join(labelled)}")
        if set(atom.values) == fact.values.keys():
            raise Fault(location, f"this names every value of {atom.name}, so it always holds")
    elif atom.values or atom.comparator:
        raise Fault(location, f"{atom.name} is yes or no, so write `{atom.name}` or `not {atom.name}`")


def _check_definitions(file: RuleFile, written: WrittenRule) -> None:
    uses = {name: [atom.name for atom, _ in atoms_in(term.when, ())] for name, term in written.definitions.items()}
    if clash := uses.keys() & file.facts.keys():
        raise Fault(("rule", "definitions", min(clash)), f"{min(clash)} is both a fact and a definition")
    tests: dict[str, int] = {}
    for name in _in_order(uses, ("rule", "definitions")):
        tests[name] = sum(tests[used] for used in uses[name]) if name in uses else 1
    conditions = [*(case.when for case in written.cases), *file.never]
    if sum(tests.get(atom.name, 1) for condition in conditions for atom, _ in atoms_in(condition, ())) > MAX_TESTS:
        raise Fault(("rule",), f"with its definitions written out, the rule has more than {MAX_TESTS} conditions")


def _in_order(after: dict[str, list[str]], location: Location) -> list[str]:
    try:
        return list(TopologicalSorter(after).static_order())
    except CycleError as error:
        raise Fault((*location, error.args[1][0]), f"these refer in a circle: {' > '.join(error.args[1])}") from None


def _links(file: RuleFile, ids: tuple[str, ...]) -> dict[str, list[str]]:
    """For each number tied by `at_most`, its whole group from smallest to largest."""
    above = {}
    for name in ids:
        fact = file.facts[name]
        if isinstance(fact, NumberFact) and fact.at_most:
            other = file.facts.get(fact.at_most)
            if fact.at_most not in ids or not isinstance(other, NumberFact) or other.step != fact.step:
                raise Fault(("facts", name, "at_most"), "at_most must name another number of the rule, with this step")
            above[name] = [fact.at_most]
    links: dict[str, list[str]] = {}
    for name in _in_order(above, ("facts",)):
        links[name] = links[above[name][0]] if name in above else []
        links[name].insert(0, name)
    return links


def _rule_fact(file: RuleFile, name: str, atoms: dict[str, list[Atom]], links: dict[str, list[str]]) -> RuleFact:
    entry = file.facts[name]
    if isinstance(entry, BooleanFact):
        return Choice(entry, (("no",), ("yes",)))
    if isinstance(entry, CategoryFact):
        alike = defaultdict(list)
        for value in entry.values:
            alike[tuple(value in atom.values for atom in atoms[name])].append(value)
        return Choice(entry, tuple(tuple(values) for values in alike.values()))
    # Linked numbers share their cuts. Otherwise a stated value could settle its partner without the solver knowing.
    group = links.get(name, [name])
    numbers = {key: number for key in group if isinstance(number := file.facts[key], NumberFact)}
    cuts = sorted({cut_of(numbers[key], atom.comparator, atom.threshold) for key in numbers for atom in atoms[key]})
    ends = [end for number in numbers.values() for end in number.bounds]
    domain = tuple(Range(start, stop - 1) for start, stop in pairwise([min(ends), *cuts, max(ends) + 1]))
    thresholds = tuple(sorted({entry.steps(atom.threshold) for atom in atoms[name]}))
    return Quantity(entry, domain, thresholds, Link(group[-1], group.index(name)) if name in links else None)


def _bands(fact: RuleFact, atom: Atom) -> tuple[int, ...]:
    if isinstance(fact, Quantity):
        cut = cut_of(fact.entry, atom.comparator, atom.threshold)
        passes = [(low >= cut) == (">" in atom.comparator) for low, _ in fact.domain]
    else:
        passes = [keys[0] in (atom.values or ("no" if atom.negated else "yes",)) for keys in fact.bands]
    return tuple(band for band, passed in enumerate(passes) if passed)


def _orderings(ids: tuple[str, ...], facts: tuple[RuleFact, ...]) -> Iterator[Condition]:
    """A number never lies in a higher band than the one that it is `at_most`."""
    for smaller, fact in enumerate(facts):
        if isinstance(fact, Quantity) and fact.entry.at_most:
            for band in range(1, len(fact.domain)):
                yield Group(2, (Test(smaller, (band,)), Test(ids.index(fact.entry.at_most), tuple(range(band)))))


def heading_of(written: WrittenRule) -> str:
    if written.status == "policy":
        return f"{written.title} (firm policy)"
    standing = {"law": "", "bill": "a bill, not law", "superseded": "a superseded version"}[written.status]
    caveat = standing and f" This models {standing}. Version: {written.version}."
    return f"{written.title} [{written.citation}] (simplified, with its own paragraph labels).{caveat}"
