"""Figures are read back from the text, as a model must, and compared with the cell that the label assumes."""

import re
from collections import defaultdict
from decimal import Decimal
from random import Random

import pytest

from market_structure_missing_facts.catalog.building import embedded_rulebook
from market_structure_missing_facts.generation.composition import topic_of
from market_structure_missing_facts.generation.levels import LEVELS
from market_structure_missing_facts.rulebook.binding import bind
from market_structure_missing_facts.rulebook.rule import Quantity
from market_structure_missing_facts.rulebook.spelling import spell
from market_structure_missing_facts.writing.values import derived_clause, exact_clause, pick_number, range_clause

WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
SCALES = {"": 1, " million": 10**6, "m": 10**6, " billion": 10**9, "bn": 10**9}
FIGURE = re.compile(rf"(\d[\d,]*(?:\.\d+)?|\b(?:{'|'.join(WORDS)})\b)( million| billion|m\b|bn\b|)")


def figures(text):
    found = FIGURE.findall(text)
    return [Decimal(WORDS.index(n) if n in WORDS else n.replace(",", "")) * SCALES[scale] for n, scale in found]


def quantities():
    for file in embedded_rulebook().files.values():
        variables = bind(file, file.rule).rule.variables if file.rule else ()
        composed = [wordings[0].variable for wordings in topic_of(file, file.compose).numbers] if file.compose else ()
        yield from (variable for variable in (*variables, *composed) if isinstance(variable, Quantity))


def test_stated_derived_and_ranged_figures_lie_where_the_label_says():
    rng, names, level = Random(0), defaultdict(str), LEVELS[3]
    for variable in quantities():
        scale = next((size for word, size in SCALES.items() if " " in word and word in variable.fact.unit), 1)
        step = variable.fact.step * scale
        bare = {"says": ("{value}",), "sums": (), "shares": (), "months": ()}
        for cell, (low, high) in list(enumerate(variable.cells)) * 5:
            value = pick_number(variable, cell, level, rng)
            assert low <= value <= high
            fact = variable.fact.model_copy(update=bare)
            assert figures(exact_clause(fact, value, names, rng).text) == [value * step]
            plain = Quantity(fact, variable.cells, variable.thresholds)
            if clause := range_clause(plain, [cell], names, level, rng):
                assert all(low * step <= end <= high * step for end in figures(clause.text))
            if clause := derived_clause(fact.model_copy(update={"sums": ("{a}; {b}",)}), value, names, rng):
                assert sum(figures(clause.text)) == value * step
                assert min(figures(clause.text)) >= 0
            if variable.fact.shares:
                clause = derived_clause(fact.model_copy(update={"shares": ("{part}; {whole}",)}), value, names, rng)
                part, whole = figures(clause.text)
                assert 100 * part / whole == value * step
            if fact.month_bar:
                series = figures(
                    derived_clause(fact.model_copy(update={"months": ("{series}",)}), value, names, rng).text
                )
                assert (len(series), sum(month >= fact.month_bar for month in series)) == (6, value)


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
