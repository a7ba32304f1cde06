"""The real `vf-eval` of the installed release against loopback servers, judged by the results that it saves."""

import asyncio
import json
import multiprocessing
import subprocess
import sys
import tomllib
from collections import Counter
from pathlib import Path

import pytest
from aiohttp import web

from market_structure_missing_facts import load_tasks, messages, reference_reply
from market_structure_missing_facts.adapters.runner import installed_runner
from market_structure_missing_facts.audit.server import chat_response, scripted, serving
from market_structure_missing_facts.options import ENVIRONMENT_ID, JudgeOptions, ModelOptions, TaskOptions
from market_structure_missing_facts.results.reading import results_file
from tests.cli.faults import LASTING, refusal
from tests.judge.server import NO, judging
from tests.support import ROOT, SHAPES, read_lines, shaped, tasks

RUNNER = installed_runner()
# The framework refuses these as malformed responses before any grader sees them. They must be failures, not zeros.
REFUSED = {"list of parts", "raw lone surrogate"}
MAX_RETRIES = "--env.agent.harness.max-retries"
v1_only = pytest.mark.skipif(RUNNER.classic, reason="a command of verifiers 0.4")


def vf_eval(url, folder, count, judge=None, more=()):
    command = RUNNER.command(
        ModelOptions(model="m", base_url=url),
        TaskOptions(split="eval", max_examples=count),
        JudgeOptions(**judge or {}),
        folder,
    )
    subprocess.run([*command, *more], check=True, stdout=subprocess.DEVNULL, timeout=300)
    return results_file(folder)


def saved(path):
    """By task id: the reward that the framework saved, or None for a failed rollout, and the metrics."""
    found = {}
    for row in read_lines(path):
        if RUNNER.classic:
            failed = row["error"] and row["error"]["error"] != "EmptyModelResponseError"
            found[row["info"]["id"]] = None if failed else row["reward"], row["metrics"]
        else:
            trace = row["traces"][0]
            total = sum(reward["score"] * reward["weight"] for reward in trace["rewards"].values() if reward)
            found[row["task"]["data"]["id"]] = total if trace["ok"] else None, trace["metrics"]
    return found


def tool(name, *arguments, cwd):
    subprocess.run([Path(sys.executable).with_name(name), *map(str, arguments)], check=True, cwd=cwd, timeout=300)


def test_every_shape_on_both_stances_and_http_errors(cli, tmp_path):
    names = [*SHAPES, "HTTP 400"]
    plan, turns = {}, Counter()
    for task in tasks()[: 2 * len(names)]:
        plan[messages(task)[1]["content"]] = task, names[turns[task.all_present] % len(names)]
        turns[task.all_present] += 1

    async def handle(request):
        body = await request.json()
        task, name = plan[body["messages"][-1]["content"]]
        if body["messages"] != messages(task) or body.get("tools") or name == "HTTP 400":
            return web.json_response({"error": {"message": "refused"}}, status=400)
        return chat_response(*shaped(name, task))

    with serving(handle) as url:
        results = vf_eval(url, tmp_path / "run", len(plan))
    rewards = saved(results)
    assert cli("score", results, "--out", tmp_path / "scored")[0] == 0
    scored = {line["id"]: line["reward"] for line in read_lines(tmp_path / "scored")}
    for task, name in plan.values():
        expected = SHAPES[name][1] if name in SHAPES and name not in REFUSED else None
        assert (name, rewards[task.id][0], scored[task.id]) == (name, pytest.approx(expected), pytest.approx(expected))
        assert name != "reference" or rewards[task.id][0] == 1.0


def test_the_judge_gate_runs_and_records_its_usage(tmp_path):
    with serving(scripted(tasks()[:4], {"m": reference_reply})) as url, judging(NO) as judge:
        results = vf_eval(url, tmp_path, 4, judge.options)
    for task in tasks()[:4]:
        reward, metrics = saved(results)[task.id]
        assert (reward, metrics["recall_pre_gate"]) == (pytest.approx(1 if task.all_present else 5 / 7), 1)
    assert len(judge.requests) == 4
    assert RUNNER.classic or sum(len(row["traces"][0]["extra_usage"]) for row in read_lines(results)) == 4


def test_own_rules_go_from_an_empty_folder_to_a_report(cli, tmp_path):
    rules = tmp_path / "rules"
    assert cli("init", rules)[0] == cli("check", rules)[0] == cli("audit", "--rules", rules)[0] == 0
    with serving(scripted(load_tasks("eval", rules=rules, max_examples=4), {"m": reference_reply})) as url:
        status, output = cli("eval", "--model", "m", "--base-url", url, "--rules", rules, "-n", 4, "--out", tmp_path)
    assert status == 0
    assert "1.000" in output
    assert "error-trades" in Path(output.rpartition("Report: ")[2].strip()).read_text()


