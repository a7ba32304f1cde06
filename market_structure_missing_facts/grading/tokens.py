"""Text as comparable words. Case, spacing, punctuation and Unicode form make no difference."""

import re
import unicodedata
from functools import lru_cache

import Stemmer

from market_structure_missing_facts.grading.lexicon import OWN_STEMS, STOP_WORDS, SYNONYMS

_WORD = re.compile(r"[^\W_]+")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200d\u2060\ufeff]")
_NON_ASCII_RUN = re.compile(r".?[^\x00-\x7f]{1,64}")
"""Normalising is quadratic in a run of combining marks, so it is done in short pieces."""
_STOP_WORDS = frozenset(STOP_WORDS.split())
_LONGEST_WORD = 40


def words(text: str) -> list[str]:
    if not text.isascii():
        text = _NON_ASCII_RUN.sub(lambda run: unicodedata.normalize("NFKC", run[0]), _INVISIBLE.sub("", text))
    return _WORD.findall(text.casefold())


def normal(text: str) -> str:
    """The words, with one space around each, so that `in` respects word boundaries."""
    return f" {' '.join(words(text))} "


def stems(text: str) -> set[str]:
    """The content words, with one stem for all the words of a line of `SYNONYMS`."""
    found = (_stem(word[:_LONGEST_WORD]) for word in words(text) if word not in _STOP_WORDS)
    return {_MEANINGS.get(stem, stem) for stem in found}


@lru_cache(maxsize=1 << 16)
def _stem(word: str) -> str:
    if word.removesuffix("s") in OWN_STEMS.split():
        return word.removesuffix("s")
    # A stemmer is not thread-safe, and making one costs only a microsecond.
    return str(Stemmer.Stemmer("english", 0).stemWord(word))


_MEANINGS = {_stem(word): _stem(line.split()[0]) for line in SYNONYMS.splitlines() for word in line.split()}
