import asyncio
import copy
import inspect
import json
import pickle
from itertools import islice

import datasets
import pytest

from market_structure_missing_facts import load_environment, load_grpo, load_tasks, messages, reference_reply
from market_structure_missing_facts.adapters.runner import installed_runner
from market_structure_missing_facts.audit.server import scripted, serving
from market_structure_missing_facts.formats.records import record_of
from market_structure_missing_facts.grading.grade import WEIGHTS
from market_structure_missing_facts.grading.grader import JUDGE_METRICS
from market_structure_missing_facts.options import ENVIRONMENT_ID, JudgeOptions, TaskOptions
from tests.support import SHAPES, shaped, tasks

CLASSIC = installed_runner().classic


def test_the_environment_has_a_dataset_and_four_weighted_async_rewards():
    environment = load_environment()
    rubric = environment.rubric
    assert ("SingleTurnEnv" if CLASSIC else "SingleAgentEnv") in [kind.__name__ for kind in type(environment).__mro__]
    assert isinstance(environment.dataset, datasets.Dataset)
    assert list(environment.dataset["id"]) == [task.id for task in tasks("train")]
    assert environment.dataset[5]["prompt"] == messages(tasks("train")[5])
    assert {
        func.__name__: weight for func, weight in zip(rubric.funcs, rubric.weights, strict=True) if weight
    } == WEIGHTS
    assert all(map(inspect.iscoroutinefunction, rubric.funcs))
    assert [func.__name__ for func in pickle.loads(pickle.dumps(rubric.funcs))][:4] == list(WEIGHTS)


def test_the_dataset_is_valid_arrow_that_holds_each_whole_task():
    dataset = load_environment("eval").dataset
    dataset.data.table.validate(full=True)
    assert list(dataset["answer"]) == [record_of(task) for task in tasks()]
    assert list(dataset["prompt"]) == list(map(messages, tasks()))


@pytest.mark.skipif(CLASSIC, reason="the classic environment is built whole")
def test_the_loaded_environment_pickles_and_runs_episodes():
    import verifiers.v1 as vf

    environment = pickle.loads(pickle.dumps(load_environment("eval", 2)))
    assert type(environment).__name__ == "MissingFactsEnv"

    async def run(url):
        client = vf.EvalClientConfig(base_url=url, api_key_var="UNSET_KEY")
        context = vf.ModelContext(model="m", client=client, sampling=vf.SamplingConfig())
        async with environment.serving():
            return [await environment.run_episode(task, context) for task in environment.taskset]

    with serving(scripted(tasks()[:2], {"m": reference_reply})) as url:
        assert [episode.traces[0].reward for episode in asyncio.run(run(url))] == [1, 1]


def test_judge_metrics_appear_only_in_judge_mode():
    judge = {"max_examples": 1, "judge_model": "m", "judge_base_url": "http://127.0.0.1:1/v1"}
    on, off = (
        {func.__name__ for func in load_environment(**judge, judge_gate=gate).rubric.funcs} for gate in (True, False)
    )
    assert on - off == set(JUDGE_METRICS)


def test_the_rubric_and_the_trainer_functions_score_every_shape_alike():
    rubric = load_environment("eval", 2).rubric
    dataset, funcs, weights = load_grpo(split="eval", max_examples=2)
    task, answer = tasks()[1], dataset[1]["answer"]
    names = list(SHAPES)
    completions = [[shaped(name, task)[0]] for name in names]
    expected = pytest.approx([SHAPES[name][1] for name in names])

    async def score():
        state, rows = {}, []  # reused on purpose: a stale grade must not carry over
        for name, completion in zip(names, completions, strict=True):
            state["is_truncated"] = shaped(name, task)[1] == "length"
            rows.append([await func(completion=completion, answer=answer, state=state) for func in rubric.funcs[:4]])
        batch = {
            "prompts": [None] * len(names),
            "completions": completions,
            "answer": [answer] * len(names),
            "level": [],
        }
        return rows, zip(*await asyncio.gather(*(func(**batch) for func in funcs)), strict=True)

    for rows in asyncio.run(score()):
        assert [sum(value * weight for value, weight in zip(row, weights, strict=True)) for row in rows] == expected


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"split": "test"}, "'train' or 'eval'"),
        ({"max_exmples": 3}, "Did you mean 'max_examples'.*Valid options: .*split, "),
        ({"level": 9}, "less than or equal to 5"),
        ({"split": "eval", "seed": 1}, "fresh training tasks"),
        ({"rules": "no-such-folder"}, "no such file or folder"),
        ({"judge_model": "m", "judge_api_key_var": "UNSET_JUDGE_KEY"}, "UNSET_JUDGE_KEY"),
    ],
)
def test_a_wrong_option_is_explained(options, message):
    with pytest.raises(ValueError, match=message):
        load_environment(**options)


def test_the_signature_shows_the_real_defaults():
    defaults = TaskOptions().model_dump() | JudgeOptions().model_dump() | {"split": None}  # asked for, or not
    named = [p for p in inspect.signature(load_environment).parameters.values() if p.kind != p.VAR_KEYWORD]
    assert {p.name: p.default for p in named} == {p.name: defaults[p.name] for p in named}


def test_fresh_tasks_and_own_rules_load(tmp_path, starter):
    fresh = load_environment(seed=4, level=2, max_examples=5).dataset
    assert list(fresh["id"]) == [task.id for task in load_tasks(seed=4, level=2, max_examples=5)]
    (tmp_path / "mine.yaml").write_text(starter)
    assert set(load_environment(rules=str(tmp_path), max_examples=5).dataset["rule_id"]) == {"mine"}


@pytest.mark.parametrize(
    "agent", [None, {"harness": {"max_retries": 0}}, {"harness": {"tool_timeout": 5}}, {"max_turns": 1}]
)
def test_v1_never_resolves_to_a_shell_or_a_cloud_sandbox(agent):
    from verifiers.v1.utils.loaders import load_harness, resolve_env_config

    config = resolve_env_config({"taskset": {"id": ENVIRONMENT_ID}} | ({"agent": agent} if agent else {}))
    harness = load_harness(config.agent_harnesses()["agent"])
    assert (type(harness).__name__, harness.EXECUTES_CODE, config.agent.runtime.type) == (
        "MissingFactsHarness",
        False,
        "subprocess",
    )


def test_a_seeded_v1_taskset_is_endless():
    from verifiers.v1.utils.loaders import load_taskset, resolve_env_config

    def taskset(**options):
        return load_taskset(resolve_env_config({"taskset": {"id": ENVIRONMENT_ID, **options}}).taskset)

    assert type(taskset(seed=1)).INFINITE  # prime-rl asks the class
    assert type(copy.copy(taskset(seed=1))).INFINITE
    assert not type(taskset()).INFINITE
    assert not taskset(seed=1, max_examples=3).INFINITE
    assert len(list(islice(taskset(seed=1, level=1), 4100))) == 4100


@pytest.mark.skipif(not CLASSIC, reason="v1 itself fails a rollout whose scoring raises")
def test_a_grading_bug_fails_the_classic_rollout():
    state = {"prompt": [], "completion": reference_reply(tasks()[0]), "answer": json.dumps({"id": "broken"})}
    asyncio.run(load_environment(max_examples=1).rubric.score_rollout(state))
    assert "grading failed" in str(state["error"])
