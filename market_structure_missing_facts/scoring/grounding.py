"""Which of the scenario's statements a reply's quotes show, and whether those settle the outcome."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

from market_structure_missing_facts.scoring.quote_search import QuoteSearch
from market_structure_missing_facts.solver.relevance import entangled_facts, possible_outcomes
from market_structure_missing_facts.tasks.task import REMEMBERED_TASKS, Task, settled_by


class Shown(NamedTuple):
    statements: list[int]
    invented: list[str]
    named: bool
    """Whether a quote that bears on the rule holds one of the scenario's own names or figures."""


class Scenario:
    def __init__(self, task: Task) -> None:
        self._task = task
        self._sentences = {task.scenario[s.start : s.end - 1]: at for at, s in enumerate(task.statements)}

    def shown_by(self, quotes: Iterable[str]) -> Shown:
        shown: set[int] = set()
        invented: dict[bytes, str] = {}
        named = False
        for quote in dict.fromkeys(quotes):
            # Most quotes are one sentence, letter for letter. It means that sentence even if a decoy repeats its words.
            whole = self._sentences.get(quote.strip().removesuffix("."))
            statements, has_name = self._search.find(quote, invented) if whole is None else ([whole], True)
            shown.update(statements)
            named = named or (has_name and any(self._task.statements[at].fact is not None for at in statements))
        return Shown(sorted(shown), list(invented.values()), named)

    def settles(self, statements: Iterable[int]) -> bool:
        """Whether these statements alone leave a single outcome."""
        known = settled_by([self._task.statements[at] for at in statements])
        return len(possible_outcomes(self._task.logic, known, self._entangled)) == 1

    @cached_property
    def _search(self) -> QuoteSearch:
        return QuoteSearch(self._task)

    @cached_property
    def _entangled(self) -> frozenset[int]:
        return entangled_facts(self._task.logic)


scenario_of = lru_cache(maxsize=REMEMBERED_TASKS)(Scenario)
