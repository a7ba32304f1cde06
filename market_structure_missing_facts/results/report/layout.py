"""What the page has room for. These limits bound its size, whatever the number of rollouts, rules and runs."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from market_structure_missing_facts.results.report.charts import CHARTS, Row
from market_structure_missing_facts.results.report.failures import FAILURES_PER_ROW, Place
from market_structure_missing_facts.results.report.summary import Standing

CHARTED_RUNS = 6
CHARTED_ROWS = 128
SHOWN_FAILURES = 400
"""Past this, rows get fewer failures each, but never none."""


class Layout(NamedTuple):
    charted: list[Standing]
    rows: dict[str, list[Row]]
    """By chart, weakest first."""
    rows_left_out: dict[str, int]
    links: dict[tuple[int, Row], list[Place]]
    """By a run's rank and a row, where the failures to show are kept."""


def lay_out(ranked: Sequence[Standing]) -> Layout:
    """Of too many runs it charts the best, and the worst, which is often the baseline."""
    scored = [standing for standing in ranked if standing.run.reward]
    charted = scored if len(scored) <= CHARTED_RUNS else [*scored[: CHARTED_RUNS - 1], scored[-1]]
    every_row = _weakest_first(charted)
    rows = {chart: found[:CHARTED_ROWS] for chart, found in every_row.items()}
    kept = {
        (standing.rank, row): list(standing.run.failures.by_row[row].places.values())
        for standing in charted
        for found in rows.values()
        for row in found
    }
    for per_row in range(FAILURES_PER_ROW, 0, -1):
        links = {key: places[:per_row] for key, places in kept.items()}
        if len({(rank, place) for (rank, _), places in links.items() for place in places}) <= SHOWN_FAILURES:
            break
    return Layout(charted, rows, {chart: len(every_row[chart]) - len(rows[chart]) for chart in rows}, links)


def _weakest_first(charted: Sequence[Standing]) -> dict[str, list[Row]]:
    strengths = defaultdict(list)
    for standing in charted:
        for row, figure in standing.run.figures.items():
            strengths[row].append(-figure.mean if CHARTS[row.chart].counts_faults else figure.mean)
    rows: dict[str, list[Row]] = {chart: [] for chart in CHARTS}
    for row in sorted(strengths, key=lambda row: (round(fmean(strengths[row]), 9), row)):
        rows[row.chart].append(row)
    return rows
