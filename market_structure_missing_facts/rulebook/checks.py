"""The faults of a rule file that its schema cannot see."""

from collections.abc import Iterator
from decimal import Decimal, DecimalException

from market_structure_missing_facts.grading.tokens import normal, stems
from market_structure_missing_facts.model.facts import Range
from market_structure_missing_facts.rulebook.binding import Bound, check_atom
from market_structure_missing_facts.rulebook.conditions import Fault, Location, atoms_in
from market_structure_missing_facts.rulebook.facts import BooleanFact, CategoryFact, FactEntry
from market_structure_missing_facts.rulebook.rule import Choice, RuleFact
from market_structure_missing_facts.rulebook.schema import Compose, Example, RuleFile, WrittenRule
from market_structure_missing_facts.rulebook.topics import FEWEST_FACTS, topic_of
from market_structure_missing_facts.solver.relevance import solve


def wording_faults(file: RuleFile) -> Iterator[Fault]:
    yield from file.slot_faults()
    owners: dict[frozenset[str], str] = {}
    for name, entry in file.facts.items():
        for phrase in (entry.name, *_clauses(entry), *entry.aliases):
            content = frozenset(stems(phrase))
            other = owners.setdefault(content, name)
            if not content:
                yield Fault(("facts", name), f'"{phrase}" has no word by which to recognise the fact')
            elif other != name:
                yield Fault(
                    ("facts", name),
                    f'the matcher cannot tell {name} from {other} by "{phrase}". Give each a word that the other lacks',
                )
    said: dict[str, Location] = {}
    for location, text, _ in file.wordings():
        if said.setdefault(normal(text), location) != location:
            yield Fault(location, "this wording appears twice in the file, so a quote of it could mean either")
    option_lists = [(("rule",), file.rule.outcomes)] if file.rule else []
    option_lists += [(("compose",), q.outcomes) for q in file.compose.questions] if file.compose else []
    for location, outcomes in option_lists:
        if len({normal(outcome) for outcome in outcomes}) < len(outcomes):
            yield Fault(location, f"two outcomes differ only in case or punctuation: {', '.join(outcomes)}")


def _clauses(fact: FactEntry) -> list[str]:
    if isinstance(fact, BooleanFact):
        return [fact.yes.rule, fact.no.rule]
    if isinstance(fact, CategoryFact):
        return [fact.rule.replace("{}", value.label) for value in fact.values.values() if value.label]
    return [fact.rule.replace("{}", fact.unit.replace("(s)", "s"))]


def logic_faults(file: RuleFile, written: WrittenRule, bound: Bound) -> Iterator[Fault]:
    whole = solve(bound.rule.logic, {})
    matter = {bound.ids[fact] for fact in whole.needed}
    for name in bound.ids if file.compose else file.facts:
        if name not in matter:
            why = "no value of it changes the outcome" if name in bound.ids else "no condition uses it"
            yield Fault(("facts", name), f"{name} can never matter: {why}")
    for number, outcome in enumerate(bound.rule.outcomes):
        if number not in whole.outcomes:
            yield Fault(("rule", "cases"), f'the outcome "{outcome}" can never occur')
    for position, example in enumerate(written.examples):
        try:
            _check_example(example, bound, ("rule", "examples", position))
        except Fault as fault:
            yield fault


def topic_faults(file: RuleFile, compose: Compose) -> Iterator[Fault]:
    for position, condition in enumerate(file.never):
        for atom, location in atoms_in(condition, ("never", position)):
            check_atom(file, atom, location, list(file.rule.definitions) if file.rule else [])
    if len(topic_of(file, compose).choices) < FEWEST_FACTS:
        yield Fault(("compose",), f"composing needs {FEWEST_FACTS} unlinked facts that are not numbers")


def _check_example(example: Example, bound: Bound, location: Location) -> None:
    for name in (*example.given, *example.needed):
        if name not in bound.ids:
            raise Fault((*location, "given", name), f"unknown fact {name!r}. Known: {', '.join(bound.ids)}")
    known = {}
    for name, value in example.given.items():
        fact = bound.ids.index(name)
        known[fact] = _values(bound.rule.facts[fact], value, (*location, "given", name))
    solution = solve(bound.rule.logic, known)
    if not solution.outcomes:
        raise Fault(location, "the example's facts cannot hold together")
    needed = sorted(bound.ids[fact] for fact in solution.needed)
    outcome = bound.rule.outcomes[min(solution.outcomes)] if len(solution.outcomes) == 1 else None
    if (normal(outcome or ""), needed) != (normal(example.outcome or ""), sorted(example.needed)):
        expected, found = _verdict(example.outcome, sorted(example.needed)), _verdict(outcome, needed)
        raise Fault(location, f"worked example failed: it expects {expected}, but the rule gives {found}")


def _verdict(outcome: str | None, needed: list[str]) -> str:
    return f'"{outcome}"' if outcome else f"needed facts [{', '.join(needed)}]"


def _values(fact: RuleFact, value: str, location: Location) -> Range:
    if isinstance(fact, Choice):
        if value not in fact.keys:
            raise Fault(location, f"unknown value {value!r}. Valid: {', '.join(fact.entry.values)}")
        return Range(fact.keys.index(value), fact.keys.index(value))
    try:
        steps = Decimal(value) / fact.entry.step
        if steps % 1 and any(high < steps < high + 1 for _, high in fact.domain):
            raise Fault(location, f"{value} is within one step of a threshold; use a multiple of the fact's step")
        return fact.domain[sum(steps >= low for low, _ in fact.domain[1:])]
    except DecimalException:
        raise Fault(location, f"{value[:40]!r} is not a number; write plain digits") from None
