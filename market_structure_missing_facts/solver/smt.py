"""A rule as a z3 problem over two worlds. It asks only yes-or-no questions, since z3's examples vary by release."""

import z3

from market_structure_missing_facts.model.conditions import Addend, Condition, Group, Logic, Ref, Test
from market_structure_missing_facts.model.facts import Knowledge, span_of


class TwoWorlds:
    """Worlds `a` and `b` both fit the knowledge. `same<fact>` makes them agree on a fact."""

    def __init__(self, logic: Logic, knowledge: Knowledge) -> None:
        self._logic = logic
        self._ranges = [knowledge.get(fact) or span_of(domain) for fact, domain in enumerate(logic.domains)]
        unknown = [fact for fact, (low, high) in enumerate(self._ranges) if low < high]
        script = [*self._world("a", unknown), *self._world("b", unknown)]
        script += [f"(declare-const same{fact} Bool) (assert (=> same{fact} (= a{fact} b{fact})))" for fact in unknown]
        # A context of its own makes it safe in any thread. Text loads far faster than z3's Python objects are built.
        self._context = z3.Context()
        self._solver = z3.SimpleSolver(self._context)
        self._solver.from_string("\n".join(script))
        self._same = {fact: z3.Bool(f"same{fact}", self._context) for fact in unknown}
        self._outcome, other = (z3.Int(f"{world}_outcome", self._context) for world in "ab")
        self._outcomes_differ = self._outcome != other

    def can_reach(self, outcome: int) -> bool:
        return self._is_possible(self._outcome == outcome)

    def can_turn_on(self, facts: set[int]) -> bool:
        """Whether two worlds that differ only among these facts can have different outcomes."""
        agreed = (same for fact, same in self._same.items() if fact not in facts)
        return not facts.isdisjoint(self._same) and self._is_possible(self._outcomes_differ, *agreed)

    def _is_possible(self, *assumptions: z3.BoolRef) -> bool:
        verdict = self._solver.check(*assumptions)
        if verdict == z3.unknown:
            raise RuntimeError(f"z3 gave no answer: {self._solver.reason_unknown()}")
        return bool(verdict == z3.sat)

    def _world(self, world: str, unknown: list[int]) -> list[str]:
        logic, lines = self._logic, []
        for fact in unknown:
            low, high = map(_number, self._ranges[fact])
            lines.append(f"(declare-const {world}{fact} Int) (assert (<= {low} {world}{fact} {high}))")
        lines += [f"(declare-const {world}_term{number} Bool)" for number in range(len(logic.definitions))]
        for number, definition in enumerate(logic.definitions):
            lines.append(f"(assert (= {world}_term{number} {self._condition(definition, world)}))")
        lines += [f"(assert (not {self._condition(condition, world)}))" for condition in logic.never]
        outcome = str(logic.outcomes[-1])
        for case, reached in reversed(list(zip(logic.cases, logic.outcomes, strict=False))):
            outcome = f"(ite {self._condition(case, world)} {reached} {outcome})"
        return [*lines, f"(declare-const {world}_outcome Int) (assert (= {world}_outcome {outcome}))"]

    def _condition(self, condition: Condition, world: str) -> str:
        if isinstance(condition, Test):
            value = self._value(condition.fact, world)
            bands = (self._logic.domains[condition.fact][band] for band in condition.bands)
            return f"(or {' '.join(f'(<= {_number(low)} {value} {_number(high)})' for low, high in bands)})"
        if isinstance(condition, Ref):
            term = f"{world}_term{condition.definition}"
            return f"(not {term})" if condition.negated else term
        if isinstance(condition, Group):
            parts = " ".join(self._condition(part, world) for part in condition.parts)
            operators = {0: "(not (or {}))", 1: "(or {})", len(condition.parts): "(and {})"}
            return operators.get(condition.need, f"((_ at-least {condition.need}) {{}})").format(parts)
        amounts = " ".join(self._amount(addend, world) for addend in condition.addends)
        return f"(>= (+ 0 {amounts}) {_number(condition.at_least)})"

    def _amount(self, addend: Addend, world: str) -> str:
        amount = f"(* {_number(addend.weight)} {self._value(addend.fact, world)})"
        return f"(ite {self._condition(addend.when, world)} {amount} 0)" if addend.when else amount

    def _value(self, fact: int, world: str) -> str:
        low, high = self._ranges[fact]
        return _number(low) if low == high else f"{world}{fact}"


def _number(value: int) -> str:
    return str(value) if value >= 0 else f"(- {-value})"
