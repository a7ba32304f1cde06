"""What our HTTP callers share: how long to wait before a retry, when to skip a proxy, and a client for each loop."""

import asyncio
import math
import random
import time
from collections.abc import AsyncGenerator, Callable, Mapping
from contextlib import AbstractAsyncContextManager, suppress
from email.utils import mktime_tz, parsedate_tz
from ipaddress import IPv6Address, ip_address
from typing import Generic, TypeVar
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

FIRST_DELAY = 0.5
"""Seconds before the first retry, when the server names no wait. It doubles four times."""

Resource = TypeVar("Resource")


def requested_wait(headers: Mapping[str, str]) -> float | None:
    """The seconds that a response asks for, in `retry-after-ms`, or in `Retry-After` as a number or a date."""
    named = {name.lower(): value for name, value in headers.items()}
    for name, per_second in (("retry-after-ms", 1000), ("retry-after", 1)):
        with suppress(KeyError, ValueError):
            if 0 <= (seconds := float(named[name]) / per_second) < math.inf:
                return seconds
    if (until := _timestamp(named.get("retry-after", ""))) is None:
        return None
    # Measured on the server's clock where it gives one, since ours may differ.
    return max(0.0, until - (_timestamp(named.get("date", "")) or time.time()))


def _timestamp(date: str) -> float | None:
    try:
        return mktime_tz(parts) if (parts := parsedate_tz(date)) else None
    except (ValueError, OverflowError):
        return None


def retry_delay(attempt: int, headers: Mapping[str, str]) -> float:
    """Seconds to wait: what the server asked for, up to a minute, or else a jittered exponential."""
    asked = requested_wait(headers)
    return _exponential(attempt) if asked is None else min(asked, 60)


def _exponential(attempt: int) -> float:
    return FIRST_DELAY * 2.0 ** min(attempt, 4) * random.uniform(0.75, 1.25)


class Backoff:
    """The waits between the tries of one request, which add up to at most `budget` seconds."""

    def __init__(self, budget: float) -> None:
        self._left = budget
        self._attempt = 0

    async def wait(self, headers: Mapping[str, str]) -> bool:
        """Sleeps until the next try. False, at once, if the budget is spent or cannot cover what the server asks."""
        asked, own = requested_wait(headers), _exponential(self._attempt)
        if self._left <= 0 or (asked or 0) > self._left:
            return False
        # A server that keeps asking for no wait at all must still use up the budget.
        delay = min(own if asked is None else max(asked, own / 10), self._left)
        self._left -= delay
        self._attempt += 1
        await asyncio.sleep(delay)
        return True


def is_loopback(url: str) -> bool:
    """Whether the URL names this machine, which a proxy would take to mean itself."""
    host = (urlsplit(url).hostname or "").rstrip(".")
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    return address.is_loopback or address.is_unspecified


def proxy_for(url: str) -> str | None:
    """aiohttp's own reading of the environment would send loopback to the proxy, and add logins from .netrc."""
    parts, proxies = urlsplit(url), getproxies()
    proxy = proxies.get(parts.scheme) or proxies.get("all")
    if not proxy or is_loopback(url) or proxy_bypass(parts.netloc.rpartition("@")[2]):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


class PerLoop(Generic[Resource]):
    """A client or semaphore made in one event loop crashes in the next, so each loop opens its own."""

    def __init__(self, opener: Callable[[], AbstractAsyncContextManager[Resource]]) -> None:
        self._opener = opener
        self._open: dict[asyncio.AbstractEventLoop, tuple[Resource, AsyncGenerator[Resource, None]]] = {}

    async def get(self) -> Resource:
        loop = asyncio.get_running_loop()
        if loop not in self._open:
            # A loop that was closed without a shutdown can close nothing, so its sockets are left to the collector.
            for closed in [other for other in list(self._open) if other.is_closed()]:
                self._open.pop(closed, None)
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
