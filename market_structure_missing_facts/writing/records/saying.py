"""Any fact of a level 5 task as a sentence."""

from decimal import Decimal

from market_structure_missing_facts.model.task import Disclosure, Measure, Task
from market_structure_missing_facts.rulebook.spelling import spell
from market_structure_missing_facts.writing.rule_text import sentence_case

FIGURE = "\0"
"""Stands where the figure goes, so that its place in a sentence can be found."""


def figure(measure: Measure, value: int, style: int = 1) -> str:
    return spell(value * Decimal(measure.step), measure.unit, style) if measure.unit else ("no", "yes")[value]


def clause(measure: Measure, entity: str | None, period: str | None, value: int) -> str:
    """With `FIGURE` in place of a number."""
    return measure.wordings[0 if measure.unit else value].format(entity=entity, period=period, value=FIGURE)


def say(task: Task, fact: int, value: int | None = None) -> str:
    """The fact's value in the task's world, unless another is given."""
    variable, entity, period = task.facts[fact]
    measure, value = task.measures[variable], task.world[fact] if value is None else value
    return sentence_case(clause(measure, entity, period, value).replace(FIGURE, figure(measure, value))) + "."


def disclosure(task: Task, fact: int, value: int) -> Disclosure:
    """What an interview's client says of a gap."""
    variable, entity, period = task.facts[fact]
    measure, text = task.measures[variable], say(task, fact, value)
    start = clause(measure, entity, period, value).find(FIGURE)
    span = (start, start + len(figure(measure, value))) if start >= 0 else (0, len(text) - 1)
    return Disclosure(fact, text, *span, start >= 0)
