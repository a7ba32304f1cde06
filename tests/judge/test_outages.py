"""Rate limits, dead judges, proxies, keys and event loops."""

import asyncio
import base64
import multiprocessing
import os
import time
from email.utils import formatdate
from urllib.parse import quote

import pytest
from aiohttp import web

from market_structure_missing_facts import connections
from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.grading.grader import Grader
from market_structure_missing_facts.grading.judge import pacing, vote
from market_structure_missing_facts.options import JudgeOptions
from tests.judge.server import FAIL, YES, grade, judging, refusal, right_replies


async def together(judge, replies):
    return await asyncio.gather(*(judge.grader.grade(*reply) for reply in replies))


def grade_all(judge, replies):
    return asyncio.run(together(judge, replies))


@pytest.mark.parametrize("capacity", [1, 4])
def test_a_judge_that_serves_a_few_at_once_costs_no_credit(capacity):
    with judging(YES, delay=0.01, capacity=capacity, judge_max_retries=0) as judge:
        assert [found.reward for found in grade_all(judge, right_replies(32))] == [1] * 32
    assert 0 < judge.refused < len(judge.requests)


@pytest.mark.parametrize(
    "limit",
    [
        refusal(429),
        refusal(429, headers={"Retry-After": "0"}),
        refusal(429, headers={"Retry-After": "soon"}),
        refusal(200, {"code": 429, "message": "busy"}),
        refusal(200, {"code": "429"}),
        refusal(200, {"type": "rate_limit_error"}),
        lambda _: web.json_response({"choices": [{"message": {"content": ""}, "error": {"code": 429}}]}),
    ],
)
def test_a_rate_limit_uses_no_retries(limit):
    with judging(*[limit] * 4, YES, judge_votes=1, judge_max_retries=0) as judge:
        assert grade(judge.grader).reward == 1


@pytest.mark.parametrize(
    ("status", "asking"),
    [
        (429, lambda: {"retry-after-ms": "300"}),
        (429, lambda: {"Retry-After": "0.3"}),
        (429, lambda: {"Retry-After": formatdate(1001, usegmt=True), "Date": formatdate(1000, usegmt=True)}),
        (200, lambda: {"retry-after-ms": "300"}),
    ],
)
def test_the_wait_that_the_judge_asks_for_is_kept(status, asking):
    arrivals = []

    def limited(body):
        arrivals.append(time.monotonic())
        return YES(body) if arrivals[-1] - arrivals[0] >= 0.29 else refusal(status, {"code": 429}, asking())(body)

    with judging(limited, judge_votes=1, judge_max_retries=0) as judge:
        assert grade(judge.grader).reward == 1
    assert len(arrivals) == 2


@pytest.mark.parametrize(
    ("step", "options", "cause"),
    [
        (refusal(429, headers={"retry-after": "0.05"}), {}, "HTTP 429"),
        (refusal(429, {"code": "insufficient_quota"}, {"retry-after": "0"}), {}, "HTTP 429"),
        (refusal(503, headers={"retry-after": "0.05"}), {}, "HTTP 503"),
        (refusal(401, headers={"retry-after": "0"}), {}, "HTTP 401"),
        (YES, {"delay": 60, "judge_timeout": 0.1, "judge_max_retries": 0}, "did not answer"),
    ],
)
def test_a_dead_judge_is_waited_for_once(step, options, cause, monkeypatch, caplog):
    monkeypatch.setattr(pacing, "LIMIT_PATIENCE", 0.2)
    monkeypatch.setattr(pacing, "FAULT_PATIENCE", 0.1)
    replies = right_replies(120)
    with judging(step, judge_concurrency=4, **options) as judge:
        grades = grade_all(judge, replies[:60]) + grade_all(judge, replies[60:])
    assert all(found.metrics["judge_error"] and cause in found.reasons[-1] for found in grades)
    assert len(judge.requests) < 40
    assert 0 < len(caplog.records) < 20


def test_a_wait_of_hours_is_not_begun():
    with judging(refusal(429, headers={"retry-after": "86400"}), judge_max_retries=0) as judge:
        assert all(found.metrics["judge_error"] for found in grade_all(judge, right_replies(40)))
    assert len(judge.requests) <= 16


def test_one_request_that_is_always_limited_ends(monkeypatch):
    monkeypatch.setattr(vote, "LIMIT_BUDGET", 0.05)
    with judging(refusal(429)) as judge:
        assert grade(judge.grader).metrics["judge_error"] == 1


