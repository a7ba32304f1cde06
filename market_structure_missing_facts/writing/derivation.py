"""A task's working, as a reader should do it: each condition in a numbered step, then each gap, then the result.

A step holds or fails only if it does so in every world that fits the file. It rests on earlier steps alone.
"""

from dataclasses import replace
from typing import Literal, NamedTuple

from market_structure_missing_facts.model.conditions import Comparison, Condition, Group, Logic, Ref, Test, facts_in
from market_structure_missing_facts.model.facts import bands_in
from market_structure_missing_facts.model.task import Task
from market_structure_missing_facts.solver.bounded import reread_facts
from market_structure_missing_facts.solver.relevance import outcomes_of, pose
from market_structure_missing_facts.writing.explanation import WITHHELD
from market_structure_missing_facts.writing.reference import sentences

Verdict = Literal["holds", "fails", "unknown"]
_OPPOSITE: dict[Verdict, Verdict] = {"holds": "fails", "fails": "holds", "unknown": "unknown"}


class Step(NamedTuple):
    number: int
    verdict: Verdict


def derivation(task: Task) -> str:
    working, logic = _Working(task), task.logic
    cases = []
    for case, outcome in zip(logic.cases, logic.outcomes, strict=False):
        cases.append(case)
        if working.step(case, f'"{task.options[outcome]}"').verdict == "holds":
            break
    gaps = [working.gap(fact, cases) for fact, _ in task.open_facts]
    result = f'So the outcome is "{task.conclusion}".' if task.all_present else "So I cannot conclude."
    skipped = [f"{paragraph} does not apply to a file of this date." for paragraph in task.out_of_scope]
    return "\n".join([*skipped, *working.lines, *gaps, result])


