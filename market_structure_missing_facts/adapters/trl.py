"""The dataset, reward functions and weights for TRL's `GRPOTrainer`. Imports neither trl nor verifiers."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import lru_cache
from typing import Any, NamedTuple

from market_structure_missing_facts.adapters.hf_dataset import build_dataset
from market_structure_missing_facts.catalog.selection import select_tasks
from market_structure_missing_facts.formats.records import remembered_task
from market_structure_missing_facts.grading.grade import RECALL, WEIGHTS, Grade, grade_reply
from market_structure_missing_facts.grading.grader import Grader
from market_structure_missing_facts.grading.reply import reply_text
from market_structure_missing_facts.model.task import Task
from market_structure_missing_facts.options import parse_options

BatchReward = Callable[..., Awaitable[list[float]]]


class GrpoInputs(NamedTuple):
    dataset: Any
    reward_funcs: list[BatchReward]
    reward_weights: list[float]


def _looks_cut_off(completion: object) -> bool:
    """TRL does not say. It matters only for a reply that is all reasoning, which must then end with its answer."""
    return not reply_text(completion).rstrip().rstrip("`\n").endswith("}")


@lru_cache(maxsize=1)
def _graded(batch: tuple[tuple[str, str, bool], ...]) -> list[tuple[Task, Grade]]:
    """The four functions are called with the same batch, and share its deterministic grades."""
    graded = []
    for record, reply, cut_off in batch:
        task = remembered_task(record)
        graded.append((task, grade_reply(task, reply, cut_off)))
    return graded


def _reward_function(grader: Grader, name: str) -> BatchReward:
    """A real function, because TRL looks through a `partial` for the name under which it logs a reward."""

    async def reward(prompts: object, completions: list[Any], answer: list[str], **more: Any) -> list[float]:
        cut_offs = list(map(_looks_cut_off, completions))
        graded = _graded(tuple(zip(answer, map(reply_text, completions, cut_offs), cut_offs, strict=True)))
        if name != RECALL:  # the only reward that the judge can change
            return [grade.metrics[name] for _, grade in graded]
        grades = await asyncio.gather(*(grader.gate(task, grade) for task, grade in graded))
        if grades and (log := more.get("log_metric")):
            for metric in grader.metric_names:
                if metric != "truncated":  # TRL logs its own clipped ratio
                    log(f"missing_facts/{metric}", sum(grade.metrics[metric] for grade in grades) / len(grades))
        return [grade.metrics[name] for grade in grades]

    reward.__name__ = name
    return reward


def load_grpo(**options: Any) -> GrpoInputs:
    """Takes the options of `load_environment`."""
    tasks, judge = parse_options(options)
    grader = Grader(judge)
    funcs = [_reward_function(grader, name) for name in WEIGHTS]
    return GrpoInputs(build_dataset(select_tasks(tasks)), funcs, list(WEIGHTS.values()))
