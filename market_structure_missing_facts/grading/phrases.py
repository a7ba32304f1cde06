"""Text as phrases of words, keeping all that changes its sense: figures whole, units, signs and negations."""

import re

from rapidfuzz.distance import OSA

from market_structure_missing_facts.grading.tokens import words

Phrase = list[str]


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


SMALL = word_set(
    "the a an that which who this these of in on at for as with is are was were be been being has have had do does did "
    "its it their they s also sic"
)
"""Words that a quote may drop, add or swap."""
NEGATIONS = word_set("no not non never neither nor none without nobody nothing nowhere unable")
OPENERS = word_set(
    "that which who whose whether but and with without because so since although though while unless instead rather"
)
"""Words that begin a new phrase, and so end the reach of a negation."""

_SPELLED = {
    "%": " percent ",
    "$": " usd ",
    "€": " eur ",
    "£": " gbp ",
    ".": "point",
    ",": "",
    "-": " minus ",
    "−": " minus ",
}
_SIGNS = re.compile(
    r"[%$€£.,−-](?:(?<=[%$€£])|(?<=\d\.)(?=\d)|(?<=\d,)(?=\d{3}(?!\d))|(?<=[−-])(?<![\w-].)(?=[$€£]?\d))"
)
"""A unit, a decimal point, a comma between thousands, or a minus sign."""
_PARAGRAPH = re.compile(r"(?:\((?:[a-zA-Z]|\d{1,2}|[ivx]{1,4})\))++")
_BRACKETED_LETTERS = re.compile(r"\[(\w{1,2})\](?=\w)|(?<=\w)\[(\w{1,3})\]")
_BREAK = re.compile(r"""[,;:()\[\]"“”—–|…\n=>]|\s[-/]+\s|\.(?:\s|\.)|\s['‘]|['’]\s""")
_SIBILANTS = str.maketrans("cz", "ss")
_STUMPS = {"can": "can", "won": "will"}


def phrases_of(text: str) -> list[Phrase]:
    """A paragraph's label becomes the word "paragraph", so that it is not mistaken for a figure."""
    text = _PARAGRAPH.sub(" paragraph ", _BRACKETED_LETTERS.sub(r"\1\2", text)) if "(" in text or "[" in text else text
    text = _SIGNS.sub(lambda sign: _SPELLED[sign[0]], text)
    phrases: list[Phrase] = []
    for part in _BREAK.split(text):
        phrase: Phrase = []
        for word in words(part):
            if word in OPENERS and phrase:
                phrases.append(phrase)
                phrase = []
            if word == "t" and phrase and phrase[-1][1:].endswith("n"):  # "isn't" arrives as "isn" and "t"
                phrase[-1:] = [_STUMPS.get(phrase[-1], phrase[-1][:-1]), "not"]
            else:
                phrase += ["can", "not"] if word == "cannot" else [word]
        if phrase:
            phrases.append(phrase)
    return phrases


def flat(phrases: list[Phrase]) -> list[str]:
    return [word for phrase in phrases for word in phrase]


def content(phrases: list[Phrase]) -> list[str]:
    return [word for phrase in phrases for word in phrase if word not in SMALL]


def spaced(phrases: list[Phrase]) -> str:
    """The words, with one space around each, so that `in` respects word boundaries."""
    return f" {' '.join(flat(phrases))} "


def root(word: str) -> str:
    """The word without an ending that is mere grammar. Unlike a stem, it keeps "employer" from "employee"."""
    for ending in ("ies", "ied", "ing", "es", "ed", "s", "e", "y"):
        if word.endswith(ending) and len(word) > len(ending) + 2:
            return word[: -len(ending)]
    return word


def is_respelling(word: str, other: str) -> bool:
    """Whether two words differ only in grammar, by one letter added or two swapped, or as licence and license."""
    if not (word.isalpha() and other.isalpha()) or word[0] != other[0]:
        return False
    is_swap = sorted(word.translate(_SIBILANTS)) == sorted(other.translate(_SIBILANTS))
    is_typo = min(len(word), len(other)) > 4 and (len(word) != len(other) or is_swap)
    return root(word) == root(other) or (is_typo and OSA.distance(word, other) == 1)
