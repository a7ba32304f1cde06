"""The v1 task, taskset and env. A task carries its whole record, so a worker or a replay needs no dataset."""

import asyncio
from collections.abc import Iterator
from functools import cached_property
from typing import Any

import verifiers.v1 as vf
from verifiers.v1.envs.single_agent.env import SingleAgentEnvConfig
from verifiers.v1.task import task_key

from market_structure_missing_facts.adapters.harness import MissingFactsHarnessConfig
from market_structure_missing_facts.catalog.selection import is_endless, select_tasks
from market_structure_missing_facts.formats.packing import pack_record, unpack_record
from market_structure_missing_facts.formats.records import record_of, remembered_task
from market_structure_missing_facts.grading.ending import Ending, last_finish_reason
from market_structure_missing_facts.grading.grade import WEIGHTS, Grade, grade_reply
from market_structure_missing_facts.grading.grader import Grader
from market_structure_missing_facts.grading.rewards import Rubric, build_rubric
from market_structure_missing_facts.interview.dialogue import replay
from market_structure_missing_facts.model.task import Task
from market_structure_missing_facts.options import ENVIRONMENT_ID, JudgeOptions, TaskOptions
from market_structure_missing_facts.writing.prompt import messages
from market_structure_missing_facts.writing.reference_dialogue import reference_turns


class MissingFactsData(vf.TaskData):
    id: str
    level: int
    unseen: bool
    answer: str
    """The task's record, packed against `prompt`, because the framework saves all this twice in each result."""

    def unpacked(self) -> Task:
        return remembered_task(unpack_record(self.answer, self.prompt))


class MissingFactsTaskConfig(vf.TaskConfig, JudgeOptions):
    pass


def _reward(name: str) -> Any:
    async def read(self: Any, trace: Any) -> float:
        return float(trace.info["rewards"][name])

    read.__name__ = name
    # Rewards are added up in order of priority, and only in this order do the four weights make exactly 1.0.
    return vf.reward(read, weight=WEIGHTS[name], priority=-list(WEIGHTS).index(name))


def _failure(trace: Any) -> str | None:
    return Ending(last_finish_reason(trace.calls), trace.stop_condition).failure


def _leave(grade: Grade, trace: Any) -> dict[str, float]:
    """Leaves the rewards and reasons on the trace, and returns the metrics."""
    trace.info.update(rewards={name: grade.metrics[name] for name in WEIGHTS}, reasons=list(grade.reasons))
    return {name: value for name, value in grade.metrics.items() if name not in WEIGHTS}


class MissingFactsTask(vf.Task[MissingFactsData, vf.State, MissingFactsTaskConfig]):
    @property
    def key(self) -> str:
        return str(self.data.id)

    @property
    def hash(self) -> str:
        """The id already covers the record, which the base class would serialise and hash twice for each rollout."""
        return str(task_key({"id": self.data.id, "system_prompt": self.data.system_prompt}))

    @vf.metric
    async def grade(self, trace: Any) -> dict[str, float]:
        """Metrics run before rewards, so the one grade is made here and left on the trace."""

        def record_usage(prompt_tokens: int, completion_tokens: int) -> None:
            trace.extra_usage.append(vf.Usage(prompt_tokens=prompt_tokens, completion_tokens=completion_tokens))

        if failure := _failure(trace):
            raise RuntimeError(failure)  # the trace gets no reward, and trainers drop it
        task, grader = self.data.unpacked(), Grader(self.config)
        grade = grade_reply(task, trace.assistant_messages, trace.is_truncated)
        try:
            return _leave(await grader.gate(task, grade, record_usage), trace)
        except asyncio.CancelledError:
            # After a scoring timeout the framework keeps the trace as a success, and its null rewards add up to 0.
            grade = grader.undecided(task, grade, "scoring was stopped before the judge answered")
            trace.metrics.pop("grade", None)
            trace.record_metrics(_leave(grade, trace))
            for name, weight in WEIGHTS.items():
                trace.record_reward(name, grade.metrics[name], weight)
            raise

    reward_missing_facts_recall = _reward("reward_missing_facts_recall")
    reward_no_premature_conclusion = _reward("reward_no_premature_conclusion")
    reward_no_overask = _reward("reward_no_overask")
    reward_format = _reward("reward_format")

    async def validate(self, runtime: Any) -> bool:
        task = self.data.unpacked()
        return grade_reply(task, reference_turns(task)).reward == 1


