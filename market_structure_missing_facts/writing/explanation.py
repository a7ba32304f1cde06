"""A task's label in words: why each needed fact matters, and how each fact was withheld."""

from market_structure_missing_facts.model.task import Task, Withheld
from market_structure_missing_facts.solver.relevance import solve

WITHHELD: dict[Withheld, str] = {
    "silence": "never mentioned",
    "other_entity": "given only for another matter",
    "other_period": "given only for another period",
    "unconfirmed": "said to be unconfirmed",
    "range": "a range that straddles the threshold",
    "withdrawn": "stated, then withdrawn",
}


def explain(task: Task) -> list[str]:
    needed = solve(task.logic, task.known).needed
    lines = [f'The facts suffice. The outcome is "{task.conclusion}".' if task.all_present else "Facts are missing."]
    for number, how in sorted(task.open_facts, key=lambda entry: entry[0] not in needed):
        fact = task.facts[number]
        verdict = "Needed" if number in needed else "Open, but cannot change the outcome"
        lines.append(f"{verdict}: {fact.paragraphs[0]} {fact.name} ({WITHHELD[how]})")
        if witness := needed.get(number):
            if others := [task.facts[other].cells[cell] for other, cell in witness.others.items() if other in needed]:
                lines.append(f"    Suppose that {'; '.join(others)}.")
            for cell, outcome in zip(witness.cells, witness.outcomes, strict=True):
                lines.append(f'    If {fact.cells[cell]}: "{task.options[outcome]}"')
    return lines
