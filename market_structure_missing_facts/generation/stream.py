"""The endless stream of tasks. A task is a pure function of the rulebook, the options and its index."""

import hashlib
from collections.abc import Iterator
from itertools import count
from random import Random
from typing import get_args

from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.generation.assembly import assemble
from market_structure_missing_facts.generation.records.assembly import RecordsDraft, assemble_records
from market_structure_missing_facts.generation.schedule import Place, Schedule
from market_structure_missing_facts.generation.sources import Sources
from market_structure_missing_facts.interview.opening import in_mode
from market_structure_missing_facts.model.levels import LEVELS, SPLIT_LEVELS
from market_structure_missing_facts.model.task import BLOCK, Cue, RuleStyle, Task
from market_structure_missing_facts.options import TaskOptions
from market_structure_missing_facts.rulebook.compiling import Rulebook
from market_structure_missing_facts.writing.prompt import user_message

QUARTETS_PER_BLOCK = BLOCK // 4
LONGEST_WARM_UP = 1600
"""Characters in a level 0 prompt."""
_WARM_UP_TRIES = 100
"""A topic of one's own may have no wordings that are short enough."""
_CUE_SHARES: dict[Cue, float] = {"full": 0.6, "brief": 0.2, "none": 0.2}


class Stream:
    """Only the eval split draws on held-out files."""

    def __init__(self, book: Rulebook, options: TaskOptions) -> None:
        self._frames, self._options = book.frames, options
        self._split = options.split if options.seed is None else "fresh"
        self._key = f"2/{self._split}/{options.seed}/{options.level}"
        areas = {name: file.area for files in (book.files, book.records) for name, file in files.items()}
        wanted = [name for name, area in areas.items() if options.allows(rule_id=name, area=area)]
        self._sources = Sources(book, wanted, self._random)
        self._schedule = self._schedule_for(options.level or SPLIT_LEVELS)
        if not self._schedule:
            levels = [str(level) for level in LEVELS if self._schedule_for((level,))]
            if levels:
                raise InputError(f"these rules have no tasks at that level. They have levels: {', '.join(levels)}")
            raise InputError("no rule or topic fits the options. Those that are held out are only in the eval split")

    def tasks(self, start: int = 0, stop: int | None = None) -> Iterator[Task]:
        quartets: dict[int, list[Task]] = {}
        for index in count(start) if stop is None else range(start, stop):
            block, index_in_block = divmod(index, BLOCK)
            visit, quartet_in_block = divmod(index_in_block, QUARTETS_PER_BLOCK)
            number = block * QUARTETS_PER_BLOCK + quartet_in_block
            if index_in_block == 0:
                quartets.clear()
            if number not in quartets:
                quartets[number] = self._quartet(number)
            # A quartet's stances alternate. Starting from the parity of its number's bits keeps them out of step with
            # the schedule, which repeats.
            yield in_mode(quartets[number][(visit + number.bit_count()) % 4], self._options.mode)

    def _quartet(self, number: int) -> list[Task]:
        rng, place = self._random(f"quartet/{number}"), self._schedule.place_of(number)
        for _ in range(_WARM_UP_TRIES):
            tasks = self._draw(place, rng)
            if place.level or max(len(task.instructions + user_message(task)) for task in tasks) < LONGEST_WARM_UP:
                break
        return tasks

    def _draw(self, place: Place, rng: Random) -> list[Task]:
        styles: list[RuleStyle] = [style for style in get_args(RuleStyle) if self._options.allows(rule_style=style)]
        cues = [cue for cue in _CUE_SHARES if self._options.allows(cue=cue)]
        if LEVELS[place.level].warm_up:  # the plainest and shortest that the filters allow
            styles, cues = styles[:1], ["brief"] if "brief" in cues else cues
        sources, tasks = self._sources, []
        for draft in (
            sources.records_drafts(place, self._options.size) if place.pool.records else sources.drafts(place, rng)
        ):
            style, (cue,) = rng.choice(styles), rng.choices(cues, [_CUE_SHARES[cue] for cue in cues])
            if isinstance(draft, RecordsDraft):
                tasks += assemble_records(draft, style, cue, self._split, self._frames, rng)
            else:
                tasks += assemble(draft, LEVELS[place.level], style, cue, self._split, self._frames, rng)
        return tasks

    def _schedule_for(self, levels: tuple[int, ...]) -> Schedule:
        kinds = [composed for composed in (False, True) if self._options.allows(composed=composed)]
        return Schedule(levels, kinds, self._split == "eval", lambda pool: bool(self._sources.deck(pool)))

    def _random(self, purpose: str) -> Random:
        return Random(hashlib.sha256(f"{self._key}/{purpose}".encode()).digest())
