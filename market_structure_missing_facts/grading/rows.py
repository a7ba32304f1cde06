"""How many rows of a level 5 file a reply should quote. A conclusion may rest on hundreds, so a few stand for all."""

from collections.abc import Sequence

from market_structure_missing_facts.model.conditions import facts_in
from market_structure_missing_facts.model.task import MOST_ROWS, Statement, Task, knowledge_from
from market_structure_missing_facts.solver.bounded import possible_outcomes

ENOUGH_ROWS = 3
THIN_FACTORS = (0.3, 0.45, 0.7)
"""By how many rows count."""
DUMP_FACTOR = 0.6
DUMP_SHARE = 0.75
MOST_QUOTED = 4 * MOST_ROWS


class Rows:
    def __init__(self, task: Task) -> None:
        self._task, logic = task, task.logic
        self._read = set(facts_in(*logic.cases, *logic.definitions, *logic.never))
        self._enough = min(ENOUGH_ROWS, len({each.start for each in task.statements if each.fact in self._read}))
        self._count = len({statement.start for statement in task.statements})

    def factors(self, quoted: Sequence[Statement], at_once: Sequence[Statement]) -> list[tuple[float, str]]:
        """What the quotes lose for being too few, or too many in one reply, and why."""
        task, rows = self._task, len({statement.start for statement in at_once})
        if rows > MOST_QUOTED or (rows > MOST_ROWS + 2 and rows >= DUMP_SHARE * self._count):
            return [(DUMP_FACTOR, f"dump: {rows} rows and sentences are quoted, where {MOST_ROWS} would do")]
        read = [(statement.start, statement.fact) for statement in quoted if statement.fact in self._read]
        missing = {task.facts[fact].entity for fact in task.needed_facts}
        is_apt = any(task.facts[fact].entity in missing for _, fact in read if fact is not None)
        count = len({start for start, _ in read}) + is_apt
        if count >= self._enough or (task.all_present and self._settle(quoted)):
            return []
        return [
            (THIN_FACTORS[count], f"thin_evidence: quote at least {self._enough} rows or sentences that the rule uses")
        ]

    def _settle(self, quoted: Sequence[Statement]) -> bool:
        return len(possible_outcomes(self._task.logic, knowledge_from(quoted), ())) == 1
