"""The majority on each pair. The bar is more than half of the votes requested, so a failed vote cannot lower it."""

import asyncio
import logging
from collections import OrderedDict
from contextlib import nullcontext
from functools import lru_cache
from typing import NamedTuple

from market_structure_missing_facts.connections import PerLoop
from market_structure_missing_facts.grading.judge.prompt import JUDGE_GATE_PROMPT_VERSION, Pair
from market_structure_missing_facts.grading.judge.vote import OnUsage, Voter, endpoint
from market_structure_missing_facts.options import JudgeOptions

CACHE_SIZE = 16384

logger = logging.getLogger(__name__)


class Decision(NamedTuple):
    confirmed: tuple[bool | None, ...]
    """For each pair. None means that too many votes failed to tell."""
    error: str | None = None


class Panel:
    def __init__(self, options: JudgeOptions) -> None:
        self._votes = options.judge_votes
        self._voter = Voter(options)
        self._scope = (options.judge_model, endpoint(options), JUDGE_GATE_PROMPT_VERSION, options.judge_votes)
        self._cache: OrderedDict[object, Decision] = OrderedDict()
        self._running: PerLoop[dict[object, asyncio.Task[Decision]]] = PerLoop(lambda: nullcontext({}))

    async def decide(self, pairs: tuple[Pair, ...], on_usage: OnUsage | None = None) -> Decision:
        """Identical requests share one poll, whose usage goes to the caller that started it."""
        key = (self._scope, pairs)
        if decision := self._cache.pop(key, None):
            self._cache[key] = decision
            return decision
        running = await self._running.get()
        if key not in running:
            running[key] = asyncio.create_task(self._poll(key, pairs, on_usage))
            running[key].add_done_callback(lambda _: running.pop(key))
        return await asyncio.shield(running[key])

    async def _poll(self, key: object, pairs: tuple[Pair, ...], on_usage: OnUsage | None) -> Decision:
        to_keep = self._votes // 2 + 1
        to_remove = self._votes - to_keep + 1
        ballots: list[list[bool]] = []
        failures: list[str] = []
        while True:
            left = self._votes - len(ballots) - len(failures)
            ayes = [sum(ballot[at] for ballot in ballots) for at in range(len(pairs))]
            short = [min(to_keep - aye, to_remove - (len(ballots) - aye)) for aye in ayes]
            # Ask only for as many votes as some undecided pair is sure to need.
            wanted = max([gap for gap in short if 0 < gap <= left], default=0)
            if not wanted:
                break
            for vote in await asyncio.gather(*[self._voter.vote(pairs, on_usage) for _ in range(wanted)]):
                if isinstance(vote, str):
                    failures.append(vote)
                else:
                    ballots.append(vote)
        confirmed = tuple(None if gap > 0 else aye >= to_keep for aye, gap in zip(ayes, short, strict=True))
        if None in confirmed:
            error = f"{len(failures)} of {self._votes} votes failed: {failures[-1]}"
            logger.warning("The judge reached no decision. %s", error)
            return Decision(confirmed, error)
        self._cache[key] = decision = Decision(confirmed)
        if len(self._cache) > CACHE_SIZE:
            self._cache.popitem(last=False)
        return decision


@lru_cache(maxsize=16)
def panel_for(options: str) -> Panel:
    """One panel for each set of options, given as JSON, so that all rollouts share its cache and its limit."""
    return Panel(JudgeOptions.model_validate_json(options))
