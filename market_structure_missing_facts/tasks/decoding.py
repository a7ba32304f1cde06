"""From a JSON record to its task, with as little as possible decoded or kept twice."""

import msgspec
from msgspec import Raw, Struct

from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.solver.logic import Logic
from market_structure_missing_facts.tasks.memory import remembering
from market_structure_missing_facts.tasks.task import FORMAT_VERSION, Cover, Name, Task, TaskFact, content_id, encode


class _Shared(Struct, frozen=True, gc=False):
    """The fields that siblings share. They are most of a record, so a family decodes and keeps them once."""

    rule: str
    facts: tuple[TaskFact, ...]
    names: tuple[Name, ...]
    logic: Logic


_SHARED = _Shared.__struct_fields__
_Own = msgspec.defstruct("Own", [(name, Raw) for name in _SHARED], bases=(Task,), frozen=True, eq=False, gc=False)
_decode_cover = msgspec.json.Decoder(Cover).decode
_decode_own = msgspec.json.Decoder(_Own).decode
_decode_shared = remembering(msgspec.json.Decoder(_Shared).decode, lambda _, shared: shared.facts, shared_by=4)


def decode_cover(record: bytes) -> Cover:
    """Reads only the first third of a record that `encode` wrote."""
    return _decode_cover(record[: record.index(b',"needed_facts":')] + b"}")


def decode_task(record: str | bytes) -> Task:
    """Read a record or an exported task, refusing one that was edited."""
    try:
        fields = msgspec.structs.asdict(_decode_own(record))
        shared = _decode_shared(encode({name: fields[name] for name in _SHARED}))
    except (msgspec.DecodeError, UnicodeError) as error:
        raise InputError(f"not a task in format {FORMAT_VERSION}: {error}") from None
    task = Task(**fields | msgspec.structs.asdict(shared))
    if task.id != content_id(task):
        raise InputError(f"task {task.id} does not match its id, so it was changed after it was made")
    return task


remembered_task = remembering(decode_task, lambda _, task: task.facts)
