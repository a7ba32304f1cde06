"""The classic `SingleTurnEnv` and `MultiTurnEnv` of verifiers 0.3."""

from copy import copy
from functools import cached_property
from typing import Any

import verifiers as vf

from market_structure_missing_facts.adapters.hf_dataset import build_dataset, mixable
from market_structure_missing_facts.formats.records import remembered_task
from market_structure_missing_facts.grading.ending import Ending
from market_structure_missing_facts.grading.grader import Grader
from market_structure_missing_facts.grading.reply import failure_in
from market_structure_missing_facts.grading.rewards import build_rubric
from market_structure_missing_facts.interview.dialogue import replay
from market_structure_missing_facts.options import JudgeOptions, TaskOptions


class _Rubric(vf.Rubric):
    async def _call_individual_reward_func(self, func: Any, state: Any) -> float:
        """The base class turns a reward's exception into a silent 0. Here the rollout is marked as failed."""
        if func not in self.own_funcs:
            return float(await super()._call_individual_reward_func(func, state))
        try:
            return float(await func(state["completion"], state["answer"], state))
        except Exception as error:
            self.logger.exception("Grading failed")
            state["error"] = state.get("error") or vf.Error(f"grading failed: {error!r}")
            return 0.0


def _refusing_drafts(client: Any) -> Any:
    """The client, checking the provider's own response, which is the last place to show `content_filter` or `abort`."""

    async def check(response: Any) -> None:
        if failure := failure_in(response):
            raise vf.ModelError(failure)
        await client.raise_from_native_response(response)

    checking = copy(client)
    checking.raise_from_native_response = check
    return checking


class _Environment(vf.MultiTurnEnv):
    def __init__(self, tasks: TaskOptions, rubric: _Rubric) -> None:
        super().__init__(dataset=build_dataset(tasks), rubric=rubric)
        self.rubric = rubric  # the base class wraps it in a group that has no `funcs` or `weights`
        self._tasks = tasks
        del self.eval_dataset  # the base class's None would hide the property

    async def get_model_response(self, state: Any, prompt: Any, client: Any = None, *more: Any, **named: Any) -> Any:
        """What is not the model's answer becomes the rollout's error, so that it is not taken for a reward of 0."""
        client = _refusing_drafts(client or state["client"])
        try:
            return await super().get_model_response(state, prompt, client, *more, **named)
        except vf.OverlongPromptError as error:
            raise vf.ModelError(Ending(stop_condition="prompt_too_long").failure) from error

    @cached_property
    def eval_dataset(self) -> Any:
        """What `vf-eval` runs and trainers validate on: held out, unless a split was asked for."""
        if "split" in self._tasks.model_fields_set:
            return self.dataset
        return build_dataset(self._tasks.model_copy(update={"split": "eval", "seed": None}))

    def build_dataset(self) -> Any:
        """What an `EnvGroup` joins to other datasets."""
        return mixable(super().build_dataset())

    def build_eval_dataset(self) -> Any:
        return mixable(super().build_eval_dataset())


class _SingleTurn(_Environment, vf.SingleTurnEnv):
    pass


class _Interview(_Environment):
    """It keeps no state of its own, so the client is always the one that grading assumes."""

    @vf.stop
    async def interview_over(self, state: Any) -> bool:
        return bool(state["trajectory"]) and _client_response(state) is None

    async def env_response(self, messages: Any, state: Any, **_: Any) -> Any:
        return [vf.UserMessage(content=_client_response(state))]


def _client_response(state: Any) -> str | None:
    steps = state["trajectory"]
    replies = [step["completion"] for step in steps]
    return replay(remembered_task(state["answer"]), replies, bool(steps[-1]["is_truncated"])).response


def classic_environment(tasks: TaskOptions, judge: JudgeOptions) -> Any:
    ours = build_rubric(Grader(judge), tasks.mode)
    rubric = _Rubric(funcs=list(ours.funcs), weights=ours.weights)
    rubric.own_funcs = frozenset(ours.funcs)
    return (_Interview if tasks.mode == "interview" else _SingleTurn)(tasks, rubric)
