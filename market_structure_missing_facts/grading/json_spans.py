"""One pass over prose to find its JSON objects. The spans are disjoint, so decoding them all is linear too."""

import re
from collections.abc import Iterator

from market_structure_missing_facts.files import is_json

_START = re.compile(rb'\{\s*+"')
_RUN = re.compile(rb'(?:"(?:[^"\\\n]++|\\.)*+"|[\s,:\[\]0-9.eE+-]++|true|false|null)*+')
"""All that JSON allows between one brace and the next."""


def object_spans(text: bytes) -> Iterator[bytes]:
    """The outermost balanced objects made of JSON's tokens. A stray brace or quote hides nothing after it."""
    # Most texts hold one whole object and no other brace, which a decoder confirms in a fifth of the time.
    if is_json(only := text[text.find(b"{") : text.rfind(b"}") + 1]) and _START.match(only):
        yield only
        return
    position = 0
    while start := _START.search(text, position):
        opened: list[int] = []
        closed: list[tuple[int, int]] = []
        position = run = start.start()
        while True:
            brace = text[position : position + 1]
            if brace == b"{":
                opened.append(position)
            elif brace == b"}":
                begin = opened.pop()
                while closed and closed[-1][0] > begin:
                    closed.pop()
                closed.append((begin, position + 1))
                if not opened:
                    position += 1
                    break
            else:
                # A stray quote may have swallowed the start of a real object, which would be this run's last brace.
                swallowed = text.rfind(b"{", run, position)
                position = position if swallowed < 0 else swallowed
                break
            run = position + 1
            position = _RUN.match(text, run).end()  # type: ignore[union-attr]  # it matches the empty string
        for begin, end in closed:
            yield text[begin:end]
