"""Tasks by id: those of a user's file, then the built-in ones, which are read only as far as needed."""

import lzma
import sqlite3
from collections.abc import Iterator
from functools import lru_cache
from importlib.resources import files
from pathlib import Path

from market_structure_missing_facts.catalog.export import checked_lines
from market_structure_missing_facts.catalog.payloads import split_records
from market_structure_missing_facts.formats.records import TASKS_KEPT, Header, origin_of, read_task
from market_structure_missing_facts.interview.opening import in_mode
from market_structure_missing_facts.model.task import Task

NOT_FOUND = "pass --tasks with the file from `generate`, or from `export --rules DIR --split SPLIT`"


class TaskIndex:
    """Records wait on disk. A file's are all checked first, so that a bad line is named early."""

    def __init__(self, path: Path | None = None) -> None:
        self._records = sqlite3.connect("")  # a private temporary file
        self._records.execute("create table records (id text primary key on conflict ignore, record blob)")
        for task, line in checked_lines(path) if path else ():
            self._keep(task.id, line)
        self._unread = _built_in_records()
        self.find = lru_cache(maxsize=TASKS_KEPT)(self._find)

    def _find(self, task_id: str) -> Task | None:
        wanted = task_id.strip().lower()
        if kept := self._records.execute("select record from records where id = ?", [wanted]).fetchone():
            return read_task(kept[0])
        if origin := origin_of(wanted):
            single = None if origin_of(origin) else self.find(origin)
            interview = in_mode(single, "interview") if single and single.client is not None else None
            return interview if interview and interview.id == wanted else None
        for record in self._unread:
            self._keep(found := Header.model_validate_json(record).id, record)
            if found == wanted:
                return read_task(record)
        return None

    def _keep(self, task_id: str, record: bytes) -> None:
        self._records.execute("insert into records values (?, ?)", [task_id, record])


def _built_in_records() -> Iterator[bytes]:
    """Last come the splits of release 0.1, because the output of its `score` holds only their ids."""
    yield from split_records("eval")
    yield from split_records("train")
    with (
        files(__package__).joinpath("_embedded/splits-0.1.jsonl.xz").open("rb") as packed,
        lzma.open(packed) as archive,
    ):
        yield from archive
