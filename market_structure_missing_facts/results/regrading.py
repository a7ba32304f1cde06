"""Saved rollouts, graded again in order and in bounded memory. Every command takes its grades from here."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import closing

from market_structure_missing_facts.catalog.export import assistant
from market_structure_missing_facts.grading.grade import RECALL, Grade, grade_reply
from market_structure_missing_facts.grading.grader import Grader, gated
from market_structure_missing_facts.model.task import Task
from market_structure_missing_facts.results.reading import Rollout, judge_cause
from market_structure_missing_facts.writing.prompt import messages

Graded = tuple[Rollout, Grade | None]
_BATCH = 512
"""Enough to keep a judge's connections busy."""
_BATCH_CHARACTERS = 8_000_000


def grade_rollouts(rollouts: Iterable[Rollout], grader: Grader | None = None) -> Iterator[Graded]:
    """The grade is None unless the rollout's status is `scored`. A judge given here replaces the run's own."""
    if not (grader and grader.judged):
        for rollout in rollouts:
            task = _task_to_grade(rollout)
            yield rollout, _with_recorded_judge(rollout, task) if task else None
        return

    async def judge_all(batch: list[Rollout]) -> list[Grade | None]:
        return await asyncio.gather(*(_with_live_judge(rollout, grader) for rollout in batch))

    with closing(asyncio.Runner()) as runner:
        for batch in _batches(rollouts):
            yield from zip(batch, runner.run(judge_all(batch)), strict=True)


def _task_to_grade(rollout: Rollout) -> Task | None:
    return rollout.task if rollout.status == "scored" else None


def _batches(rollouts: Iterable[Rollout]) -> Iterator[list[Rollout]]:
    batch: list[Rollout] = []
    characters = 0
    for rollout in rollouts:
        batch.append(rollout)
        characters += sum(len(reply) + len(reasoning) for reply, reasoning in rollout.turns)
        if len(batch) == _BATCH or characters > _BATCH_CHARACTERS:
            yield batch
            batch, characters = [], 0
    yield batch


async def _with_live_judge(rollout: Rollout, grader: Grader) -> Grade | None:
    if (task := _task_to_grade(rollout)) is None:
        return None
    grade = await grader.grade(task, rollout.replies, rollout.truncated)
    if grade.metrics["judge_error"]:
        return _unjudged(grade_reply(task, rollout.replies, rollout.truncated), judge_cause(grade.reasons))
    return grade


def _with_recorded_judge(rollout: Rollout, task: Task) -> Grade:
    """The grade, less what the run's own judge removed. A record can lower a grade and never raise it."""
    grade, record = grade_reply(task, rollout.replies, rollout.truncated), rollout.judge
    if not record:
        return grade
    if record.judge_error:
        return _unjudged(grade, rollout.error)
    if record.removed:
        return gated(grade, record.recall_post_gate, ["judge_removed: by the run's judge"], removed=True, failed=False)
    return gated(grade, grade.metrics[RECALL], [], removed=False, failed=False)


def _unjudged(grade: Grade, cause: str | None) -> Grade:
    """An outage is not the model's doing, so the reply keeps the grade that it has without a judge.

    Training may withhold the credit, to be safe. A figure that did so would measure the judge.
    """
    reason = f"judge_error: {cause or 'no decision; the log of the run has the cause'}"
    return gated(grade, grade.metrics[RECALL], [reason], removed=False, failed=True)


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
    if rollout.prompt and not (task and rollout.prompt == messages(task)):  # the usual one would be most of the file
        line["prompt"] = rollout.prompt
    if rollout.reasoning:
        line["reasoning_content"] = rollout.reasoning
    completion = [assistant(*turn)[0] for turn in rollout.turns] if rollout.earlier else rollout.reply
    return line | {"completion": completion, "is_truncated": rollout.truncated}
