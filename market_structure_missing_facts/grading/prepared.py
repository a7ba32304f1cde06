"""A task with the indexes that grading builds for it. Replies to one task share them."""

from functools import cached_property, lru_cache

from market_structure_missing_facts.formats.records import TASKS_KEPT
from market_structure_missing_facts.grading.grounding import Scenario
from market_structure_missing_facts.grading.matching import Matcher
from market_structure_missing_facts.model.task import Task


class PreparedTask:
    def __init__(self, task: Task) -> None:
        self.task = task
        self.scenario = Scenario(task)

    @cached_property
    def matcher(self) -> Matcher:
        return Matcher(self.task.variables, self.task.parties)


prepared = lru_cache(maxsize=TASKS_KEPT)(PreparedTask)
