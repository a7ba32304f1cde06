"""The four async rewards and the weight-0 metrics. Each reads one entry of a grade that they all share."""

from collections.abc import Awaitable, Callable, MutableMapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from market_structure_missing_facts.formats.records import remembered_task
from market_structure_missing_facts.grading.grade import INTERVIEW_METRICS, WEIGHTS, graded_texts
from market_structure_missing_facts.grading.grader import Grader
from market_structure_missing_facts.model.task import Mode

RewardFunction = Callable[..., Awaitable[float]]
_SHARED = "missing_facts_grade"


@dataclass(frozen=True)
class Rubric:
    funcs: list[RewardFunction]
    """Each is `await func(completion=..., answer=...)`, where `answer` is the dataset's column of that name."""
    weights: list[float]


async def _read(
    grader: Grader,
    name: str,
    /,
    completion: object,
    answer: str,
    state: MutableMapping[str, Any] | None = None,
    **_: Any,
) -> float:
    state = {} if state is None else state
    task = remembered_task(answer)
    replies, truncated = graded_texts(task, completion, state.get("is_truncated"))
    # All that a grade depends on, by value: the caller may reuse the state, and change its messages in place.
    inputs = (grader.settings, answer, replies, truncated)
    graded, metrics = state.get(_SHARED, (None, None))
    if graded != inputs:
        metrics = (await grader.grade(task, replies, truncated)).metrics
        state[_SHARED] = inputs, metrics
    return float(metrics[name])


def build_rubric(grader: Grader, mode: Mode = "single") -> Rubric:
    names = [*WEIGHTS, *grader.metric_names, *(INTERVIEW_METRICS if mode == "interview" else ())]
    funcs: list[RewardFunction] = []
    for name in names:
        func: Any = partial(_read, grader, name)
        func.__name__ = name
        funcs.append(func)
    return Rubric(funcs, [WEIGHTS.get(name, 0.0) for name in names])
