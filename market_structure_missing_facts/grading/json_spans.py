"""One pass over prose to find its JSON objects. The spans are disjoint, so decoding them all is linear too."""

import re
from collections.abc import Iterator

_START = re.compile(r'\{\s*+"')
_RUN = re.compile(r'(?:"(?:[^"\\\n]++|\\.)*+"|[\s,:\[\]0-9.eE+-]++|true|false|null)*+', re.ASCII)
"""All that JSON allows between one brace and the next."""


def object_spans(text: str) -> Iterator[str]:
    """The outermost balanced objects made of JSON's tokens. A stray brace or quote hides nothing after it."""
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
        for begin, end in closed:
            yield text[begin:end]
