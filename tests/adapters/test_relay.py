"""The relay's parts: how long it waits, on a clock that jumps, what it hides, and whom it serves."""

import asyncio
import html
import json
from types import SimpleNamespace
from urllib.parse import quote

import aiohttp
import pytest

from market_structure_missing_facts import connections, reference_reply
from market_structure_missing_facts.adapters import patience
from market_structure_missing_facts.adapters.patience import Patience, Retries
from market_structure_missing_facts.adapters.relay import Relay
from market_structure_missing_facts.audit.server import chat_response, serving
from market_structure_missing_facts.keys import Redactor, keys_in_url
from market_structure_missing_facts.options import RETRY_BUDGET, JudgeOptions, ModelOptions
from tests.cli.faults import MODEL_KEY, URL_KEY, dead_url
from tests.support import tasks


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0)

    async def sleep(seconds):
        clock.now += seconds

    monkeypatch.setattr(patience, "monotonic", lambda: clock.now)
    monkeypatch.setattr(connections, "asyncio", SimpleNamespace(**vars(asyncio) | {"sleep": sleep}))
    return clock


def waited(clock, shared, headers, will_pass):
    """The seconds that one request spends on a failure that never ends."""

    async def fail():
        retries = Retries(shared)
        while await retries.wait(headers, will_pass=will_pass):
            pass

    start = clock.now
    asyncio.run(fail())
    return clock.now - start


@pytest.mark.parametrize("headers", [{}, {"Retry-After": "60"}, {"Retry-After": "0"}])
def test_a_rate_limit_is_waited_for_over_a_minute_and_only_once(clock, headers):
    shared = Patience(RETRY_BUDGET)
    assert 60 < waited(clock, shared, headers, True) <= 120
    assert waited(clock, shared, headers, True) == 0
    shared.served()
    assert waited(clock, shared, headers, True) > 60
    clock.now += 3600
    assert waited(clock, shared, headers, True) > 60


def test_an_endpoint_that_is_down_costs_seconds_for_all_tasks_together(clock):
    shared = Patience(RETRY_BUDGET)
    assert 3 < sum(waited(clock, shared, {}, False) for _ in range(100)) < 15
    assert waited(clock, Patience(RETRY_BUDGET), {"Retry-After": "86400"}, True) == 0


@pytest.mark.parametrize("encode", [quote, html.escape, json.dumps, lambda key: key[5:20], lambda key: key[-9:]])
def test_an_error_loses_the_key_and_keeps_its_sense(encode):
    said = Redactor([MODEL_KEY]).error(f"No credit for {encode(MODEL_KEY)} today")
    assert said.replace('"', "") == "No credit for [key] today"


@pytest.mark.parametrize("key", ["", "x", "EMPTY", "anything", "token-abc123", "sk-no-key-required", MODEL_KEY])
def test_no_key_changes_an_honest_reply(key):
    replies = ["x is EMPTY, anything... the token... **required**", *map(reference_reply, tasks()[:64])]
    assert Redactor([key]).reply({"choices": replies}) == {"choices": replies}


def test_only_the_secret_parts_of_a_url_are_keys():
    assert keys_in_url(f"https://host/{URL_KEY}/v1?api-version=2024-02-01&api_key=a%2Fb") == ["a/b", URL_KEY]


def test_the_relay_spends_the_key_only_for_its_own_child():
    requests = []

    async def provider(request):
        requests.append(request)
        return chat_response({"content": ""})

    async def status(url, password):
        headers = {"Authorization": f"Bearer {password}"}
        async with aiohttp.request("POST", f"{url}/chat/completions", json={}, headers=headers) as response:
            return response.status

    with serving(provider) as url, dead_url() as judge_url:
        relay = Relay(ModelOptions(model="m", base_url=url), JudgeOptions(judge_base_url=judge_url))
        for handler, served in ((relay.to_model, 200), (relay.to_judge, 502)):
            with serving(handler) as relayed:
                assert [asyncio.run(status(relayed, word)) for word in ("guess", relay.password)] == [401, served]
    assert len(requests) == 1


@pytest.mark.parametrize("finish", ["stop", "length"])
def test_the_models_own_endings_pass_through(finish):
    async def provider(_):
        return chat_response({"content": "\ud83d"}, finish)

    async def ask(url, password):
        headers = {"Authorization": f"Bearer {password}"}
        async with aiohttp.request("POST", f"{url}/chat/completions", json={}, headers=headers) as response:
            return (await response.json())["choices"][0]

    with serving(provider) as url:
        relay = Relay(ModelOptions(model="m", base_url=url), JudgeOptions())
        with serving(relay.to_model) as relayed:
            choice = asyncio.run(ask(relayed, relay.password))
    assert (choice["finish_reason"], choice["message"]["content"]) == (finish, "\ud83d")
