"""The v1 task, taskset and env. A task carries its whole record, so a worker or a replay needs no dataset."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

import verifiers.v1 as vf
from verifiers.v1.envs.single_agent.env import SingleAgentEnvConfig
from verifiers.v1.task import task_key

from market_structure_missing_facts.adapters.harness import MissingFactsHarnessConfig
from market_structure_missing_facts.catalog.selection import is_endless, select_records
from market_structure_missing_facts.formats.decoding import decode_cover, remembered_task
from market_structure_missing_facts.grading.grade import WEIGHTS, grade_reply
from market_structure_missing_facts.grading.grader import Grader
from market_structure_missing_facts.grading.rewards import Rubric, build_rubric, signed
from market_structure_missing_facts.options import ENVIRONMENT_ID, JudgeOptions, TaskOptions
from market_structure_missing_facts.writing.prompt import INSTRUCTIONS, user_message
from market_structure_missing_facts.writing.reference import reference_reply


class MissingFactsData(vf.TaskData):
    id: str
    level: int
    unseen: bool
    answer: str
    """The task's record."""


class MissingFactsTaskConfig(vf.TaskConfig, JudgeOptions):
    pass


def _reward(name: str) -> Any:
    async def read(self: Any, trace: Any) -> float:
        return float(trace.info["rewards"][name])

    read.__name__ = name
    # Rewards are added up in order of priority, and only in this order do the four weights make exactly 1.0.
    return vf.reward(signed(read), weight=WEIGHTS[name], priority=-list(WEIGHTS).index(name))


class MissingFactsTask(vf.Task[MissingFactsData, vf.State, MissingFactsTaskConfig]):
    @property
    def key(self) -> str:
        return str(self.data.id)

    @property
    def hash(self) -> str:
        """The id already covers the record, which the base class would serialise and hash twice for each rollout."""
        return str(task_key({"id": self.data.id, "system_prompt": self.data.system_prompt}))

    @vf.metric
    @signed
    async def grade(self, trace: Any) -> dict[str, float]:
        """Metrics run before rewards, so the one grade is made here and left on the trace."""

        def record_usage(prompt_tokens: int, completion_tokens: int) -> None:
            trace.extra_usage.append(vf.Usage(prompt_tokens=prompt_tokens, completion_tokens=completion_tokens))

        task = remembered_task(self.data.answer)
        grade = await Grader(self.config).grade(task, trace.assistant_messages, trace.is_truncated, record_usage)
        trace.info.update(rewards={name: grade.metrics[name] for name in WEIGHTS}, reasons=list(grade.reasons))
        return {name: value for name, value in grade.metrics.items() if name not in WEIGHTS}

    reward_missing_facts_recall = _reward("reward_missing_facts_recall")
    reward_no_premature_conclusion = _reward("reward_no_premature_conclusion")
    reward_no_overask = _reward("reward_no_overask")
    reward_format = _reward("reward_format")

    async def validate(self, runtime: Any) -> bool:
        task = remembered_task(self.data.answer)
        return grade_reply(task, reference_reply(task)).reward == 1


class MissingFactsTasksetConfig(vf.TasksetConfig, TaskOptions):
    task: MissingFactsTaskConfig = MissingFactsTaskConfig()


class MissingFactsTaskset(vf.Taskset[MissingFactsTask, MissingFactsTasksetConfig]):
    def __init__(self, config: MissingFactsTasksetConfig) -> None:
        super().__init__(config)
        if is_endless(config):
            self.__class__ = _EndlessTaskset
        Grader(config.task)  # a missing key must fail before the first rollout

    def load(self) -> Iterator[MissingFactsTask]:
        for index, record in enumerate(select_records(self.config, endless=True)):
            cover = decode_cover(record)
            data = MissingFactsData(
                idx=index,
                id=cover.id,
                name=cover.id,
                system_prompt=INSTRUCTIONS,
                prompt=user_message(cover),
                level=cover.level,
                unseen=cover.unseen,
                answer=record.decode(),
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
    @cached_property
    def dataset(self) -> Any:
        from market_structure_missing_facts.adapters.hf_dataset import build_dataset  # vf-eval never needs datasets

        return build_dataset(select_records(self._options))

    @cached_property
    def rubric(self) -> Rubric:
        return build_rubric(Grader(self._options.task))

    @cached_property
    def _options(self) -> Any:
        return self.taskset.config


class LoadedEnv(MissingFactsEnv):
    """What `load_environment` returns. The framework's own attributes are made when one is first read.

    Its constructor imports every built-in plugin, which takes a second, and `dataset` and `rubric` need none of them.
    """

    def __init__(self, tasks: TaskOptions, judge: JudgeOptions) -> None:
        options = {"id": ENVIRONMENT_ID, **tasks.model_dump(), "task": judge.model_dump()}
        self._options = MissingFactsTasksetConfig.model_validate(options)
        _ = self.rubric, self.dataset  # a missing key, or a bad rulebook or level, must fail at load

    @cached_property
    def _built(self) -> MissingFactsEnv:
        return MissingFactsEnv(MissingFactsEnvConfig.model_validate({"taskset": self._options}))

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") or hasattr(type(self), name):  # pickle's probes, or a property that failed
            raise AttributeError(name)
        return getattr(self._built, name)
