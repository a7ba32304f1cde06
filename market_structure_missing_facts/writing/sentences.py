"""Clauses set in sentence frames, with what one family's sentences have in common."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from random import Random
from typing import NamedTuple

from market_structure_missing_facts.model.facts import Range
from market_structure_missing_facts.model.levels import Level
from market_structure_missing_facts.rulebook.frames import FrameSet
from market_structure_missing_facts.rulebook.general_words import with_first_name
from market_structure_missing_facts.rulebook.rule import Choice, RuleFact
from market_structure_missing_facts.writing.casting import Cast
from market_structure_missing_facts.writing.rule_text import sentence_case
from market_structure_missing_facts.writing.values import Clause, Names, exact_clause, pick_value, wordings_of

BARE = "{}."


class Sentence(NamedTuple):
    text: str
    value_start: int
    value_end: int
    is_figure: bool
    fact: int | None
    gives: Range | None


def sentence(frame: str, clause: Clause, fact: int | None, gives: Range | None = None) -> Sentence:
    before, _, after = frame.partition("{}")
    start, end = clause.figures or (0, len(clause.text))
    text = sentence_case(before + clause.text + after)
    return Sentence(text, len(before) + start, len(before) + end, clause.figures is not None, fact, gives)


@dataclass
class Voice:
    cast: Cast
    frames: FrameSet
    level: Level
    today: date
    rng: Random
    last_entry: int

    def frame(self, frames: Sequence[str], **slots: object) -> str:
        """One of the frames, with every slot filled but the clause's."""
        defaults = {"who": self.rng.choice(self.cast.colleagues)}
        return BARE if self.level.warm_up else self.rng.choice(frames).format("{}", **defaults | slots)

    def next_entry(self) -> int:
        self.last_entry += self.rng.randint(1, 9)
        return self.last_entry

    def clause(self, fact: RuleFact, value: int, names: Names | None = None) -> Clause:
        wording = self._plainest(fact, value) if self.level.warm_up else self.rng.choice(wordings_of(fact, value))
        return exact_clause(fact, value, wording, names or self.cast.matter, self.rng)

    def _plainest(self, fact: RuleFact, value: int) -> str:
        """The rule's own clause. It must take a name, or it could be quoted without reading the scenario."""
        named = isinstance(fact, Choice) and with_first_name(fact.examples[value], self.cast.matter)
        return named or wordings_of(fact, value)[0]

    def any_value(self, fact: RuleFact) -> int:
        return pick_value(fact, self.rng.randrange(len(fact.domain)), self.level, self.rng)
