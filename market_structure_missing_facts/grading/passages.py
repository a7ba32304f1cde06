"""The sentences of a task that a quote can come from, and which statements a part of one shows."""

import re
from collections.abc import Iterator, Set
from functools import cached_property
from typing import NamedTuple

from market_structure_missing_facts.grading.phrases import NEGATIONS, SMALL, content, phrases_of, spaced, word_set
from market_structure_missing_facts.model.task import Statement, Task

SENTENCE_END = re.compile(r"(?<!\.\w)(?<!\.)(?<!\. )[.?!][\"'”’]?\s+(?!\.)")
UNITS = word_set("percent per cent usd eur gbp us dollars euros pounds")
ENOUGH_WORDS = 6
"""Of a clause's content words, a quote needs half, but never more than this."""
MAIN_CLAUSE_WORDS = 3


class Value(NamedTuple):
    at: int
    """The statement's place among the task's."""
    statement: Statement
    places: range


class Passage:
    """A sentence or table row. A place is a position among its content words."""

    def __init__(self, text: str, statements: dict[int, Statement] | None = None) -> None:
        self.text = text
        self.statements = statements or {}
        self.gives = any(statement.gives for statement in self.statements.values())
        self._phrases = phrases_of(text)
        self.words = content(self._phrases)
        self.spaced = spaced(self._phrases)

    @cached_property
    def values(self) -> list[Value]:
        def place(statement: Statement, offset: int) -> int:
            return len(content(phrases_of(self.text[: offset - statement.start])))

        return [
            Value(at, s, range(place(s, s.value_start), min(place(s, s.value_end), len(self.words))))
            for at, s in self.statements.items()
        ]

    @cached_property
    def phrase_at(self) -> list[int]:
        return [at for at, phrase in enumerate(self._phrases) for word in phrase if word not in SMALL]

    @cached_property
    def proper_nouns(self) -> set[str]:
        return set(content(phrases_of(" ".join(re.findall(r"(?<= )[A-Z]\w+", self.text))))) - UNITS

    def shown(self, kept: Set[int], names: Set[str]) -> list[int]:
        """The statements whose value the kept words show: all of a figure, or a clause's main part, or half of it.

        They show none if they leave out the negation of a phrase that they quote from.
        """
        touched = {self.phrase_at[place] for place in kept if self.words[place] not in names}
        left_out = (place for place, word in enumerate(self.words) if word in NEGATIONS and place not in kept)
        if any(self.phrase_at[place] in touched for place in left_out):
            return []
        return [value.at for value in self.values if self._shows(value, kept, names)]

    def _shows(self, value: Value, kept: Set[int], names: Set[str]) -> bool:
        if value.statement.is_figure:
            return bool(value.places) and all(place in kept or self.words[place] in UNITS for place in value.places)
        telling = [place for place in value.places if self.words[place] not in names] or list(value.places)
        if not telling:
            return len(kept) == len(self.words)
        first = self.phrase_at[telling[0]]
        main = [place for place in telling if self.phrase_at[place] == first]
        phrase = self._phrases[first]
        is_clause = len(main) + (not names.isdisjoint(phrase)) >= MAIN_CLAUSE_WORDS or "is" in phrase or "are" in phrase
        quoted = sum(place in kept for place in telling)
        return (is_clause and kept >= set(main)) or quoted >= min(len(telling) / 2, ENOUGH_WORDS)


def scenario_passages(task: Task) -> Iterator[Passage]:
    """Those with statements, and the headings and introduction between them."""
    by_span: dict[tuple[int, int], dict[int, Statement]] = {}
    for at, statement in enumerate(task.statements):
        by_span.setdefault((statement.start, statement.end), {})[at] = statement
    position = 0
    for (start, end), statements in sorted(by_span.items()):
        yield from plain_passages(task.scenario[position:start])
        yield Passage(task.scenario[start:end], statements)
        position = end
    yield from plain_passages(task.scenario[position:])


def plain_passages(text: str) -> Iterator[Passage]:
    return (Passage(part) for line in text.splitlines() for part in SENTENCE_END.split(line) if part.strip(" -*>"))
