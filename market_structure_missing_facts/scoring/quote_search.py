"""Where in a scenario a quote comes from, whatever its case, spacing and punctuation."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate, pairwise

from market_structure_missing_facts.scoring.tokens import BREAK, folded, normal, words
from market_structure_missing_facts.tasks.prompt import INSTRUCTIONS
from market_structure_missing_facts.tasks.task import Task

_ELLIPSIS = re.compile(r"\.\.\.|\. \. \.|…|\[[^\[\]]{0,80}\]")
_SENTENCE_END = re.compile(r"[.?!][\"'”’]?\s|\n")
_NEGATIONS = frozenset((b"no", b"not", b"never", b"neither", b"nor", b"none", b"without", b"nobody", b"cannot", b"t"))


class QuoteSearch:
    """A task's scenario as words, each followed by one space, with the place of each statement's value."""

    def __init__(self, task: Task) -> None:
        self._task = task
        cuts = [cut for statement in task.statements for cut in (statement.value_start, statement.value_end)]
        text = task.scenario.replace(BREAK, " ")
        marked = folded(BREAK.join([text[start:end] for start, end in pairwise([0, *cuts, len(text)])]))
        pieces = [b" ".join([*piece.split(), b""]) for piece in marked.split(BREAK.encode())]
        self._text = b" " + b"".join(pieces)
        offsets = list(accumulate(map(len, pieces), initial=1))
        self._starts, self._ends = offsets[1:-1:2], offsets[2::2]
        self._rule = normal(task.rule)
        self._cores = frozenset(words(" ".join([name.core for name in task.names])))

    def find(self, quote: str, invented: dict[bytes, str]) -> tuple[list[int], bool]:
        """The statements that the quote shows, and whether it holds a name. Pieces found nowhere go into `invented`."""
        pieces = dict.fromkeys(_ELLIPSIS.split(quote))
        found = [place for piece in pieces for place in self._locate(piece, invented)]
        named = any(not self._cores.isdisjoint(needle.split()) for needle, _ in found)
        return self._covered([span for _, span in found if span]), named

    def _locate(self, piece: str, invented: dict[bytes, str]) -> Iterator[tuple[bytes, tuple[int, int] | None]]:
        """Each part of the piece that is in the scenario, with its span if it is there only once."""
        needle = normal(piece)
        # The rule comes first, or quoting all its clauses would hit, risk-free, any that the scenario echoes.
        if needle.isspace() or needle in self._rule:
            return
        at = self._text.find(needle)
        if at >= 0:
            once = self._text.find(needle, at + 1) < 0
            yield needle, (at + 1, at + len(needle)) if once else None
        elif len(parts := _SENTENCE_END.split(piece)) > 1:
            for part in dict.fromkeys(parts):
                yield from self._locate(part, invented)
        elif needle not in self._elsewhere:
            invented[needle] = piece.strip()

    def _covered(self, spans: list[tuple[int, int]]) -> list[int]:
        """The statements whose value the spans show: all of a figure, or half of a clause with its negation."""
        text, covered = self._text, []
        partial: dict[int, set[bytes]] = {}
        for start, end in spans:
            for at in range(bisect_right(self._ends, start), len(self._starts)):
                first, last = self._starts[at], self._ends[at]
                if first >= end:
                    break
                if start <= first and last <= end:
                    covered.append(at)
                elif not self._task.statements[at].whole and not self._drops_negation(first, start):
                    partial.setdefault(at, set()).update(text[max(first, start) : min(last, end)].split())
        for at, quoted in partial.items():
            value = set(text[self._starts[at] : self._ends[at]].split()) - self._name_words
            if 2 * len(quoted & value) >= min(len(value), 12):
                covered.append(at)
        return covered

    def _drops_negation(self, first: int, start: int) -> bool:
        """Whether a quote from `start` cuts off the "not" just before it. A name begins a new phrase."""
        opening = self._text[start : self._text.find(b" ", start)]
        return opening not in self._name_words and not _NEGATIONS.isdisjoint(self._text[first:start].split()[-3:])

    @cached_property
    def _elsewhere(self) -> bytes:
        return normal(" ".join([INSTRUCTIONS, self._task.question, *self._task.options]))

    @cached_property
    def _name_words(self) -> frozenset[bytes]:
        return frozenset(words(" ".join([name.text for name in self._task.names])))
