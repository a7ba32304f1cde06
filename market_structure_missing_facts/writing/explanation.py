"""A task's label in words: why each needed fact matters, and how each fact was withheld."""

from collections.abc import Iterator

from market_structure_missing_facts.model.conditions import facts_in
from market_structure_missing_facts.model.facts import Knowledge, Range, bands_in, span_of
from market_structure_missing_facts.model.levels import RECORDS
from market_structure_missing_facts.model.task import Task, Withheld
from market_structure_missing_facts.solver.limits import limited
from market_structure_missing_facts.solver.relevance import narrowed, outcomes_of, pose
from market_structure_missing_facts.writing.records.saying import figure

WITHHELD: dict[Withheld, str] = {
    "silence": "never mentioned",
    "other_entity": "given only for another matter",
    "other_period": "given only for another period",
    "unconfirmed": "said to be unconfirmed",
    "range": "a range that straddles the threshold",
    "withdrawn": "stated, then withdrawn",
    "stale": "dated outside the window",
    "namesake": "given only for a namesake",
    "near": "only something near it is stated",
    "planned": "only a plan is stated",
    "conflict": "two sources conflict",
    "implied": "not given, but it follows from a total",
}


def explain(task: Task) -> list[str]:
    lines = [f'The facts suffice. The outcome is "{task.conclusion}".' if task.all_present else "Facts are missing."]
    limits = limited(task.logic, task.knowledge, task.logic.never)
    for fact, withheld in sorted(task.open_facts, key=lambda open_fact: open_fact.fact not in task.needed_facts):
        verdict = "Needed" if fact in task.needed_facts else "Open, but cannot change the outcome"
        lines.append(f"{verdict}: {task.paragraph_of(fact)} {task.name_of(fact)} ({WITHHELD[withheld]})")
        if task.level == RECORDS:
            lines += (f"    {line}" for line in _limits(task, fact, limits.get(fact)))
        elif fact in task.needed_facts:
            lines += (f"    {line}" for line in _why_needed(task, fact))
    return lines


def _limits(task: Task, fact: int, values: Range | None) -> Iterator[str]:
    """What a level 5 file leaves possible for a gap."""
    measure = task.measures[task.facts[fact].variable]
    if fact not in facts_in(*task.logic.cases, *task.logic.definitions):
        yield "It is outside the window."
    elif values:
        low, high = (figure(measure, end) for end in values)
        if values.high == span_of(task.logic.domains[fact]).high:
            yield f"The other figures make it at least {low}."
        else:
            yield f"The other figures make it {low}." if low == high else f"The other figures allow {low} to {high}."


def _why_needed(task: Task, fact: int) -> Iterator[str]:
    """Values of the other open facts under which this one decides the case, then two of its outcomes."""
    logic = task.logic

    def in_words(about: int, values: Range) -> str:
        return task.variable_of(about).bands[bands_in(logic.domains[about], values)[0]]

    def still_matters(knowledge: Knowledge) -> bool:
        return pose(logic, knowledge).can_turn_on({fact})

    supposed = narrowed(logic, task.knowledge, [other for other, _ in task.open_facts if other != fact], still_matters)
    if others := [in_words(other, supposed[other]) for other in task.needed_facts if other != fact]:
        yield f"Suppose that {'; '.join(others)}."
    examples = {
        outcome: band for band in logic.domains[fact] for outcome in outcomes_of(logic, {**supposed, fact: band})
    }
    for outcome, band in list(examples.items())[:2]:
        yield f'If {in_words(fact, band)}: "{task.options[outcome]}"'
