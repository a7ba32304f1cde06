"""The endless stream of tasks. A task is a pure function of (rulebook, split, seed, level, index)."""

import hashlib
from collections.abc import Iterator
from functools import cached_property
from itertools import count
from random import Random

from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.generation.assembly import Draft, assemble
from market_structure_missing_facts.generation.composition import Topic, compose_rule, topic_of
from market_structure_missing_facts.generation.families import WRITTEN_LANES, FamilySearch
from market_structure_missing_facts.generation.levels import LEVELS, Level
from market_structure_missing_facts.model.conditions import Group, Node
from market_structure_missing_facts.model.task import BLOCK, FAMILIES_PER_BLOCK, Task
from market_structure_missing_facts.rulebook.binding import bind
from market_structure_missing_facts.rulebook.rule import Rule
from market_structure_missing_facts.rulebook.schema import Rulebook

_CYCLE = ((1, False), (2, True), (3, False), (4, True), (1, True), (2, False), (3, True), (4, True))
"""Level, and whether the rule is composed. Level 4 needs more facts than any written rule has."""
_SHORT_RULE = 10


class Stream:
    """`split` is "train", "eval" or "fresh". Only "eval" draws on held-out files, for half of its families."""

    def __init__(self, book: Rulebook, split: str, seed: int, level: int | None = None) -> None:
        self._book, self._split, self._seed, self._level = book, split, seed, level
        self._files = {name: file for name, file in book.files.items() if split == "eval" or not file.held_out}
        self._rules = {name: bind(file, file.rule).rule for name, file in self._files.items() if file.rule}
        self._topics: dict[str, Topic] = {
            name: topic_of(file, file.compose) for name, file in self._files.items() if file.compose
        }
        if not self._files:
            raise InputError("every file of this rulebook is held out, so only the eval split has tasks")
        if not self._cycle:
            levels = ", ".join(str(n) for n in LEVELS if self._sources(n, True) or self._sources(n, False))
            raise InputError(f"this rulebook has no tasks at level {level}. It has levels: {levels}")

    def tasks(self, start: int = 0, stop: int | None = None) -> Iterator[Task]:
        families: dict[int, list[Task]] = {}
        for index in count(start) if stop is None else range(start, stop):
            if index % BLOCK == 0:
                families.clear()
            turn, place = divmod(index % BLOCK, FAMILIES_PER_BLOCK)
            number = index // BLOCK * FAMILIES_PER_BLOCK + place
            if number not in families:
                families[number] = self.family(number)
            # The parity of the bit count alternates the stance without keeping step with the level or kind of rule.
            yield families[number][(turn + number.bit_count()) % 4]

    def family(self, number: int) -> list[Task]:
        rng = self._random("family", number)
        lap, place = divmod(number, len(self._cycle))
        level_number, composed, halves = self._cycle[place]
        sources = halves[(place // 2 + lap) % 2]
        # Each slot goes through its sources in an order of its own, so that all are used equally often.
        name = sources[(lap // 2 + lap % 2 * (len(sources) // 2) + self._offsets[place]) % len(sources)]
        level, file, frames = LEVELS[level_number], self._files[name], self._book.frames
        if composed:
            draft = Draft(name, file, True, *compose_rule(self._topics[name], level, frames, rng))
        else:
            draft = self._written(name, level, rng)
        return assemble(draft, level, self._split, frames, rng)

    def _written(self, name: str, level: Level, rng: Random) -> Draft:
        rule, feasible = self._rules[name], self._book.hidden_sets[name]
        search = FamilySearch(rule.logic, WRITTEN_LANES)
        fitting = [hidden for hidden in feasible if level.hidden[0] <= len(hidden) <= level.hidden[1]]
        tries = 0
        while True:
            tries += 1
            hidden = rng.choice(fitting if len(fitting) >= 8 else feasible)
            least_needed = level.least_needed if tries <= 3 else 2
            if siblings := search.find(hidden, rng, least_needed):
                return Draft(name, self._files[name], False, rule, siblings, [])

    @cached_property
    def _cycle(self) -> list[tuple[int, bool, tuple[list[str], list[str]]]]:
        """The slots that this rulebook can fill, each with its seen and its held-out sources."""
        cycle = []
        for level, composed in _CYCLE:
            sources = self._sources(level, composed)
            if not sources and not composed and self._topics:
                composed, sources = True, self._sources(level, True)
            if sources and self._level in (None, level):
                self._random("order", level).shuffle(sources)
                seen = [name for name in sources if not self._files[name].held_out]
                unseen = [name for name in sources if self._files[name].held_out]
                cycle.append((level, composed, (seen or unseen, unseen or seen)))
        return cycle

    @cached_property
    def _offsets(self) -> list[int]:
        return [self._random("offset", place).randrange(1000) for place in range(len(_CYCLE))]

    def _sources(self, level: int, composed: bool) -> list[str]:
        if composed:
            return [
                name for name, topic in self._topics.items() if topic.usable(LEVELS[level]) >= LEVELS[level].facts[0]
            ]
        return [name for name, rule in self._rules.items() if level in (2, 3) or (level == 1 and _is_short(rule))]

    def _random(self, purpose: str, number: int) -> Random:
        key = f"1/{self._split}/{self._seed}/{self._level}/{purpose}/{number}"
        return Random(int.from_bytes(hashlib.sha256(key.encode()).digest()))


def _is_short(rule: Rule) -> bool:
    def counts(node: Node) -> bool:
        return isinstance(node, Group) and (1 < node.need < len(node.parts) or any(map(counts, node.parts)))

    return len(rule.variables) <= _SHORT_RULE and not any(map(counts, (*rule.logic.cases, *rule.logic.definitions)))
