"""Composed rules: fresh logic that admits a family, worded with one topic's facts."""

from dataclasses import dataclass
from itertools import combinations
from random import Random
from typing import NamedTuple

from market_structure_missing_facts.generation.families import FamilySearch, Sibling
from market_structure_missing_facts.generation.levels import Level
from market_structure_missing_facts.generation.trees import TIERS, random_logic
from market_structure_missing_facts.model.conditions import Logic
from market_structure_missing_facts.rulebook.conditions import Atom, atoms_in
from market_structure_missing_facts.rulebook.facts import AnyFact, BooleanFact, NumberFact
from market_structure_missing_facts.rulebook.rule import (
    COMPARATORS,
    Choice,
    Quantity,
    Rule,
    Term,
    Variable,
    clause_of,
    cut_of,
)
from market_structure_missing_facts.rulebook.schema import Compose, Frames, RuleFile
from market_structure_missing_facts.solver.relevance import entangled_facts, has_dead_branch

_OPPOSITES = {">=": "<", ">": "<=", "<": ">=", "<=": ">"}


class Wording(NamedTuple):
    """One way to test a fact. The test holds in the second of the variable's two cells."""

    variable: Variable
    holds: str
    fails: str


@dataclass(frozen=True)
class Topic:
    compose: Compose
    choices: list[list[Wording]]
    numbers: list[list[Wording]]

    def usable(self, level: Level) -> int:
        return len(self.choices) + (0 if level.plain else len(self.numbers))


def topic_of(file: RuleFile, compose: Compose) -> Topic:
    """Linked facts are left out, because a random tree carries no constraints."""
    linked = {atom.name for condition in file.never for atom, _ in atoms_in(condition, ())}
    for name, fact in file.facts.items():
        if isinstance(fact, NumberFact) and fact.at_most:
            linked |= {name, fact.at_most}
    tests = [found for name, fact in file.facts.items() if name not in linked and (found := _wordings(fact))]
    numbers = [found for found in tests if isinstance(found[0].variable, Quantity)]
    return Topic(compose, [found for found in tests if isinstance(found[0].variable, Choice)], numbers)


def _wordings(fact: AnyFact) -> list[Wording]:
    if isinstance(fact, BooleanFact):
        positive = Wording(Choice(fact, (("no",), ("yes",))), fact.yes.rule, fact.no.rule)
        return [positive, positive, Wording(Choice(fact, (("yes",), ("no",))), fact.no.rule, fact.yes.rule)]
    found: list[Wording] = []
    if isinstance(fact, NumberFact):
        low, high = fact.bounds
        for threshold in fact.thresholds:
            for comparator in COMPARATORS:
                cut = cut_of(fact, comparator, threshold)
                below, above = (low, cut - 1), (cut, high)
                if low < cut <= high:
                    cells = (below, above) if ">" in comparator else (above, below)
                    atoms = (Atom("", comparator=c, threshold=threshold) for c in (comparator, _OPPOSITES[comparator]))
                    clauses = (clause_of(fact, atom) for atom in atoms)
                    found.append(Wording(Quantity(fact, cells, (fact.steps(threshold),)), *clauses))
        return found
    labelled = [key for key, value in fact.values.items() if value.label]
    for named in (*combinations(labelled, 1), *combinations(labelled, 2)):
        if rest := tuple(key for key in fact.values if key not in named):
            clause = clause_of(fact, Atom("", values=named))
            found.append(Wording(Choice(fact, (rest, named)), clause, f"it is not the case that {clause}"))
    return found


def compose_rule(topic: Topic, level: Level, frames: Frames, rng: Random) -> tuple[Rule, list[Sibling], list[Variable]]:
    """A rule, its family, and the topic's other facts, which can serve as filler."""
    question = rng.choice(topic.compose.questions)
    logic, siblings = _search(level, topic.usable(level), len(question.outcomes), rng)
    size = len(logic.sizes)
    numbers = 0 if level.plain else min(len(topic.numbers), max(size // 3, size - len(topic.choices)))
    choices, quantities = rng.sample(topic.choices, len(topic.choices)), rng.sample(topic.numbers, len(topic.numbers))
    used = choices[: size - numbers] + quantities[:numbers]
    rng.shuffle(used)
    tests = [rng.choice(wordings) for wordings in used]
    spare = [rng.choice(wordings).variable for wordings in choices[size - numbers :][:3] + quantities[numbers:][:2]]

    terms = [Term(f"{name} is met", f"{name} is not met") for name in rng.sample(frames.terms, level.definitions)]
    if level.tiered:
        tier = rng.choice(frames.tiers)
        names = [f"{tier} {rank}" for rank in range(1, TIERS + 1)]
        heading = "Classification rule, whose outcome is used above"
        terms[:0] = [Term(f"the matter is in {name}", f"the matter is not in {name}", heading) for name in names]
    rule = Rule(
        title=f"{rng.choice(topic.compose.titles)} (fictional)",
        question=question.ask,
        logic=logic,
        variables=tuple(test.variable for test in tests),
        clauses={(fact, 0b10): test.holds for fact, test in enumerate(tests)}
        | {(fact, 0b01): test.fails for fact, test in enumerate(tests)},
        outcomes=tuple(rng.sample(question.outcomes, max(logic.outcomes) + 1)),
        terms=tuple(terms),
    )
    return rule, siblings, spare


def _search(level: Level, most_facts: int, most_outcomes: int, rng: Random) -> tuple[Logic, list[Sibling]]:
    count = rng.randint(*level.hidden)
    while True:
        logic = random_logic(level, most_facts, most_outcomes, rng)
        search = FamilySearch(logic, level.lanes, strict=True, cancelling=level.tiered)
        reread = sorted(entangled_facts(logic)) if level.rereads else []
        for _ in range(4):
            hidden = rng.sample(reread, min(len(reread), count - 2))
            hidden += rng.sample([fact for fact in range(len(logic.sizes)) if fact not in hidden], count - len(hidden))
            if siblings := search.find(hidden, rng, level.least_needed):
                if not (reread and has_dead_branch(logic)):
                    return logic, siblings
                break
