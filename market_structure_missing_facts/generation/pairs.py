"""A pair of tasks for a given rule: one that needs a chosen fact, and a decided partner with a chosen outcome.

The partner hides the same facts where that is possible, and other facts or none where it is not.
"""

from random import Random

from market_structure_missing_facts.generation.siblings import Label, Sibling
from market_structure_missing_facts.generation.worlds import WorldSearch
from market_structure_missing_facts.model.conditions import Logic
from market_structure_missing_facts.model.facts import Range
from market_structure_missing_facts.model.levels import Level
from market_structure_missing_facts.solver.relevance import outcomes_of, solve, would_settle

_TRIES = 6
_TRIES_FOR_EACH_WORLD = 4
_MOST_HIDDEN_SHARE = 0.6


def find_pair(logic: Logic, fact: int, outcome: int, level: Level, rng: Random) -> list[Sibling]:
    """The decided sibling, then the undecided one."""
    most_hidden = max(1, int(_MOST_HIDDEN_SHARE * len(logic.domains)))
    count = min(rng.randint(*level.hidden), most_hidden)
    search = WorldSearch(logic, rng)
    undecided = _undecided(logic, search, fact, count, rng)
    return [_decided(logic, search, outcome, undecided.hidden, rng), undecided]


def _undecided(logic: Logic, search: WorldSearch, fact: int, count: int, rng: Random) -> Sibling:
    """It hides a fact that is not needed too, if a few tries find one, so that "absent" does not mean "needed"."""
    others = [other for other in range(len(logic.domains)) if other != fact]
    tries, bands = 0, search.turning_on(fact)
    while True:
        tries += 1
        if tries % _TRIES_FOR_EACH_WORLD == 0:
            bands = search.turning_on(fact)
        hidden = frozenset([fact, *rng.sample(others, count - 1 if tries <= 2 * _TRIES else 0)])
        knowledge = _knowledge(logic, bands, hidden)
        needed = solve(logic, knowledge).needed
        if (len(needed) < len(hidden) or count == 1 or tries >= _TRIES) and _is_fair(logic, knowledge, hidden, needed):
            return Sibling(logic, bands, hidden, Label(None, needed))


def _decided(logic: Logic, search: WorldSearch, outcome: int, like: frozenset[int], rng: Random) -> Sibling:
    def settles(bands: tuple[int, ...], hidden: frozenset[int]) -> bool:
        knowledge = _knowledge(logic, bands, hidden)
        return len(outcomes_of(logic, knowledge)) == 1 and _is_fair(logic, knowledge, hidden, ())

    for _ in range(_TRIES):
        if settles(bands := search.reaching(outcome), like):
            return Sibling(logic, bands, like, Label(outcome))
    hidden: frozenset[int] = frozenset()
    shuffled = rng.sample(range(len(bands)), len(bands))
    for fact in sorted(shuffled, key=lambda fact: fact not in like)[: 2 * _TRIES]:
        if len(hidden) < len(like) and settles(bands, hidden | {fact}):
            hidden |= {fact}
    return Sibling(logic, bands, hidden, Label(outcome))


def _is_fair(logic: Logic, knowledge: dict[int, Range], hidden: frozenset[int], needed: tuple[int, ...]) -> bool:
    """No stated fact gives a hidden one away through a constraint, and learning the needed facts would be enough."""

    def is_open(fact: int) -> bool:
        return sum(bool(outcomes_of(logic, knowledge | {fact: band})) for band in logic.domains[fact]) > 1

    return not logic.never or (all(map(is_open, hidden)) and would_settle(logic, knowledge, needed))


def _knowledge(logic: Logic, bands: tuple[int, ...], hidden: frozenset[int]) -> dict[int, Range]:
    return {fact: logic.domains[fact][band] for fact, band in enumerate(bands) if fact not in hidden}
