"""Where in a scenario a quote comes from, whatever its case, spacing and punctuation."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate, pairwise

from market_structure_missing_facts.grading.tokens import normal, words
from market_structure_missing_facts.model.task import Task

Span = tuple[int, int]

_ELLIPSIS = re.compile(r"\.\.\.|\. \. \.|…|\[[^\[\]]{0,80}\]")
_SENTENCE_END = re.compile(r"[.?!][\"'”’]?\s|\n")
_RELATIVE = "(?:that|which|whose|who) "
_TAIL = re.compile(rf"(?:, | (?={_RELATIVE}))(?!{_RELATIVE}\w+ (?:not?|never) )")
_NEGATIONS = frozenset(("no", "not", "never", "neither", "nor", "none", "without", "nobody", "cannot", "t"))


class QuoteSearch:
    """A task's scenario as words, each followed by one space, with the place of each statement's value."""

    def __init__(self, task: Task) -> None:
        self._task = task
        cuts = [cut for statement in task.statements for cut in (statement.value_start, statement.value_end)]
        pieces = [normal(task.scenario[start:end]).lstrip() for start, end in pairwise([0, *cuts, len(task.scenario)])]
        self._text = " " + "".join(pieces)
        offsets = list(accumulate(map(len, pieces), initial=1))
        self._starts, self._ends = offsets[1:-1:2], offsets[2::2]
        self._rule = normal(task.rule)
        self._cores = frozenset(words(" ".join([party.core for party in task.parties])))

    def find(self, quote: str, invented: dict[str, str]) -> list[Span]:
        """Where the quote's pieces are. Those that are found nowhere go into `invented`."""
        return [span for piece in dict.fromkeys(_ELLIPSIS.split(quote)) for span in self._locate(piece, invented)]

    def has_name(self, spans: list[Span]) -> bool:
        """Whether the spans hold a name or figure of this scenario."""
        quoted = (word for start, end in spans for word in self._text[start:end].split())
        return any(word in self._cores or self._is_own_figure(word) for word in quoted)

    def _is_own_figure(self, word: str) -> bool:
        return len(word) > 2 and word.isdigit() and bool(word.strip("0")) and f" {word} " not in self._rule

    def _locate(self, piece: str, invented: dict[str, str]) -> Iterator[Span]:
        """The span of each part of the piece that is in the scenario exactly once."""
        needle = normal(piece)
        # The rule comes first, or quoting all its clauses would hit, risk-free, any that the scenario echoes.
        if needle.isspace() or needle in self._rule:
            return
        at = self._text.find(needle)
        if at >= 0:
            if self._text.find(needle, at + 1) < 0:
                yield at + 1, at + len(needle)
        elif len(parts := _SENTENCE_END.split(piece)) > 1:
            for part in dict.fromkeys(parts):
                yield from self._locate(part, invented)
        elif needle not in self._elsewhere:
            invented[needle] = piece.strip()

    def covered(self, spans: list[Span]) -> list[int]:
        """The statements whose value the spans show: all of a figure, or a clause's main part, or half of its words."""
        text, covered = self._text, []
        partial: dict[int, set[str]] = {}
        for start, end in spans:
            for at in range(bisect_right(self._ends, start), len(self._starts)):
                first, last = self._starts[at], self._ends[at]
                if first >= end:
                    break
                if start <= first and (last <= end or first + self._main_length(at) <= end):
                    covered.append(at)
                elif not self._task.statements[at].is_figure and not self._drops_negation(first, start, end, last):
                    partial.setdefault(at, set()).update(text[max(first, start) : min(last, end)].split())
        for at, quoted in partial.items():
            value = set(text[self._starts[at] : self._ends[at]].split()) - self._name_words
            if 2 * len(quoted & value) >= min(len(value), 12):
                covered.append(at)
        return covered

    def _main_length(self, at: int) -> int:
        """The length of "Halden is a hedge fund" in "Halden is a hedge fund that pools money from outsiders"."""
        statement = self._task.statements[at]
        value = self._task.scenario[statement.value_start : statement.value_end]
        for tail in () if statement.is_figure else _TAIL.finditer(value):
            if len(set(main := words(value[: tail.start()])) - self._name_words) > 3 or {"is", "are"} & set(main):
                return len(" ".join(main)) + 1
        return self._ends[at] - self._starts[at]

    def _drops_negation(self, first: int, start: int, end: int, last: int) -> bool:
        """Whether a quote stops at, or starts just after, a "not" of its clause. A name begins a new phrase."""
        opening = self._text[start : self._text.find(" ", start)]
        before = [] if opening in self._name_words else self._text[first:start].split()[-3:]
        return not _NEGATIONS.isdisjoint([*before, *self._text[end:last].split()[:2]])

    @cached_property
    def _elsewhere(self) -> str:
        return normal(" ".join([self._task.instructions, self._task.question, *self._task.options]))

    @cached_property
    def _name_words(self) -> frozenset[str]:
        return frozenset(words(" ".join([party.name for party in self._task.parties])))
