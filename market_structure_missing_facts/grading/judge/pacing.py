"""What all the requests to one judge share: how many may run at once, and when to stop waiting for it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from time import monotonic

from market_structure_missing_facts.connections import requested_wait
from market_structure_missing_facts.grading.judge.failures import Failure, Kind

LIMIT_PATIENCE = 90.0
"""Seconds of rate limits, with no request served, after which the limit is taken for a spent quota."""
LONGEST_WAIT = 300.0
"""A server that asks for more seconds than this is also taken to have a spent quota."""
SERVED_TO_WIDEN = 10
"""After a rate limit, one more request may run at once for each so many that are served."""
FAULT_PATIENCE = 10.0
FAULTS_IN_A_ROW = 8
"""The judge is down after this many failures over `FAULT_PATIENCE` seconds, with no request served."""
FORGET_AFTER = 60.0
"""Seconds without a request, after which an outage says nothing about the present."""


@dataclass
class _Outage:
    """The failures since a request was last served."""

    last_seen: float = 0.0
    expected_until: float = 0.0
    """The end of the last wait that the failures caused."""
    limited_since: float | None = None
    faulty_since: float | None = None
    faults: int = 0
    down: bool = False
    verdict: Failure | None = None
    """Given, unsent, to every vote that was asked for before `closed_until`."""
    closed_until: float = 0.0


class Pacer:
    """While the judge is down, one request at a time tests it, and the votes in the queue share that one's fate."""

    def __init__(self, concurrency: int) -> None:
        self.answering = False
        """Whether the latest request was served."""
        self._concurrency = concurrency
        self._allowed = float(concurrency)
        self._running = 0
        self._queue = asyncio.Lock()  # first come, first served, so that no vote is always the one to be refused
        self._freed = asyncio.Event()
        self._outage = _Outage()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        async with self._queue:
            if not self._running and monotonic() - self._outage.expected_until > FORGET_AFTER:
                self._outage = _Outage()
            while self._running >= (1 if self._outage.down else int(self._allowed)):
                self._freed.clear()
                await self._freed.wait()
            self._running += 1
        try:
            yield
        finally:
            self._running -= 1
            self._freed.set()

    def given_up(self, asked_at: float) -> Failure | None:
        return self._outage.verdict if asked_at <= self._outage.closed_until else None

    def record(self, failure: Failure | None, sent_at: float) -> None:
        """Called within the request's turn."""
        self.answering = failure is None or failure.kind is Kind.UNUSABLE
        if failure is None or self.answering:
            self._allowed = min(self._concurrency, self._allowed + 1 / SERVED_TO_WIDEN)
            self._outage = _Outage()
            return
        now, outage = monotonic(), self._outage
        asked = requested_wait(failure.headers) or 0.0
        if failure.kind is Kind.LIMITED:
            self._allowed = max(1, min(self._allowed, self._running - 1))
            outage.limited_since = outage.limited_since or now
            outage.faulty_since, outage.faults, outage.down = None, 0, False
            hopeless = now - outage.limited_since >= LIMIT_PATIENCE or asked > LONGEST_WAIT
        else:
            hopeless = outage.down and sent_at >= outage.last_seen  # it was sent to test the judge
            outage.faulty_since = outage.faulty_since or sent_at
            outage.faults += 1
            lasting = failure.kind is Kind.BARRED or now - outage.faulty_since >= FAULT_PATIENCE
            outage.down = lasting and outage.faults >= FAULTS_IN_A_ROW
        if hopeless:
            # Closed for as long as the test took, so that a judge that hangs cannot take up most of a run's time.
            outage.closed_until = now + max(now - sent_at, min(asked, LONGEST_WAIT))
            outage.verdict = Failure(Kind.BARRED, failure.cause)
        outage.last_seen = now
        outage.expected_until = max(outage.closed_until, now + min(asked, LONGEST_WAIT))
