"""The deterministic grade, then the optional judge gate, which can only remove recall credit."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from market_structure_missing_facts.grading.grade import METRICS, RECALL, Grade, grade_reply
from market_structure_missing_facts.grading.judge.prompt import Pair
from market_structure_missing_facts.model.task import Task
from market_structure_missing_facts.options import JudgeOptions

JUDGE_METRICS = ("recall_pre_gate", "recall_post_gate", "judge_gated", "judge_removed", "judge_error")
MAX_JUDGED_ITEM = 2000
"""A longer item loses its credit. Sent whole it could overflow the judge, and cut short it could hide a negation."""


class Grader:
    """Holds only options, so it pickles. Without a judge, no HTTP client is imported."""

    def __init__(self, options: JudgeOptions) -> None:
        self.judged = options.judge_model is not None and options.judge_gate
        self.settings = ""
        """The judge's options as JSON. Graders with equal settings grade alike."""
        self._strict = options.judge_strict
        if self.judged:
            from market_structure_missing_facts.grading.judge.endpoint import api_key

            api_key(options)  # a missing key must fail at load, not at the first reward
            self.settings = options.model_dump_json(include=set(JudgeOptions.model_fields))

    @property
    def metric_names(self) -> tuple[str, ...]:
        """The weight-0 metrics that its grades hold."""
        return METRICS + JUDGE_METRICS if self.judged else METRICS

    async def grade(
        self,
        task: Task,
        completion: object,
        truncated: bool | None = None,
        on_usage: Callable[[int, int], None] | None = None,
    ) -> Grade:
        return await self.gate(task, grade_reply(task, completion, truncated), on_usage)

    async def gate(self, task: Task, grade: Grade, on_usage: Callable[[int, int], None] | None = None) -> Grade:
        """What the judge, if there is one, leaves of a deterministic grade."""
        if not self.judged:
            return grade
        sent = tuple(pair for pair in _pairs(task, grade) if len(pair.item) <= MAX_JUDGED_ITEM)
        if not sent:
            return self._after_votes(task, grade, {}, None)

        from market_structure_missing_facts.grading.judge.panel import decide

        decision = await decide(self.settings, sent, on_usage)
        return self._after_votes(task, grade, dict(zip(sent, decision.confirmed, strict=True)), decision.error)

    def undecided(self, task: Task, grade: Grade, cause: str) -> Grade:
        """What is left of a deterministic grade when the judge cannot be waited for."""
        return self._after_votes(task, grade, {}, cause)

    def _after_votes(self, task: Task, grade: Grade, confirmed: Mapping[Pair, bool | None], error: str | None) -> Grade:
        removed = []
        for pair in _pairs(task, grade):
            if len(pair.item) > MAX_JUDGED_ITEM:
                removed.append(f'judge_removed: the item for "{pair.fact}" is too long to judge')
            elif confirmed.get(pair) is False:
                removed.append(f'judge_removed: the judge did not confirm that the item asks "{pair.fact}"')
            elif confirmed.get(pair) is None and self._strict:
                removed.append(f'judge_withheld: the judge could not decide whether the item asks "{pair.fact}"')
        recall = grade.metrics[RECALL] * (1 - len(removed) / len(grade.hits) if removed else 1)
        reasons = [*removed, f"judge_error: {error}"] if error else removed
        return gated(grade, recall, reasons, removed=bool(removed), failed=error is not None)


def _pairs(task: Task, grade: Grade) -> list[Pair]:
    """The hits that earned recall credit."""
    hits = grade.hits if grade.metrics[RECALL] else ()
    return [Pair(task.name_of(fact), task.variable_of(fact).phrases[0], " ".join(text.split())) for fact, text in hits]


def gated(grade: Grade, recall: float, reasons: Sequence[str], *, removed: bool, failed: bool) -> Grade:
    """The grade with the recall that a judge left, which is never more than it had."""
    before = grade.metrics[RECALL]
    after = max(0.0, min(before, recall))
    judged = dict(zip(JUDGE_METRICS, (before, after, 1.0, float(removed), float(failed)), strict=True))
    metrics = grade.metrics | {RECALL: after} | judged
    return replace(grade, metrics=metrics, reasons=(*grade.reasons, *reasons))
