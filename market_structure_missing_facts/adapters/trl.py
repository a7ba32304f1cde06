"""The dataset, reward functions and weights for TRL's `GRPOTrainer`. Imports neither trl nor verifiers."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from market_structure_missing_facts.adapters.hf_dataset import build_dataset
from market_structure_missing_facts.catalog.selection import select_records
from market_structure_missing_facts.formats.decoding import remembered_task
from market_structure_missing_facts.grading.grade import WEIGHTS, Grade
from market_structure_missing_facts.grading.grader import Grader
from market_structure_missing_facts.grading.reply import reply_text
from market_structure_missing_facts.options import parse_options

BatchReward = Callable[..., Awaitable[list[float]]]


class GrpoInputs(NamedTuple):
    dataset: Any
    reward_funcs: list[BatchReward]
    reward_weights: list[float]


def _looks_cut_off(completion: object) -> bool:
    """TRL does not say. It matters only for a reply that is all reasoning, which must then end with its answer."""
    return not reply_text(completion).rstrip().rstrip("`\n").endswith("}")


def load_grpo(**options: Any) -> GrpoInputs:
    """Takes the options of `load_environment`. The four functions share one grade of each batch."""
    tasks, judge = parse_options(options)
    grader = Grader(judge)
    latest: list[tuple[object, asyncio.Future[list[Grade]]]] = []

    async def grade_batch(
        completions: list[Any], answer: list[str], log: Callable[[str, float], None] | None
    ) -> list[Grade]:
        pairs = zip(answer, completions, strict=True)
        grades = await grader.grade_all(
            [(remembered_task(record), reply, _looks_cut_off(reply)) for record, reply in pairs]
        )
        if log and grades:
            for name in grader.metric_names:
                if name != "truncated":  # TRL logs its own clipped ratio
                    log(f"missing_facts/{name}", sum(grade.metrics[name] for grade in grades) / len(grades))
        return grades

    def reward_function(name: str) -> BatchReward:
        async def reward(prompts: object, completions: list[Any], answer: list[str], **more: Any) -> list[float]:
            batch = (asyncio.get_running_loop(), list(completions), list(answer))
            if not latest or latest[0][0] != batch:
                latest[:] = [(batch, asyncio.ensure_future(grade_batch(completions, answer, more.get("log_metric"))))]
            shared = latest[0]
            grades = await shared[1]
            if latest and latest[0] is shared:  # a later batch is graded afresh, so a judge failure does not stick
                latest.clear()
            return [grade.metrics[name] for grade in grades]

        reward.__name__ = name
        return reward

    funcs = [reward_function(name) for name in WEIGHTS]
    return GrpoInputs(build_dataset(select_records(tasks)), funcs, list(WEIGHTS.values()))
