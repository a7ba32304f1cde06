"""Shortcuts for level 5, which read the tables perfectly and never ask whether a gap could matter."""

from functools import partial

from market_structure_missing_facts.audit.players import declining_if_stuck, opening_with
from market_structure_missing_facts.audit.view import Policy, View
from market_structure_missing_facts.model.conditions import facts_in
from market_structure_missing_facts.solver.evaluation import outcome_in

NEAR = (0.1, 0.25)
"""Margins within which a figure counts as near its threshold."""


def _in_window(view: View) -> list[int]:
    read = set(facts_in(*view.task.logic.cases, *view.task.logic.definitions))
    return [fact for fact in view.open if fact in read]


def _known_outcome(view: View, scale: float = 1.0, variable: int | None = None) -> str:
    """With every gap taken as zero or no, and the figures of one variable scaled."""
    task = view.task
    world = [view.settled[fact].low if fact in view.settled else 0 for fact in range(len(task.facts))]
    scaled = [
        round(value * scale) if f.variable == variable else value for value, f in zip(world, task.facts, strict=True)
    ]
    return task.options[outcome_in(task.logic, scaled)]


def _asks_when_near(view: View, margin: float) -> str:
    known = _known_outcome(view)
    numbers = [variable for variable, measure in enumerate(view.task.measures) if measure.unit]
    nearby = (_known_outcome(view, scale, variable) for variable in numbers for scale in (1 - margin, 1 + margin))
    return view.reply(_in_window(view)) if any(other != known for other in nearby) else view.reply(conclude=known)


TABLE_SHORTCUTS: dict[str, Policy] = {
    "ask for every gap": lambda view: view.reply(view.open),
    "ask for every gap in the window": lambda view: view.reply(_in_window(view)),
    "treat gaps as zero": lambda view: view.reply(conclude=_known_outcome(view)),
    **{f"ask only within {margin:.0%} of a threshold": partial(_asks_when_near, margin=margin) for margin in NEAR},
}
INTERVIEW_TABLE_SHORTCUTS = {
    f"{name}, then add up": opening_with(policy, declining_if_stuck(TABLE_SHORTCUTS["treat gaps as zero"]))
    for name, policy in TABLE_SHORTCUTS.items()
}
