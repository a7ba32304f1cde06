"""An RL environment for noticing that facts are missing. Each public name is imported on first use."""

from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from market_structure_missing_facts.model.task import Task

_HOMES = {
    "MissingFactsEnv": "adapters.taskset",
    "MissingFactsHarness": "adapters.harness",
    "MissingFactsTaskset": "adapters.taskset",
    "load_grpo": "adapters.trl",
    "InterviewRollouts": "adapters.trl_interviews",
    "Interview": "interview.dialogue",
    "reference_turns": "writing.reference_dialogue",
    "compute_score": "adapters.verl",
    "answer_schema": "writing.answer_schema",
    "derivation": "writing.derivation",
    "grade_reply": "grading.grade",
    "messages": "writing.prompt",
    "reference_reply": "writing.reference",
    "JUDGE_GATE_PROMPT_VERSION": "grading.judge.prompt",
    **dict.fromkeys(
        ("admit", "acceptance_ab", "Readback", "Stance", "Accountability", "Verdict"), "results.admission.verdicts"
    ),
}

# verifiers imports every name listed here to find its plugins, so the rest stay out of the list.
__all__ = ["MissingFactsEnv", "MissingFactsHarness", "MissingFactsTaskset", "load_environment", "load_tasks"]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = value = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    return value


def load_environment(
    split: str | None = None,
    max_examples: int = -1,
    judge_model: str | None = None,
    judge_base_url: str | None = None,
    judge_api_key_var: str = "JUDGE_API_KEY",
    judge_gate: bool = True,
    judge_strict: bool = True,
    judge_votes: int = 3,
    judge_max_retries: int = 2,
    **more: Any,
) -> Any:
    """The installed verifiers' own kind of environment, with `.dataset` and `.rubric`.

    With no `split`, `.dataset` holds training tasks and the classic `eval_dataset` holds the eval split.
    `more` takes `seed`, `rules`, `mode`, `size`, `system_role`, the filters such as `level`, `judge_timeout` and
    `judge_concurrency`.
    """
    from market_structure_missing_facts.options import parse_options

    options = {
        "max_examples": max_examples,
        "judge_model": judge_model,
        "judge_base_url": judge_base_url,
        "judge_api_key_var": judge_api_key_var,
        "judge_gate": judge_gate,
        "judge_strict": judge_strict,
        "judge_votes": judge_votes,
        "judge_max_retries": judge_max_retries,
        **more,
    }
    tasks, judge = parse_options(options if split is None else options | {"split": split})
    if find_spec("verifiers.envs"):
        from market_structure_missing_facts.adapters.classic import classic_environment

        return classic_environment(tasks, judge)
    from market_structure_missing_facts.adapters.taskset import v1_environment

    return v1_environment(tasks, judge)


def load_tasks(split: str = "train", **options: Any) -> "Iterator[Task]":
    """The tasks themselves, without importing verifiers. Endless with a `seed` and no `max_examples`."""
    from market_structure_missing_facts.catalog.selection import select_tasks
    from market_structure_missing_facts.options import parse_options

    return select_tasks(parse_options({"split": split, **options})[0], endless=True)
