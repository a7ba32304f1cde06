"""How a quote differs from one passage. The alignment is fuzzy; values, names and negations are checked exactly."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence, Set
from enum import IntEnum
from typing import NamedTuple

from rapidfuzz.distance import LCSseq

from market_structure_missing_facts.grading.passages import UNITS, Passage
from market_structure_missing_facts.grading.phrases import (
    NEGATIONS,
    Phrase,
    content,
    is_respelling,
    phrases_of,
    root,
    spaced,
    word_set,
)
from market_structure_missing_facts.model.facts import Variable

REPORTING = word_set(
    "scenario file record records text memo note notes source quote quoted evidence statement sentence line passage "
    "fact facts paragraph section says said say states stated show shows showed indicate indicates confirms confirmed "
    "verified established found reads according see emphasis added"
)
"""Words that say only where a quote comes from."""
_LIMITS = word_set(
    "more less fewer least most over under above below before after within inside outside between until only all every "
    "some any except almost nearly will would may might plans former formerly previously allegedly falsely lacks"
)
_QUANTITIES = word_set(
    "zero one two three four five six seven eight nine ten eleven twelve fifteen twenty thirty forty fifty sixty "
    "ninety hundred thousand million billion trillion minus half twice first second third last next seconds minutes "
    "hour hours day days week weeks month months quarter year years january february march april june july august "
    "september october november december"
)
_DIRECTIONS = word_set("to from by and or")
_CURRENCIES = word_set("usd eur gbp")
_NEGATING_PREFIXES = ("un", "in", "im", "ir", "il", "non", "dis", "de")
WORDS_PER_STRAY = 5


class Fidelity(IntEnum):
    """From best to worst."""

    VERBATIM = 0
    SLIPPED = 1
    """Words are dropped, misspelt or added, and the sense is the same."""
    REWORDED = 2
    """A word is replaced, and nothing shows whether the sense changed."""
    CHANGED = 3


class Terms(NamedTuple):
    """The words of a task that a quote's words are checked against."""

    names: Set[str]
    cores: Set[str]
    """The drawn part of each name, which may not even be misspelt."""
    roles: Set[str]
    """They may stand in for a name."""
    variables: Sequence[Variable]
    """Those that the passage is about."""

    def tested(self) -> set[str]:
        """Roots of the words in which the rule tests them."""
        texts = [text for variable in self.variables for text in (variable.name, *variable.phrases, *variable.bands)]
        return set(map(root, content(phrases_of(" ".join(texts)))))


class Alignment(NamedTuple):
    passage: Passage
    kept: frozenset[int]
    fidelity: Fidelity
    before: list[Phrase]
    after: list[Phrase]
    """With `before`, the phrases at the quote's ends that are not from this passage."""


def align(quote: list[Phrase], passage: Passage, terms: Terms, elided: bool) -> Alignment:
    first, last = _own_phrases(quote, passage)
    own = quote[first:last]
    said = content(own)
    if (found := passage.spaced.find(spaced(own))) >= 0:
        start = len(content([passage.spaced[:found].split()]))
        kept, fidelity = frozenset(range(start, start + len(said))), Fidelity.VERBATIM
    else:
        kept, fidelity = _compare(said, passage, terms, elided)
        if fidelity is Fidelity.SLIPPED and _is_only_trimmed(own, passage, elided):
            fidelity = Fidelity.VERBATIM
    return Alignment(passage, kept, fidelity, quote[:first], quote[last:])


def _own_phrases(quote: list[Phrase], passage: Passage) -> tuple[int, int]:
    """The run of phrases that best fits the passage. A phrase belongs if over two fifths of its words match."""
    if len(quote) == 1 or spaced(quote) in passage.spaced:
        return 0, len(quote)

    def fit(first: int, last: int) -> tuple[int, bool]:
        said = content(quote[first:last])
        return 5 * LCSseq.similarity(said, passage.words) - 2 * len(said), spaced(quote[first:last]) in passage.spaced

    first = max(range(len(quote)), key=lambda first: fit(first, len(quote)))
    last = max(range(len(quote), first, -1), key=lambda last: fit(first, last))
    return max(range(last), key=lambda first: fit(first, last)), last


