"""Which of the rule's facts an item asks for. The matcher never sees the label, so a vague item gains nothing."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import chain
from math import sqrt
from operator import truediv
from typing import NamedTuple

from market_structure_missing_facts.scoring.citations import Label, labels_in, labels_in_text, prefixes
from market_structure_missing_facts.scoring.lexicon import WEAK_WORDS
from market_structure_missing_facts.scoring.tokens import normal, stems
from market_structure_missing_facts.tasks.task import REMEMBERED_TASKS, Name, TaskFact

_REQUEST = re.compile(
    r"\W*+(?:(?:(?:please|kindly|could you|can you) )++\w+(?: us| me)?|confirm(?:ation)?|clarify|particulars)\b",
    re.IGNORECASE,
)
_ASIDE = re.compile(
    r"""\([^()]*\)                                        # in parentheses
    | ,\ (?:as|if|which)\ [^,.]{1,30},                   # between commas: "the firm, as seller, is"
    | (?:\b(?:since|because|given\ that|so\ that|otherwise)\b | ,\ (?:which|as|if|so)\b | [.?;]\ ).*  # to the end
    """,
    re.IGNORECASE | re.DOTALL | re.VERBOSE,
)

# A word that only one fact of the rule uses weighs 1. These were tuned on data/replies/tuning-items.jsonl.
_WEAK_WEIGHT = 0.65
_HINT_WEIGHT = 0.7
_FOREIGN_WEIGHT = 0.3
_ASIDE_WEIGHT = 0.5
_TERSE = 5
_UNCITED_FLOOR = 0.35
_CITED_FLOOR = 0.275
_CITED_SHARE = 0.85
"""A cited fact must fit the words at least this well, relative to the fact that fits them best."""


class _Entry(NamedTuple):
    name: bytes
    phrases: list[list[bytes]]
    vocabulary: frozenset[bytes]
    hints: frozenset[bytes]


class Matcher:
    def __init__(self, facts: tuple[TaskFact, ...]) -> None:
        self._entries = [_entry(fact.name, fact.phrases, fact.hints) for fact in facts]
        self._names = {entry.name: number for number, entry in enumerate(self._entries)}
        self._paragraphs = [fact.paragraphs for fact in facts]
        self._uses = Counter(chain.from_iterable([entry.vocabulary for entry in self._entries]))
        self._hinted = Counter(chain.from_iterable([entry.hints for entry in self._entries]))
        self._masses: dict[int, list[float]] = {}

    def resolve(self, text: str, paragraph: str = "", names: Sequence[Name] = ()) -> int | None:
        """At most one fact. A cited paragraph narrows the candidates, and the words must still be about the fact."""
        if not paragraph and (mentioned := self._cited(labels_in_text(text))):
            # A label inside the text may be the item's own, or only part of its reasoning.
            fact = self._choose(text, mentioned, names)
            return self._choose(text, set(), names) if fact is None else fact
        return self._choose(text, self._cited(labels_in(paragraph)), names)

    def _choose(self, text: str, cited: set[int], names: Sequence[Name]) -> int | None:
        exact = self._names.get(normal(text))
        if exact is not None:
            return exact if not cited or exact in cited else None
        scores = self._scores(text, names)
        best = max(scores.values(), default=0.0)
        floor = max(_CITED_FLOOR, _CITED_SHARE * best) if cited else _UNCITED_FLOOR
        ranked = sorted([(score, fact) for fact, score in scores.items() if not cited or fact in cited], reverse=True)
        if not ranked or ranked[0][0] < floor or (len(ranked) > 1 and ranked[0][0] - ranked[1][0] < 1e-9):
            return None
        return ranked[0][1]

    def _cited(self, labels: Sequence[Label]) -> set[int]:
        """The facts under the labels. A label that the rule lacks falls back to its nearest parent."""
        cited: set[int] = set()
        for label in labels:
            under: list[int] = []
            while label and not under:
                under = [fact for fact, paragraphs in enumerate(self._paragraphs) if label in prefixes(paragraphs)]
                label = label[:-1]
            cited.update(under)
        return cited

    def _scores(self, text: str, names: Sequence[Name]) -> dict[int, float]:
        """Each fact's fit grows with the weight of the words shared, their share of the item and of a phrase."""
        if request := _REQUEST.match(text):
            text = text[request.end() :]
        names = [name for name in names if name.role and name.core in text]
        said, main = self._stems(text, names), _ASIDE.sub(" ", text)
        stressed = said if main == text else self._stems(main, names) or said
        aside = _ASIDE_WEIGHT * min(
            1.0, 2 * len(stressed) / max(1, len(said - stressed))
        )  # a long reason must not drown the ask
        weights, hints, total = {}, {}, 0.0
        for stem in sorted(said):  # a fixed order, so that sums are the same in every process
            stress = 1.0 if stem in stressed else aside
            if stem in self._uses:
                weights[stem] = stress * self._weight(stem)
            if stem in self._hinted:
                hints[stem] = stress * _strength(stem) * _HINT_WEIGHT / (self._hinted[stem] + self._uses.get(stem, 0))
            total += weights.get(stem) or stress * _strength(stem) * _FOREIGN_WEIGHT

        bounds = []
        for fact, entry in enumerate(self._entries):
            if not entry.vocabulary.isdisjoint(weights):
                support = sum([weight for stem, weight in weights.items() if stem in entry.vocabulary])
                support += sum([weight for stem, weight in hints.items() if stem in entry.hints])
                bounds.append((sqrt(min(1.0, support / total)) * support / (support + 1), fact))
        scores, floor = {}, _CITED_FLOOR
        for bound, fact in sorted(bounds, reverse=True):
            if bound < floor:
                break
            scores[fact] = bound * sqrt(self._coverage(fact, weights))
            floor = max(floor, _CITED_SHARE * scores[fact])
        return scores

    def _stems(self, text: str, names: Sequence[Name]) -> set[bytes]:
        """In a terse item, a word that the rule lacks may be a clipped form of one that it has, as in "min denom"."""
        found = stems(_with_roles(text, names))
        if len(found) <= _TERSE:
            for stem in [stem for stem in found if len(stem) >= 3 and stem.isalpha() and stem not in self._uses]:
                if len(full := [word for word in self._uses if word.startswith(stem)]) == 1:
                    found = found - {stem} | {full[0]}
        return found

    def _coverage(self, fact: int, weights: dict[bytes, float]) -> float:
        """The largest share of any one of the fact's phrases that the item has."""
        phrases = self._entries[fact].phrases
        if fact not in self._masses:
            self._masses[fact] = [sum(map(self._weight, phrase)) for phrase in phrases]
        shared = (sum([weights[stem] for stem in phrase if stem in weights]) for phrase in phrases)
        return float(max(map(truediv, shared, self._masses[fact])))

    def _weight(self, stem: bytes) -> float:
        return _strength(stem) / sqrt(self._uses[stem])


matcher_for = lru_cache(maxsize=REMEMBERED_TASKS // 4)(Matcher)
"""Siblings share a matcher."""


@lru_cache(maxsize=8192)
def _entry(name: str, phrases: tuple[str, ...], hints: str) -> _Entry:
    stemmed = [found for phrase in (name, *phrases) if (found := _phrase_stems(phrase))]
    vocabulary = frozenset(chain.from_iterable(stemmed))
    return _Entry(normal(name), stemmed, vocabulary, frozenset(_phrase_stems(hints)) - vocabulary)


@lru_cache(maxsize=32768)
def _phrase_stems(phrase: str) -> list[bytes]:
    return sorted(stems(normal(phrase)))


@cache
def _weak_stems() -> set[bytes]:
    return stems(normal(WEAK_WORDS))


def _strength(stem: bytes) -> float:
    return _WEAK_WEIGHT if stem in _weak_stems() else 1.0


def _with_roles(text: str, names: Sequence[Name]) -> bytes:
    """Folded text in which "Halden Markets" and "Halden" both read "firm"."""
    result = normal(text)
    for name in names:
        for form in (name.text, name.core):
            result = result.replace(normal(form), normal(name.role))
    return result
