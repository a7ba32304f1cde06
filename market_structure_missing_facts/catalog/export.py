"""Tasks as JSON Lines: the record itself, with the fields that users read added to it."""

from collections.abc import Iterator
from pathlib import Path

from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.files import numbered_lines
from market_structure_missing_facts.formats.decoding import decode_record
from market_structure_missing_facts.formats.records import checked_record
from market_structure_missing_facts.model.task import Task, encode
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
    return b"%b,%b\n" % (encode(task)[:-1], encode(derived)[1:])


def read_tasks(path: Path) -> Iterator[Task]:
    return map(decode_record, read_records(path))


def read_records(path: Path) -> Iterator[bytes]:
    for number, line in numbered_lines(path):
        try:
            yield checked_record(line)
        except InputError as error:
            raise InputError(f"{path}:{number}: {error}") from None


def assistant(text: str) -> list[dict[str, str]]:
    return [{"role": "assistant", "content": text}]


def sft_line(task: Task, reply: str | None = None) -> bytes:
    """A row for TRL's `SFTTrainer`, with the reference answer unless a reply is given."""
    return (
        encode({"id": task.id, "prompt": messages(task), "completion": assistant(reply or reference_reply(task))})
        + b"\n"
    )