class MissingFactsTasksetConfig(vf.TasksetConfig, TaskOptions):
    task: MissingFactsTaskConfig = MissingFactsTaskConfig()


class MissingFactsTaskset(vf.Taskset[MissingFactsTask, MissingFactsTasksetConfig]):
    def __new__(cls, config: MissingFactsTasksetConfig | None = None) -> "MissingFactsTaskset":
        """A copy passes no config, and keeps its class."""
        endless = cls is MissingFactsTaskset and config is not None and is_endless(config)
        taskset: MissingFactsTaskset = super().__new__(_EndlessTaskset if endless else cls)
        return taskset

    def __init__(self, config: MissingFactsTasksetConfig) -> None:
        super().__init__(config)
        self.INFINITE = is_endless(config)  # for a subclass, which `__new__` leaves as it is
        Grader(config.task)  # a missing key must fail before the first rollout

    def load(self) -> Iterator[MissingFactsTask]:
        for index, task in enumerate(select_tasks(self.config, endless=True)):
            prompt = {message["role"]: message["content"] for message in messages(task, self.config.system_role)}
            data = MissingFactsData(
                idx=index,
                id=task.id,
                name=task.id,
                system_prompt=prompt.get("system"),
                prompt=prompt["user"],
                level=task.level,
                unseen=task.unseen,
                answer=pack_record(record_of(task), prompt["user"]),
            )
            yield MissingFactsTask(data, self.config.task)


class _EndlessTaskset(MissingFactsTaskset):
    """prime-rl reads `INFINITE` from the class. Set only on the instance, it would try to list the whole stream."""

    INFINITE = True


class MissingFactsEnvConfig(SingleAgentEnvConfig):
    # Unpinned, any harness flag would select the stock `bash` harness: a shell on the host, beside the labels.
    # The constructor would import this half-built package to resolve the id, so the harness is copied in.
    agent: vf.AgentConfig = vf.AgentConfig(runtime=vf.SubprocessConfig()).model_copy(
        update={"harness": MissingFactsHarnessConfig(id=ENVIRONMENT_ID)}
    )


class MissingFactsEnv(vf.SingleAgentEnv, vf.Env[MissingFactsEnvConfig]):
    async def run(self, task: Any, agents: Any) -> None:
        ours = task.data.unpacked()
        if ours.mode == "single":
            await super().run(task, agents)
            return
        async with agents.agent.interaction(task) as chat:
            response = None
            while not (await chat.turn(response)).terminated and not _failure(trace := chat.trace):
                if (response := replay(ours, trace.assistant_messages, trace.is_truncated).response) is None:
                    break

    @cached_property
    def dataset(self) -> Any:
        from market_structure_missing_facts.adapters.hf_dataset import build_dataset  # vf-eval never needs datasets

        return build_dataset(self.taskset.config)

    @cached_property
    def rubric(self) -> Rubric:
        return build_rubric(Grader(self.taskset.config.task), self.taskset.config.mode)


def v1_environment(tasks: TaskOptions, judge: JudgeOptions) -> MissingFactsEnv:
    taskset = {"id": ENVIRONMENT_ID, **tasks.model_dump(), "task": judge.model_dump()}
    config = MissingFactsEnvConfig.model_validate({"taskset": MissingFactsTasksetConfig.model_validate(taskset)})
    environment = MissingFactsEnv(config)
    next(select_tasks(tasks), None)  # a bad rulebook or level must fail at load
    return environment
