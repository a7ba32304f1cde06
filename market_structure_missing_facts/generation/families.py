"""The search for four tasks that only applying a composed rule can tell apart.

Two are decided, with different outcomes. Two are not, and need disjoint facts. They are four files under one rule, or
two files under each of two twins. All the files hide the same facts and satisfy the same number of conditions,
both in all and in the first case.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations, product
from random import Random
from typing import NamedTuple

from market_structure_missing_facts.generation.lanes import Lanes
from market_structure_missing_facts.generation.siblings import Label, Sibling
from market_structure_missing_facts.model.conditions import Condition, Group, Logic, Ref, Test, printed_tests
from market_structure_missing_facts.model.levels import Level

_FINALISTS = 12
"""How many candidates compete on the counts that are matched only if possible."""
_PREFERENCE_FOR_MORE_NEEDED = 4
"""A candidate's chance grows with this power of its number of needed facts, since those that need few are commoner."""


class Slot(NamedTuple):
    """One file of a family: its label under each rule, and the lanes that could fill it."""

    labels: tuple[Label, ...]
    files: int


Candidate = tuple[Slot, ...]


def find_family(rules: Sequence[Logic], hidden: Sequence[int], level: Level, rng: Random) -> list[Sibling] | None:
    """For one rule or two twins. Decided and undecided siblings take turns. None if this draw holds no family."""
    logic = rules[0]
    if not any(all(_may_settle(rule.cases[0], holds, rule, hidden) for holds in (True, False)) for rule in rules):
        return None  # two outcomes are then all but impossible, and most draws end here
    lanes = Lanes(logic.domains, hidden, level.lanes, rng)
    slots = _slots(lanes, rules)
    subtle = lanes.seeming_undecided(logic) if level.tiered else lanes.all
    if not any(_candidates(slots, subtle)):
        return None
    tests = [test for condition in (*logic.cases, *logic.definitions) for test, _, _ in printed_tests(condition)]
    tallies, classes = _tallies(logic), lanes.by_count(tests)
    for tallied in tallies[: level.matched_tallies]:
        classes = [alike & count for count in lanes.by_count(tallied) for alike in classes if alike & count]
    candidates = [
        candidate
        for alike in classes
        for candidate in _candidates([Slot(labels, files & alike) for labels, files in slots if files & alike], subtle)
        if len(_needed(candidate)) >= level.least_needed
    ]
    if not candidates:
        return None
    chances = [len(_needed(candidate)) ** _PREFERENCE_FOR_MORE_NEEDED for candidate in candidates]
    finalists = rng.choices(candidates, chances, k=_FINALISTS)
    for tallied in tallies[level.matched_tallies :]:
        finalists = _matching(finalists, lanes.by_count(tallied)) or finalists
    return _siblings(rng.choice(finalists), lanes, rules, frozenset(hidden), rng)


def _may_settle(condition: Condition, holds: bool, logic: Logic, hidden: Sequence[int]) -> bool:
    """Whether stated facts alone could make the condition hold, or fail."""
    if isinstance(condition, Ref):
        return _may_settle(logic.definitions[condition.definition], holds != condition.negated, logic, hidden)
    if isinstance(condition, Group):
        need, holds = (condition.need, holds) if condition.need else (1, not holds)
        settled = sum(_may_settle(part, holds, logic, hidden) for part in condition.parts)
        return settled >= (need if holds else len(condition.parts) - need + 1)
    return isinstance(condition, Test) and condition.fact not in hidden


def _tallies(logic: Logic) -> list[list[Test]]:
    """What a reader might count in place of applying the rule: each paragraph's tests, then those at each depth of it.

    An exception counts when it fails, since it then speaks for its paragraph.
    """
    by_paragraph: dict[int, list[Test]] = {0: []}
    by_depth: dict[tuple[int, int], list[Test]] = {}
    for paragraph, condition in enumerate((*logic.cases, *logic.definitions)):
        for test, depth, excepted in printed_tests(condition):
            failing = tuple(band for band in range(len(logic.domains[test.fact])) if band not in test.bands)
            in_favour = Test(test.fact, failing) if excepted else test
            by_paragraph.setdefault(paragraph, []).append(in_favour)
            by_depth.setdefault((paragraph, depth), []).append(in_favour)
    return [*by_paragraph.values(), *by_depth.values()]


def _slots(lanes: Lanes, rules: Sequence[Logic]) -> list[Slot]:
    """The files by their labels. Under twins, only those whose two labels differ."""
    if len(rules) == 1:
        return [Slot((label,), files) for label, files in lanes.by_label(rules[0]).items()]
    pairs = product(*(lanes.by_label(rule).items() for rule in rules))
    return [
        Slot((label, twin_label), files & twin_files)
        for (label, files), (twin_label, twin_files) in pairs
        if label != twin_label and files & twin_files
    ]


def _candidates(slots: list[Slot], subtle: int) -> Iterator[Candidate]:
    """The sets of slots whose labels make a family. Under one rule, one decided file must be among the `subtle`."""
    if slots and len(slots[0].labels) == 2:
        yield from filter(_is_family, combinations(slots, 2))
        return
    decided = [slot for slot in slots if not slot.labels[0].needed]
    undecided = [slot for slot in slots if slot.labels[0].needed]
    pairs = [
        (Slot(one.labels, one.files & subtle), other) for one, other in permutations(decided, 2) if one.files & subtle
    ]
    for others in combinations(undecided, 2) if pairs else ():
        if _is_family((*pairs[0], *others)):
            yield from ((*pair, *others) for pair in pairs)


def _is_family(candidate: Candidate) -> bool:
    outcomes = [label.outcome for slot in candidate for label in slot.labels if label.outcome is not None]
    needed = _needed(candidate)
    return len(outcomes) == len(set(outcomes)) == 2 and len(needed) == len(set(needed))


def _needed(candidate: Candidate) -> list[int]:
    return [fact for slot in candidate for label in slot.labels for fact in label.needed]


def _matching(candidates: list[Candidate], counts: list[int]) -> list[Candidate]:
    return [
        tuple(Slot(slot.labels, slot.files & count) for slot in candidate)
        for candidate, count in product(candidates, counts)
        if all(slot.files & count for slot in candidate)
    ]


def _siblings(
    candidate: Candidate, lanes: Lanes, rules: Sequence[Logic], hidden: frozenset[int], rng: Random
) -> list[Sibling]:
    siblings = []
    for slot in candidate:
        stated = lanes.stated_bands(slot.files)
        bands = tuple(stated.get(fact, rng.randrange(len(domain))) for fact, domain in enumerate(rules[0].domains))
        siblings += [Sibling(rule, bands, hidden, label) for rule, label in zip(rules, slot.labels, strict=True)]
    rng.shuffle(siblings)
    first, third, second, fourth = sorted(siblings, key=lambda sibling: sibling.label.outcome is None)
    return [first, second, third, fourth]
