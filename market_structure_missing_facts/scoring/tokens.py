"""Text as comparable words. Case, spacing, punctuation and Unicode form make no difference."""

import re
import unicodedata
from functools import lru_cache

import Stemmer

BREAK = "\x1f"
"""Survives `folded`, so that many pieces of one text can be folded in one pass."""

_ASCII = bytes(
    byte if byte > 127 or byte == ord(BREAK) else ord(chr(byte).lower() if chr(byte).isalnum() else " ")
    for byte in range(256)
)
_INVISIBLE = re.compile("[\u00ad\u200b-\u200d\u2060\ufeff]")
_OTHER = re.compile(r"[^\w\x00-\x7f]")

_STOP_WORDS = frozenset(
    b"""a about also an and any are as at be been being by can could did do does each either for from had has have how
    if in into is it its itself know least less more need needed neither no nor not of on or other please s so such t
    than that the their them there these they this those to under unknown us was we were what when where whether which
    while who whom will with would yes confirm confirmation unconfirmed actual actually currently current specifically
    i e ie eg g fact information stated scenario paragraph doesn isn wasn hasn didn""".split()
)
_OWN_STEMS = {  # the stemmer would merge these with words that mean something else here
    b"marketable": b"marketable",
    b"marketing": b"marketing",
    b"marketed": b"marketing",
    b"secured": b"secured",
    b"officer": b"officer",
    b"officers": b"officer",
}


def folded(text: str) -> bytes:
    if not text.isascii():
        text = _OTHER.sub(" ", unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)).casefold())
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
    # A stemmer is not thread-safe, and making one costs only a microsecond.
    return _OWN_STEMS.get(word) or Stemmer.Stemmer("english", 0).stemWord(word.decode(errors="ignore")).encode()
