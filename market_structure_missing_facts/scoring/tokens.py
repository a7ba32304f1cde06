"""Text as comparable words. Case, spacing, punctuation and Unicode form make no difference."""

import re
import unicodedata
from functools import cache, lru_cache

import Stemmer

from market_structure_missing_facts.scoring.lexicon import OWN_STEMS, STOP_WORDS, SYNONYMS

BREAK = "\x1f"
"""Survives `folded`, so that many pieces of one text can be folded in one pass."""

_ASCII = bytes(
    byte if byte > 127 or byte == ord(BREAK) else ord(chr(byte).lower() if chr(byte).isalnum() else " ")
    for byte in range(256)
)
_INVISIBLE = re.compile("[\u00ad\u200b-\u200d\u2060\ufeff]")
_RUN = re.compile(r".?[^\x00-\x7f]{1,64}")
"""Normalising is quadratic in a run of combining marks, so it is done in short pieces."""
_OTHER = re.compile(r"[^\w\x00-\x7f]")

_STOP_WORDS = frozenset(STOP_WORDS.encode().split())


def folded(text: str) -> bytes:
    if not text.isascii():
        text = _RUN.sub(lambda run: unicodedata.normalize("NFKC", run[0]), _INVISIBLE.sub("", text))
        text = _OTHER.sub(" ", text.casefold())
    return text.encode().translate(_ASCII)


def words(text: str) -> list[bytes]:
    return folded(text.replace(BREAK, " ")).split()


def normal(text: str) -> bytes:
    """The words, with one space around each, so that `in` respects word boundaries."""
    return b" %b " % b" ".join(words(text))


def stems(text: bytes) -> set[bytes]:
    """The content words of folded text."""
    return {_stem(word[:40]) for word in text.split() if word not in _STOP_WORDS}


@lru_cache(maxsize=65536)
def _stem(word: bytes) -> bytes:
    stem = _plain_stem(word.decode(errors="ignore"))
    return _meanings().get(stem, stem).encode()


def _plain_stem(word: str) -> str:
    if word.removesuffix("s") in OWN_STEMS.split():
        return word.removesuffix("s")
    # A stemmer is not thread-safe, and making one costs only a microsecond.
    return str(Stemmer.Stemmer("english", 0).stemWord(word))


@cache
def _meanings() -> dict[str, str]:
    groups = [[_plain_stem(word) for word in line.split()] for line in SYNONYMS.splitlines()]
    return {stem: group[0] for group in groups for stem in group}
