"""Saved rollouts, graded again in order and in bounded memory."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import islice

from msgspec import structs

from market_structure_missing_facts.grader import Grader
from market_structure_missing_facts.results.reading import Rollout
from market_structure_missing_facts.scoring.grade import RECALL, Grade, grade_replies

Graded = tuple[Rollout, Grade | None]
_BATCH = 32
_JUDGED_BATCH = 256
"""Enough to keep a judge's connections busy."""


def grade_rollouts(rollouts: Iterable[Rollout], grader: Grader | None = None) -> Iterator[Graded]:
    """The grade is None unless the rollout's status is `scored`."""
    judge = grader if grader and grader.judged else None
    remaining = iter(rollouts)
    with closing(asyncio.Runner()) as runner:  # only a judge starts its loop
        while batch := list(islice(remaining, _JUDGED_BATCH if judge else _BATCH)):
            scored = {
                at: (r.task, r.reply, r.truncated) for at, r in enumerate(batch) if r.task and r.status == "scored"
            }
            replies = list(scored.values())
            grades = runner.run(judge.grade_all(replies)) if judge else grade_replies(replies)
            by_place = dict(zip(scored, grades, strict=True))
            yield from [(rollout, by_place.get(at)) for at, rollout in enumerate(batch)]


def with_recorded_judge(rollout: Rollout, grade: Grade) -> Grade:
    """The grade, less what the run's own judge removed. A record can lower a grade and never raise it."""
    record = rollout.judge
    if not record or "judge_error" in grade.metrics:
        return grade
    recall = max(0.0, min(grade.metrics[RECALL], record.recall_post_gate or 0.0))
    flags = {"judge_gated": float(bool(record.judge_gated)), "judge_error": float(bool(record.judge_error))}
    reason = "judge_error: the run's judge failed" if record.judge_error else "judge_removed: by the run's judge"
    return structs.replace(grade, metrics=grade.metrics | flags | {RECALL: recall}, reasons=(*grade.reasons, reason))


def scored_line(rollout: Rollout, grade: Grade | None) -> dict[str, object]:
    """A line of `missing-facts score`. It keeps the reply, so `report` and `admit` can read it in turn."""
    task = rollout.task
    line: dict[str, object] = {"line": rollout.line, "id": rollout.id, "status": rollout.status}
    if task:
        line |= {"family": task.family, "rule_id": task.rule_id, "level": task.level, "unseen": task.unseen}
    if grade is None:
        line |= {"reward": None, "metrics": {}, "reasons": [], "error": rollout.error}
    else:
        line |= {"reward": grade.reward, "metrics": grade.metrics, "reasons": grade.reasons}
        if rollout.judge and "judge_error" not in grade.metrics:
            line["recorded_judge"] = rollout.judge
    return line | {"completion": rollout.reply, "is_truncated": rollout.truncated}
