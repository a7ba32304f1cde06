"""A fact's value as a clause: stated outright, as a range, or as figures from which it must be derived."""

import re
from decimal import Decimal
from random import Random
from typing import NamedTuple

from market_structure_missing_facts.model.facts import Range, span_of
from market_structure_missing_facts.model.levels import Level
from market_structure_missing_facts.rulebook.facts import NumberFact
from market_structure_missing_facts.rulebook.rule import Choice, Quantity, RuleFact
from market_structure_missing_facts.rulebook.spelling import STYLES, spell

Names = dict[str, str]
_REFUSES_BETWEEN = re.compile(r"\b(?:after|in|within|on|by|(?:an?|the)(?: [a-z-]+)?) \{value\}")
_TAKES_NONE = re.compile(r"(?<!^in )(?<!^for )\{value\} of")
_BOUNDARY_CHANCE = 0.35


class Clause(NamedTuple):
    text: str
    figures: tuple[int, int] | None = None
    """Where the figures start and end, if the value is a number."""


def pick_value(fact: RuleFact, band: int, level: Level, rng: Random) -> int:
    """A number is round and near a threshold. From level 2 it is often the threshold itself."""
    low, high = fact.domain[band]
    if isinstance(fact, Choice):
        return rng.randint(low, high)
    edges = [threshold for threshold in fact.thresholds if low <= threshold <= high]
    if edges and not level.plain and rng.random() < _BOUNDARY_CHANCE:
        return rng.choice(edges)
    if low == span_of(fact.domain).low:
        low = max(low, high // 3)
    elif high == span_of(fact.domain).high:
        high = min(high, 3 * low + 3)
    return min(max(_two_figures(rng.randint(low, high)), low), high)


def pick_range(fact: Quantity, bands: tuple[int, int], level: Level, rng: Random) -> Range | None:
    """From one band to another, or within one. No end is a threshold, so "between" needs no interpreting."""
    for _ in range(4):
        low, high = sorted(pick_value(fact, band, level, rng) for band in bands)
        if 0 < low < high - 1 and low not in fact.thresholds and high not in fact.thresholds:
            return Range(low, high)
    return None


def wordings_of(fact: RuleFact, value: int) -> tuple[str, ...]:
    return fact.entry.values[fact.keys[value]].says if isinstance(fact, Choice) else fact.entry.says


def exact_clause(fact: RuleFact, value: int, wording: str, names: Names, rng: Random) -> Clause:
    if isinstance(fact, Choice) or "{value}" not in wording:
        return Clause(wording.format_map(names))
    figure = spell(value * fact.entry.step, fact.entry.unit, rng.randrange(STYLES))
    return _fill(wording, names, value="none" if figure == "0" and _TAKES_NONE.search(wording) else figure)


def range_clause(entry: NumberFact, values: Range, names: Names, rng: Random) -> Clause:
    style = rng.randrange(STYLES)
    first, last = (spell(end * entry.step, entry.unit, style) for end in values)
    if entry.unit.startswith("{} ") and "illion" not in entry.unit:  # "between 2 and 5 days"
        first = spell(values.low * entry.step, "{} ", style).rstrip()
    wording = rng.choice(entry.says)
    form = "{} to {}" if _REFUSES_BETWEEN.search(wording) else "between {} and {}"
    return _fill(wording, names, value=form.format(first, last))


def derived_clause(entry: NumberFact, value: int, names: Names, rng: Random) -> Clause | None:
    if entry.months and entry.month_bar:
        fiftieths = [max(50, rng.randint(45, 80)) for _ in range(value)]
        fiftieths += [rng.randint(25, 49) for _ in range(6 - value)]
        rng.shuffle(fiftieths)
        *others, last = (spell(min(entry.month_bar * share / 50, Decimal(100)), "{}%") for share in fiftieths)
        return _fill(rng.choice(entry.months), names, series=f"{', '.join(others)} and {last}")
    if entry.shares:
        whole = rng.choice((2, 4, 5, 8, 12, 15, 20, 25, 40)) * 10 ** rng.randint(4, 5)
        part = value * entry.step * whole / 100
        if not part % 1:
            return _fill(
                rng.choice(entry.shares), names, part=spell(part, "{}", 1), whole=spell(Decimal(whole), "{}", 1)
            )
    if entry.sums and value >= 4:
        first = _two_figures(rng.randint(max(2, value // 4), min(value - 2, 3 * value // 4)))
        style = rng.randrange(STYLES)
        a, b = (spell(part * entry.step, entry.unit, style) for part in (first, value - first))
        return _fill(rng.choice(entry.sums), names, a=a, b=b)
    return None


def _fill(wording: str, names: Names, **figures: str) -> Clause:
    slots = names | figures
    first = min(wording.index(f"{{{slot}}}") for slot in figures)
    last = max(wording.index(f"{{{slot}}}") + len(slot) + 2 for slot in figures)
    before, middle = wording[:first].format_map(slots), wording[first:last].format_map(slots)
    return Clause(before + middle + wording[last:].format_map(slots), (len(before), len(before) + len(middle)))


def _two_figures(value: int) -> int:
    return round(value, min(0, 2 - len(str(value))))
