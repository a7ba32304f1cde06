"""The deterministic grade, then the optional judge gate, which can only remove recall credit."""

import asyncio
from collections.abc import Callable, Sequence

from msgspec import structs

from market_structure_missing_facts.grading.grade import (
    METRICS,
    RECALL,
    Grade,
    Reply,
    grade_replies,
    grade_reply,
)
from market_structure_missing_facts.grading.judge.prompt import Pair
from market_structure_missing_facts.model.task import Task
from market_structure_missing_facts.options import JudgeOptions

JUDGE_METRICS = ("recall_pre_gate", "recall_post_gate", "judge_gated", "judge_removed", "judge_error")
MAX_JUDGED_ITEM = 2000
"""A longer item loses its credit. Sent whole it could overflow the judge, and cut short it could hide a negation."""


class Grader:
    """Holds only options, so it pickles. Without a judge, openai is never imported."""

    def __init__(self, options: JudgeOptions) -> None:
        self.judged = options.judge_model is not None and options.judge_gate
        self._strict = options.judge_strict
        self._options = ""
        if self.judged:
            from market_structure_missing_facts.grading.judge.vote import api_key

            api_key(options)  # a missing key must fail at load, not at the first reward
            self._options = options.model_dump_json(include=set(JudgeOptions.model_fields))

    @property
    def metric_names(self) -> tuple[str, ...]:
        """The weight-0 metrics that its grades hold."""
        return METRICS + JUDGE_METRICS if self.judged else METRICS

    async def grade(
        self,
        task: Task,
        completion: object,
        truncated: bool = False,
        on_usage: Callable[[int, int], None] | None = None,
    ) -> Grade:
        grade = grade_reply(task, completion, truncated)
        return await self._gate(task, grade, on_usage) if self.judged else grade

    async def grade_all(self, replies: Sequence[Reply]) -> list[Grade]:
        grades = grade_replies(replies)
        if not self.judged:
            return grades
        return await asyncio.gather(*map(self._gate, [task for task, _, _ in replies], grades))

    async def _gate(self, task: Task, grade: Grade, on_usage: Callable[[int, int], None] | None = None) -> Grade:
        hits = grade.hits if grade.metrics[RECALL] else ()
        pairs = [
            Pair(task.facts[fact].name, task.facts[fact].phrases[0], " ".join(text.split())) for fact, text in hits
        ]
        sent = tuple(pair for pair in pairs if len(pair.item) <= MAX_JUDGED_ITEM)
        removed = [
            f'judge_removed: the item for "{pair.fact}" is too long to judge' for pair in pairs if pair not in sent
        ]
        if not sent:
            return _without(grade, removed, None)

        from market_structure_missing_facts.grading.judge.panel import panel_for

        decision = await panel_for(self._options).decide(sent, on_usage)
        for pair, confirmed in zip(sent, decision.confirmed, strict=True):
            if confirmed is False:
                removed.append(f'judge_removed: the judge did not confirm that the item asks "{pair.fact}"')
            elif confirmed is None and self._strict:
                removed.append(f'judge_withheld: the judge could not decide whether the item asks "{pair.fact}"')
        return _without(grade, removed, decision.error)


def _without(grade: Grade, removed: list[str], error: str | None) -> Grade:
    """The grade without the credit for some hits, given as their reasons."""
    recall = grade.metrics[RECALL] * (1 - len(removed) / len(grade.hits) if removed else 1)
    reasons = [*removed, f"judge_error: {error}"] if error else removed
    return gated(grade, recall, reasons, removed=bool(removed), failed=error is not None)


def gated(grade: Grade, recall: float, reasons: Sequence[str], *, removed: bool, failed: bool) -> Grade:
    """The grade with the recall that a judge left, which is never more than it had."""
    before = grade.metrics[RECALL]
    after = max(0.0, min(before, recall))
    judged = dict(zip(JUDGE_METRICS, (before, after, 1.0, float(removed), float(failed)), strict=True))
    return structs.replace(grade, metrics=grade.metrics | {RECALL: after} | judged, reasons=(*grade.reasons, *reasons))
