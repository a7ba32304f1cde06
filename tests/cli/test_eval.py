"""`missing-facts eval`, with the real `vf-eval`, against loopback servers that misbehave."""

import asyncio
import json
import os
import random
import re
import signal
import subprocess
import sys
import time
from collections import Counter

import pytest
from aiohttp import web

from benchmarks.quality import verdicts
from market_structure_missing_facts import messages, reference_reply
from market_structure_missing_facts.adapters.runner import installed_runner
from market_structure_missing_facts.audit.server import chat_response, scripted, serving
from market_structure_missing_facts.results.reading import RESULT_FILES, results_file
from tests.cli.faults import (
    JUDGE_KEY,
    LASTING,
    MODEL_KEY,
    PASSING,
    URL_KEY,
    all_text,
    dead_url,
    echo,
    figures,
    refusal,
    shown_of,
)
from tests.judge.server import NO, judging
from tests.support import read_lines, tasks, write_lines


@pytest.fixture(autouse=True)
def keys_and_short_waits(monkeypatch):
    monkeypatch.setenv("MODEL_API_KEY", MODEL_KEY)
    monkeypatch.setenv("JUDGE_API_KEY", JUDGE_KEY)
    monkeypatch.setattr("market_structure_missing_facts.connections.FIRST_DELAY", 0.01, raising=False)


def evaluate(cli, url, folder, count, *more):
    return cli("eval", "--model", "m", "--base-url", url, "-n", count, "--out", folder, *more)


def faulty(plan):
    """A perfect model behind the fault planned for each task."""
    by_prompt, tries = {messages(task)[1]["content"]: (task, fault) for task, fault in plan}, Counter()

    async def handle(request):
        task, fault = by_prompt[(await request.json())["messages"][-1]["content"]]
        tries[task.id] += 1
        if request.headers["Authorization"] != f"Bearer {MODEL_KEY}":
            return refusal(401, "no key")
        if fault == "hang":
            await asyncio.Event().wait()
        if fault in LASTING:
            return LASTING[fault](task)
        if fault in PASSING and tries[task.id] <= PASSING[fault][0]:
            return PASSING[fault][1](task)
        preamble = f"Served for {MODEL_KEY}, {MODEL_KEY[:6]}...{MODEL_KEY[-4:]}.\n" if fault == "chatty" else ""
        return chat_response({"content": preamble + reference_reply(task)})

    return handle


def faulty_judge(seed):
    """It always fails on the first item that it sees, and at random on the first two tries of the others."""
    tries = Counter()
    stumbles = [
        lambda _: refusal(429, echo(JUDGE_KEY), **{"retry-after-ms": "20"}),
        lambda _: web.json_response({"error": {"code": 429, "message": "slow down"}}),
        lambda _: refusal(500, echo(JUDGE_KEY)),
        lambda body: chat_response({"content": verdicts(body, lambda _: False)}, "length"),
        lambda _: chat_response({"content": "I am not sure."}),
    ]

    async def handle(request):
        body = await request.json()
        asked = body["messages"][-1]["content"]
        tries[asked] += 1
        rng = random.Random(f"{seed} {asked} {tries[asked]}")
        if asked == next(iter(tries)) or request.headers["Authorization"] != f"Bearer {JUDGE_KEY}":
            return refusal(400, echo(JUDGE_KEY))
        if tries[asked] <= 2 and rng.random() < 0.4:
            return rng.choice(stumbles)(body)
        return chat_response({"content": verdicts(body, lambda _: True)})

    return handle


