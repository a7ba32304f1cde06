"""The same rule with some facts' values worked in, so that what is left to solve is as small as the unknowns."""

from collections.abc import Mapping
from dataclasses import replace

from market_structure_missing_facts.model.conditions import Addend, Comparison, Condition, Group, Logic, Ref, Test

TRUE, FALSE = Comparison((), 0), Comparison((), 1)


def folded(logic: Logic, values: Mapping[int, int]) -> Logic:
    """Facts, definitions and outcomes keep their numbers."""
    definitions: dict[int, Condition] = {}

    def definition(number: int) -> Condition:
        if number not in definitions:
            definitions[number] = fold(logic.definitions[number])
        return definitions[number]

    def fold(condition: Condition) -> Condition:
        if isinstance(condition, Test):
            if condition.fact not in values:
                return condition
            bands = (logic.domains[condition.fact][band] for band in condition.bands)
            return _constant(any(low <= values[condition.fact] <= high for low, high in bands))
        if isinstance(condition, Ref):
            body = definition(condition.definition)
            return _constant((body is TRUE) != condition.negated) if body is TRUE or body is FALSE else condition
        if isinstance(condition, Group):
            return _group(condition.need, list(map(fold, condition.parts)))
        addends, at_least = [], condition.at_least
        for addend in condition.addends:
            when = fold(addend.when) if addend.when else TRUE
            if when is TRUE and addend.fact in values:
                at_least -= addend.weight * values[addend.fact]
            elif when is not FALSE:
                addends.append(Addend(addend.fact, addend.weight, None if when is TRUE else when))
        return Comparison(tuple(addends), at_least) if addends else _constant(at_least <= 0)

    return replace(
        logic,
        cases=tuple(map(fold, logic.cases)),
        definitions=tuple(map(definition, range(len(logic.definitions)))),
        never=tuple(condition for condition in map(fold, logic.never) if condition is not FALSE),
    )


def _group(need: int, parts: list[Condition]) -> Condition:
    held = sum(part is TRUE for part in parts)
    left = tuple(part for part in parts if part is not TRUE and part is not FALSE)
    if need == 0:
        return Group(0, left) if left and not held else _constant(not held)
    return Group(need - held, left) if 0 < need - held <= len(left) else _constant(held >= need)


def _constant(holds: bool) -> Comparison:
    return TRUE if holds else FALSE
