"""A content word with all that matching needs to know about it."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from market_structure_missing_facts.grading.items.embedding import Vectors, directions, vector_of
from market_structure_missing_facts.grading.lexicon import REQUEST_WORDS, SHORTHAND, VAGUE_WORDS
from market_structure_missing_facts.grading.tokens import stems

FULL = 10
"""The weight of an ordinary word. Weights are whole numbers, to keep sums exact."""
_REQUEST_WEIGHT = 7
_FIGURE_WEIGHT = 5
_LONGEST_WORD = 24

_REQUEST_STEMS = stems(REQUEST_WORDS)
_VAGUE_STEMS = stems(VAGUE_WORDS) | _REQUEST_STEMS
_LONG_FORMS = {short: long for short, *long in map(str.split, re.split(r"[|\n]", SHORTHAND.strip()))}


class Term(NamedTuple):
    stem: int
    """A checksum, so that arrays can compare it."""
    weight: int
    is_vague: bool
    vector: Vectors
    direction: Vectors


def terms_in(words: Iterable[str]) -> dict[str, Term]:
    return {word: term for word in words if (term := term_of(word))}


def spelled_out(words: Iterable[str]) -> list[str]:
    """The words, with each short form followed by what it stands for."""
    return [each for word in words for each in (word, *_LONG_FORMS.get(word, ()))]


@lru_cache(maxsize=1 << 13)
def term_of(word: str) -> Term | None:
    """None for a stop word."""
    if not (found := stems(word)):
        return None
    stem = min(found)
    is_figure = word.isdigit()
    weight = _FIGURE_WEIGHT if is_figure else _REQUEST_WEIGHT if stem in _REQUEST_STEMS else FULL
    # The table knows only single digits, so it finds all figures alike.
    vector = vector_of(word[:_LONGEST_WORD]) * (not is_figure)
    return Term(crc32(stem.encode()), weight, is_figure or stem in _VAGUE_STEMS, vector, directions(vector[None])[0])
