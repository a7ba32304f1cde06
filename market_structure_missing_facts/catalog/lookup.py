"""Tasks by id: those of a user's file, then the embedded ones, which are read only as far as needed."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from market_structure_missing_facts.catalog.export import read_records
from market_structure_missing_facts.catalog.payloads import SPLIT_SIZES, split_records
from market_structure_missing_facts.files import Spool
from market_structure_missing_facts.formats.decoding import decode_record
from market_structure_missing_facts.formats.memory import remembering
from market_structure_missing_facts.formats.records import id_of
from market_structure_missing_facts.model.task import Task

NOT_FOUND = "pass --tasks with the file from `generate`, or from `export --rules DIR --split SPLIT`"


def find_task(task_id: str, path: Path | None = None) -> Task | None:
    wanted = _plain(task_id)
    records = chain(read_records(path) if path else (), _embedded())
    return next((decode_record(record) for record in records if id_of(record) == wanted), None)


class TaskIndex:
    """For many look-ups. Records wait on disk, and a file's are all checked first, so a bad line is named early."""

    def __init__(self, path: Path | None = None) -> None:
        self._spool = Spool()
        self._places = {id_of(record): self._spool.put(record) for record in (read_records(path) if path else ())}
        self._unread = _embedded()
        self.find = remembering(self._find, lambda _, task: task.facts if task else ())

    def _find(self, task_id: str) -> Task | None:
        task_id = _plain(task_id)
        while task_id not in self._places and (record := next(self._unread, None)):
            self._places.setdefault(id_of(record), self._spool.put(record))
        place = self._places.get(task_id)
        return decode_record(self._spool.get(place)) if place else None


def _embedded() -> Iterator[bytes]:
    return chain.from_iterable(map(split_records, reversed(SPLIT_SIZES)))


def _plain(task_id: str) -> str:
    return task_id.strip().lower()