@pytest.mark.parametrize("seed", [13])
def test_every_command_agrees_on_a_perfect_model_behind_random_faults(cli, tmp_path, seed):
    rng, faults = random.Random(seed), [*LASTING, *PASSING, "chatty", "hang"]
    drawn = faults + [rng.choice(faults) if rng.random() < 0.3 else None for _ in range(128 - len(faults))]
    rng.shuffle(drawn)
    plan = list(zip(tasks("train"), drawn, strict=False))
    lost = {task.id for task, fault in plan if fault in (*LASTING, "hang")}
    with serving(faulty(plan)) as url, serving(faulty_judge(seed)) as judge_url:
        judge = ["--judge-model", "j", "--judge-base-url", judge_url]
        ran = {"eval": evaluate(cli, url, tmp_path / "run", 128, "--split", "train", *judge, "--timeout", 3)}
        results, scored = results_file(tmp_path / "run"), tmp_path / "scored.jsonl"
        ran["score"] = cli("score", results, "--out", scored)
        ran["score, judging again"] = cli("score", results, "--out", tmp_path / "rejudged.jsonl", *judge)
    for name, source in (("the run", results), ("scored", scored)):
        ran[f"admit {name}"] = cli("admit", source, "--out", tmp_path / name)
        ran[f"report {name}"] = cli("report", source, "--out", tmp_path / f"{name}.html")

    assert {name: (status, *figures(output)) for name, (status, output) in ran.items()} == dict.fromkeys(
        ran, (0, 1.0, len(lost))
    )
    assert {line["id"] for line in read_lines(scored) if line["reward"] != 1} == lost
    outputs = [output for _, output in ran.values()]
    unjudged = {int(re.search(r"the judge failed on (\d+)", output)[1]) for output in outputs}
    assert len(unjudged) == 1
    assert len(read_lines(tmp_path / "scored" / "sft.jsonl")) == 128 - len(lost) - min(unjudged)
    assert all("Commonest cause" in text for text in (*outputs, (tmp_path / "scored.html").read_text()))
    written = all_text(tmp_path) + "".join(outputs)
    assert shown_of(MODEL_KEY, written) + shown_of(JUDGE_KEY, written) == []
    print(f"set apart {len(lost)}, unjudged {unjudged}\n{ran['eval'][1]}")


def test_overflows_are_counted_beside_the_mean_with_their_cause(cli, tmp_path):
    plan = list(zip(tasks(), ["overflow", "filtered", "overflow", "overflow", None, "rate limit"], strict=False))
    with serving(faulty(plan)) as url:
        status, output = evaluate(cli, url, tmp_path, len(plan))
    assert (status, *figures(output)) == (0, 1.0, 4)
    for text in (output, next(tmp_path.rglob("report.html")).read_text()):
        assert re.search(r"Commonest cause \(3\): HTTP 400: This model.* maximum context length is 512", text)


def test_a_key_in_the_url_is_sent_and_never_saved(cli, tmp_path):
    answer, seen = scripted(tasks()[:3], {"m": reference_reply}), []

    async def handle(request):
        seen.append((request.query.get("key"), request.headers["Authorization"].split()[0]))
        said = f"{echo(URL_KEY)} for {request.url}, {request.headers['Authorization']}, {echo(JUDGE_KEY)}"
        return refusal(403, said) if len(seen) == 1 else await answer(request)

    with serving(handle) as url:
        status, output = evaluate(cli, f"{url.replace('//', f'//me:{JUDGE_KEY}@')}?key={URL_KEY}", tmp_path, 3)
    written = output + all_text(tmp_path)
    assert shown_of(URL_KEY, written) + shown_of(JUDGE_KEY, written) == []
    assert (status, seen, "HTTP 403: Wrong key" in output) == (0, [(URL_KEY, "Basic")] * 3, True)


@pytest.mark.parametrize(
    "flags",
    [
        ["--base-url", f"ftp://me:{URL_KEY}@localhost"],
        ["--base-url", f"http://localhost:{URL_KEY}"],
        ["--base-url", "http://localhost", "--api-key-var", URL_KEY],
        ["--base-url", "http://localhost", "--extra-body", f'{{"key": "{URL_KEY}"'],
        ["--base-url", "http://localhost", "--extra-body", f'{{"messages": "{URL_KEY}"}}'],
        ["--base-url", "http://localhost", "--judge-model", "j", "--judge-api-key-var", URL_KEY],
    ],
)
def test_a_refused_option_is_not_repeated(cli, tmp_path, flags):
    status, output = cli("eval", "--model", "m", "--out", tmp_path, "-n", 0, *flags)
    assert (status, shown_of(URL_KEY, output)) == (2, [])
    assert "max_examples" not in output


