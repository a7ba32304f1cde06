"""One vote: a request to the judge, with its retries. A failure is returned with its cause, never as a verdict."""

import asyncio
import json
from collections.abc import Callable
from time import monotonic
from typing import Any

import openai
from pydantic import BaseModel, Field

from market_structure_missing_facts.connections import Backoff, retry_delay
from market_structure_missing_facts.grading.judge.endpoint import api_key, client_for, post_chat
from market_structure_missing_facts.grading.judge.failures import Failure, Kind, failure_of, status_of, without_key
from market_structure_missing_facts.grading.judge.pacing import Pacer
from market_structure_missing_facts.grading.judge.prompt import Pair, judge_messages
from market_structure_missing_facts.grading.judge.verdicts import read_votes
from market_structure_missing_facts.grading.reply import reply_text
from market_structure_missing_facts.options import JudgeOptions

OnUsage = Callable[[int, int], None]
"""Called with the prompt and completion tokens of each request."""

LIMIT_BUDGET = 900.0
"""Seconds that one vote may wait out rate limits while other votes are being served."""
_FINISHED = ("", "stop", "stop_sequence", "end_turn", "eos", "eos_token", "end", "complete", "completed", "normal")


class _Choice(BaseModel):
    message: dict[str, Any]
    finish_reason: str | None = None
    error: Any = None


class _Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None
    error: Any = None


def _completion_in(body: str) -> _Completion | None:
    try:
        completion = _Completion.model_validate(json.loads(body))
    except (ValueError, RecursionError):
        return None
    return None if completion.error or completion.choices[0].error else completion


class Voter:
    def __init__(self, options: JudgeOptions) -> None:
        self.pacer = Pacer(options.judge_concurrency)
        self._options = options
        self._client = client_for(options)
        self._sampling: dict[str, Any] = {"temperature": 0}
        # Held while a vote waits to retry, so that the votes behind it do not press on a server in trouble.
        self._slots = asyncio.Semaphore(options.judge_concurrency)

    async def vote(self, pairs: tuple[Pair, ...], on_usage: OnUsage | None) -> list[bool] | Failure:
        asked_at, retries, rate_limit = monotonic(), 0, Backoff(LIMIT_BUDGET)
        async with self._slots:
            while isinstance(outcome := await self._try(pairs, on_usage, asked_at), Failure) and not outcome.permanent:
                if outcome.kind is Kind.LIMITED:
                    if not await rate_limit.wait(outcome.headers):
                        return Failure(Kind.REJECTED, outcome.cause)
                    continue
                if retries == self._options.judge_max_retries:
                    break
                if outcome.kind is Kind.FAULT:
                    await asyncio.sleep(retry_delay(retries, outcome.headers))
                retries += 1
        return outcome

    async def _try(self, pairs: tuple[Pair, ...], on_usage: OnUsage | None, asked_at: float) -> list[bool] | Failure:
        async with self.pacer.turn():
            if failure := self.pacer.given_up(asked_at):
                return failure
            sent_at = monotonic()
            outcome = await self._ask(pairs, on_usage)
            self.pacer.record(outcome if isinstance(outcome, Failure) else None, sent_at)
        return self.pacer.given_up(asked_at) or outcome

    async def _ask(self, pairs: tuple[Pair, ...], on_usage: OnUsage | None) -> list[bool] | Failure:
        options = self._options
        request = {"model": options.judge_model, "messages": judge_messages(pairs), **self._sampling}
        try:
            async with asyncio.timeout(options.judge_timeout):
                response = await post_chat(self._client, request)
        except TimeoutError:
            return Failure(Kind.FAULT, f"the judge did not answer within {options.judge_timeout:g} s")
        except openai.APIError as error:  # its text can hold the request's headers
            return Failure(Kind.FAULT, f"could not reach the judge ({type(error).__name__})")
        if response.status >= 300 or not (completion := _completion_in(response.body)):
            if (
                "temperature" in request
                and status_of(response) in (400, 422)
                and "temperature" in response.body.lower()
            ):
                self._sampling = {}
                return await self._ask(pairs, on_usage)
            return failure_of(response, options)
        if on_usage and completion.usage:
            on_usage(completion.usage.prompt_tokens or 0, completion.usage.completion_tokens or 0)
        choice = completion.choices[0]
        if (ending := choice.finish_reason or "").lower() not in _FINISHED:
            return Failure(Kind.UNUSABLE, f"the judge's reply was cut off ({without_key(ending, api_key(options))})")
        try:  # only the content: verdicts drafted in the judge's reasoning are not its answer
            return read_votes(reply_text({"content": choice.message.get("content")}), pairs)
        except ValueError as error:
            return Failure(Kind.UNUSABLE, str(error))