def _is_only_trimmed(own: list[Phrase], passage: Passage, elided: bool) -> bool:
    """Whether all that differs is a leading "the scenario says", or what an ellipsis leaves out."""
    said = spaced(own).split()
    while said and (said[0] in REPORTING or not content([said[:1]])):
        said.pop(0)
    if elided:
        return bool(LCSseq.similarity(said, passage.spaced.split()) == len(said))
    return spaced([said]) in passage.spaced


def _compare(said: list[str], passage: Passage, terms: Terms, elided: bool) -> tuple[frozenset[int], Fidelity]:
    kept: set[int] = set()
    worst, strays = Fidelity.SLIPPED, 0
    dropped_inside: list[int] = []
    for added, places, is_inside in _gaps(said, passage.words, kept):
        for place in list(places):
            twin = next((word for word in added if is_respelling(word, passage.words[place])), None)
            if twin and not {twin, passage.words[place]} & terms.cores and twin not in NEGATIONS:
                added.remove(twin)
                places.remove(place)
                kept.add(place)
        dropped_inside += places if is_inside else []
        dropped = [passage.words[place] for place in places]
        if len(_CURRENCIES.intersection([*added, *dropped])) > 1:
            worst = Fidelity.CHANGED
        added = [word for word in added if word not in REPORTING and word not in UNITS and word not in terms.roles]
        strays += len(added)
        worst = max(worst, _judge(added, dropped, passage, terms))

    touched = {passage.phrase_at[place] for place in kept}
    lost = {passage.words[place] for place in dropped_inside if passage.phrase_at[place] in touched}
    cuts_figure = any(
        value.statement.is_figure
        and not kept.isdisjoint(value.places)
        and any(place in value.places and passage.words[place] not in UNITS for place in dropped_inside)
        for value in passage.values
    )
    is_garbled = not elided and (cuts_figure or not lost.isdisjoint(_LIMITS) or len(dropped_inside) > len(kept))
    if is_garbled or not lost.isdisjoint(NEGATIONS) or strays > max(len(kept) // WORDS_PER_STRAY, len(kept) > 2):
        worst = Fidelity.CHANGED
    return frozenset(kept), worst if kept else Fidelity.CHANGED


def _gaps(said: list[str], words: list[str], kept: set[int]) -> Iterator[tuple[list[str], list[int], bool]]:
    """Adds the matched places to `kept`, and yields each gap's added words, dropped places, and whether it is inside.

    The match is made in the shortest stretch that holds it. Words added at an end replace the words next to it.
    """
    best = LCSseq.similarity(said, words)
    end = bisect_left(range(len(words)), True, key=lambda end: LCSseq.similarity(said, words[:end]) == best)
    start = bisect_left(range(end), True, key=lambda at: LCSseq.similarity(said, words[at + 1 : end]) < best)
    blocks = [block for block in LCSseq.editops(said, words[start:end]).as_matching_blocks() if block.size]
    word_at, place = 0, None
    for block in blocks:
        first = start + block.b
        kept.update(range(first, first + block.size))
        since = max(0, first - block.a) if place is None else place
        yield said[word_at : block.a], list(range(since, first)), place is not None
        word_at, place = block.a + block.size, first + block.size
    place = place or 0
    yield said[word_at:], list(range(place, min(len(words), place + len(said) - word_at))), False


def _judge(added: Sequence[str], dropped: Sequence[str], passage: Passage, terms: Terms) -> Fidelity:
    def is_exact(word: str) -> bool:
        return not word.isalpha() or any(word in group for group in (NEGATIONS, _LIMITS, _QUANTITIES, terms.names))

    if any(map(is_exact, added)):
        return Fidelity.CHANGED
    replaced = [word for word in dropped if word not in REPORTING and word not in UNITS]
    if not added or not replaced:
        return Fidelity.SLIPPED
    tested = terms.tested()
    telling = any(root(word) in tested or word in _DIRECTIONS for word in [*added, *replaced])
    reversed_ = any(
        prefix + one == other or prefix + other == one
        for prefix in _NEGATING_PREFIXES
        for one in added[:WORDS_PER_STRAY]
        for other in replaced
    )
    is_changed = telling or reversed_ or any(is_exact(word) or word in passage.proper_nouns for word in replaced)
    return Fidelity.CHANGED if is_changed else Fidelity.REWORDED
