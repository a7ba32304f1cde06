"""Tasks by id: those of a user's file, then the embedded ones, which are read only as far as needed."""

from itertools import chain
from pathlib import Path

from market_structure_missing_facts.files import Spool
from market_structure_missing_facts.tasks.archive import SPLIT_SIZES, split_records
from market_structure_missing_facts.tasks.decoding import decode_task
from market_structure_missing_facts.tasks.export import read_tasks
from market_structure_missing_facts.tasks.memory import REMEMBERED_FACTS, remembering
from market_structure_missing_facts.tasks.task import Task, encode

NOT_FOUND = "pass --tasks with the file from `generate`, or from `export --rules DIR --split SPLIT`"
_ID = slice(len(b'{"id":"'), len(b'{"id":"') + 16)


class TaskIndex:
    def __init__(self, path: Path | None = None) -> None:
        self._spool = Spool()
        self._known = self._read(path) if path else {}
        self._unread = chain.from_iterable(map(split_records, reversed(SPLIT_SIZES)))
        self.find = remembering(self._find, lambda _, task: task.facts if task else ())

    def _read(self, path: Path) -> dict[str, Task | tuple[int, int]]:
        """A file that fits in the caches stays decoded. A larger one waits on disk."""
        tasks, first, facts = read_tasks(path), [], 0
        for task in tasks:
            first.append(task)
            if (facts := facts + len(task.facts)) > REMEMBERED_FACTS:
                return {task.id: self._spool.put(encode(task)) for task in chain(first, tasks)}
        return {task.id: task for task in first}

    def _find(self, task_id: str) -> Task | None:
        task_id = task_id.strip().lower()
        while task_id not in self._known and (record := next(self._unread, None)):
            self._known.setdefault(record[_ID].decode(), self._spool.put(record))
        found = self._known.get(task_id)
        return decode_task(self._spool.get(found)) if isinstance(found, tuple) else found
