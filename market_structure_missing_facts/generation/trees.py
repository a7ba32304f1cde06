"""Random logic for composed rules. Each list's connective is drawn whatever its place, so shape tells nothing."""

from itertools import accumulate, pairwise
from random import Random

from market_structure_missing_facts.model.conditions import Condition, Group, Logic, Ref, Test
from market_structure_missing_facts.model.facts import Range
from market_structure_missing_facts.model.levels import Level
from market_structure_missing_facts.rulebook.topics import FAILS, HOLDS

TIERS = 2
"""At level 4 the first definitions are the outcomes of a second rule: the first tier that applies is the one."""
YES_OR_NO = (Range(0, 0), Range(1, 1))
_COUNTED_CHANCE = 0.3
_EXCEPTION_CHANCE = 0.2
_REPEAT_CHANCE = 0.6
"""Of a list taking its parent's "all" or "any". Such rules admit a family less often, which brings it to about half."""


def random_logic(level: Level, most_facts: int, most_outcomes: int, rng: Random) -> Logic:
    facts = rng.randint(level.facts[0], min(level.facts[1], most_facts))
    if level.warm_up:
        tests = tuple(Test(fact, HOLDS) for fact in range(facts))
        return Logic((YES_OR_NO,) * facts, (Group(rng.choice([1, facts]), tests),), (0, 1))
    cases = min(rng.randint(*level.cases), most_outcomes - (not level.tiered))
    defined = level.definitions + TIERS * level.tiered
    term_sizes = [rng.randint(3, 4) for _ in range(defined)]
    sizes = [*_split(facts - sum(term_sizes), cases, 2, rng), *term_sizes]
    spans = [range(start, stop) for start, stop in pairwise(accumulate(sizes, initial=0))]
    sections: list[list[Condition]] = [[Test(fact, HOLDS) for fact in span] for span in spans]

    def insert(leaf: Condition, section: int) -> None:
        sections[section].insert(rng.randint(0, len(sections[section])), leaf)

    if level.tiered:  # the tiers exclude each other, so in one case a mention of either could make the other moot
        mentions = (Ref(0, negated=rng.random() < 0.3), Ref(1), Ref(1, negated=True))
        for mention, case in zip(mentions, rng.sample(range(cases), len(mentions)), strict=True):
            insert(mention, case)
    for definition in range(defined - level.definitions, defined):
        insert(Ref(definition, negated=rng.random() < 0.3), rng.randrange(cases))
    for fact in rng.sample(range(facts), level.rereads):
        elsewhere = [section for section, span in enumerate(spans) if fact not in span]
        insert(Test(fact, FAILS if rng.random() < 0.7 else HOLDS), rng.choice(elsewhere))

    trees = [_tree(leaves, rng.random() < 0.5, level, rng, may_except=False) for leaves in sections]
    outcomes = list(range(cases + 1))
    if level.tiered:
        second_tier = cases + 1
        trees[second_tier] = Group(2, (Ref(0, negated=True), trees[second_tier]))
        outcomes[-1] = rng.randrange(cases - 1)  # an early case shares the default's outcome
    return Logic((YES_OR_NO,) * facts, tuple(trees[:cases]), tuple(outcomes), tuple(trees[cases:]))


def _tree(leaves: list[Condition], joint: bool, level: Level, rng: Random, may_except: bool) -> Condition:
    """`joint` makes it "all of" and not "any of", unless it turns out to be a count or a list of exceptions."""
    size = len(leaves)
    if size == 1:
        return leaves[0]
    width = min(size, rng.randint(2, 3 if size < 7 else 4))
    need = width if joint else 1
    if not level.plain and width > 2 and rng.random() < _COUNTED_CHANCE:
        need = rng.randint(2, width - 1)
    elif not level.plain and may_except and rng.random() < _EXCEPTION_CHANCE:
        need = 0
    ends = accumulate(_split(size, width, 2 if size >= 2 * width else 1, rng), initial=0)
    parts = (
        _tree(leaves[start:stop], joint == (rng.random() < _REPEAT_CHANCE), level, rng, may_except=need > 0)
        for start, stop in pairwise(ends)
    )
    return Group(need, tuple(parts))


def _split(total: int, parts: int, least: int, rng: Random) -> list[int]:
    spare = total - parts * least
    cuts = sorted([rng.randint(0, spare) for _ in range(parts - 1)])
    return [high - low + least for low, high in pairwise([0, *cuts, spare])]
