"""Which of the rule's variables an item asks for. The matcher never sees the label, so a vague item gains nothing."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain
from math import fsum, sqrt

from market_structure_missing_facts.grading.citations import Citation, citations_in, citations_in_text
from market_structure_missing_facts.grading.lexicon import WEAK_WORDS
from market_structure_missing_facts.grading.tokens import normal, stems
from market_structure_missing_facts.grading.vocabulary import Vocabulary, vocabulary_of
from market_structure_missing_facts.model.facts import Variable
from market_structure_missing_facts.model.task import Party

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
_TIE = 1e-9
_WEAK_STEMS = stems(WEAK_WORDS)


class Matcher:
    def __init__(self, variables: Sequence[Variable], parties: Sequence[Party] = ()) -> None:
        self._parties = [party for party in parties if party.role]
        self._vocabularies = [vocabulary_of(each.name, each.phrases, each.hints) for each in variables]
        self._by_name = {vocabulary.name: number for number, vocabulary in enumerate(self._vocabularies)}
        self._users = Counter(chain.from_iterable(vocabulary.stems for vocabulary in self._vocabularies))
        """For each stem, how many variables have it in a phrase."""
        self._paragraphs = [citations_in(",".join(each.paragraphs)) for each in variables]

    def resolve(self, text: str, paragraph: str = "") -> int | None:
        """At most one variable. A cited paragraph narrows the candidates, and the words must still be about it."""
        named = self._by_name.get(normal(text))
        fits = self._fits(text) if named is None else {named: 1.0}
        if paragraph:
            return _choose(fits, self._cited(citations_in(paragraph)))
        # A label inside the text may be the item's own, or only part of its reasoning.
        variable = _choose(fits, self._cited(citations_in_text(text)))
        return _choose(fits, set()) if variable is None else variable

    def _cited(self, citations: Sequence[Citation]) -> set[int]:
        """The variables under the citations. A paragraph that the rule lacks falls back to its nearest parent."""
        cited: set[int] = set()
        for citation in citations:
            parents = (self._under(citation[:length]) for length in range(len(citation), 0, -1))
            cited.update(next(filter(None, parents), ()))
        return cited

    def _under(self, citation: Citation) -> list[int]:
        return [
            number
            for number, paragraphs in enumerate(self._paragraphs)
            if any(paragraph[: len(citation)] == citation for paragraph in paragraphs)
        ]

    def _fits(self, text: str) -> dict[int, float]:
        """How well each variable that shares a word with the item fits it, from 0 to 1."""
        emphasis = self._emphasis(text)
        return {
            number: self._fit(vocabulary, emphasis)
            for number, vocabulary in enumerate(self._vocabularies)
            if not vocabulary.stems.isdisjoint(emphasis)
        }

    def _fit(self, vocabulary: Vocabulary, emphasis: dict[str, float]) -> float:
        """It grows with the weight of the words shared, and with their share of the item and of one phrase."""
        weights = {stem: stress * self._weight(stem) for stem, stress in emphasis.items()}
        hinted = (emphasis[stem] * self._hint_weight(stem) for stem in vocabulary.hints & emphasis.keys())
        support = fsum(weights[stem] for stem in vocabulary.stems & weights.keys()) + fsum(hinted)
        share_of_item = min(1.0, support / fsum(weights.values()))
        share_of_phrase = max(
            fsum(weights[stem] for stem in phrase & weights.keys()) / fsum(map(self._weight, phrase))
            for phrase in vocabulary.phrases
        )
        return sqrt(share_of_item * share_of_phrase) * support / (support + 1)

    def _emphasis(self, text: str) -> dict[str, float]:
        """The item's stems: 1 for those of the ask itself, and less for those of an aside."""
        if request := _REQUEST.match(text):
            text = text[request.end() :]
        everything = self._stems(text, text)
        main = self._stems(_ASIDE.sub(" ", text), text) or everything
        # A long reason must not drown the ask.
        aside = _ASIDE_WEIGHT * min(1.0, 2 * len(main) / (len(everything - main) or 1))
        return {stem: 1.0 if stem in main else aside for stem in everything}

    def _stems(self, part: str, text: str) -> set[str]:
        said = normal(part)
        for name, core, role in self._parties:
            if core in text:  # "Halden Markets" and "Halden" both read "firm"
                said = said.replace(normal(name), normal(role)).replace(normal(core), normal(role))
        found = stems(said)
        return set(map(self._unclipped, found)) if len(found) <= _TERSE else found

    def _unclipped(self, stem: str) -> str:
        """A word that the rule lacks may be a clipped form of one that it has, as in "min denom"."""
        if stem in self._users or len(stem) < 3 or not stem.isalpha():
            return stem
        longer = [known for known in self._users if known.startswith(stem)]
        return longer[0] if len(longer) == 1 else stem

    def _weight(self, stem: str) -> float:
        return _strength(stem) / sqrt(self._users[stem]) if stem in self._users else _strength(stem) * _FOREIGN_WEIGHT

    def _hint_weight(self, stem: str) -> float:
        users = self._users[stem] + sum(stem in vocabulary.hints for vocabulary in self._vocabularies)
        return _strength(stem) * _HINT_WEIGHT / users


def _strength(stem: str) -> float:
    return _WEAK_WEIGHT if stem in _WEAK_STEMS else 1.0


def _choose(fits: dict[int, float], cited: set[int]) -> int | None:
    """The best of the cited variables, or of all if none is cited, unless it fits badly or ties."""
    candidates = {variable: fit for variable, fit in fits.items() if variable in cited or not cited}
    if not candidates:
        return None
    floor = max(_CITED_FLOOR, _CITED_SHARE * max(fits.values())) if cited else _UNCITED_FLOOR
    best = max(candidates.values())
    winners = [variable for variable, fit in candidates.items() if best - fit < _TIE]
    return winners[0] if best >= floor and len(winners) == 1 else None