def test_loopback_skips_the_proxy_and_the_token_limit_takes_either_name(cli, tmp_path, monkeypatch):
    answer, limits = scripted(tasks()[:2], {"m": reference_reply}), []

    async def handle(request):
        body = await request.json()
        if "max_tokens" in body:
            return refusal(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
        limits.append(body["max_completion_tokens"])
        return await answer(request)

    with serving(handle) as url, dead_url() as proxy:
        for name in ("http_proxy", "all_proxy", "no_proxy"):
            for spelling in (name, name.upper()):
                monkeypatch.setenv(spelling, "" if name == "no_proxy" else proxy.removesuffix("/v1"))
        status, output = evaluate(cli, url, tmp_path, 2, "--max-tokens", 77)
    assert (status, figures(output), limits) == (0, (1.0, 0), [77, 77])


def test_an_endpoint_that_is_down_is_named(cli, tmp_path):
    with dead_url() as url:
        status, output = evaluate(cli, url, tmp_path, 2)
    assert (status, "could not reach the endpoint" in output) == (1, True)


@pytest.mark.parametrize("send", [os.killpg, os.kill])
def test_ctrl_c_reports_on_what_finished_and_the_run_resumes(cli, tmp_path, send):
    plan = list(zip(tasks(), [None, "hang", "wrong key", None], strict=False))
    with serving(faulty(plan)) as url:
        command = [sys.executable, "-m", "market_structure_missing_facts", "eval", "--model", "m", "--base-url", url]
        process = subprocess.Popen(
            [*command, "-n", "4", "--out", tmp_path],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),  # background jobs ignore it
        )
        try:
            for _ in range(1200):
                saved = [path for name in RESULT_FILES for path in tmp_path.rglob(name)]
                if process.poll() is not None or (saved and saved[0].read_bytes().count(b"\n") == 3):
                    break
                time.sleep(0.1)
            left_by_a_kill = all_text(tmp_path)
            send(process.pid, signal.SIGINT)
            output = process.communicate(timeout=120)[0]
        finally:
            process.kill()
    assert f"Results: {saved[0]}" in output
    assert (process.returncode, figures(output)) == (130, (1.0, 1))
    assert all("3 of 4 rollouts finished" in text for text in (output, next(tmp_path.rglob("*.html")).read_text()))
    assert shown_of(MODEL_KEY, left_by_a_kill + output + all_text(tmp_path)) == []

    folder, asked = next(tmp_path.iterdir()), []
    assert f"--resume {folder}" in output
    finished = saved[0].read_bytes()
    saved[0].write_bytes(finished + finished[:500])  # a kill can cut a line short, and empty the classic metadata
    for metadata in folder.rglob("metadata.json"):
        metadata.write_text("")
    with serving(scripted(tasks()[:4], {"m": lambda task: asked.append(task) or reference_reply(task)})) as url:
        refused = evaluate(cli, url, tmp_path, 4, "--resume", folder, "--top-p", 0.5)
        assert (refused[0], "other settings: top-p null" in refused[1], asked) == (2, True, [])
        assert saved[0].read_bytes().startswith(finished)
        moved = folder.rename(tmp_path / "moved")
        status, output = evaluate(cli, url, tmp_path, 4, "--resume", moved, "--concurrency", 2)
    assert (status, figures(output), set(asked), len(asked)) == (0, (1.0, 0), set(tasks()[1:3]), 2)
    assert len(read_lines(results_file(moved))) == 4


