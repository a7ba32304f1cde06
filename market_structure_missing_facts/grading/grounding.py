"""Which of the scenario's statements a reply's quotes show, and whether those settle the outcome."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from market_structure_missing_facts.grading.quote_search import QuoteSearch
from market_structure_missing_facts.model.task import Task, knowledge_from
from market_structure_missing_facts.solver.bounded import possible_outcomes, reread_facts


class Evidence(NamedTuple):
    statements: tuple[int, ...] = ()
    filler: int = 0
    """How many of them have no bearing on the rule."""
    invented: tuple[str, ...] = ()
    named: bool = False
    """Whether a quote that bears on the rule holds one of the scenario's own names or figures."""


class Scenario:
    def __init__(self, task: Task) -> None:
        self._task = task
        self._sentences = {task.scenario[s.start : s.end - 1]: at for at, s in enumerate(task.statements)}
        self._filler = frozenset([at for at, s in enumerate(task.statements) if s.fact is None])

    def shown_by(self, quotes: Iterable[str]) -> Evidence:
        shown: set[int] = set()
        loose: dict[str, None] = {}
        for quote in quotes:
            # Most quotes are one sentence, letter for letter. It means that sentence even if a decoy repeats its words.
            whole = self._sentences.get(quote.strip().removesuffix("."))
            if whole is None:
                loose[quote] = None
            else:
                shown.add(whole)
        named = not shown <= self._filler
        invented: dict[str, str] = {}
        for quote in loose:
            spans = self._search.find(quote, invented)
            shown.update(statements := self._search.covered(spans))
            named = named or (not self._filler.issuperset(statements) and self._search.has_name(spans))
        return Evidence(tuple(sorted(shown)), len(shown & self._filler), tuple(invented.values()), named)

    def settles(self, statements: Iterable[int]) -> bool:
        """Whether these statements alone leave a single outcome."""
        knowledge = knowledge_from(self._task.statements[at] for at in statements)
        if knowledge == self._task.knowledge:  # the label is exact, even where the bounded solver is not
            return self._task.all_present
        return len(possible_outcomes(self._task.logic, knowledge, self._reread)) == 1

    @cached_property
    def _search(self) -> QuoteSearch:
        return QuoteSearch(self._task)

    @cached_property
    def _reread(self) -> list[int]:
        return reread_facts(self._task.logic)
