"""Tasks as JSON Lines: the record itself, with the fields that users read added to it."""

from collections.abc import Iterator
from pathlib import Path

from pydantic_core import to_json

from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.files import numbered_lines
from market_structure_missing_facts.formats.records import read_task
from market_structure_missing_facts.model.task import Task
from market_structure_missing_facts.writing.derivation import derivation
from market_structure_missing_facts.writing.prompt import messages
from market_structure_missing_facts.writing.reference import item, reference_reply


def exported_line(task: Task) -> bytes:
    derived = {
        "prompt": messages(task),
        "all_present": task.all_present,
        "needed": [item(task, fact) for fact in task.needed_facts],
        "open": [item(task, fact) for fact, _ in task.open_facts],
        "reference": reference_reply(task),
    }
    return to_json(task.model_dump(exclude_defaults=True) | derived) + b"\n"


def read_tasks(path: Path) -> Iterator[Task]:
    return (task for task, _ in checked_lines(path))


def checked_lines(path: Path) -> Iterator[tuple[Task, bytes]]:
    for number, line in numbered_lines(path):
        try:
            yield read_task(line), line
        except InputError as error:
            raise InputError(f"{path}:{number}: {error}") from None


def assistant(text: str) -> list[dict[str, str]]:
    return [{"role": "assistant", "content": text}]


def sft_line(task: Task, reply: str | None = None) -> bytes:
    """A row for TRL's `SFTTrainer`, with the reference answer unless a reply is given."""
    row = {"id": task.id, "family": task.family, "prompt": messages(task), "completion": assistant(reply or f"{derivation(task)}\n\n{reference_reply(task)}")}
    return to_json(row) + b"\n"
