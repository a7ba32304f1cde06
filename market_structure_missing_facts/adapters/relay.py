"""What stands between the `vf-eval` that we start and the providers.

It holds the keys, so no file of the framework can. It also does the waiting, which the two releases do differently:
one drops `Retry-After`, and the other waits an hour for a reply and retries a dead endpoint ten times a task.
And it adds the settings that the two would pass on differently, or save.
"""

import json
import secrets
from collections.abc import Mapping
from typing import Any

import aiohttp
from aiohttp import web

from market_structure_missing_facts.adapters.patience import Patience, Retries, is_transient
from market_structure_missing_facts.adapters.upstream import Upstream
from market_structure_missing_facts.grading.judge.endpoint import Response, base_url
from market_structure_missing_facts.grading.reply import failure_in
from market_structure_missing_facts.keys import Redactor, key_in, keys_in_url
from market_structure_missing_facts.options import JudgeOptions, ModelOptions

_GAVE_UP = 424
"""A status that neither release retries, or takes for a reason to end the whole run."""
_OTHER_NAME = {"max_tokens": "max_completion_tokens", "max_completion_tokens": "max_tokens"}


def _error(status: int, message: str, headers: Mapping[str, str] | None = None) -> web.Response:
    return web.json_response({"error": {"message": " ".join(message.split())}}, status=status, headers=headers)


def redactor_for(model: ModelOptions, judge: JudgeOptions) -> Redactor:
    judge_key = key_in(judge.judge_api_key_var) if judge.judge_model else ""
    return Redactor([key_in(model.api_key_var), judge_key, *keys_in_url(model.base_url), *keys_in_url(base_url(judge))])


class Relay:
    """Two request handlers, `to_model` and `to_judge`, which serve only a caller that has `password` as its key."""

    def __init__(self, model: ModelOptions, judge: JudgeOptions) -> None:
        self.password = secrets.token_urlsafe()
        model_key = key_in(model.api_key_var)
        judge_key = key_in(judge.judge_api_key_var) if judge.judge_model else ""
        redactor = redactor_for(model, judge)
        self._model = Upstream(model.base_url, model_key, redactor)
        self._judge = Upstream(base_url(judge), judge_key, redactor)
        self._fields = model.model_dump(include={"top_p", "reasoning_effort"}, exclude_none=True)
        self._fields |= json.loads(model.extra_body or "{}")
        self._system_prompt = model.system_prompt
        self._timeout = model.timeout
        self._patience = Patience(model.retry_budget)
        self._renames_limit = False

    async def to_judge(self, request: web.Request) -> web.Response:
        """The judge's own client does the waiting."""
        try:
            response = await self._judge.post(await self._body_of(request))
        except aiohttp.ClientError as error:
            return _error(502, self._judge.describe(error))
        if response.status == 200:
            return web.json_response(text=response.body)
        return _error(response.status, response.body, response.headers)

    async def to_model(self, request: web.Request) -> web.Response:
        body = await self._body_of(request) | self._fields
        if self._system_prompt:
            instructions = body["messages"][0]
            instructions["content"] = f"{self._system_prompt}\n\n{instructions['content']}"
        outcome = await self._reply_to(body)
        if isinstance(outcome, Response):
            return web.json_response(text=outcome.body)
        return _error(_GAVE_UP, outcome)

    async def _body_of(self, request: web.Request) -> dict[str, Any]:
        presented = request.headers.get("Authorization", "").encode(errors="replace")
        if not secrets.compare_digest(presented, f"Bearer {self.password}".encode()):
            raise web.HTTPUnauthorized
        body: dict[str, Any] = await request.json()
        return body

    async def _reply_to(self, body: dict[str, Any]) -> Response | str:
        """A finished reply, or why there is none."""
        retries = Retries(self._patience)
        while True:
            try:
                response = await self._post(body)
            except aiohttp.ClientError as error:
                restarting = self._patience.has_served and isinstance(error, aiohttp.ClientConnectorError)
                if await retries.wait({}, will_pass=restarting):
                    continue
                return self._model.describe(error)
            except TimeoutError:
                return f"no reply within {self._timeout:g} s; raise --timeout if the model is only slow"
            if response.status == 200:
                self._patience.served()
                return failure_in(json.loads(response.body)) or response
            may_retry = is_transient(response.status) and "insufficient_quota" not in response.body
            if not (may_retry and await retries.wait(response.headers, will_pass=response.status == 429)):
                return f"HTTP {response.status}: {response.body}"

    async def _post(self, body: dict[str, Any]) -> Response:
        """Each release knows one name for the token limit, and some models take only the other."""
        renamed = {_OTHER_NAME.get(name, name): value for name, value in body.items()}
        if self._renames_limit:
            return await self._model.post(renamed, self._timeout)
        response = await self._model.post(body, self._timeout)
        if response.status in (400, 422) and "max_completion_tokens" in response.body and renamed != body:
            response = await self._model.post(renamed, self._timeout)
            self._renames_limit = self._renames_limit or response.status == 200
        return response