def test_a_reasoning_models_settings_reach_it_and_a_judged_run_resumes(cli, tmp_path):
    chosen, bodies = {messages(task)[1]["content"]: task for task in tasks()[:8]}, []
    assert len({task.cue for task in chosen.values()}) > 1

    async def handle(request):
        bodies.append(body := await request.json())
        if len(bodies) <= 2:
            return chat_response({"content": "Let me"}, "length")
        if len(bodies) <= 13:
            return refusal(400, "no")
        return chat_response({"content": reference_reply(chosen[body["messages"][-1]["content"]])})

    sent = {"top_p": 0.9, "reasoning_effort": "high", "seed": 7, "gateway": {"key": URL_KEY}}
    flags = ["--top-p", 0.9, "--reasoning-effort", "high", "--extra-body", json.dumps({"gateway": sent["gateway"]})]
    flags += ["--system-prompt", "Think hard.", "--rollouts", 2, "--judge-model", "j"]
    passed = ["--", *(["--sampling-args", '{"seed": 7}'] if installed_runner().classic else ["--sampling.seed", 7])]
    with serving(handle) as url, judging(NO) as judge:
        flags += ["--judge-base-url", judge.options["judge_base_url"]]
        assert figures(evaluate(cli, url, tmp_path, 8, *flags, *passed)[1])[1] == 11
        folder = next(tmp_path.iterdir())
        status, output = evaluate(cli, url, tmp_path, 8, *flags, "--resume", folder, *passed)
    assert (status, len(bodies), "5 scored rollouts are kept" in output) == (0, 27, True)
    for body in bodies:
        instructions = chosen[body["messages"][-1]["content"]].instructions
        assert body["messages"][0] == {"role": "system", "content": f"Think hard.\n\n{instructions}"}
        assert {name: type(value)(body[name]) for name, value in sent.items()} == sent
    [summary] = json.loads((folder / "summary.json").read_text())["runs"]
    assert (summary["scored"], summary["cut_off"]["mean"], summary["judge_errors"]) == (16, 1 / 8, 0)
    assert summary["charts"]["reasons"]["judge_removed"]["mean"] > 0
    assert shown_of(URL_KEY, all_text(tmp_path)) == []


def test_a_run_is_not_resumed_on_other_tasks(cli, tmp_path, monkeypatch):
    def finish_another_task(model, options, judge, folder, *_):
        return write_lines(folder / "results.jsonl", [{"id": tasks()[9].id, "completion": ""}])

    monkeypatch.setattr("market_structure_missing_facts.cli.runs.run_vf_eval", finish_another_task)
    with dead_url() as url:
        assert evaluate(cli, url, tmp_path, 2)[0] == 0
        before = all_text(tmp_path)
        for folder, cause in ((next(tmp_path.iterdir()), "run on other tasks"), (tmp_path, "not the folder of a run")):
            status, output = evaluate(cli, url, tmp_path, 2, "--resume", folder)
            assert (status, cause in output, all_text(tmp_path)) == (2, True, before)


@pytest.mark.parametrize(
    "passed",
    [
        *(["--push"], ["--save-to-hf-hub"], ["--save-to"], ["--clean"], ["-k", "HOME"], ["--env", "{}"], ["other-env"]),
        *(["--verbose", "-b", "URL"], ["--client.base_url=URL"], ["--env.agent.client.base-url", "URL"]),
        *(["--verbose", "@", "own.toml"], ["--verbose=@own.toml"], ["--env.agent.harness.id", "bash"]),
        *(["--verbose", MODEL_KEY], ["--sampling.key", MODEL_KEY]),
    ],
)
def test_a_flag_that_could_undo_the_relay_is_not_passed(cli, tmp_path, monkeypatch, passed):
    monkeypatch.setattr("market_structure_missing_facts.cli.runs.run_vf_eval", lambda *_: pytest.fail("it was run"))
    with dead_url() as url:
        status, output = evaluate(cli, url, tmp_path, 2, "--", *(flag.replace("URL", url) for flag in passed))
    assert (status, "vf-eval" in output, shown_of(MODEL_KEY, output), list(tmp_path.iterdir())) == (2, True, [], [])
