"""A fact's words as stems. They are the same in every rule that tests the fact, so they are worked out once."""

from functools import lru_cache

from msgspec import Struct

from market_structure_missing_facts.grading.tokens import folded, normal, stems


class Vocabulary(Struct, frozen=True, gc=False):
    name: bytes
    stems: frozenset[bytes]
    hints: frozenset[bytes]


class Phrases(Struct, frozen=True, gc=False):
    """Needed only for a fact that comes near to being chosen."""

    stems: tuple[tuple[bytes, ...], ...]
    holding: dict[bytes, tuple[int, ...]]
    """The phrases that hold each stem."""


@lru_cache(maxsize=8192)
def vocabulary_of(name: str, phrases: tuple[str, ...], hints: str) -> Vocabulary:
    own = frozenset(stems(folded(" ".join((name, *phrases)))))
    return Vocabulary(normal(name), own, frozenset(stems(folded(hints)) - own))


@lru_cache(maxsize=8192)
def phrases_of(name: str, phrases: tuple[str, ...]) -> Phrases:
    stemmed = tuple(filter(None, map(_phrase_stems, (name, *phrases))))
    holding: dict[bytes, tuple[int, ...]] = {}
    for number, phrase in enumerate(stemmed):
        for stem in phrase:
            holding[stem] = (*holding.get(stem, ()), number)
    return Phrases(stemmed, holding)


@lru_cache(maxsize=32768)
def _phrase_stems(phrase: str) -> tuple[bytes, ...]:
    return tuple(sorted(stems(folded(phrase))))
