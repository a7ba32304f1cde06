"""The v1 harness: one chat request from this process. The model gets no shell, tools or sandbox."""

import asyncio
from collections.abc import Mapping
from typing import Any

import aiohttp
import verifiers.v1 as vf

from market_structure_missing_facts.connections import PerLoop, retry_delay

_session = PerLoop(
    # The runner bounds concurrency and time. aiohttp's own limits would queue rollouts and cut long generations.
    lambda: aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0), timeout=aiohttp.ClientTimeout(total=None))
)


class MissingFactsHarnessConfig(vf.HarnessConfig):
    max_retries: int = 3
    """Retries after a connection error, 408, 409, 429 or 5xx. The framework makes none of its own."""


class MissingFactsHarness(vf.Harness[MissingFactsHarnessConfig]):
    APPENDS_SYSTEM_PROMPT = True
    EXECUTES_CODE = False
    NEEDS_CONTAINER = False

    async def launch(
        self, ctx: Any, trace: Any, runtime: Any, endpoint: str, secret: str, mcp_urls: dict[str, str], data: Any
    ) -> Any:
        system, prompt = self.resolve_text_prompt(data)
        turns = [{"role": role, "content": text} for role, text in (("system", system), ("user", prompt)) if text]
        session = await _session.get()
        cause = ""
        for attempt in range(max(self.config.max_retries, 0) + 1):
            headers: Mapping[str, str] = {}
            try:
                async with session.post(
                    f"{endpoint.rstrip('/')}/chat/completions",
                    json={"model": ctx.model, "messages": turns},
                    # The count lets the framework replay a reply that was lost on the way back.
                    headers={"Authorization": f"Bearer {secret}", "x-stainless-retry-count": str(attempt)},
                ) as response:
                    body = await response.read()
                if response.ok:
                    return vf.ProgramResult(exit_code=0, stdout="", stderr="")
                cause, headers = f"HTTP {response.status}: {body[:500].decode(errors='replace')}", response.headers
                if response.status < 500 and response.status not in (408, 409, 429):
                    break
            except aiohttp.ClientError as error:
                cause = f"{type(error).__name__}: {error}"
            if attempt < self.config.max_retries:
                await asyncio.sleep(retry_delay(attempt, headers))
        return vf.ProgramResult(exit_code=1, stdout="", stderr=cause)
