"""All that a family's files say about one fact. Siblings whose fact lies in the same band get the same sentences."""

from dataclasses import replace
from functools import cached_property
from random import Random
from typing import NamedTuple

from market_structure_missing_facts.interview.opening import NOT_FOUND_CHANCE
from market_structure_missing_facts.model.facts import Range
from market_structure_missing_facts.model.task import Disclosure, Withheld
from market_structure_missing_facts.rulebook.rule import Quantity, RuleFact
from market_structure_missing_facts.writing.dates import record_date
from market_structure_missing_facts.writing.decoys import decoy, decoy_kinds
from market_structure_missing_facts.writing.sentences import BARE, Sentence, Voice, sentence
from market_structure_missing_facts.writing.values import Clause, derived_clause, pick_range, range_clause

_DECOY_CHANCE = 0.3
"""Beside a settled fact, so that a decoy is no sign of a gap."""
_CORRECTION_CHANCE = 0.15
_TWO_SOURCES_CHANCE = 0.06
_ONE_SOURCE_CHANCE = 0.08
_DATED_CHANCE = 0.25
_RANGE_CHANCE = 0.25
_DERIVED_CHANCE = 0.65


class Telling(NamedTuple):
    sentences: list[Sentence]
    value: int
    """The fact's value in the task's world."""


class Account:
    def __init__(self, number: int, fact: RuleFact, values: list[int], voice: Voice) -> None:
        """`values` holds one value in each band."""
        self._number, self._fact, self._values, self._voice = number, fact, values, voice
        self._stated: dict[int, Telling] = {}
        self._form = voice.rng.random()
        self.places = sorted(voice.rng.random() for _ in range(3))
        """Where in the file, from 0 to 1, the fact's sentences go."""

    @property
    def withheld(self) -> Withheld:
        return self._gap[0]

    def when_hidden(self, band: int) -> Telling:
        sentences, value = self._gap[1], self._values[band]
        if sentences and (given := sentences[0].gives):
            value = min(max(value, given.low), given.high)
        return Telling(sentences, value)

    def when_stated(self, band: int) -> Telling:
        if band not in self._stated:
            self._stated[band] = self._state(band)
        return self._stated[band]

    def when_asked(self, value: int) -> Disclosure | None:
        """None if the client cannot find out. That is drawn once for the family, blind to the value and the label."""
        rng = Random(repr(self.places))  # its own, so that the order in which siblings are written changes nothing
        if rng.random() < NOT_FOUND_CHANCE:
            return None
        said = sentence(BARE, replace(self._voice, rng=rng).clause(self._fact, value), self._number)
        return Disclosure(self._number, said.text, said.value_start, said.value_end, said.is_figure)

    @cached_property
    def _gap(self) -> tuple[Withheld, list[Sentence]]:
        fact, voice, rng = self._fact, self._voice, self._voice.rng
        if voice.level.plain:
            return "silence", []
        kinds: list[Withheld] = [*decoy_kinds(fact, voice), "silence", "silence", "silence"]
        kinds += ["conflict"] if len(fact.domain) == 2 else []  # with more bands, two sources would rule some out
        kinds += ["range", "range", "range"] if self._may_be_range else []
        kind = rng.choice(kinds)
        if kind == "conflict":
            claims = zip(self._sources(), rng.sample(self._values, 2), strict=True)
            return kind, [sentence(frame, voice.clause(fact, value), self._number) for frame, value in claims]
        if kind == "range":
            lowest, highest = fact.domain.index(min(fact.domain)), fact.domain.index(max(fact.domain))
            straddling = self._as_range(voice.frame(voice.frames.stated), (lowest, highest))
            return (kind, [straddling]) if straddling else ("silence", [])
        return kind, decoy(kind, self._number, fact, voice)

    @cached_property
    def _setting(self) -> tuple[list[Sentence], str | None, list[str]]:
        """For any band: the decoys, the frame of a wrong first entry, and the frames that state the value."""
        fact, voice, rng, frames = self._fact, self._voice, self._voice.rng, self._voice.frames
        if voice.level.plain:
            return [], None, [voice.frame(frames.stated)]
        if voice.level.indirect and rng.random() < _CORRECTION_CHANCE:
            entry = voice.next_entry()
            return [], voice.frame(frames.superseded, entry=entry), [voice.frame(frames.correction, entry=entry)]
        if rng.random() < _TWO_SOURCES_CHANCE:
            return [], None, self._sources()
        beside = rng.choice(decoy_kinds(fact, voice)) if rng.random() < _DECOY_CHANCE else "silence"
        frame = voice.frame(frames.reported if rng.random() < _ONE_SOURCE_CHANCE else frames.stated)
        if fact.entry.varies and rng.random() < _DATED_CHANCE:
            frame = voice.frame(frames.dated, date=record_date(voice.today, False, rng))
        return decoy(beside, self._number, fact, voice), None, [frame]

    def _state(self, band: int) -> Telling:
        fact, voice, value = self._fact, self._voice, self._values[band]
        decoys, wrong_entry, frames = self._setting
        if wrong_entry:
            wrong = voice.rng.choice([other for other in self._values if other != value])
            decoys = [sentence(wrong_entry, voice.clause(fact, wrong), self._number)]
        if self._form < _RANGE_CHANCE and self._may_be_range and len(frames) == 1:
            within = self._as_range(frames[0], (band, band))
            if within and within.gives:
                return Telling([*decoys, within], min(max(value, within.gives.low), within.gives.high))
        clause = self._clause(value)  # sources that agree must not differ in passing details
        return Telling(
            [*decoys, *(sentence(frame, clause, self._number, Range(value, value)) for frame in frames)], value
        )

    def _clause(self, value: int) -> Clause:
        fact, voice = self._fact, self._voice
        derived = None
        if isinstance(fact, Quantity) and voice.level.indirect and self._form > 1 - _DERIVED_CHANCE:
            derived = derived_clause(fact.entry, value, voice.cast.matter, voice.rng)
        return derived or voice.clause(fact, value)

    def _as_range(self, frame: str, bands: tuple[int, int]) -> Sentence | None:
        fact, voice = self._fact, self._voice
        if not isinstance(fact, Quantity) or not (values := pick_range(fact, bands, voice.level, voice.rng)):
            return None
        return sentence(frame, range_clause(fact.entry, values, voice.cast.matter, voice.rng), self._number, values)

    @property
    def _may_be_range(self) -> bool:
        """ "In between 3 and 5 of the last six months" reads badly, and a linked number must keep its order."""
        fact = self._fact
        return (
            isinstance(fact, Quantity)
            and fact.entry.estimate
            and not (fact.entry.months or fact.link or self._voice.level.plain)
        )

    def _sources(self) -> list[str]:
        """Two colleagues' reports in the same words, so that neither is preferred."""
        frame = self._voice.rng.choice(self._voice.frames.reported)
        return [self._voice.frame([frame], who=colleague) for colleague in self._voice.cast.colleagues]
