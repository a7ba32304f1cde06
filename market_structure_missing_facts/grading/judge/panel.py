"""The majority on each pair. The bar is more than half of the votes requested, so a failed vote cannot lower it."""

import asyncio
import logging
from functools import lru_cache
from typing import NamedTuple

from async_lru import alru_cache

from market_structure_missing_facts.grading.judge.failures import Failure
from market_structure_missing_facts.grading.judge.prompt import Pair
from market_structure_missing_facts.grading.judge.thread import on_judge_thread
from market_structure_missing_facts.grading.judge.vote import OnUsage, Voter
from market_structure_missing_facts.options import JudgeOptions

CACHE_SIZE = 16384

logger = logging.getLogger(__name__)


class Decision(NamedTuple):
    confirmed: tuple[bool | None, ...]
    """For each pair. None means that too many votes failed to tell."""
    error: str | None = None


class _Undecided(Exception):
    """Raised, not returned, so that the cache does not keep it."""

    def __init__(self, decision: Decision) -> None:
        self.decision = decision


class _Panel:
    def __init__(self, options: JudgeOptions) -> None:
        self._votes = options.judge_votes
        self._voter = Voter(options)
        self._last_warning = ""
        self.poll = alru_cache(CACHE_SIZE, key=lambda pairs, _: pairs)(self._poll)

    async def _poll(self, pairs: tuple[Pair, ...], on_usage: OnUsage | None) -> Decision:
        to_keep = self._votes // 2 + 1
        to_remove = self._votes - to_keep + 1
        ballots: list[list[bool]] = []
        failures: list[Failure] = []
        while True:
            left = self._votes - len(ballots) - len(failures)
            ayes = [sum(ballot[at] for ballot in ballots) for at in range(len(pairs))]
            short = [min(to_keep - aye, to_remove - (len(ballots) - aye)) for aye in ayes]
            # Ask only for as many votes as some undecided pair is sure to need.
            wanted = max([gap for gap in short if 0 < gap <= left], default=0)
            if not wanted or any(failure.permanent for failure in failures):
                break
            at_once = wanted if self._voter.pacer.answering else 1
            for vote in await asyncio.gather(*[self._voter.vote(pairs, on_usage) for _ in range(at_once)]):
                if isinstance(vote, Failure):
                    failures.append(vote)
                else:
                    ballots.append(vote)
        confirmed = tuple(None if gap > 0 else aye >= to_keep for aye, gap in zip(ayes, short, strict=True))
        if None not in confirmed:
            self._last_warning = ""
            return Decision(confirmed)
        error = f"{len(failures)} of {self._votes} votes failed: {failures[-1].cause}"
        if error != self._last_warning:  # once for an outage, not once for each reply
            logger.warning("The judge reached no decision. %s", error)
            self._last_warning = error
        raise _Undecided(Decision(confirmed, error))


@lru_cache(maxsize=16)
def _panel(options: str, loop: asyncio.AbstractEventLoop) -> _Panel:
    """All rollouts with the same options share a cache and a limit. A forked process has another loop."""
    return _Panel(JudgeOptions.model_validate_json(options))


async def decide(options: str, pairs: tuple[Pair, ...], on_usage: OnUsage | None = None) -> Decision:
    """`options` is JSON. Identical requests share one poll, whose usage goes to the caller that started it."""

    async def poll() -> Decision:
        try:
            return await _panel(options, asyncio.get_running_loop()).poll(pairs, on_usage)
        except _Undecided as undecided:
            return undecided.decision

    return await on_judge_thread(poll())
