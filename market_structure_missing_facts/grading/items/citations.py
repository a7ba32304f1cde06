"""Paragraph labels as models write them: "(b)(2)", "B.2", "paragraph b2", "§ 4(b)(2)", or several at once."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from market_structure_missing_facts.grading.tokens import words

_RUN = r"(?:[(（]\w{1,5}[)）] ?)+"
_LABEL = re.compile(rf"(?:\b(\d+) ?)?({_RUN})|(?:§|\b(?:section|sec|s|article|art)\b\.?) ?(\d+)\b(?! ?[(（.])", re.I)
_SECTION = r"(?:§ ?|\b(?:section|article|paragraph) )"
_LABEL_IN_TEXT = re.compile(  # not the "(f)" of "13(f) securities", nor the "(FCA)" of a definition
    rf"(?:{_SECTION}\d*|(?<![\w)]))(?:[(（](?:[a-z]|[ivx]+|\d\d?)[)）])+|{_SECTION}\d+\b|\b\d+(?:\(\w{{1,4}}\)){{2,}}",
    re.I,
)
_BARE_MARK = re.compile(r"[a-z]+|\d+")
_NOT_MARKS = frozenset({"paragraph", "para", "section", "sec", "article", "art", "rule", "clause"})
_LONGEST = 200


class Citation(NamedTuple):
    section: str
    """Empty if none is given."""
    marks: tuple[str, ...]


def cited_among(labels: Sequence[Sequence[str]], paragraph: str) -> list[int]:
    """The positions of the labels under the citations. A paragraph that the rule lacks falls back to its parent."""
    places = [(number, place) for number, own in enumerate(labels) for label in own for place in _citations_in(label)]
    cited: set[int] = set()
    for section, marks in _citations_in(paragraph[:_LONGEST]):
        # A section that the labels lack may be the rule's own number, as in "Rule 611(b)".
        within = [(number, place) for number, place in places if section and place.section == section]
        for length in range(len(marks), -1 if within else 0, -1):
            if under := [number for number, place in within or places if place.marks[:length] == marks[:length]]:
                cited.update(under)
                break
    return sorted(cited)


def labels_in(text: str) -> str:
    return ", ".join(_LABEL_IN_TEXT.findall(text))


def without_citations(text: str) -> str:
    return _LABEL_IN_TEXT.sub(" ", text)


@lru_cache(maxsize=1024)
def _citations_in(paragraph: str) -> tuple[Citation, ...]:
    if labels := _LABEL.findall(paragraph):
        return tuple(Citation(section or alone, tuple(words(run))) for section, run, alone in labels)
    marks = [mark for mark in _BARE_MARK.findall(" ".join(words(paragraph))) if mark not in _NOT_MARKS]
    section = marks.pop(0) if marks and marks[0].isdigit() else ""
    return (Citation(section, tuple(marks)),)
