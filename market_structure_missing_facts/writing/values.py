"""A fact's value as a clause: stated outright, as a range, or as figures from which it must be derived."""

import re
from decimal import Decimal
from random import Random
from typing import NamedTuple

from market_structure_missing_facts.generation.levels import Level
from market_structure_missing_facts.rulebook.facts import NumberFact
from market_structure_missing_facts.rulebook.rule import Choice, Quantity, Variable
from market_structure_missing_facts.rulebook.spelling import STYLES, spell

_REFUSES_BETWEEN = re.compile(r"\b(?:after|in|within|on|by|(?:an?|the)(?: [a-z-]+)?) \{value\}")
_TAKES_NONE = re.compile(r"(?<!^in )(?<!^for )\{value\} of")


class Clause(NamedTuple):
    text: str
    figures: tuple[int, int] | None = None
    """Where the figures start and end, if the value is a number."""


def plain_clause(variable: Variable, cell: int, names: dict[str, str], level: Level, rng: Random) -> Clause:
    if isinstance(variable, Choice):
        return Clause(rng.choice(variable.fact.values[rng.choice(variable.cells[cell])].says).format_map(names))
    return exact_clause(variable.fact, pick_number(variable, cell, level, rng), names, rng)


def pick_number(variable: Quantity, cell: int, level: Level, rng: Random) -> int:
    """A round value near a threshold, in steps. From level 2 it is often the threshold itself."""
    low, high = variable.cells[cell]
    edges = [threshold for threshold in variable.thresholds if low <= threshold <= high]
    if edges and not level.plain and rng.random() < 0.35:
        return rng.choice(edges)
    if low == min(variable.cells)[0]:
        low = max(low, high // 3)
    elif high == max(variable.cells)[1]:
        high = min(high, 3 * low + 3)
    return min(max(_two_figures(rng.randint(low, high)), low), high)


def _two_figures(value: int) -> int:
    return round(value, min(0, 2 - len(str(value))))


def exact_clause(fact: NumberFact, value: int, names: dict[str, str], rng: Random) -> Clause:
    template, figure = rng.choice(fact.says), spell(value * fact.step, fact.unit, rng.randrange(STYLES))
    return _fill(template, names, value="none" if figure == "0" and _TAKES_NONE.search(template) else figure)


def range_clause(
    variable: Quantity, cells: list[int], names: dict[str, str], level: Level, rng: Random
) -> Clause | None:
    """A range from the first of `cells` to the last. No end is a threshold, so "between" needs no interpreting."""
    fact = variable.fact
    for _ in range(0 if fact.months else 4):  # "in between 3 and 5 of the last six months" reads badly
        low, high = sorted(pick_number(variable, cell, level, rng) for cell in (cells[0], cells[-1]))
        if 0 < low < high - 1 and low not in variable.thresholds and high not in variable.thresholds:
            style = rng.randrange(STYLES)
            first, last = (spell(end * fact.step, fact.unit, style) for end in (low, high))
            if fact.unit.startswith("{} ") and "illion" not in fact.unit:  # "between 2 and 5 days"
                first = spell(low * fact.step, "{} ", style).rstrip()
            template = rng.choice(fact.says)
            form = "{} to {}" if _REFUSES_BETWEEN.search(template) else "between {} and {}"
            return _fill(template, names, value=form.format(first, last))
    return None


def derived_clause(fact: NumberFact, value: int, names: dict[str, str], rng: Random) -> Clause | None:
    if fact.months and fact.month_bar:
        fiftieths = [max(50, rng.randint(45, 80)) for _ in range(value)]
        fiftieths += [rng.randint(25, 49) for _ in range(6 - value)]
        rng.shuffle(fiftieths)
        *others, last = (spell(min(fact.month_bar * share / 50, Decimal(100)), "{}%") for share in fiftieths)
        return _fill(rng.choice(fact.months), names, series=f"{', '.join(others)} and {last}")
    if fact.shares:
        whole = rng.choice((2, 4, 5, 8, 12, 15, 20, 25, 40)) * 10 ** rng.randint(4, 5)
        part = value * fact.step * whole / 100
        if not part % 1:
            return _fill(
                rng.choice(fact.shares), names, part=spell(part, "{}", 1), whole=spell(Decimal(whole), "{}", 1)
            )
    if fact.sums and value >= 4:
        first = _two_figures(rng.randint(max(2, value // 4), min(value - 2, 3 * value // 4)))
        style = rng.randrange(STYLES)
        a, b = (spell(part * fact.step, fact.unit, style) for part in (first, value - first))
        return _fill(rng.choice(fact.sums), names, a=a, b=b)
    return None


def _fill(template: str, names: dict[str, str], **figures: str) -> Clause:
    slots = names | figures
    first = min(template.index(f"{{{slot}}}") for slot in figures)
    last = max(template.index(f"{{{slot}}}") + len(slot) + 2 for slot in figures)
    before, middle = template[:first].format_map(slots), template[first:last].format_map(slots)
    return Clause(before + middle + template[last:].format_map(slots), (len(before), len(before) + len(middle)))
