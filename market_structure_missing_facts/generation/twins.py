"""Rule twins: two rules that differ in one connective, negation or threshold."""

from dataclasses import replace
from random import Random
from typing import Literal

from market_structure_missing_facts.generation.trees import YES_OR_NO
from market_structure_missing_facts.model.conditions import Condition, Group, Logic, Test, conditions_in
from market_structure_missing_facts.model.facts import Range
from market_structure_missing_facts.rulebook.topics import FAILS, HOLDS_LOOSELY

Change = Literal["connective", "negation", "threshold"]


def twins_of(logic: Logic, change: Change, rng: Random) -> tuple[Logic, Logic]:
    """The rule and its twin, on the same facts. The rule must read each fact once."""
    conditions = list(conditions_in(*logic.cases, *logic.definitions))
    lists = [part for part in conditions if isinstance(part, Group) and part.need]
    if change == "connective":
        group = rng.choice(lists)
        need = rng.choice([need for need in (1, len(group.parts)) if need != group.need])
        return logic, _with(logic, group, Group(need, group.parts))
    test = rng.choice([part for part in conditions if isinstance(part, Test)])
    if change == "negation":
        return logic, _with(logic, test, Test(test.fact, FAILS))
    domains = list(logic.domains)
    domains[test.fact] = (*YES_OR_NO, Range(2, 2))
    logic = replace(logic, domains=tuple(domains))
    return logic, _with(logic, test, Test(test.fact, HOLDS_LOOSELY))


def _with(logic: Logic, old: Condition, new: Condition) -> Logic:
    def changed(condition: Condition) -> Condition:
        if condition is old:
            return new
        return (
            Group(condition.need, tuple(map(changed, condition.parts))) if isinstance(condition, Group) else condition
        )

    return replace(logic, cases=tuple(map(changed, logic.cases)), definitions=tuple(map(changed, logic.definitions)))
