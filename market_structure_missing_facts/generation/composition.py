"""Composed rules: fresh logic that admits a family, worded with one topic's facts."""

from random import Random
from typing import NamedTuple

from market_structure_missing_facts.generation.families import find_family
from market_structure_missing_facts.generation.pairs import find_pair
from market_structure_missing_facts.generation.siblings import Sibling
from market_structure_missing_facts.generation.trees import TIERS, random_logic
from market_structure_missing_facts.generation.twins import Change, twins_of
from market_structure_missing_facts.model.conditions import Group, Logic, Test
from market_structure_missing_facts.model.levels import Level
from market_structure_missing_facts.rulebook.facts import BooleanFact
from market_structure_missing_facts.rulebook.frames import Frames
from market_structure_missing_facts.rulebook.rule import Rule, Term
from market_structure_missing_facts.rulebook.topics import Topic, WayToTest
from market_structure_missing_facts.solver.bounded import has_dead_branch, reread_facts

TWIN_SHARE = 0.3
"""Of the families at levels 1 to 3."""
_TRIES_FOR_EACH_RULE = 8
_SETTLED_EARLY_SHARE = 0.75


class Composition(NamedTuple):
    rule: Rule
    siblings: list[Sibling]
    spare: list[WayToTest]
    """Some of the topic's other facts, for filler and for provisions that do not apply."""


def usable_facts(topic: Topic, level: Level) -> int:
    return len(_choices(topic, level)) + (0 if level.plain else len(topic.numbers))


def compose_rule(topic: Topic, level: Level, frames: Frames, rng: Random) -> Composition:
    question = rng.choice(topic.compose.questions)
    siblings = _search(topic, level, len(question.outcomes), rng)
    logic = siblings[0].logic
    ways, spare = _cast_facts(topic, logic, level, rng)
    rule = Rule(
        title=f"{rng.choice(topic.compose.titles)} (fictional)",
        question=question.ask,
        logic=logic,
        facts=tuple(way.fact for way in ways),
        clauses={Test(fact, bands): clause for fact, way in enumerate(ways) for bands, clause in way.clauses.items()},
        outcomes=tuple(rng.sample(question.outcomes, max(logic.outcomes) + 1)),
        terms=_terms(level, frames, rng),
    )
    return Composition(rule, siblings, spare)


def _search(topic: Topic, level: Level, most_outcomes: int, rng: Random) -> list[Sibling]:
    count, twinned = rng.randint(*level.hidden), not level.tiered and rng.random() < TWIN_SHARE
    changes: list[Change] = ["connective", "connective", "negation"]
    changes += ["threshold"] if topic.two_thresholds and not level.plain else []
    change = rng.choice(changes)
    while True:
        logic = random_logic(level, usable_facts(topic, level), most_outcomes, rng)
        facts = range(len(logic.domains))
        if level.warm_up:
            return find_pair(logic, rng.choice(facts), _warm_up_outcome(logic, rng), level, rng)
        if level.rereads and has_dead_branch(logic):
            continue
        reread = reread_facts(logic) if level.rereads else []
        for _ in range(_TRIES_FOR_EACH_RULE):
            rules = twins_of(logic, change, rng) if twinned else [logic]
            hidden = rng.sample(reread, min(len(reread), count - 2))
            hidden += rng.sample([fact for fact in facts if fact not in hidden], count - len(hidden))
            if siblings := find_family(rules, hidden, level, rng):
                return siblings


def _warm_up_outcome(logic: Logic, rng: Random) -> int:
    """Mostly the one that a single fact can settle, so that a gap is no sign that facts are needed."""
    (case,) = logic.cases
    early, late = logic.outcomes if isinstance(case, Group) and case.need == 1 else reversed(logic.outcomes)
    return early if rng.random() < _SETTLED_EARLY_SHARE else late


def _cast_facts(topic: Topic, logic: Logic, level: Level, rng: Random) -> tuple[list[WayToTest], list[WayToTest]]:
    """A way to test each of the logic's facts, of which about a third are numbers, then some spare ones."""
    moved = {fact: rng.choice(topic.two_thresholds) for fact, domain in enumerate(logic.domains) if len(domain) > 2}
    taken = [way.fact.entry.name for way in moved.values()]
    choices = _choices(topic, level)
    numbers = [] if level.plain else [ways for ways in topic.numbers if ways[0].fact.entry.name not in taken]
    choices, numbers = rng.sample(choices, len(choices)), rng.sample(numbers, len(numbers))
    size = len(logic.domains) - len(moved)
    of_numbers = min(len(numbers), max(size // 3, size - len(choices)))
    used = [rng.choice(ways) for ways in choices[: size - of_numbers] + numbers[:of_numbers]]
    rng.shuffle(used)
    spare = [rng.choice(ways) for ways in choices[size - of_numbers :][:4] + numbers[of_numbers:][:2]]
    return [moved.get(fact) or used.pop() for fact in range(len(logic.domains))], spare


def _choices(topic: Topic, level: Level) -> list[list[WayToTest]]:
    if level.warm_up:  # only yes-or-no facts, each tested for its yes
        return [ways[:1] for ways in topic.choices if isinstance(ways[0].fact.entry, BooleanFact)]
    return topic.choices


def _terms(level: Level, frames: Frames, rng: Random) -> tuple[Term, ...]:
    tests = [Term(f"{name} is met", f"{name} is not met") for name in rng.sample(frames.terms, level.definitions)]
    if not level.tiered:
        return tuple(tests)
    word, heading = rng.choice(frames.tiers), "Classification rule, whose outcome is used above"
    names = [f"{word} {rank}" for rank in range(1, TIERS + 1)]
    return *(Term(f"the matter is in {name}", f"the matter is not in {name}", heading) for name in names), *tests
