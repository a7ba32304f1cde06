"""The few rows and sentences of a level 5 file that a careful reader would quote."""

from collections.abc import Collection

from market_structure_missing_facts.model.conditions import facts_in
from market_structure_missing_facts.model.task import MOST_ROWS, Statement, Task


def rows_about(task: Task, facts: Collection[int]) -> list[Statement]:
    """One statement of each row: those that state the facts, limit them, or stand beside them, and then any others."""
    logic = task.logic
    read = set(facts_in(*logic.cases, *logic.definitions, *logic.never))
    bounding = {
        fact
        for limit in logic.never
        if not set(named := list(facts_in(limit))).isdisjoint(facts)
        for fact in named
        if task.facts[fact].entity is None
    }
    entities, known = {task.facts[fact].entity for fact in facts}, task.knowledge

    def rank(statement: Statement) -> int:
        fact = statement.fact or 0
        is_amended = statement.gives is None and fact in known
        return [fact in facts, fact in bounding, task.facts[fact].entity in entities, True].index(True) + 4 * is_amended

    rows: dict[int, Statement] = {}
    for statement in sorted((s for s in task.statements if s.fact in read), key=rank):
        rows.setdefault(statement.start, statement)
    return sorted(list(rows.values())[:MOST_ROWS], key=lambda statement: statement.start)
