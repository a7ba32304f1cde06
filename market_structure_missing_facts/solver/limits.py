"""What totals and limits leave possible for each unknown figure. It never rules out a possible value."""

from collections.abc import Iterable

from market_structure_missing_facts.model.conditions import Comparison, Condition, Logic
from market_structure_missing_facts.model.facts import Knowledge, Range, span_of


def limited(logic: Logic, knowledge: Knowledge, never: Iterable[Condition]) -> dict[int, Range]:
    """The knowledge, narrowed by one pass over the forbidden comparisons. Other constraints are ignored."""
    known = dict(knowledge)
    for forbidden in never:
        if not isinstance(forbidden, Comparison) or any(addend.when for addend in forbidden.addends):
            continue
        terms = [(a.fact, a.weight, known.get(a.fact) or span_of(logic.domains[a.fact])) for a in forbidden.addends]
        room = forbidden.at_least - 1 - sum(weight * (low if weight > 0 else high) for _, weight, (low, high) in terms)
        for fact, weight, (low, high) in terms:
            if weight and room >= 0 and (reach := room // abs(weight)) < high - low:
                known[fact] = Range(low, low + reach) if weight > 0 else Range(high - reach, high)
    return known
