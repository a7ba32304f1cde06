"""Which of the rule's facts an item asks for. The matcher never sees the label, so a vague item gains nothing."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain

from market_structure_missing_facts.scoring.tokens import normal, stems, words
from market_structure_missing_facts.tasks.task import REMEMBERED_TASKS, Name, TaskFact

_LABELS = re.compile(r"(?:\(\w{1,5}\) ?)+")
_LABELS_IN_TEXT = re.compile(rf"(?<![\w)]){_LABELS.pattern}")  # not the "(f)" of "13(f) securities"
_BARE_LABEL = re.compile(r"[a-z]+|\d+")
_ASIDE = re.compile(
    r"\([^()]*\)|(?:\b(?:since|because|given that|so that|so as to|otherwise)\b|[,;] (?:which|as|if|so|and if)\b|[.?;] ).*",
    re.IGNORECASE | re.DOTALL,
)

_ASIDE_WEIGHT = 0.25
_FOREIGN_WEIGHT = 0.6
"""The weight of a word that no fact of the rule uses. A word that only one fact uses weighs 1."""
_UNCITED_FLOOR = 0.45
_CITED_FLOOR = 0.25
_CITED_SHARE = 0.75
"""A cited fact must fit the words at least this well, relative to the fact that fits them best."""

Label = tuple[str, ...]


class Matcher:
    def __init__(self, facts: tuple[TaskFact, ...]) -> None:
        indexed = [_index(fact.name, fact.phrases) for fact in facts]
        self._names = {name: fact for fact, (name, _, _) in enumerate(indexed)}
        self._phrases = [phrases for _, phrases, _ in indexed]
        self._vocabularies = [vocabulary for _, _, vocabulary in indexed]
        self._uses = Counter(chain.from_iterable(self._vocabularies))
        self._under: dict[Label, list[int]] = {}
        for number, fact in enumerate(facts):
            for label in {prefix for paragraph in fact.paragraphs for prefix in _prefixes(paragraph)}:
                self._under.setdefault(label, []).append(number)

    def resolve(self, text: str, paragraph: str = "", names: Iterable[Name] = ()) -> int | None:
        """At most one fact. A cited paragraph narrows the candidates, and the words must still be about the fact."""
        cited = self._cited(paragraph or ",".join(_LABELS_IN_TEXT.findall(text)))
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

    def _cited(self, paragraph: str) -> set[int]:
        cited: set[int] = set()
        for label in _labels(paragraph[:200]):
            while len(label) > 1 and label not in self._under:
                label = label[:-1]
            cited.update(self._under.get(label, ()))
        return cited

    def _scores(self, text: str, names: Iterable[Name]) -> dict[int, float]:
        """Each fact's fit: how much of the item is about it, times how much of one of its phrases the item has."""
        uses = self._uses
        whole, main = _with_roles(text, names), _ASIDE.sub(" ", text)
        said = stems(whole)
        stressed = said if main == text else stems(_with_roles(main, names)) or said
        emphasis = {stem: 1.0 if stem in stressed else _ASIDE_WEIGHT for stem in sorted(said)}
        weights = {stem: stress / uses[stem] for stem, stress in emphasis.items() if stem in uses}
        total = sum(weights.values()) + _FOREIGN_WEIGHT * sum([s for stem, s in emphasis.items() if stem not in uses])
        scores = {}
        for fact, vocabulary in enumerate(self._vocabularies):
            if vocabulary.isdisjoint(weights):
                continue
            precision = sum([weight for stem, weight in weights.items() if stem in vocabulary]) / total
            if precision > _CITED_FLOOR**2:
                recall = max(
                    sum([weights.get(stem, 0.0) for stem in phrase]) / sum([1 / uses[stem] for stem in phrase])
                    for phrase in self._phrases[fact]
                )
                scores[fact] = (precision * recall) ** 0.5
        return scores


matcher_for = lru_cache(maxsize=REMEMBERED_TASKS // 4)(Matcher)
"""Siblings share a matcher."""


@lru_cache(maxsize=8192)
def _index(name: str, phrases: tuple[str, ...]) -> tuple[bytes, list[list[bytes]], frozenset[bytes]]:
    stemmed = [sorted(found) for phrase in (name, *phrases) if (found := stems(normal(phrase)))]
    return normal(name), stemmed, frozenset(chain.from_iterable(stemmed))


def _with_roles(text: str, names: Iterable[Name]) -> bytes:
    """Folded text in which "Halden Markets" and "Halden" both read "firm"."""
    result = normal(text)
    for name in names:
        if name.role and name.core in text:
            for form in (name.text, name.core):
                result = result.replace(normal(form), normal(name.role))
    return result


@lru_cache(maxsize=4096)
def _labels(paragraph: str) -> Sequence[Label]:
    if runs := _LABELS.findall(paragraph.replace("（", "(").replace("）", ")")):
        return [tuple(word.decode() for word in words(run)) for run in runs]
    marks = _BARE_LABEL.findall(b" ".join(words(paragraph)).decode())
    return [tuple(mark for mark in marks if mark not in ("paragraph", "para", "section", "rule"))]


@lru_cache(maxsize=4096)
def _prefixes(paragraph: str) -> Sequence[Label]:
    (label,) = _labels(paragraph)
    return [label[:length] for length in range(1, len(label) + 1)]
