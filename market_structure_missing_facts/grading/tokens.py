"""Text as comparable words. Case, spacing, punctuation and Unicode form make no difference."""

import re
import unicodedata
from functools import cache

import Stemmer

from market_structure_missing_facts.grading.lexicon import OWN_STEMS, STOP_WORDS, SYNONYMS

BREAK = "\x1f"
"""Survives `folded` with `KEEPING_BREAKS`, so that many pieces of one text can be folded in one pass."""

_ASCII = bytes(byte if byte > 127 else ord(chr(byte).lower() if chr(byte).isalnum() else " ") for byte in range(256))
KEEPING_BREAKS = _ASCII[: ord(BREAK)] + BREAK.encode() + _ASCII[ord(BREAK) + 1 :]
_COMMON_SIGNS = "€£§’‘“”–—"
"""Most text has nothing else beyond ASCII, and without these it needs no normalising."""
_INVISIBLE = re.compile("[\u00ad\u200b-\u200d\u2060\ufeff]")
_RUN = re.compile(r".?[^\x00-\x7f]{1,64}")
"""Normalising is quadratic in a run of combining marks, so it is done in short pieces."""
_OTHER = re.compile(r"[^\w\x00-\x7f]")

_STOP_WORDS = frozenset(STOP_WORDS.encode().split())
_LONGEST_WORD = 40


def folded(text: str, table: bytes = _ASCII) -> bytes:
    if not text.isascii():
        for sign in _COMMON_SIGNS:
            text = text.replace(sign, " ")
    if not text.isascii():
        text = _RUN.sub(lambda run: unicodedata.normalize("NFKC", run[0]), _INVISIBLE.sub("", text))
        text = _OTHER.sub(" ", text.casefold())
    return text.encode().translate(table)


def words(text: str) -> list[bytes]:
    return folded(text).split()


def normal(text: str) -> bytes:
    """The words, with one space around each, so that `in` respects word boundaries."""
    return b" %b " % b" ".join(words(text))


def stems(text: bytes) -> set[bytes]:
    """The content words of folded text."""
    found = set(map(_stem, text.split()))
    found.discard(b"")
    return found


class _Stems(dict[bytes, bytes]):
    """Each word's stem, which is empty for a stop word. It keeps no long word, and starts afresh when full."""

    def __missing__(self, word: bytes) -> bytes:
        if len(word) > _LONGEST_WORD:
            return self[word[:_LONGEST_WORD]]
        if len(self) >= 1 << 16:
            self.clear()
        plain = "" if word in _STOP_WORDS else _plain_stem(word.decode(errors="ignore"))
        self[word] = stem = _meanings().get(plain, plain).encode()
        return stem


_stem = _Stems().__getitem__


def _plain_stem(word: str) -> str:
    if word.removesuffix("s") in OWN_STEMS.split():
        return word.removesuffix("s")
    # A stemmer is not thread-safe, and making one costs only a microsecond.
    return str(Stemmer.Stemmer("english", 0).stemWord(word))


@cache
def _meanings() -> dict[str, str]:
    groups = [[_plain_stem(word) for word in line.split()] for line in SYNONYMS.splitlines()]
    return {stem: group[0] for group in groups for stem in group}
