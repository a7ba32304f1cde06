"""Paragraph labels as models write them: "(b)(2)", "B.2", "paragraph b2", or several at once."""

import re

from market_structure_missing_facts.grading.tokens import normal, words

Citation = tuple[str, ...]

_RUN = re.compile(r"(?:[(（]\w{1,5}[)）] ?)+")
_RUN_IN_TEXT = re.compile(rf"(?<![\w)]){_RUN.pattern}")  # not the "(f)" of "13(f) securities"
_BARE_MARK = re.compile(r"[a-z]+|\d+")
_LONGEST = 200


def citations_in(paragraph: str) -> list[Citation]:
    paragraph = paragraph[:_LONGEST]
    if runs := _RUN.findall(paragraph):
        return [tuple(words(run)) for run in runs]
    marks = _BARE_MARK.findall(normal(paragraph))
    return [tuple(mark for mark in marks if mark not in ("paragraph", "para", "section", "rule"))]


def citations_in_text(text: str) -> list[Citation]:
    return citations_in(",".join(_RUN_IN_TEXT.findall(text)))
