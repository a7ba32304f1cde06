"""A written rule's conditions, resolved against its facts and turned into logic."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from graphlib import CycleError, TopologicalSorter
from math import prod

from market_structure_missing_facts.model.conditions import Group, Logic, Node, Ref, Test
from market_structure_missing_facts.rulebook.conditions import Atom, Condition, Fault, Location, atoms_in, parse_atom
from market_structure_missing_facts.rulebook.facts import AnyFact, BooleanFact, CategoryFact, NumberFact
from market_structure_missing_facts.rulebook.rule import Choice, Quantity, Rule, Term, Variable, clause_of, cut_of
from market_structure_missing_facts.rulebook.schema import RuleFile, WrittenRule
from market_structure_missing_facts.solver.truth_table import MAX_WORLDS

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
    printed: list[tuple[Condition, Location]] = [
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
    variables = tuple(_variable(file, name, atoms, links) for name in ids)
    sizes = tuple(len(variable.cells) for variable in variables)
    if prod(sizes) > MAX_WORLDS:
        raise Fault(
            ("rule",),
            f"the rule has {len(ids)} facts that combine in {prod(sizes):,} ways. "
            f"The limit is {MAX_WORLDS:,} ways, or 22 yes/no facts; split the rule",
        )
    clauses: dict[tuple[int, int], str] = {}

    def node(condition: Condition) -> Node:
        if not isinstance(condition, str):
            parts = tuple(node(part) for part in condition.parts)
            return parts[0] if len(parts) == 1 == condition.need else Group(condition.need, parts)
        atom = parse_atom(condition, ())
        if atom.name in definitions:
            return Ref(definitions.index(atom.name), atom.negated)
        fact = ids.index(atom.name)
        cells = _cells(variables[fact], atom)
        clauses.setdefault((fact, cells), clause_of(variables[fact].fact, atom))
        return Test(fact, cells)

    cases = tuple(node(case.when) for case in written.cases)
    terms = tuple(node(term.when) for term in written.definitions.values())
    never = (*(node(condition) for condition in file.never), *_orderings(ids, variables))
    outcomes = written.outcomes
    order = tuple(outcomes.index(text) for text in [*(case.outcome for case in written.cases), written.otherwise])
    rule = Rule(
        title=_heading(written),
        question=written.question,
        logic=Logic(sizes, cases, order, terms, never),
        variables=variables,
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


def _variable(file: RuleFile, name: str, atoms: dict[str, list[Atom]], links: dict[str, list[str]]) -> Variable:
    fact: AnyFact = file.facts[name]
    if isinstance(fact, BooleanFact):
        return Choice(fact, (("no",), ("yes",)))
    if isinstance(fact, CategoryFact):
        alike = defaultdict(list)
        for value in fact.values:
            alike[tuple(value in atom.values for atom in atoms[name])].append(value)
        return Choice(fact, tuple(tuple(values) for values in alike.values()))
    # Linked numbers share their cuts. Otherwise a stated value could settle its partner without the solver knowing.
    group = links.get(name, [name])
    facts = {other: linked for other in group if isinstance(linked := file.facts[other], NumberFact)}
    tests: list[tuple[NumberFact, str, Decimal]] = [
        (linked, atom.comparator, atom.threshold) for other, linked in facts.items() for atom in atoms[other]
    ]
    cuts = sorted({cut_of(*test) for test in tests})
    lowest, highest = min(f.bounds[0] for f in facts.values()), max(f.bounds[1] for f in facts.values())
    cells = tuple(zip([lowest, *cuts], [*(cut - 1 for cut in cuts), highest], strict=True))
    thresholds = tuple(sorted({fact.steps(atom.threshold) for atom in atoms[name]}))
    link = (list(file.facts).index(group[-1]), group.index(name)) if name in links else None
    return Quantity(fact, cells, thresholds, link)


def _cells(variable: Variable, atom: Atom) -> int:
    if isinstance(variable, Quantity):
        cut = cut_of(variable.fact, atom.comparator, atom.threshold)
        chosen = [(low >= cut) == (">" in atom.comparator) for low, _ in variable.cells]
    else:
        chosen = [cell[0] in (atom.values or ("no" if atom.negated else "yes",)) for cell in variable.cells]
    return sum(holds << cell for cell, holds in enumerate(chosen))


def _orderings(ids: tuple[str, ...], variables: tuple[Variable, ...]) -> Iterator[Node]:
    for small, variable in enumerate(variables):
        if isinstance(variable, Quantity) and variable.fact.at_most:
            for cell in range(1, len(variable.cells)):
                yield Group(2, (Test(small, 1 << cell), Test(ids.index(variable.fact.at_most), (1 << cell) - 1)))


def _heading(written: WrittenRule) -> str:
    if written.status == "policy":
        return f"{written.title} (firm policy)"
    kind = "a bill, not law; simplified" if written.status == "bill" else "simplified"
    return f"{written.title} [{written.citation}] ({kind}, with its own paragraph labels)"
