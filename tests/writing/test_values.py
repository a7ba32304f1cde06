"""Figures are read back from the text, as a model must, and compared with the cell that the label assumes."""

import re
from collections import defaultdict
from decimal import Decimal
from random import Random

import pytest

from market_structure_missing_facts.catalog.building import embedded_rulebook
from market_structure_missing_facts.model.levels import LEVELS
from market_structure_missing_facts.rulebook.binding import bind
from market_structure_missing_facts.rulebook.rule import Quantity
from market_structure_missing_facts.rulebook.spelling import spell
from market_structure_missing_facts.rulebook.topics import topic_of
from market_structure_missing_facts.writing.values import (
    derived_clause,
    exact_clause,
    pick_range,
    pick_value,
    range_clause,
)

WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
SCALES = {"": 1, " million": 10**6, "m": 10**6, " billion": 10**9, "bn": 10**9}
FIGURE = re.compile(rf"(\d[\d,]*(?:\.\d+)?|\b(?:{'|'.join(WORDS)})\b)( million| billion|m\b|bn\b|)")


def figures(text):
    found = FIGURE.findall(text)
    return [Decimal(WORDS.index(n) if n in WORDS else n.replace(",", "")) * SCALES[scale] for n, scale in found]


def quantities():
    for file in embedded_rulebook().files.values():
        written = bind(file, file.rule).rule.facts if file.rule else ()
        composed = [ways[0].fact for ways in topic_of(file, file.compose).numbers] if file.compose else ()
        yield from (fact for fact in (*written, *composed) if isinstance(fact, Quantity))


def test_stated_derived_and_ranged_figures_lie_where_the_label_says():
    rng, names, level = Random(0), defaultdict(str), LEVELS[3]
    for fact in quantities():
        scale = next((size for word, size in SCALES.items() if " " in word and word in fact.entry.unit), 1)
        step = fact.entry.step * scale
        entry = fact.entry.model_copy(update={"says": ("{value}",), "sums": (), "shares": (), "months": ()})
        for band, (low, high) in list(enumerate(fact.domain)) * 5:
            value = pick_value(fact, band, level, rng)
            assert low <= value <= high
            assert figures(exact_clause(fact, value, "{value}", names, rng).text) == [value * step]
            if ends := pick_range(fact, (band, band), level, rng):
                assert low <= ends.low < ends.high <= high
                assert figures(range_clause(entry, ends, names, rng).text) == [end * step for end in ends]
            if clause := derived_clause(entry.model_copy(update={"sums": ("{a}; {b}",)}), value, names, rng):
                assert sum(figures(clause.text)) == value * step
                assert min(figures(clause.text)) >= 0
            if fact.entry.shares:
                clause = derived_clause(entry.model_copy(update={"shares": ("{part}; {whole}",)}), value, names, rng)
                part, whole = figures(clause.text)
                assert 100 * part / whole == value * step
            if entry.month_bar:
                clause = derived_clause(entry.model_copy(update={"months": ("{series}",)}), value, names, rng)
                series = figures(clause.text)
                assert (len(series), sum(month >= entry.month_bar for month in series)) == (6, value)


@pytest.mark.parametrize(
    ("value", "unit", "style", "text"),
    [
        ("2500000", "${}", 0, "$2.5 million"),
        ("2500000", "${}", 1, "$2,500,000"),
        ("2500000", "${}", 2, "$2.5m"),
        ("2499999", "${}", 3, "USD 2,499,999"),
        ("2000", "${} million", 0, "$2 billion"),
        ("0.5", "${}", 0, "$0.50"),
        ("1", "{} day(s)", 2, "one day"),
        ("0.25", "{}%", 3, "0.25 percent"),
    ],
)
def test_spellings(value, unit, style, text):
    assert spell(Decimal(value), unit, style) == text
