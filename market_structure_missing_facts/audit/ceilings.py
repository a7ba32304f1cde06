"""Every policy through the real grader, against its ceiling. A ceiling is never raised to make a dataset pass."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from market_structure_missing_facts.audit.blind import blind_policies
from market_structure_missing_facts.audit.exploits import INTERVIEW_COUNTS, PARAGRAPH_COUNTS, SHORTCUTS, rewards_of
from market_structure_missing_facts.audit.learned import learned_policies, most_often_needed, stance_aucs
from market_structure_missing_facts.audit.players import opening_with
from market_structure_missing_facts.audit.shapes import ShapeGuesser
from market_structure_missing_facts.audit.skills import HALF_SKILLS, MISREAD_RATES, misreading
from market_structure_missing_facts.audit.tables import TABLE_SHORTCUTS
from market_structure_missing_facts.audit.view import Policy
from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.grading.grade import grade_reply
from market_structure_missing_facts.model.levels import RECORDS
from market_structure_missing_facts.model.task import Task
from market_structure_missing_facts.results.intervals import estimate
from market_structure_missing_facts.writing.reference import reference_reply

FEWEST_TASKS = 64
SLOW_SAMPLE = 96
"""Tasks in each column for the policies whose quotes take twenty times as long to grade."""
AUC_RANGE = (0.45, 0.55)
SHAPE_CEILING = 0.60


class Ceilings(NamedTuple):
    composed: float | None
    written: float | None
    """Looser, because part of a real rule's skill is plain reading."""


BLIND, FIXED, LEARNED = "never sees the scenario", "never applies the rule", "learned on train"
TABLES = "never asks if a gap matters"
CEILINGS = {
    BLIND: Ceilings(0.16, 0.16),
    FIXED: Ceilings(0.40, 0.50),
    TABLES: Ceilings(None, 0.50),
    LEARNED: Ceilings(0.45, None),
}


@dataclass(frozen=True)
class Score:
    value: float
    passed: bool | None = None
    """None for a figure that has no limit."""

    def __str__(self) -> str:
        return f"{self.value:.3f}{' FAIL' * (self.passed is False)}"


@dataclass(frozen=True)
class Finding:
    group: str
    name: str
    limit: str
    scores: dict[str, Score]
    """By column: a set of tasks and a kind of rule."""

    @property
    def failed(self) -> bool:
        return any(score.passed is False for score in self.scores.values())


Columns = Mapping[str, Sequence[Task]]


def kind_of(task: Task) -> str:
    return "composed" if task.composed else "records" if task.level == RECORDS else "written"


def is_varied(tasks: Sequence[Task]) -> bool:
    """Whether some rules are new to a model that saw the training tasks. A fixed rule can simply be memorised."""
    return any(task.unseen or task.composed for task in tasks)


def columns_of(train: Sequence[Task], sets: Columns) -> Columns:
    if min(map(len, (train, *sets.values()))) < FEWEST_TASKS:
        raise InputError(f"the audit needs at least {FEWEST_TASKS} tasks to learn from and {FEWEST_TASKS} to score")
    return {
        f"{name}, {kind}": chosen
        for name, tasks in sets.items()
        for kind in ("composed", "written", "records")
        if (chosen := [task for task in tasks if kind_of(task) == kind])
    }


def audit(train: Sequence[Task], sets: Columns) -> Iterator[Finding]:
    columns = columns_of(train, sets)
    tables = {name: tasks for name, tasks in columns.items() if tasks[0].level == RECORDS}
    yield from _soundness(columns)
    yield from blind(train, columns)
    yield from fixed(SHORTCUTS | {"ask for the most often needed fact": most_often_needed(train)}, columns)
    if tables:
        yield from capped(TABLES, TABLE_SHORTCUTS, tables)
    # The learned policies read lists of conditions, which a rule over tables hardly has.
    listed = [task for task in train if task.level != RECORDS]
    if len({task.all_present for task in listed}) == 2:
        others = {name: tasks for name, tasks in columns.items() if name not in tables}
        yield from _learned(listed, {name: [t for t in tasks if t.unseen] or tasks for name, tasks in others.items()})
    yield from _slope(columns)


def blind(train: Sequence[Task], columns: Columns, then: Policy | None = None) -> Iterator[Finding]:
    """`then` plays an interview's later turns."""
    few_quotes, many_quotes = (
        {name: opening_with(policy, then or policy) for name, policy in group.items()}
        for group in blind_policies(train)
    )
    yield from capped(BLIND, few_quotes, columns)
    yield from capped(BLIND, many_quotes, {name: tasks[:SLOW_SAMPLE] for name, tasks in columns.items()})


def fixed(policies: Mapping[str, Policy], columns: Columns) -> Iterator[Finding]:
    varied = any(map(is_varied, columns.values()))
    return capped(FIXED, policies, columns, unlimited=[] if varied else [*PARAGRAPH_COUNTS, *INTERVIEW_COUNTS])


