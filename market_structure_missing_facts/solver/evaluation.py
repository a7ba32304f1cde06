"""The outcome in one complete world. It stops at the first part that settles a list, so a search can ask it often."""

from collections.abc import Sequence

from market_structure_missing_facts.model.conditions import Comparison, Condition, Logic, Ref, Test


def outcome_in(logic: Logic, world: Sequence[int]) -> int:
    """Whether the world is possible is not checked."""
    defined: dict[int, bool] = {}

    def holds(condition: Condition) -> bool:
        if isinstance(condition, Comparison):
            counted = [a.weight * world[a.fact] for a in condition.addends if a.when is None or holds(a.when)]
            return sum(counted) >= condition.at_least
        if isinstance(condition, Test):
            domain, value = logic.domains[condition.fact], world[condition.fact]
            return any(domain[band].low <= value <= domain[band].high for band in condition.bands)
        if isinstance(condition, Ref):
            if condition.definition not in defined:
                defined[condition.definition] = holds(logic.definitions[condition.definition])
            return defined[condition.definition] != condition.negated
        if condition.need == 0:
            return not any(map(holds, condition.parts))
        need, spare = condition.need, len(condition.parts) - condition.need
        for part in condition.parts:
            need, spare = (need - 1, spare) if holds(part) else (need, spare - 1)
            if need == 0 or spare < 0:
                break
        return need == 0

    return logic.outcomes[next((at for at, case in enumerate(logic.cases) if holds(case)), -1)]