class _Working:
    def __init__(self, task: Task) -> None:
        self._task, self._logic, self._knowledge = task, task.logic, task.knowledge
        self._reread = {*reread_facts(task.logic)}
        self._steps: dict[Condition, Step] = {}
        self.lines: list[str] = []

    def step(self, condition: Condition, subject: str = "") -> Step:
        """Writes the condition's step after those of its parts, unless it has one. `subject` is what it leads to."""
        if condition not in self._steps:
            self._steps[condition] = self._work_out(condition, subject)
        elif subject:
            self._count(1, [self._steps[condition]], condition, subject)
        return self._steps[condition]

    def gap(self, fact: int, cases: list[Condition]) -> str:
        """Why an open fact does or does not matter. `cases` are those that were reached."""
        task = self._task
        label = task.paragraph_of(fact)
        if sum(task.paragraph_of(other) == label for other, _ in task.open_facts) > 1:
            label += f" ({task.name_of(fact)})"
        reading = [case for case in cases if self._reads(case, fact)]
        if fact in task.needed_facts:
            decided = next(case for case in reading if len(reading) == 1 or self._turns_on(case, fact))
            return f"{label} matters: it could decide step {self._steps[decided].number}."
        if not reading:
            return f"{label} does not matter: no step turns on it."
        shields = [shield for case in reading for shield in self._shields(case, fact)]
        settled = sorted({shield for shield in shields if shield})
        reasons = [f"step {number} {verdict} either way" for number, verdict in settled]
        if None in shields:
            reasons.append("changing it alone never changes the outcome")
        return f"{label} does not matter: {'; '.join(reasons)}."

    def _work_out(self, condition: Condition, subject: str) -> Step:
        match condition:
            case Group(need, parts):
                return self._count(need, [self.step(part) for part in parts], condition, subject)
            case Ref(definition, negated):
                step = self.step(self._logic.definitions[definition])
                if negated:
                    return self._count(0, [step], condition, subject)
            case Test():
                step = self._test(condition)
            case Comparison():
                step = self._comparison(condition)
        return self._count(1, [step], condition, subject) if subject else step

    def _test(self, test: Test) -> Step:
        task, domain = self._task, self._logic.domains[test.fact]
        provisions = [provision for provision in task.provisions if provision.test == test]
        opposite = Test(test.fact, tuple(band for band in range(len(domain)) if band not in test.bands))
        if not provisions and any(provision.test == opposite for provision in task.provisions):  # after "unless"
            return self._count(0, [self.step(opposite)], test, "")
        if provisions:
            labels = " and ".join(dict.fromkeys(provision.paragraph for provision in provisions))
            clause = f"{labels} {task.rule[provisions[0].start : provisions[0].end]}"
        else:
            clause = f"{task.paragraph_of(test.fact)} {task.name_of(test.fact)}"
        passing = {band in test.bands for band in bands_in(domain, self._knowledge.get(test.fact))}
        verdict: Verdict = "unknown" if len(passing) > 1 else "holds" if True in passing else "fails"
        return self._write(f"{clause}: {self._source(test.fact)}", verdict, test)

    def _comparison(self, comparison: Comparison) -> Step:
        """The figures and the solver's verdict, which is right for any comparison. A form that shows sums goes here."""
        for addend in comparison.addends:
            if addend.when:
                self.step(addend.when)
        facts = list(dict.fromkeys(addend.fact for addend in comparison.addends))
        task = self._task
        names = dict.fromkeys(f"{task.paragraph_of(fact)} {task.variable_of(fact).name}" for fact in facts)
        given = sentences(task, (s for s in task.statements if s.gives and s.fact in facts))
        sources = [f'"{quote}"' for quote in given]
        sources += [f"Not stated: {task.name_of(fact)}." for fact in facts if fact not in self._knowledge]
        return self._write(f"The test on {' and '.join(names)}: {' '.join(sources)}", self._solved(comparison))

    def _count(self, need: int, parts: list[Step], condition: Condition, subject: str) -> Step:
        holding, failing = ([str(part.number) for part in parts if part.verdict == v] for v in ("holds", "fails"))
        least = max(need, 1)
        verdict: Verdict = (
            "holds" if len(holding) >= least else "fails" if len(parts) - len(failing) < least else "unknown"
        )
        quantity = {len(parts): "all", 1: "any", 0: "none"}.get(need, f"at least {need}")
        listed = ", ".join(f"{part.number} {part.verdict}" for part in parts)
        text = f"{subject or 'This'} needs {quantity} of: {listed}."
        if len(parts) > 1:  # the parts that could settle it whatever the others are
            text += f" Holding: {', '.join(holding) or 'none'}." * (need < len(parts))
            text += f" Failing: {', '.join(failing) or 'none'}." * (need > 1)
        return self._write(text, verdict if need else _OPPOSITE[verdict], condition)

    def _write(self, text: str, verdict: Verdict, condition: Condition | None = None) -> Step:
        """Given the condition, it looks past the parts, whose unknowns may be tied to one another."""
        if condition and verdict == "unknown" and any(self._reads(condition, fact) for fact in self._reread):
            verdict = self._solved(condition)
            text += " It comes out the same whatever the unknowns are." * (verdict != "unknown")
        self.lines.append(f"{len(self.lines) + 1}. {text} {verdict.capitalize()}.")
        return Step(len(self.lines), verdict)

    def _source(self, fact: int) -> str:
        said = [statement for statement in self._task.statements if statement.fact == fact]
        withheld = dict(self._task.open_facts).get(fact)
        quotes = sentences(self._task, said if withheld else [statement for statement in said if statement.gives][-1:])
        if not quotes:
            return "not stated."
        quoted = " ".join(f'"{quote}"' for quote in quotes)
        return f"{quoted} ({WITHHELD[withheld]})" if withheld else quoted

    def _shields(self, condition: Condition, fact: int) -> list[Step | None]:
        """For each way up from the fact, the lowest settled step, or None if all are unknown."""
        match condition:
            case Group(_, parts):
                below = [shield for part in parts if self._reads(part, fact) for shield in self._shields(part, fact)]
            case Ref(definition):
                below = self._shields(self._logic.definitions[definition], fact)
            case _:
                below = [None]
        step = self._steps[condition]
        return list({shield or (None if step.verdict == "unknown" else step) for shield in below})

    def _reads(self, condition: Condition, fact: int) -> bool:
        return fact in facts_in(condition, definitions=self._logic.definitions)

    def _solved(self, condition: Condition) -> Verdict:
        possible = outcomes_of(self._alone(condition), self._knowledge)
        return "unknown" if len(possible) > 1 else "holds" if possible == (1,) else "fails"

    def _turns_on(self, condition: Condition, fact: int) -> bool:
        return pose(self._alone(condition), self._knowledge).can_turn_on({fact})

    def _alone(self, condition: Condition) -> Logic:
        return replace(self._logic, cases=(condition,), outcomes=(1, 0))
