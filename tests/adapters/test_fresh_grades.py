"""The rewards share a grade, and never one of another reply. A judge that is too slow is a judge error."""

import asyncio

import pytest

from market_structure_missing_facts import load_environment, load_grpo, reference_reply
from market_structure_missing_facts.adapters.runner import installed_runner
from market_structure_missing_facts.audit.server import scripted, serving
from market_structure_missing_facts.options import ENVIRONMENT_ID
from tests.judge.server import NO, YES, judging
from tests.support import tasks

PLACE, TASK = next((place, task) for place, task in enumerate(tasks()) if not task.all_present)
OPTIONS = {"split": "eval", "max_examples": PLACE + 1}
RIGHT = reference_reply(TASK)


def recall(environment, completion, state):
    answer = environment.dataset[PLACE]["answer"]
    return asyncio.run(environment.rubric.funcs[0](completion=completion, answer=answer, state=state))


@pytest.mark.parametrize(
    "change",
    [
        lambda turns, _: turns.append({"role": "assistant", "content": "No idea."}),
        lambda turns, _: turns[0].update(content="No idea."),
        lambda turns, _: turns.clear(),
        lambda _, state: state.update(is_truncated=True),
    ],
    ids=["a turn appended", "a turn edited", "turns removed", "found to be cut off"],
)
def test_a_change_in_place_is_graded_again(change):
    environment, state = load_environment(**OPTIONS), {}
    turns = [{"role": "assistant", "content": "", "reasoning_content": RIGHT}]
    assert recall(environment, turns, state) == 1
    change(turns, state)
    assert recall(environment, turns, state) == 0


def test_a_judged_rubric_does_not_take_the_grade_of_an_unjudged_one():
    state = {}
    with judging(NO) as judge:
        assert recall(load_environment(**OPTIONS), RIGHT, state) == 1
        assert recall(load_environment(**OPTIONS, **judge.options), RIGHT, state) == 0


def test_a_trainer_batch_that_changes_while_the_judge_is_busy_is_graded_again():
    async def score(dataset, funcs, _):
        turns = [{"role": "assistant", "content": RIGHT}]
        batch = {"prompts": [None], "completions": [turns], "answer": [dataset[PLACE]["answer"]]}
        first = asyncio.create_task(funcs[0](**batch))
        while not judge.requests:
            await asyncio.sleep(0.001)
        turns.append({"role": "assistant", "content": "No idea."})
        return await funcs[0](**batch), await first

    with judging(YES, delay=0.1) as judge:
        assert asyncio.run(score(*load_grpo(**OPTIONS, **judge.options))) == ([0], [1])


@pytest.mark.skipif(installed_runner().classic, reason="the classic stack has no scoring timeout")
@pytest.mark.parametrize(("limit", "delay", "reward", "error"), [(None, 0.1, 1, 0), (0.1, 60, 5 / 7, 1)])
def test_a_scoring_timeout_is_off_by_default_and_otherwise_a_judge_error(limit, delay, reward, error):
    import verifiers.v1 as vf
    from verifiers.v1.agent import resolve_rollout_timeouts
    from verifiers.v1.utils.loaders import resolve_env_config

    from market_structure_missing_facts import MissingFactsEnv

    async def run(environment, task, url):
        client = vf.EvalClientConfig(base_url=url, api_key_var="UNSET_KEY")
        context = vf.ModelContext(model="m", client=client, sampling=vf.SamplingConfig())
        async with environment.serving():
            return await environment.run_episode(task, context)

    with serving(scripted([TASK], {"m": reference_reply})) as url, judging(YES, delay=delay) as judge:
        agent = {"agent": {"timeout": {"scoring": limit}}} if limit else {}
        config = resolve_env_config({"taskset": {"id": ENVIRONMENT_ID, **OPTIONS, "task": judge.options}, **agent})
        environment = MissingFactsEnv(config)
        task = list(environment.taskset)[PLACE]
        assert resolve_rollout_timeouts(config.agent.timeout, task).scoring == limit
        trace = asyncio.run(run(environment, task, url)).traces[0]
    assert (trace.reward, trace.metrics.get("judge_error")) == (pytest.approx(reward), error)
    assert None not in [*trace.rewards.values(), *trace.metrics.values()]
