"""From a record to its task, with as little as possible decoded or kept twice."""

import msgspec
from msgspec import Struct
from msgspec.structs import astuple

from market_structure_missing_facts.formats.memory import remembering
from market_structure_missing_facts.formats.records import SHARED_FROM, checked_record, not_a_task
from market_structure_missing_facts.model.conditions import Logic
from market_structure_missing_facts.model.task import Cover, Name, Statement, Task, TaskFact, Withheld


class _Own(Cover, frozen=True, eq=False, gc=False):
    needed_facts: tuple[int, ...]
    statements: tuple[Statement, ...]


class _Shared(Struct, frozen=True, gc=False):
    """The rest of a task's fields. They are most of a record, and a family decodes and keeps them once."""

    open_facts: tuple[tuple[int, Withheld], ...]
    facts: tuple[TaskFact, ...]
    names: tuple[Name, ...]
    logic: Logic


_decode_cover = msgspec.json.Decoder(Cover).decode
_decode_own = msgspec.json.Decoder(_Own).decode
_decode_shared = remembering(msgspec.json.Decoder(_Shared).decode, lambda _, shared: shared.facts, shared_by=4)


def decode_cover(record: bytes) -> Cover:
    """Reads only the first third of the record."""
    return _decode_cover(record[: record.index(b',"needed_facts":')] + b"}")


def decode_record(record: bytes) -> Task:
    """For a record of our own making, or one that was checked."""
    cut = record.find(SHARED_FROM)
    try:
        return Task(*astuple(_decode_own(record[:cut] + b"}")), *astuple(_decode_shared(b"{" + record[cut + 1 :])))
    except (msgspec.DecodeError, UnicodeError) as error:
        raise not_a_task(error) from None


def decode_task(text: str | bytes) -> Task:
    """Read a record or an exported task, refusing one that was edited."""
    return decode_record(checked_record(text.encode(errors="replace") if isinstance(text, str) else text))


remembered_task = remembering(decode_task, lambda _, task: task.facts)
