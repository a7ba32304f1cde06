"""A rulebook's rules and topics, drafted in turn so that all are used equally often."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from market_structure_missing_facts.generation.assembly import Draft
from market_structure_missing_facts.generation.composition import compose_rule, usable_facts
from market_structure_missing_facts.generation.pairs import find_pair
from market_structure_missing_facts.generation.records.assembly import RecordsDraft
from market_structure_missing_facts.generation.schedule import Place, Pool
from market_structure_missing_facts.model.levels import LEVELS
from market_structure_missing_facts.rulebook.binding import bind
from market_structure_missing_facts.rulebook.compiling import Rulebook
from market_structure_missing_facts.rulebook.records.binding import bind_records
from market_structure_missing_facts.rulebook.rule import Rule
from market_structure_missing_facts.rulebook.topics import topic_of

_LONGEST_NEIGHBOUR = 8
"""In facts."""


class Card(NamedTuple):
    """One turn of a source. A written rule has a card for each of its facts, and a topic has one."""

    rule_id: str
    fact: int = 0


class Sources:
    def __init__(self, book: Rulebook, wanted: list[str], random_for: Callable[[str], Random]) -> None:
        self._book, self._random_for = book, random_for
        files = {name: book.files[name] for name in wanted if name in book.files}
        self._tabled = {name: bind_records(book.records[name]) for name in wanted if name in book.records}
        self._rules = {name: bind(file, file.rule).rule for name, file in files.items() if file.rule}
        self._topics = {name: topic_of(file, file.compose) for name, file in files.items() if file.compose}
        self._decks: dict[Pool, list[Card]] = {}

    def deck(self, pool: Pool) -> list[Card]:
        if pool not in self._decks:
            if pool.records:
                cards = list(map(Card, self._tabled))
            elif pool.composed_level is None:
                cards = [Card(name, fact) for name, rule in self._rules.items() for fact in range(len(rule.facts))]
            else:
                level = LEVELS[pool.composed_level]
                cards = [
                    Card(name) for name, topic in self._topics.items() if usable_facts(topic, level) >= level.facts[0]
                ]
            files = self._book.records if pool.records else self._book.files
            cards = [card for card in cards if files[card.rule_id].held_out == pool.held_out]
            self._decks[pool] = self._random_for(f"deck/{pool}").sample(cards, len(cards))
        return self._decks[pool]

    def drafts(self, place: Place, rng: Random) -> list[Draft]:
        """The families of one quartet."""
        level, deck = LEVELS[place.level], self.deck(place.pool)
        families = 2 if place.pool.composed_level is None or level.warm_up else 1
        drafts = []
        for turn in range(families * place.turn, families * (place.turn + 1)):
            round_number, position = divmod(turn, len(deck))
            # Each round starts one card later, or a short deck would always give a card the same level.
            name, fact = deck[(position + round_number) % len(deck)]
            file = self._book.files[name]
            if place.pool.composed_level is None:
                rule = self._rules[name]
                siblings = find_pair(rule.logic, fact, (round_number + fact) % len(rule.outcomes), level, rng)
                drafts.append(Draft(name, file, False, rule, siblings, neighbour=self._neighbour(name, rng)))
            else:
                drafts.append(Draft(name, file, True, *compose_rule(self._topics[name], level, self._book.frames, rng)))
        return drafts

    def records_drafts(self, place: Place, size: int) -> Iterator[RecordsDraft]:
        """The two families of a level 5 quartet."""
        deck = self.deck(place.pool)
        for turn in range(2 * place.turn, 2 * place.turn + 2):
            round_number, position = divmod(turn, len(deck))
            rule = self._tabled[name := deck[position].rule_id]
            yield RecordsDraft(name, rule, size, -(1 + round_number + position) % len(rule.outline.outcomes))

    def _neighbour(self, name: str, rng: Random) -> Rule | None:
        """A short rule of the same area. It offers none of this one's outcomes, and is held out if this one is."""
        files, rule = self._book.files, self._rules[name]
        others = [
            other
            for other_name, other in self._rules.items()
            if (files[other_name].area, files[other_name].held_out) == (files[name].area, files[name].held_out)
            and len(other.facts) <= _LONGEST_NEIGHBOUR
            and set(other.outcomes).isdisjoint(rule.outcomes)
        ]
        return rng.choice(others) if others else None
