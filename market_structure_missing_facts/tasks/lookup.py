"""Tasks by id: those of a user's file, then the embedded ones, which are read only as far as needed."""

from functools import lru_cache
from itertools import chain
from pathlib import Path

from market_structure_missing_facts.files import Spool
from market_structure_missing_facts.tasks.archive import SPLIT_SIZES, split_records
from market_structure_missing_facts.tasks.export import read_tasks
from market_structure_missing_facts.tasks.task import REMEMBERED_TASKS, Task, decode_task, encode

NOT_FOUND = "pass --tasks with the file from `generate`, or from `export --rules DIR --split SPLIT`"
_ID = slice(len(b'{"id":"'), len(b'{"id":"') + 16)


class TaskIndex:
    def __init__(self, path: Path | None = None) -> None:
        self._spool = Spool()
        self._given: dict[str, Task | tuple[int, int]] = {}
        for task in read_tasks(path) if path else ():
            self._given[task.id] = task if len(self._given) < REMEMBERED_TASKS else self._spool.put(encode(task))
        self._embedded: dict[bytes, bytes] = {}
        self._unread = chain.from_iterable(map(split_records, reversed(SPLIT_SIZES)))
        self.find = lru_cache(maxsize=REMEMBERED_TASKS)(self._find)

    def _find(self, task_id: str) -> Task | None:
        task_id = task_id.strip().lower()
        if given := self._given.get(task_id):
            return given if isinstance(given, Task) else decode_task(self._spool.get(given))
        while task_id.encode() not in self._embedded and (record := next(self._unread, None)):
            self._embedded[record[_ID]] = record
        record = self._embedded.get(task_id.encode())
        return decode_task(record) if record else None