@pytest.mark.parametrize("dead", [FAIL, refusal(401), refusal(429)])
def test_a_judge_that_comes_back_is_used_again(dead, monkeypatch):
    monkeypatch.setattr(pacing, "LIMIT_PATIENCE", 0.05)
    monkeypatch.setattr(pacing, "FAULT_PATIENCE", 0)
    steps = [dead]
    with judging(lambda body: steps[-1](body)) as judge:
        assert all(found.metrics["judge_error"] for found in grade_all(judge, right_replies(32)))
        steps.append(YES)
        later = pacing.monotonic
        for module in (pacing, vote):  # past the moment for which the last failed test speaks
            monkeypatch.setattr(module, "monotonic", lambda: later() + 10)
        assert {found.reward for found in grade_all(judge, right_replies(32))} == {1}


@pytest.mark.parametrize("status", [400, 401, 402, 403, 404, 413, 422])
def test_a_permanent_error_is_neither_retried_nor_voted_on_again(status):
    with judging(refusal(status, headers={"retry-after": "0"})) as judge:
        assert f"HTTP {status}" in grade(judge.grader).reasons[-1]
    assert len(judge.requests) == 1


def test_a_loopback_judge_is_not_sent_through_a_proxy(monkeypatch):
    with judging(FAIL) as proxy, judging(YES, judge_max_retries=0) as judge:
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        for name in ("http_proxy", "HTTP_PROXY", "ALL_PROXY"):
            monkeypatch.setenv(name, proxy.options["judge_base_url"].removesuffix("/v1"))
        assert grade(judge.grader).reward == 1
    assert not proxy.requests


KEY = "sk-Zq7/Wv9+Xk2Lm4Np6Rt8Yb3"


@pytest.mark.parametrize(
    "echo",
    [
        KEY,
        KEY.upper(),
        KEY[:12],
        f"{KEY[:6]}****{KEY[-4:]}",
        KEY[-4:],
        quote(KEY, safe=""),
        KEY.replace("/", "\\/"),
        base64.b64encode(f"Bearer {KEY}".encode()).decode(),
        KEY.encode().hex(),
    ],
)
@pytest.mark.parametrize("status", [400, 403, 500])
def test_no_form_of_the_key_is_repeated(echo, status, monkeypatch, caplog):
    monkeypatch.setenv("JUDGE_API_KEY", KEY)
    with judging(
        lambda _: web.Response(status=status, text=f"Unknown token {echo} here"), judge_max_retries=0
    ) as judge:
        reason = grade(judge.grader).reasons[-1]
    assert reason.endswith(f"HTTP {status}: Unknown token … here")
    assert echo not in caplog.text


def test_a_key_that_no_header_can_hold_is_refused_unquoted(monkeypatch):
    monkeypatch.setenv("JUDGE_API_KEY", f"{KEY}\nsecond line")
    with pytest.raises(InputError, match="JUDGE_API_KEY") as refused:
        Grader(JudgeOptions(judge_model="m", judge_base_url="http://127.0.0.1:1/v1"))
    assert KEY not in str(refused.value)


def without_shutdown(work):
    loop = asyncio.new_event_loop()
    try:
        return loop.run_until_complete(work)
    finally:
        loop.close()


@pytest.mark.parametrize("run", [asyncio.run, without_shutdown])
def test_a_new_event_loop_for_each_batch_leaks_no_descriptors(run):
    replies, counts = right_replies(48), []
    with judging(YES, judge_concurrency=2) as judge:
        for start in range(0, 48, 4):
            assert {found.reward for found in run(together(judge, replies[start : start + 4]))} == {1}
            counts.append(len(os.listdir("/dev/fd")))
    assert counts[-1] <= counts[0] + 2


def test_a_forked_process_can_use_the_judge():
    with judging(YES) as judge:
        (first, _, _), (second, _, _) = right_replies(2)
        assert grade(judge.grader, first).reward == 1
        child = multiprocessing.get_context("fork").Process(
            target=lambda: os._exit(int(grade(judge.grader, second).reward != 1)), daemon=True
        )
        child.start()
        child.join(60)
    assert child.exitcode == 0


@pytest.mark.parametrize(
    ("headers", "seconds"),
    [
        ({"Retry-After": "2", "retry-after-ms": "1500"}, 1.5),
        ({"RETRY-AFTER": " 7 "}, 7),
        ({"Retry-After": formatdate(0, usegmt=True)}, 0),
        *(({"Retry-After": value}, None) for value in ("", "-1", "nan", "inf", "Mon, 1 Jan 99999999999 00:00:00 GMT")),
    ],
)
def test_a_requested_wait_is_read(headers, seconds):
    assert connections.requested_wait(headers) == seconds
