"""A task as one line of JSON, its record. Older formats are migrated here, so the rest of the code knows only one."""

from functools import lru_cache

from pydantic import BaseModel, ValidationError

from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.formats.ids import check_id, content_id
from market_structure_missing_facts.model.task import Task

TASKS_KEPT = 256
"""Replies to one task arrive together, and reading a task again costs about a millisecond."""


class Header(BaseModel):
    """What every format's record has."""

    id: str
    format_version: int


def record_of(task: Task) -> str:
    """Defaults are left out, so that a field added with a default changes no id."""
    return task.model_dump_json(exclude_defaults=True)


def with_id(task: Task, origin: str = "") -> Task:
    """A task that is made from another has that one's id before its own, so that it can be found again."""
    prefix = f"{origin}-" if origin else ""
    return task.model_copy(update={"id": prefix + content_id(_unnamed(task, prefix))})


def origin_of(task_id: str) -> str:
    return task_id.rpartition("-")[0]


def is_record(value: object) -> bool:
    """Whether a mixed dataset's answer is meant as a record. A damaged one still is, so that reading it fails aloud."""
    return isinstance(value, str) and value.startswith("{") and '"format_version"' in value and '"family"' in value


def read_task(record: str | bytes) -> Task:
    """From a record or an exported task, in any format and however its JSON was saved."""
    try:
        version = Header.model_validate_json(record).format_version
        if version == 1:
            from market_structure_missing_facts.formats.format_1 import migrate

            return migrate(record)
        if version > 2:
            raise InputError(f"the task is in format {version}, which needs a later release of this package")
        task = Task.model_validate_json(record)
    except ValidationError as error:
        fault = error.errors()[0]
        raise InputError(": ".join(["not a task", *map(str, fault["loc"][:1]), fault["msg"]])) from None
    origin, dash, own = task.id.rpartition("-")
    check_id(own, _unnamed(task, origin + dash))
    return task


remembered_task = lru_cache(maxsize=TASKS_KEPT)(read_task)


def _unnamed(task: Task, prefix: str) -> bytes:
    return record_of(task.model_copy(update={"id": prefix})).encode()
