"""Paragraph labels as models write them: "(b)(2)", "B.2", "paragraph b2", or several at once."""

import re
from collections.abc import Sequence
from functools import lru_cache

from market_structure_missing_facts.grading.tokens import words

Label = tuple[str, ...]

_RUN = re.compile(r"(?:[(（]\w{1,5}[)）] ?)+")
_RUN_IN_TEXT = re.compile(rf"(?<![\w)]){_RUN.pattern}")  # not the "(f)" of "13(f) securities"
_BARE_MARK = re.compile(r"[a-z]+|\d+")
_LONGEST = 200


def labels_in(paragraph: str) -> Sequence[Label]:
    return _labels(paragraph[:_LONGEST])


def labels_in_text(text: str) -> Sequence[Label]:
    return labels_in(",".join(_RUN_IN_TEXT.findall(text))) if "(" in text else ()


@lru_cache(maxsize=8192)
def prefixes(paragraphs: tuple[str, ...]) -> frozenset[Label]:
    """The labels, and every paragraph that they lie under."""
    labels = (_labels(paragraph)[0] for paragraph in paragraphs)
    return frozenset(label[:length] for label in labels for length in range(1, len(label) + 1))


@lru_cache(maxsize=4096)
def _labels(paragraph: str) -> Sequence[Label]:
    if runs := _RUN.findall(paragraph):
        return [tuple(word.decode() for word in words(run)) for run in runs]
    marks = _BARE_MARK.findall(b" ".join(words(paragraph)).decode())
    return [tuple(mark for mark in marks if mark not in ("paragraph", "para", "section", "rule"))]
