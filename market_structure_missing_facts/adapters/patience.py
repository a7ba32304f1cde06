"""When to try a model's endpoint again. Requests share one clock, so an outage is waited out once, not once a task."""

from collections.abc import Mapping
from time import monotonic

from market_structure_missing_facts.connections import Backoff, requested_wait

FAULT_RETRIES = 3
FAULT_PATIENCE = 10.0
"""Seconds of failures, with no request served, after which the endpoint is down and each request gets one try."""
_BUDGETS_FOR_ONE_REQUEST = 10
"""A request may lose its turn for longer than the budget while others are served, but not for ever."""


def is_transient(status: int) -> bool:
    return status >= 500 or status in (408, 409, 429)


class Patience:
    def __init__(self, budget: float) -> None:
        self.budget = budget
        """Seconds to keep trying while the endpoint asks us to wait and serves nobody."""
        self.has_served = False
        self._failing_since: float | None = None
        self._last_failure = 0.0

    def served(self) -> None:
        self.has_served, self._failing_since = True, None

    def failed(self) -> float:
        """Returns the seconds for which every request has failed."""
        now = monotonic()
        if self._failing_since is None or now - self._last_failure > 2 * max(self.budget, FAULT_PATIENCE):
            self._failing_since = now  # an outage of long ago says nothing about this one
        self._last_failure = now
        return now - self._failing_since


class Retries:
    """Those of one request."""

    def __init__(self, patience: Patience) -> None:
        self._patience = patience
        self._backoff = Backoff(_BUDGETS_FOR_ONE_REQUEST * patience.budget)
        self._faults = 0

    async def wait(self, headers: Mapping[str, str], *, will_pass: bool) -> bool:
        """Sleeps until the next try, or returns False. What `will_pass`, like a rate limit, uses up no retry."""
        failing_for, asked = self._patience.failed(), requested_wait(headers)
        if will_pass or asked:
            hopeless = max(failing_for, asked or 0) > self._patience.budget
        else:
            self._faults += 1
            hopeless = self._faults > FAULT_RETRIES or failing_for > FAULT_PATIENCE
        return not hopeless and await self._backoff.wait(headers)
