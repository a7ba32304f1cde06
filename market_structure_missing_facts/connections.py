"""What our HTTP callers share: one client for each event loop, and the wait before a retry."""

import asyncio
import random
from collections.abc import AsyncGenerator, Callable, Mapping
from contextlib import AbstractAsyncContextManager
from typing import Generic, TypeVar

Resource = TypeVar("Resource")


class PerLoop(Generic[Resource]):
    """A client or semaphore made in one event loop crashes in the next, so each loop opens its own."""

    def __init__(self, opener: Callable[[], AbstractAsyncContextManager[Resource]]) -> None:
        self._opener = opener
        self._open: dict[asyncio.AbstractEventLoop, tuple[Resource, AsyncGenerator[Resource, None]]] = {}

    async def get(self) -> Resource:
        loop = asyncio.get_running_loop()
        if loop not in self._open:
            holder = self._hold(loop)
            self._open[loop] = await anext(holder), holder
        return self._open[loop][0]

    async def _hold(self, loop: asyncio.AbstractEventLoop) -> AsyncGenerator[Resource, None]:
        """A loop closes its suspended generators when it shuts down, and that closes the resource."""
        async with self._opener() as resource:
            try:
                yield resource
            finally:
                self._open.pop(loop, None)


def retry_delay(attempt: int, headers: Mapping[str, str]) -> float:
    """Seconds to wait: what the server asked for, up to a minute, or else a jittered exponential."""
    asked = headers.get("retry-after", "")
    if asked.replace(".", "", 1).isdecimal():
        return min(float(asked), 60)
    return 0.5 * 2.0 ** min(attempt, 4) * random.uniform(0.75, 1.25)
