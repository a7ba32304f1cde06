"""Which of the rule's facts an item asks for. The matcher never sees the label, so a vague item gains nothing."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from itertools import chain
from math import sqrt
from operator import truediv
from typing import TypeVar

from msgspec import Struct

from market_structure_missing_facts.formats.memory import remembering
from market_structure_missing_facts.grading.citations import Label, labels_in, labels_in_text, prefixes
from market_structure_missing_facts.grading.lexicon import WEAK_WORDS
from market_structure_missing_facts.grading.tokens import folded, normal, stems
from market_structure_missing_facts.grading.vocabulary import Phrases, phrases_of, vocabulary_of
from market_structure_missing_facts.model.task import Name, TaskFact

Member = TypeVar("Member")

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


class _Term(Struct, frozen=True, gc=False):
    """What one stem is worth in one rule: to the facts whose phrases have it, and to those that it hints at."""

    weight: float
    facts: tuple[int, ...] = ()
    hint: float = 0.0
    hinted: tuple[int, ...] = ()


class Matcher:
    """A stem, label or fact is indexed when an item first leads to it, since most of them are never asked about."""

    def __init__(self, facts: tuple[TaskFact, ...]) -> None:
        self._facts = facts
        entries = [vocabulary_of(fact.name, fact.phrases, fact.hints) for fact in facts]
        self._names = {entry.name: number for number, entry in enumerate(entries)}
        self._vocabularies = [entry.stems for entry in entries]
        self._hints = [entry.hints for entry in entries]
        self._uses = dict(Counter(chain.from_iterable(self._vocabularies)))
        self._hinted = frozenset[bytes]().union(*self._hints)
        self._prefixes = [prefixes(fact.paragraphs) for fact in facts]
        self._under: dict[Label, tuple[int, ...]] = dict.fromkeys(chain.from_iterable(self._prefixes), ())
        self._terms: dict[bytes, _Term] = {}
        self._masses: dict[int, tuple[list[float], Phrases]] = {}

    def resolve(self, text: str, paragraph: str = "", names: Sequence[Name] = ()) -> int | None:
        """At most one fact. A cited paragraph narrows the candidates, and the words must still be about the fact."""
        said = normal(text)
        exact = self._names.get(said)
        scores = self._scores(text, said, names) if exact is None else [(1.0, exact)]
        if paragraph:
            return _choose(scores, self._cited(labels_in(paragraph)))
        # A label inside the text may be the item's own, or only part of its reasoning.
        fact = _choose(scores, self._cited(labels_in_text(text)))
        return _choose(scores, ()) if fact is None else fact

    def _cited(self, labels: Sequence[Label]) -> tuple[int, ...]:
        """The facts under the labels. A label that the rule lacks falls back to its nearest parent."""
        cited: tuple[int, ...] = ()
        for label in labels:
            while label and label not in self._under:
                label = label[:-1]
            if label:
                self._under[label] = under = self._under[label] or _holding(self._prefixes, label)
                cited += under
        return cited

    def _scores(self, text: str, said: bytes, names: Sequence[Name]) -> list[tuple[float, int]]:
        """The facts that could be chosen, best first.

        A fact's fit grows with the weight of the words shared, and with their share of the item and of a phrase.
        """
        if request := _REQUEST.match(text):
            text = text[request.end() :]
            said = normal(text)
        names = [name for name in names if name.role and name.core in text]
        found = stressed = self._stems(said, names)
        aside = 1.0
        if (main := _ASIDE.sub(" ", text)) != text:
            stressed = self._stems(normal(main), names) or found
            # A long reason must not drown the ask.
            aside = _ASIDE_WEIGHT * min(1.0, 2 * len(stressed) / (len(found - stressed) or 1))

        supports: dict[int, float] = {}
        weights, hints, total = [], [], 0.0
        for stem in sorted(found):  # a fixed order, so that sums are the same in every process
            term = self._terms.get(stem) or self._term(stem)
            stress = 1.0 if stem in stressed else aside
            total += (weight := stress * term.weight)
            if term.facts:
                weights.append((stem, weight))
                for fact in term.facts:
                    supports[fact] = supports.get(fact, 0.0) + weight
            if term.hinted:
                hints.append((term.hinted, stress * term.hint))
        for facts, weight in hints:
            for fact in facts:
                if fact in supports:
                    supports[fact] += weight

        scores, floor = [], _CITED_FLOOR
        for fact in sorted(supports, key=supports.__getitem__, reverse=True):
            support = supports[fact]
            bound = (sqrt(support / total) if support < total else 1.0) * support / (support + 1)
            if bound < floor:
                break
            score = bound * sqrt(self._coverage(fact, weights))
            scores.append((score, fact))
            floor = max(floor, _CITED_SHARE * score)
        scores.sort(reverse=True)
        return scores

    def _stems(self, said: bytes, names: Sequence[Name]) -> set[bytes]:
        """In a terse item, a word that the rule lacks may be a clipped form of one that it has, as in "min denom"."""
        for name in names:
            whole, core, role = _forms(name)
            said = said.replace(whole, role).replace(core, role)  # "Halden Markets" and "Halden" both read "firm"
        found = stems(said)
        if len(found) <= _TERSE:
            for stem in found.difference(self._uses):
                if len(stem) >= 3 and stem.isalpha() and len(sides := self._spaced.split(b" " + stem, 2)) == 2:
                    found.remove(stem)
                    found.add(stem + sides[1].partition(b" ")[0])
        return found

    @cached_property
    def _spaced(self) -> bytes:
        return b" %b " % b" ".join(self._uses)

    def _term(self, stem: bytes) -> _Term:
        """Only the rule's own stems are kept, so replies cannot make a matcher grow without limit."""
        strength = _strengths().get(stem, 1.0)
        facts = _holding(self._vocabularies, stem) if stem in self._uses else ()
        hinted = _holding(self._hints, stem) if stem in self._hinted else ()
        if not (facts or hinted):
            return _Term(strength * _FOREIGN_WEIGHT)
        weight = self._weight(stem) if facts else strength * _FOREIGN_WEIGHT
        self._terms[stem] = term = _Term(weight, facts, strength * _HINT_WEIGHT / len(facts + hinted), hinted)
        return term

    def _coverage(self, fact: int, weights: list[tuple[bytes, float]]) -> float:
        """The largest share of any one of the fact's phrases that the item has."""
        masses, phrases = self._masses.get(fact) or self._weigh(fact)
        shared, holding = [0.0] * len(masses), phrases.holding
        for stem, weight in weights:
            for phrase in holding.get(stem, ()):
                shared[phrase] += weight
        return float(max(map(truediv, shared, masses)))

    def _weigh(self, fact: int) -> tuple[list[float], Phrases]:
        phrases = phrases_of(self._facts[fact].name, self._facts[fact].phrases)
        weight = {stem: self._weight(stem) for stem in phrases.holding}.__getitem__
        self._masses[fact] = weighed = [sum(map(weight, phrase)) for phrase in phrases.stems], phrases
        return weighed

    def _weight(self, stem: bytes) -> float:
        return _strengths().get(stem, 1.0) / sqrt(self._uses[stem])


def _holding(sets: Sequence[frozenset[Member]], member: Member) -> tuple[int, ...]:
    return tuple([number for number, members in enumerate(sets) if member in members])


def _choose(scores: list[tuple[float, int]], cited: tuple[int, ...]) -> int | None:
    """The best of the cited facts, or of all if none is cited, unless it fits badly or ties."""
    ranked = [pair for pair in scores if pair[1] in cited] if cited else scores
    if not ranked:
        return None
    score, fact = ranked[0]
    floor = max(_CITED_FLOOR, _CITED_SHARE * scores[0][0]) if cited else _UNCITED_FLOOR
    return None if score < floor or (len(ranked) > 1 and score - ranked[1][0] < 1e-9) else fact


matcher_for = remembering(Matcher, lambda facts, _: facts, shared_by=4)
"""Siblings share a matcher."""


@cache
def _strengths() -> dict[bytes, float]:
    """For the stems whose strength is not 1."""
    return dict.fromkeys(stems(folded(WEAK_WORDS)), _WEAK_WEIGHT)


@lru_cache(maxsize=8192)
def _forms(name: Name) -> tuple[bytes, bytes, bytes]:
    return normal(name.text), normal(name.core), normal(name.role)
