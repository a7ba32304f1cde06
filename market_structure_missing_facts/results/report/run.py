"""One results file, reduced to its figures and a few failures. Each interval is 95%, and resamples families."""

from array import array
from bisect import insort
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from math import prod
from statistics import fmean

from market_structure_missing_facts.model.task import Task
from market_structure_missing_facts.results.intervals import Estimate, cautious_estimate
from market_structure_missing_facts.results.regrading import Graded
from market_structure_missing_facts.results.report.charts import CHARTS, EXACT, WHOLE_FAMILIES, Row, measures
from market_structure_missing_facts.results.report.comparison import Rewards, Shortcut, against_shortcut
from market_structure_missing_facts.results.report.failures import Failure, Failures
from market_structure_missing_facts.results.tally import Tally

SHORTCUT_TASKS = 512
"""The shortcuts answer at most this many of a run's tasks: those with the lowest ids, which are hashes."""
BestShortcut = Callable[[Sequence[Task]], tuple[str, Rewards]]


@dataclass(frozen=True)
class Run:
    name: str
    tally: Tally
    reward: Estimate | None
    figures: dict[Row, Estimate]
    failures: Failures
    rewards: Rewards
    shortcut: Shortcut | None

    @property
    def lost(self) -> str:
        """A warning that goes wherever the run is named, because the rollouts that fail are seldom a fair sample."""
        apart = self.tally.set_apart
        return f"lost {apart:,} of {apart + self.tally.scored:,} rollouts" if apart else ""


@dataclass
class _Column:
    """A row's values, and the position among the scored rollouts of the one that gave each."""

    rollouts: "array[int]" = field(default_factory=lambda: array("L"))
    values: "array[float]" = field(default_factory=lambda: array("d"))


def collect(name: str, graded: Iterable[Graded], best_shortcut: BestShortcut) -> Run:
    tally, failures = Tally(), Failures()
    columns: defaultdict[Row, _Column] = defaultdict(_Column)
    keys: list[tuple[str, str]] = []
    rewards: list[float] = []
    family_sizes: dict[tuple[str, str], int] = {}
    sample: list[Task] = []
    for rollout, grade in graded:
        tally.add(rollout, grade)
        if (task := rollout.task) is None or grade is None:
            continue
        failed = set()
        for row, value in measures(task, grade):
            column = columns[row]
            column.rollouts.append(len(keys))
            column.values.append(value)
            if CHARTS[row.chart].is_failure(value):
                failed.add(row)
        failures.add(Failure(rollout.line, task, rollout.replies, rollout.truncated, grade), failed)
        keys.append(key := (task.family, task.id))
        rewards.append(grade.reward)
        if key not in family_sizes:
            family_sizes[key] = task.family_size
            insort(sample, task, key=lambda each: each.id)
            del sample[SHORTCUT_TASKS:]

    families = [family for family, _ in keys]
    figures = {row: _figure(row, column, families) for row, column in columns.items()}
    figures[WHOLE_FAMILIES] = _whole_families(_by_task(keys, columns[EXACT].values), family_sizes)
    failures.by_row[WHOLE_FAMILIES] = failures.by_row[EXACT]
    by_task = _by_task(keys, rewards)
    return Run(
        name=name,
        tally=tally,
        reward=cautious_estimate(zip(families, rewards, strict=True)),
        figures={row: figure for row, figure in figures.items() if figure},
        failures=failures,
        rewards=by_task,
        shortcut=against_shortcut(by_task, *best_shortcut(sample)) if sample else None,
    )


def _figure(row: Row, column: _Column, families: list[str]) -> Estimate | None:
    if row.chart == "reasons":
        given = set(column.rollouts)
        return cautious_estimate((family, at in given) for at, family in enumerate(families))
    return cautious_estimate(zip((families[at] for at in column.rollouts), column.values, strict=True))


def _by_task(keys: list[tuple[str, str]], values: Iterable[float]) -> Rewards:
    grouped = defaultdict(list)
    for key, value in zip(keys, values, strict=True):
        grouped[key].append(value)
    return {key: fmean(group) for key, group in grouped.items()}


def _whole_families(exact: Rewards, family_sizes: dict[tuple[str, str], int]) -> Estimate | None:
    """The chance that one rollout of each sibling is exactly right, over families that were run whole."""
    families = defaultdict(list)
    for key, rate in exact.items():
        families[key[0], family_sizes[key]].append(rate)
    return cautious_estimate((family, prod(rates)) for (family, size), rates in families.items() if len(rates) == size)
