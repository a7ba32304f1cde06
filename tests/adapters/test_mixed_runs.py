"""Our tasks as trainers really use them: beside other tasks, in other processes, and under a token limit."""

import asyncio
import inspect
import json
import pickle

import pytest
from datasets import Dataset

from market_structure_missing_facts import load_environment, load_grpo, load_tasks, messages, reference_reply
from market_structure_missing_facts.adapters.runner import installed_runner
from market_structure_missing_facts.audit.server import chat_response, serving
from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.grading.grade import WEIGHTS
from tests.support import read_lines

CLASSIC = installed_runner().classic


def rewards(funcs, replies, answers, **more):
    completions = [[{"role": "assistant", "content": reply}] for reply in replies]
    return [asyncio.run(func(prompts=replies, completions=completions, answer=answers, **more)) for func in funcs]


@pytest.fixture(scope="module")
def grpo():
    dataset, funcs, _ = load_grpo(max_examples=1)
    return funcs, reference_reply(next(load_tasks())), dataset[0]["answer"]


def test_trl_rewards_pickle_with_their_names(grpo):
    funcs, right, answer = grpo
    copies = pickle.loads(pickle.dumps(funcs))
    assert [func.__name__ for func in copies] == list(WEIGHTS)
    assert all(map(inspect.iscoroutinefunction, copies))
    assert rewards(copies, [right], [answer]) == [[1]] * 4


def test_trl_rewards_are_none_for_another_tasks_rows(grpo):
    funcs, right, answer = grpo
    logged = {}
    answers = [None, "42", answer, 7, '{"id": "a", "value": 1}', ""]
    assert rewards(funcs, [right] * 6, answers, log_metric=logged.__setitem__) == [[None, None, 1, *[None] * 3]] * 4
    assert logged["missing_facts/exactly_right"] == 1
    assert rewards(funcs, [right], [None], log_metric=logged.__setitem__) == [[None]] * 4
    with pytest.raises(InputError, match="not a task"):
        rewards(funcs, [right], [answer[:-9]])


def test_a_cut_off_draft_earns_nothing_from_the_arguments_that_trl_passes(grpo):
    """The text alone would pass for a closing remark."""
    funcs, right, answer = grpo
    drafts = [f"{right} That covers the first limb."] * 2
    assert rewards(funcs, drafts, [answer] * 2, completion_ids=[[5, 6, 2], [5, 6, 7, 8]]) == [[1, 0]] * 4
    assert rewards(funcs, drafts, [answer] * 2, completion_ids=[[5, 6, 7], [5, 6, 8]]) == [[0, 0]] * 4


@pytest.mark.parametrize("load", [load_environment, load_grpo])
def test_loaders_take_level_lists_filters_and_no_system_role(load):
    options = {"level": [1, 3], "cue": "full", "rule_style": ["outline"], "composed": False, "max_examples": 8}
    dataset = load(system_role=False, **options).dataset
    assert list(dataset["prompt"]) == [messages(task, False) for task in load_tasks(**options)]
    assert (set(dataset["level"]), set(dataset["cue"]), set(dataset["composed"])) == ({1, 3}, {"full"}, {False})


def test_eval_passes_the_options_on_and_admit_keeps_what_the_model_saw_and_thought(cli, tmp_path):
    one = next(load_tasks(level=1, composed=True))
    options = {"level": [0, 1], "composed": True, "area": one.area, "rule_id": one.rule_id, "cue": ["brief", "none"]}
    wanted = list(load_tasks(seed=3, rule_style="prose", max_examples=4, **options))
    replies = {json.dumps(messages(task, False)): reference_reply(task) for task in wanted}

    async def model(request):
        seen = [{"role": each["role"], "content": each["content"]} for each in (await request.json())["messages"]]
        return chat_response({"content": replies[json.dumps(seen)], "reasoning_content": "I read it."})

    flags = ["--level", 0, 1, "--composed", "--area", one.area, "--rule-id", one.rule_id]
    flags += ["--cue", "brief", "none", "--rule-style", "prose", "--seed", 3, "-n", 4, "--no-system-role"]
    with serving(model) as url:
        status, output = cli("eval", "--model", "m", "--base-url", url, *flags, "--out", tmp_path / "run")
    assert status == 0, output
    assert cli("admit", tmp_path / "run", "--out", tmp_path)[0] == 0
    rows = read_lines(tmp_path / "sft.jsonl")
    assert {json.dumps(row["prompt"]): row["completion"][0]["content"] for row in rows} == replies
    assert {row["completion"][0]["reasoning_content"] for row in rows} == {"I read it."}


@pytest.mark.skipif(not CLASSIC, reason="a part of verifiers 0.3")
@pytest.mark.parametrize("theirs", [{"level": "hard", "id": 7}, {"info": {"level": "hard", "id": 7}}])
def test_an_env_group_with_another_datasets_level_and_id(theirs):
    import verifiers as vf

    sums = Dataset.from_list([{"question": "2 + 2?", "answer": "4", **theirs}])
    other = vf.SingleTurnEnv(dataset=sums, eval_dataset=sums, rubric=vf.Rubric(funcs=[lambda **_: 0.5]))
    group = vf.EnvGroup([load_environment(max_examples=2), other])
    replies = {messages(task)[1]["content"]: reference_reply(task) for task in load_tasks("eval", max_examples=2)}

    async def model(request):
        return chat_response({"content": replies.get((await request.json())["messages"][-1]["content"], "4")})

    assert len(group.get_dataset()) == 3
    with serving(model) as url:
        results = group.evaluate_sync(vf.ClientConfig(api_base_url=url, api_key_var="UNSET_KEY"), "m")
    assert sorted(output["reward"] for output in results["outputs"]) == [0.5, 1, 1]
