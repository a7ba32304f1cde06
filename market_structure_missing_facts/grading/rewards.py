"""The four async rewards and the weight-0 metrics. Each reads one entry of a grade that they all share."""

import inspect
from collections.abc import Awaitable, Callable, MutableMapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from market_structure_missing_facts.formats.decoding import remembered_task
from market_structure_missing_facts.grading.grade import WEIGHTS
from market_structure_missing_facts.grading.grader import Grader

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
    graded, task, metrics = state.get(_SHARED) or (None, None, None)
    if metrics is None or graded is not completion or task != answer:
        grade = await grader.grade(remembered_task(answer), completion, bool(state.get("is_truncated")))
        state[_SHARED] = completion, answer, (metrics := grade.metrics)
    return float(metrics[name])


def signed(func: Any) -> Any:
    """Works out the signature once. verifiers inspects it for each rollout, which costs more than the grade."""
    func.__signature__ = inspect.signature(func)
    return func


def build_rubric(grader: Grader) -> Rubric:
    names = [*WEIGHTS, *grader.metric_names]
    funcs: list[RewardFunction] = []
    for name in names:
        func = signed(partial(_read, grader, name))
        func.__name__ = name
        funcs.append(func)
    return Rubric(funcs, [WEIGHTS.get(name, 0.0) for name in names])