def _soundness(columns: Columns) -> Iterator[Finding]:
    worst = {name: min(grade_reply(t, reference_reply(t)).reward for t in tasks) for name, tasks in columns.items()}
    yield Finding("tasks", "the reference, at its worst", "= 1", {name: Score(w, w == 1) for name, w in worst.items()})
    shares = {name: fmean(task.all_present for task in tasks) for name, tasks in columns.items()}
    scores = {name: Score(share, 0.45 <= share <= 0.55) for name, share in shares.items()}
    yield Finding("tasks", "share whose facts suffice", "0.45-0.55", scores)


def capped(
    group: str, policies: Mapping[str, Policy], columns: Columns, unlimited: Sequence[str] = ()
) -> Iterator[Finding]:
    rewards = {column: rewards_of(policies, tasks) for column, tasks in columns.items()}
    for name in policies:
        ceilings = CEILINGS[group]._replace(written=None) if name in unlimited else CEILINGS[group]
        scores = {}
        for column, tasks in columns.items():
            # Level 0 is a warm-up, with only the ceiling for policies that never see the scenario.
            limited = [
                pair for pair in zip(tasks, rewards[column][name], strict=True) if pair[0].level or group == BLIND
            ]
            ceiling = ceilings.composed if tasks[0].composed else ceilings.written
            scores[column] = Score(
                fmean(rewards[column][name]), _is_under(limited, ceiling) if ceiling and limited else None
            )
        yield Finding(group, name, " / ".join(f"{ceiling:.2f}" if ceiling else "-" for ceiling in ceilings), scores)


def _is_under(rewards: list[tuple[Task, float]], ceiling: float) -> bool:
    """The mean must be under the ceiling, and no level may be over it by more than sampling error."""
    levels: dict[int, list[tuple[str, float]]] = {}
    for task, reward in rewards:
        levels.setdefault(task.level, []).append((task.family, reward))
    high = (samples for samples in levels.values() if fmean(reward for _, reward in samples) > ceiling)
    intervals = (estimate(samples, confidence=0.99) for samples in high)
    return fmean(reward for _, reward in rewards) <= ceiling and all(
        found and found.low <= ceiling for found in intervals
    )


def _learned(train: Sequence[Task], columns: Columns) -> Iterator[Finding]:
    """Each column's policies learn from rules of its own kind, which is the most that they could make of them."""
    findings: dict[str, Finding] = {}
    for composed in {tasks[0].composed for tasks in columns.values()}:
        own = {name: tasks for name, tasks in columns.items() if tasks[0].composed == composed}
        test = [task for tasks in own.values() for task in tasks]
        alike = [task for task in train if task.composed == composed] or train
        guesser = ShapeGuesser(alike, test)
        policies = learned_policies(alike, test) | {"guess connectives from shape": guesser.policy()}
        found = list(capped(LEARNED, policies, own))
        limited = composed and any(task.level for task in test)
        accuracies = {name: guesser.accuracy(tasks) for name, tasks in own.items()}
        scores = {name: Score(share, share <= SHAPE_CEILING if limited else None) for name, share in accuracies.items()}
        found.append(Finding(LEARNED, "share of connectives guessed", f"{SHAPE_CEILING:.2f} / -", scores))
        low, high = AUC_RANGE
        for name, aucs in stance_aucs(alike, own).items():
            scores = {column: Score(auc, low <= auc <= high if limited else None) for column, auc in aucs.items()}
            found.append(Finding(LEARNED, f"AUC for the stance, by {name}", f"{low}-{high} / -", scores))
        for finding in found:
            findings.setdefault(finding.name, finding).scores.update(finding.scores)
    yield from findings.values()


def _slope(columns: Columns) -> Iterator[Finding]:
    group = "applies the rule"
    misreaders = {f"misreads {rate:.0%} of facts": misreading(rate) for rate in MISREAD_RATES}
    rewards = {column: rewards_of(misreaders | HALF_SKILLS, tasks) for column, tasks in columns.items()}
    better: dict[str, float] = {}
    for name in misreaders:
        means = {column: fmean(rewards[column][name]) for column in columns}
        scores = {column: Score(mean, mean < better[column] if better else mean == 1) for column, mean in means.items()}
        yield Finding(group, name, "falls" if better else "= 1", scores)
        better = means
    for name in HALF_SKILLS:
        yield Finding(group, name, "", {column: Score(fmean(rewards[column][name])) for column in columns})


def headlines(findings: Sequence[Finding]) -> list[Finding]:
    """Of the many blind and fixed policies, only those that fail or are the best in some column."""

    def is_best(finding: Finding, column: str) -> bool:
        rivals = [other for other in findings if other.group == finding.group]
        return finding is max(rivals, key=lambda rival: rival.scores[column].value)

    return [
        finding
        for finding in findings
        if finding.group not in (BLIND, FIXED) or finding.failed or any(is_best(finding, c) for c in finding.scores)
    ]
