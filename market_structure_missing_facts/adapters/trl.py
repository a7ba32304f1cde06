"""The dataset, reward functions and weights for TRL's `GRPOTrainer`. Imports neither trl nor verifiers."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from market_structure_missing_facts.adapters.hf_dataset import build_dataset
from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.formats.records import is_record, remembered_task
from market_structure_missing_facts.grading.cut_off import cut_off_flags
from market_structure_missing_facts.grading.grade import (
    INTERVIEW_METRICS,
    RECALL,
    WEIGHTS,
    Grade,
    grade_reply,
    graded_texts,
)
from market_structure_missing_facts.grading.grader import Grader
from market_structure_missing_facts.model.task import Task
from market_structure_missing_facts.options import parse_options

BatchReward = Callable[..., Awaitable[list[float | None]]]


class GrpoInputs(NamedTuple):
    dataset: Any
    reward_funcs: list[BatchReward]
    reward_weights: list[float]


@lru_cache(maxsize=1)
def _graded(batch: tuple[tuple[str, tuple[str, ...], bool | None], ...]) -> list[tuple[Task, Grade]]:
    """The four functions are called with the same batch, and share its deterministic grades."""
    graded = []
    for record, reply, cut_off in batch:
        task = remembered_task(record)
        graded.append((task, grade_reply(task, reply, cut_off)))
    return graded


def _task_of(record: str, was_played: bool) -> Task:
    if (task := remembered_task(record)).mode == "interview" and not was_played:
        raise InputError("interviews need a client: give the trainer rollout_func=InterviewRollouts(dataset)")
    return task


def _method(name: str) -> BatchReward:
    async def reward(self: "_Rewards", prompts: object, completions: list[Any], *given: Any, **more: Any) -> Any:
        return await self.score(name, completions, *given, **more)

    reward.__name__ = name
    return reward


class _Rewards:
    """A bound method pickles, is seen to be async, and has the name under which TRL logs it. A `partial` has not."""

    def __init__(self, grader: Grader) -> None:
        self._grader = grader

    reward_missing_facts_recall = _method("reward_missing_facts_recall")
    reward_no_premature_conclusion = _method("reward_no_premature_conclusion")
    reward_no_overask = _method("reward_no_overask")
    reward_format = _method("reward_format")

    async def score(
        self,
        name: str,
        completions: list[Any],
        answer: Sequence[Any],
        completion_ids: Sequence[Sequence[int]] | None = None,
        log_metric: Callable[[str, float], None] | None = None,
        transcript: Sequence[Any] | None = None,
        cut_off: Sequence[bool | None] | None = None,
        **_: Any,
    ) -> list[float | None]:
        """None for another task's rows, which is how TRL is told that a reward does not apply.

        `transcript` and `cut_off` come from `InterviewRollouts`.
        """
        cut_offs = cut_off or (cut_off_flags(completion_ids) if completion_ids else [None] * len(completions))
        rows = enumerate(zip(answer, transcript or completions, cut_offs, strict=True))
        ours = {
            row: (record, *graded_texts(_task_of(record, bool(transcript)), completion, truncated))
            for row, (record, completion, truncated) in rows
            if is_record(record)
        }
        graded = _graded(tuple(ours.values()))
        grades = [grade for _, grade in graded]
        if name == RECALL:  # the only reward that the judge can change
            grades = await asyncio.gather(*(self._grader.gate(task, grade) for task, grade in graded))
            if log_metric:
                self._log(grades, log_metric)
        rewards = {row: grade.metrics[name] for row, grade in zip(ours, grades, strict=True)}
        return [rewards.get(row) for row in range(len(completions))]

    def _log(self, grades: list[Grade], log_metric: Callable[[str, float], None]) -> None:
        for metric in (*self._grader.metric_names, *INTERVIEW_METRICS):
            values = [grade.metrics[metric] for grade in grades if metric in grade.metrics]
            if values and metric != "truncated":  # TRL logs its own clipped ratio
                log_metric(f"missing_facts/{metric}", sum(values) / len(values))


def load_grpo(**options: Any) -> GrpoInputs:
    """Takes the options of `load_environment`."""
    tasks, judge = parse_options(options)
    rewards = _Rewards(Grader(judge))
    return GrpoInputs(build_dataset(tasks), [getattr(rewards, name) for name in WEIGHTS], list(WEIGHTS.values()))
