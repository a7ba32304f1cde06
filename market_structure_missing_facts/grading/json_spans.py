"""One pass over prose to find its JSON objects. The spans are disjoint, so decoding them all is linear too."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_START = re.compile(r'\{\s*+"')
_RUN = re.compile(r'(?:"(?:[^"\\\n]++|\\.)*+"|[\s,:\[\]0-9.eE+-]++|true|false|null)*+', re.ASCII)
"""All that JSON allows between one brace and the next."""
_QUOTE = r"""\\?["'“”‘’`]"""
_KEY = r"(?:missing[ _-]?(?:facts?|info(?:rmation)?)|conclusion)"
_ANSWER_KEY = re.compile(
    rf"(?<=[{{,])\s*+(?:{_QUOTE})?{_KEY}(?:{_QUOTE})?\s*+[:=]|{_QUOTE}{_KEY}{_QUOTE}\s*+:", re.IGNORECASE
)
_LANDMARK = re.compile(rf"[{{}}]|\]\s*+```|(?P<key>{_ANSWER_KEY.pattern})", re.IGNORECASE)


class AnswerSpan(NamedTuple):
    start: int
    end: int | None
    """None if the object is never closed."""


def object_spans(text: str) -> Iterator[str]:
    """The outermost balanced objects made of JSON's tokens. A stray brace or quote hides nothing after it."""
    return (text[start:end] for start, end in _objects(text))


def answer_spans(text: str) -> Iterator[AnswerSpan]:
    """The objects that have one of an answer's keys, in JSON or anything like it.

    Between true JSON objects, quotation marks cannot be trusted, so there braces are simply paired.
    """
    opened: list[int] = []
    depth = 0  # of the open object that has an answer's key, if any
    position = 0
    for start, end in [*_objects(text), (len(text), len(text))]:
        for mark in _LANDMARK.finditer(text, position, start):
            if mark["key"]:
                depth = len(opened)  # the innermost, so that an abandoned draft does not swallow the answer after it
            elif mark[0] == "{":
                opened.append(mark.start())
            elif depth and (len(opened) == depth or mark[0] != "}"):  # a closing fence stands in for the last brace
                yield AnswerSpan(opened[depth - 1], mark.start() + 1)
                opened, depth = [], 0
            elif opened and mark[0] == "}":
                opened.pop()
        if _ANSWER_KEY.search(text, start, end):
            yield AnswerSpan(start, end)
            opened, depth = [], 0
        position = end
    if depth:
        yield AnswerSpan(opened[depth - 1], None)


def _objects(text: str) -> Iterator[tuple[int, int]]:
    position = 0
    while start := _START.search(text, position):
        opened: list[int] = []
        closed: list[tuple[int, int]] = []
        position = run = start.start()
        while True:
            brace = text[position : position + 1]
            if brace == "{":
                opened.append(position)
            elif brace == "}":
                begin = opened.pop()
                while closed and closed[-1][0] > begin:
                    closed.pop()
                closed.append((begin, position + 1))
                if not opened:
                    position += 1
                    break
            else:
                # A stray quote may have swallowed the start of a real object, which would be this run's last brace.
                swallowed = text.rfind("{", run, position)
                position = position if swallowed < 0 else swallowed
                break
            run = position + 1
            position = _RUN.match(text, run).end()  # type: ignore[union-attr]  # it matches the empty string
        yield from closed
