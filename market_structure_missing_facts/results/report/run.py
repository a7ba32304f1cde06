"""One results file, reduced to a small row for each rollout and a few failures kept whole."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from market_structure_missing_facts.grading.grade import WEIGHTS, Grade
from market_structure_missing_facts.model.task import Task
from market_structure_missing_facts.results.regrading import Graded
from market_structure_missing_facts.results.tally import Tally
from market_structure_missing_facts.writing.explanation import WITHHELD

SAMPLES_PER_REASON = 2
KEPT_TASKS = 512


class About(NamedTuple):
    """What the breakdowns need to know of a task."""

    id: str
    family: str
    family_size: int
    level: str
    area: str
    rule: str
    kind: str
    seen: str
    stance: str
    needed: int


class Row(NamedTuple):
    task: About
    reward: float
    parts: tuple[float, ...]
    hits: int
    asked: int
    premature: bool
    exact: bool
    answered: bool
    truncated: bool
    withheld: tuple[tuple[str, bool], ...]
    """For each needed fact: how it was withheld, and whether it was asked for."""


class Sample(NamedTuple):
    task: Task
    reply: str
    grade: Grade


@dataclass
class Run:
    name: str
    rows: list[Row] = field(default_factory=list)
    tally: Tally = field(default_factory=Tally)
    reasons: Counter[str] = field(default_factory=Counter)
    samples: list[Sample] = field(default_factory=list)
    tasks: list[Task] = field(default_factory=list)
    """The first distinct tasks, for scoring the shortcuts."""


def collect(name: str, graded: Iterable[Graded]) -> Run:
    run = Run(name)
    tasks: dict[str, About] = {}
    sampled: dict[str, set[str]] = {}
    for rollout, grade in graded:
        run.tally.add(rollout, grade)
        if (task := rollout.task) is None or grade is None:
            continue
        if task.id not in tasks:
            tasks[task.id] = _about(task)
            if len(run.tasks) < KEPT_TASKS:
                run.tasks.append(task)
        run.rows.append(_row(task, tasks[task.id], grade))
        codes = list(dict.fromkeys(reason.partition(":")[0] for reason in grade.reasons))
        codes = [code for code in codes if code != "judge_error"]  # it costs no points
        run.reasons.update(codes)
        if codes and len(seen := sampled.setdefault(codes[0], set())) < SAMPLES_PER_REASON and task.id not in seen:
            seen.add(task.id)
            run.samples.append(Sample(task, rollout.reply, grade))
    return run


def _about(task: Task) -> About:
    return About(
        id=task.id,
        family=task.family,
        family_size=task.family_size,
        level=f"level {task.level}",
        area=task.area,
        rule=task.rule_id,
        kind="composed" if task.composed else "written",
        seen="unseen: held out of train" if task.unseen else "seen: rule is in train",
        stance="facts suffice" if task.all_present else "facts are missing",
        needed=len(task.needed_facts),
    )


def _row(task: Task, about: About, grade: Grade) -> Row:
    metrics, found = grade.metrics, dict(grade.hits)
    return Row(
        task=about,
        reward=grade.reward,
        parts=tuple([metrics[name] for name in WEIGHTS]),
        hits=len(grade.hits),
        asked=grade.asked,
        premature=bool(metrics["premature_conclusion"]),
        exact=bool(metrics["exactly_right"]),
        answered=not metrics["no_answer"],
        truncated=bool(metrics["truncated"]),
        withheld=tuple([(WITHHELD[how], fact in found) for fact, how in task.open_facts if fact in task.needed_facts]),
    )
