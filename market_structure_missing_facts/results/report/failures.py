"""A few failures for each row of a run's charts. They wait on disk, so that memory does not grow with the runs."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic import TypeAdapter

from market_structure_missing_facts.files import Spool
from market_structure_missing_facts.grading.grade import Grade
from market_structure_missing_facts.model.task import Task
from market_structure_missing_facts.results.report.charts import Row

FAILURES_PER_ROW = 3


class Failure(NamedTuple):
    line: int
    task: Task
    replies: list[str]
    truncated: bool | None
    grade: Grade


_SAVED = TypeAdapter(Failure)
Place = tuple[int, int]


@dataclass
class Examples:
    """Ids are hashes, so the lowest are a fair sample, and the same one for every run and order of lines."""

    count: int = 0
    places: dict[str, Place] = field(default_factory=dict)
    """By task id."""

    def wants(self, task_id: str) -> bool:
        return task_id not in self.places and (len(self.places) < FAILURES_PER_ROW or task_id < max(self.places))

    def keep(self, task_id: str, place: Place) -> None:
        self.places = dict(sorted([*self.places.items(), (task_id, place)])[:FAILURES_PER_ROW])


class Failures:
    def __init__(self) -> None:
        self.by_row: defaultdict[Row, Examples] = defaultdict(Examples)
        self._spool = Spool()

    def add(self, failure: Failure, rows: Collection[Row]) -> None:
        place = None
        for examples in (self.by_row[row] for row in rows):
            examples.count += 1
            if examples.wants(failure.task.id):
                place = place or self._spool.put(_SAVED.dump_json(failure))
                examples.keep(failure.task.id, place)

    def at(self, place: Place) -> Failure:
        return _SAVED.validate_json(self._spool.get(place))
