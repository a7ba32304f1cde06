"""A file's text as it is written, with a record of what each row and sentence states."""

from collections.abc import Sequence
from typing import NamedTuple

from market_structure_missing_facts.model.facts import Range
from market_structure_missing_facts.model.task import Statement
from market_structure_missing_facts.writing.records.saying import FIGURE
from market_structure_missing_facts.writing.rule_text import sentence_case


class Entry(NamedTuple):
    """One cell of a row."""

    text: str
    fact: int | None = None
    value: int | None = None
    """None if the cell rules nothing out."""


class Page:
    def __init__(self) -> None:
        self._parts: list[str] = []
        self._length = 0
        self.statements: list[Statement] = []

    @property
    def text(self) -> str:
        return "".join(self._parts)

    def write(self, text: str) -> None:
        self._parts.append(text)
        self._length += len(text)

    def row(self, entries: Sequence[Entry], separator: str) -> None:
        """A line of a table, or of an extract if the separator is a comma."""
        self.write("\n")
        opening, closing = ("", "") if separator == "," else ("| ", " |")
        texts = [f'"{e.text}"' if separator == "," and "," in e.text else e.text for e in entries]
        start, line = self._length, opening + separator.join(texts) + closing
        at = start + len(opening)
        for text, (_, fact, value) in zip(texts, entries, strict=True):
            if fact is not None and text:
                self.statements.append(
                    Statement(start, start + len(line), at, at + len(text), True, fact, _only(value))
                )
            at += len(text) + len(separator)
        self.write(line)

    def sentence(self, clause: str, fact: int | None = None, value: int | None = None, figure: str = "") -> None:
        self.write("\n- ")
        before, found, after = sentence_case(clause).partition(FIGURE)
        start, text = self._length, f"{before}{figure if found else ''}{after}."
        span = (start + len(before), start + len(before + figure)) if found else (start, start + len(text) - 1)
        self.statements.append(Statement(start, start + len(text), *span, bool(found), fact, _only(value)))
        self.write(text)


def _only(value: int | None) -> Range | None:
    return None if value is None else Range(value, value)
