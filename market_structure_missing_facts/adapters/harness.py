"""The v1 harness: one chat request a turn, from this process. The model gets no shell, tools or sandbox."""

import asyncio
from collections.abc import Mapping
from functools import cached_property
from itertools import count
from typing import Any

import aiohttp
import verifiers.v1 as vf
from verifiers.v1.dialects.chat import message_to_wire

from market_structure_missing_facts.adapters.patience import Patience, Retries, is_transient
from market_structure_missing_facts.connections import PerLoop, retry_delay
from market_structure_missing_facts.options import RETRY_BUDGET

_session = PerLoop(
    # The runner bounds concurrency and time. aiohttp's own limits would queue rollouts and cut long generations.
    lambda: aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0), timeout=aiohttp.ClientTimeout(total=None))
)


class MissingFactsHarnessConfig(vf.HarnessConfig):
    max_retries: int | None = None
    """Retries after a connection error, 408, 409, 429 or 5xx. The framework makes none of its own.

    Unset, a rate limit is waited out for 90 seconds, and the others get three retries.
    """


class MissingFactsHarness(vf.Harness[MissingFactsHarnessConfig]):
    APPENDS_SYSTEM_PROMPT = True
    EXECUTES_CODE = False
    NEEDS_CONTAINER = False
    SUPPORTS_RESUME = True

    @cached_property
    def _patience(self) -> Patience:
        return Patience(RETRY_BUDGET)

    async def launch(
        self, ctx: Any, trace: Any, runtime: Any, endpoint: str, secret: str, mcp_urls: dict[str, str], data: Any
    ) -> Any:
        system, prompt = self.resolve_prompt(data)
        turns = [{"role": "system", "content": system}] if system else []
        # Earlier replies go back with their reasoning, or the framework would take them for a new branch.
        turns += [{"role": "user", "content": prompt}] if isinstance(prompt, str) else map(message_to_wire, prompt)
        session, retries = await _session.get(), Retries(self._patience)
        for attempt in count():
            try:
                async with session.post(
                    f"{endpoint.rstrip('/')}/chat/completions",
                    json={"model": ctx.model, "messages": turns},
                    # The count lets the framework replay a reply that was lost on the way back.
                    headers={"Authorization": f"Bearer {secret}", "x-stainless-retry-count": str(attempt)},
                ) as response:
                    body = await response.read()
            except aiohttp.ClientError as error:
                cause, again = f"{type(error).__name__}: {error}", await self._wait(retries, attempt, None, {})
            else:
                if response.ok:
                    self._patience.served()
                    return vf.ProgramResult(exit_code=0, stdout="", stderr="")
                cause = f"HTTP {response.status}: {body[:500].decode(errors='replace')}"
                may_retry = is_transient(response.status) and b"insufficient_quota" not in body
                again = may_retry and await self._wait(retries, attempt, response.status, response.headers)
            if not again:
                return vf.ProgramResult(exit_code=1, stdout="", stderr=cause)

    async def _wait(self, retries: Retries, attempt: int, status: int | None, headers: Mapping[str, str]) -> bool:
        """Sleeps until the next try, or returns False."""
        if self.config.max_retries is None:
            return await retries.wait(headers, will_pass=status == 429)
        if attempt >= self.config.max_retries:
            return False
        await asyncio.sleep(retry_delay(attempt, headers))
        return True
