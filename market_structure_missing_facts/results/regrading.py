"""Saved rollouts, graded again in order and in bounded memory."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import closing

from market_structure_missing_facts.grading.grade import Grade, grade_replies
from market_structure_missing_facts.grading.grader import Grader, gated
from market_structure_missing_facts.results.reading import Rollout

Graded = tuple[Rollout, Grade | None]
_BATCH = 512
"""Enough to keep a judge's connections busy, and each step of grading in the processor's caches."""
_BATCH_CHARACTERS = 8_000_000


def grade_rollouts(rollouts: Iterable[Rollout], grader: Grader | None = None) -> Iterator[Graded]:
    """The grade is None unless the rollout's status is `scored`."""
    judge = grader if grader and grader.judged else None
    with closing(asyncio.Runner()) as runner:  # only a judge starts its loop
        for batch in _batches(rollouts):
            scored = {
                at: (r.task, r.reply, r.truncated) for at, r in enumerate(batch) if r.task and r.status == "scored"
            }
            replies = list(scored.values())
            grades = runner.run(judge.grade_all(replies)) if judge else grade_replies(replies)
            by_place = dict(zip(scored, grades, strict=True))
            yield from [(rollout, by_place.get(at)) for at, rollout in enumerate(batch)]


def _batches(rollouts: Iterable[Rollout]) -> Iterator[list[Rollout]]:
    batch: list[Rollout] = []
    characters = 0
    for rollout in rollouts:
        batch.append(rollout)
        characters += len(rollout.reply)
        if len(batch) == _BATCH or characters > _BATCH_CHARACTERS:
            yield batch
            batch, characters = [], 0
    yield batch


def with_recorded_judge(rollout: Rollout, grade: Grade) -> Grade:
    """The grade, less what the run's own judge removed. A record can lower a grade and never raise it."""
    record = rollout.judge
    if not record or "judge_error" in grade.metrics:
        return grade
    removed, failed = bool(record.judge_gated), bool(record.judge_error)
    reason = "judge_error: the run's judge failed" if failed else "judge_removed: by the run's judge"
    return gated(grade, record.recall_post_gate or 0.0, [reason], removed=removed, failed=failed)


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
