"""Random logic for composed rules. Every fact has two cells here, and cell 1 satisfies its test."""

from itertools import accumulate, pairwise
from random import Random

from market_structure_missing_facts.generation.levels import Level
from market_structure_missing_facts.model.conditions import Group, Logic, Node, Ref, Test

TIERS = 2
"""At level 4 the first definitions are the outcomes of a second rule: the first tier that applies is the one."""


def random_logic(level: Level, most_facts: int, most_outcomes: int, rng: Random) -> Logic:
    facts = rng.randint(level.facts[0], min(level.facts[1], most_facts))
    cases = min(rng.randint(*level.cases), most_outcomes - (not level.tiered))
    defined = level.definitions + TIERS * level.tiered
    term_sizes = [rng.randint(3, 4) for _ in range(defined)]
    sizes = [*_split(facts - sum(term_sizes), cases, 2, rng), *term_sizes]
    spans = [range(start, stop) for start, stop in pairwise(accumulate(sizes, initial=0))]
    sections: list[list[Node]] = [[Test(fact, 0b10) for fact in span] for span in spans]

    def insert(leaf: Node, section: int) -> None:
        sections[section].insert(rng.randint(0, len(sections[section])), leaf)

    if level.tiered:  # the tiers exclude each other, so in one case a mention of either could make the other moot
        for case, tier, negated in zip(
            rng.sample(range(cases), 3), (0, 1, 1), (rng.random() < 0.3, False, True), strict=True
        ):
            insert(Ref(tier, negated), case)
    for definition in range(defined - level.definitions, defined):
        insert(Ref(definition, rng.random() < 0.3), rng.randrange(cases))
    for fact in rng.sample(range(facts), level.rereads):
        elsewhere = [section for section, span in enumerate(spans) if fact not in span]
        insert(Test(fact, 0b01 if rng.random() < 0.7 else 0b10), rng.choice(elsewhere))

    nodes = [_tree(leaves, rng.random() < 0.5, level, rng) for leaves in sections]
    outcomes = list(range(cases + 1))
    if level.tiered:
        nodes[cases + 1] = Group(2, (Ref(0, True), nodes[cases + 1]))
        outcomes[-1] = rng.randrange(cases - 1)  # an early case shares the default's outcome
    return Logic((2,) * facts, tuple(nodes[:cases]), tuple(outcomes), tuple(nodes[cases:]))


def _tree(leaves: list[Node], joint: bool, level: Level, rng: Random, exception: bool = False) -> Node:
    """Joint and alternative groups take turns. A joint group may end in its exceptions."""
    size = len(leaves)
    if size == 1:
        return leaves[0]
    width = min(size, 2 + int(rng.random() * (2 if size < 7 else 3)))
    counted = not level.plain and not exception and width > 2 and rng.random() < 0.3
    parts: list[Node] = []
    start = 0
    for share in _split(size, width, 2 if size >= 2 * width else 1, rng):
        chunk, start = leaves[start : start + share], start + share
        excepts = joint and start == size and share > 1 and not (level.plain or counted)
        if excepts and rng.random() < (0.8 if level.tiered else 0.4):
            parts.append(_tree(chunk, False, level, rng, exception=True))
        else:
            parts.append(_tree(chunk, not joint, level, rng))
    return Group(0 if exception else rng.randint(2, width - 1) if counted else width if joint else 1, tuple(parts))


def _split(total: int, parts: int, least: int, rng: Random) -> list[int]:
    spare = total - parts * least
    cuts = sorted([int(rng.random() * (spare + 1)) for _ in range(parts - 1)])
    return [high - low + least for low, high in pairwise([0, *cuts, spare])]