def test_eval_fails_if_every_rollout_failed(cli, tmp_path):
    async def refuse(_):
        return web.json_response({"error": {"message": "no such model"}}, status=404)

    with serving(refuse) as url:
        status, output = cli("eval", "--model", "m", "--base-url", url, "-n", 2, "--out", tmp_path)
    assert status == 1
    assert "no such model" in output


def test_a_draft_that_the_provider_did_not_finish_is_neither_paid_nor_scored(cli, tmp_path):
    faults = ["overflow", "filtered", "filtered draft", "aborted draft", None]
    plan = {messages(task)[1]["content"]: (task, fault) for task, fault in zip(tasks(), faults, strict=False)}

    async def handle(request):
        task, fault = plan[(await request.json())["messages"][-1]["content"]]
        return LASTING[fault](task) if fault else chat_response({"content": reference_reply(task)})

    with serving(handle) as url:
        results = vf_eval(url, tmp_path / "run", len(plan), more=[] if RUNNER.classic else [MAX_RETRIES, "0"])
    assert cli("score", results, "--out", tmp_path / "scored")[0] == 0
    scored = {line["id"]: line["reward"] for line in read_lines(tmp_path / "scored")}
    assert {fault: scored[task.id] for task, fault in plan.values()} == dict.fromkeys(faults) | {None: 1}
    assert [fault for task, fault in plan.values() if saved(results)[task.id][0]] == [None]


@v1_only
@pytest.mark.parametrize(("more", "requests", "reward"), [([], 5, 1), ([MAX_RETRIES, "1"], 2, None)])
def test_the_harness_waits_out_a_rate_limit_unless_its_retries_are_set(tmp_path, more, requests, reward):
    answer, seen = scripted(tasks()[:1], {"m": reference_reply}), []

    async def limited(request):
        seen.append(request)
        return refusal(429, "slow down") if len(seen) <= 4 else await answer(request)

    with serving(limited) as url:
        rewards = saved(vf_eval(url, tmp_path, 1, more=more))
    assert (len(seen), rewards[tasks()[0].id][0]) == (requests, reward)


@v1_only
def test_retry_resume_and_replay(tmp_path):
    answer = scripted(tasks()[:4], {"m": reference_reply})
    statuses = [429, 400]

    async def flaky(request):
        if statuses:
            return web.json_response({"error": {"message": "no"}}, status=statuses.pop(0))
        return await answer(request)

    with serving(flaky) as url:
        assert Counter(reward for reward, _ in saved(vf_eval(url, tmp_path / "a", 4)).values()) == {1: 3, None: 1}
        results = vf_eval(url, tmp_path / "a", 4, more=["--resume"])
    assert [reward for reward, _ in saved(results).values()] == [1] * 4
    tool("vf-replay", results.parent, "-o", tmp_path / "b", "--no-rich", cwd=tmp_path)
    assert saved(results_file(tmp_path / "b")) == saved(results)


@v1_only
def test_validate(tmp_path):
    tool("vf-validate", ENVIRONMENT_ID, "--runtime.type", "subprocess", "-n", 4, "--no-rich", cwd=tmp_path)
    assert json.loads(next(tmp_path.rglob("summary.json")).read_text())["outcomes"]["valid"] == 4


@v1_only
@pytest.mark.parametrize("mode", ["single", "interview"])
def test_the_prime_rl_source_runs_under_the_env_server_with_two_workers(mode):
    import verifiers.v1 as vf
    from verifiers.v1.serve import EnvClient, env_config_data, serve_env
    from verifiers.v1.utils.loaders import load_taskset, resolve_env_config

    source = tomllib.loads((ROOT / "examples/prime-rl.toml").read_text())["orchestrator"]["train"]["source"][0]
    source["env"]["taskset"]["mode"] = mode
    config = resolve_env_config(source["env"])
    chosen = list(load_taskset(config.taskset).take(16))
    context = multiprocessing.get_context("spawn")
    addresses = context.Queue()
    options = {"max_workers": 2, "elastic": False, "address": "tcp://127.0.0.1:0", "address_queue": addresses}
    server = context.Process(target=serve_env, kwargs=options | {"config_data": env_config_data(config)})

    async def run(url, address):
        client, endpoint = EnvClient(address), vf.EvalClientConfig(base_url=url, api_key_var="UNSET_KEY")
        await client.wait_for_server_startup()
        runs = (client.run(endpoint, "m", vf.SamplingConfig(), task.data.model_dump(mode="json")) for task in chosen)
        episodes = await asyncio.wait_for(asyncio.gather(*runs), 120)
        await client.close()
        return episodes

    server.start()
    try:
        same = load_tasks(seed=config.taskset.seed, level=config.taskset.level, max_examples=16, mode=mode)
        with serving(scripted(same, {"m": reference_reply})) as url:
            episodes = asyncio.run(run(url, addresses.get(timeout=120)))
    finally:
        server.terminate()
        server.join()
    assert [episode.traces[0].reward for episode in episodes] == [pytest.approx(1)] * 16
    assert max(episode.traces[0].num_turns for episode in episodes) == (1 if mode == "single" else 2)
