"""One vote: a request to the judge, with its retries. A failure is returned as its cause, never as a verdict."""

import asyncio
import os
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

import msgspec
import openai

from market_structure_missing_facts.connections import PerLoop, retry_delay
from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.grading.judge.prompt import Pair, judge_messages, read_votes
from market_structure_missing_facts.grading.reply import reply_text
from market_structure_missing_facts.options import JudgeOptions

OnUsage = Callable[[int, int], None]
"""Called with the prompt and completion tokens of each request."""


class _Choice(msgspec.Struct):
    message: dict[str, Any]


class _Usage(msgspec.Struct):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class _Completion(msgspec.Struct):
    choices: list[_Choice]
    usage: _Usage | None = None


def endpoint(options: JudgeOptions) -> str:
    # Named here so that the SDK cannot take OPENAI_BASE_URL, which often points at the model being trained.
    return options.judge_base_url or "https://api.openai.com/v1"


def api_key(options: JudgeOptions) -> str:
    """The named variable's value. A local server needs none, and no other key is ever sent in its place."""
    if key := os.environ.get(options.judge_api_key_var, "").strip():
        return key
    host = urlsplit(endpoint(options)).hostname or ""
    try:
        local = not ip_address(host).is_global
    except ValueError:
        local = "." not in host or host.endswith((".localhost", ".local", ".internal"))
    if not local:
        raise InputError(f"the judge at {host} needs a key: set the environment variable {options.judge_api_key_var}")
    return "EMPTY"


class Voter:
    def __init__(self, options: JudgeOptions) -> None:
        self._options = options
        self._sampling: dict[str, Any] = {"temperature": 0}
        self._client = PerLoop(self._connect)
        self._slots = PerLoop(lambda: nullcontext(asyncio.Semaphore(options.judge_concurrency)))

    def _connect(self) -> openai.AsyncOpenAI:
        key = api_key(self._options)
        # The SDK fills these from the environment, where they belong to another account.
        custom = (line.partition(":")[0].strip() for line in os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines())
        headers: dict[str, Any] = dict.fromkeys(
            ["OpenAI-Organization", "OpenAI-Project", *filter(None, custom)], openai.Omit()
        )
        return openai.AsyncOpenAI(
            api_key=key,
            base_url=endpoint(self._options),
            default_headers=headers | {"Authorization": f"Bearer {key}"},
            max_retries=0,
            timeout=None,
        )

    async def vote(self, pairs: tuple[Pair, ...], on_usage: OnUsage | None) -> list[bool] | str:
        attempt = 0
        while True:
            sampling = dict(self._sampling)
            headers: Mapping[str, str] = {}
            try:
                return read_votes(await self._ask(pairs, sampling, on_usage), pairs)
            except openai.APIStatusError as error:
                rejected = [
                    name for name in sampling if error.status_code in (400, 422) and name in error.message.lower()
                ]
                for name in rejected:
                    self._sampling.pop(name, None)
                if rejected:
                    continue
                cause, headers = self._describe(error), error.response.headers
            except openai.APIError as error:
                cause = f"could not reach the judge ({type(error).__name__})"
            except TimeoutError:
                cause = f"the judge did not answer within {self._options.judge_timeout:g} s"
            except ValueError as error:
                cause, headers = str(error), {"retry-after": "0"}
            if attempt == self._options.judge_max_retries:
                return cause
            await asyncio.sleep(retry_delay(attempt, headers))
            attempt += 1

    async def _ask(self, pairs: tuple[Pair, ...], sampling: dict[str, Any], on_usage: OnUsage | None) -> str:
        client, slots = await self._client.get(), await self._slots.get()
        body = {"model": self._options.judge_model, "messages": judge_messages(pairs), **sampling}
        async with slots, asyncio.timeout(self._options.judge_timeout):
            response = await client.post("/chat/completions", body=body, cast_to=bytes)
        try:
            completion = msgspec.json.decode(response, type=_Completion)
            choice = completion.choices[0]
        except (msgspec.DecodeError, IndexError):
            raise ValueError("the judge's response is not a chat completion") from None
        if on_usage and completion.usage:
            on_usage(completion.usage.prompt_tokens or 0, completion.usage.completion_tokens or 0)
        # Only the content: verdicts drafted in the judge's reasoning are not its answer.
        return reply_text({"content": choice.message.get("content")})

    def _describe(self, error: openai.APIStatusError) -> str:
        if error.status_code in (401, 403):  # these bodies often quote part of the key
            return f"HTTP {error.status_code}: the judge refused the key in {self._options.judge_api_key_var}"
        return f"HTTP {error.status_code}: {error.message.replace(api_key(self._options), '[key]')[:200]}"
