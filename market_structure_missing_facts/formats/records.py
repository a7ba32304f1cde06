"""A record is a task's JSON just as `encode` writes it. The id is a hash of those bytes, so a check decodes nothing."""

import hashlib
import re

import msgspec

from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.files import is_json
from market_structure_missing_facts.model.task import FORMAT_VERSION, Task, encode

SHARED_FROM = b',"open_facts":'
"""From this field on, the records of siblings are the same."""
_EXPORT_FROM = b',"prompt":['
"""The first of the fields that an exported task adds to its record."""
_OPENING = b'{"id":"'
_ID = slice(len(_OPENING), len(_OPENING) + 16)
_HEAD = re.compile(rb'\{"id":"[0-9a-f]{16}","format_version":%d,' % FORMAT_VERSION)
_decode = msgspec.json.Decoder(Task).decode


def id_of(record: bytes) -> str:
    return record[_ID].decode()


def content_id(task: Task) -> str:
    return _id_for(encode(msgspec.structs.replace(task, id=""))[_ID.start :])


def checked_record(text: bytes) -> bytes:
    """The record of a task's JSON, however that was saved. An edited task is refused."""
    record = text.rstrip()
    if not record.endswith(b"}}") and (cut := record.rfind(_EXPORT_FROM)) > 0 and is_json(b"{" + record[cut + 1 :]):
        record = record[:cut] + b"}"
    if _is_intact(record):
        return record
    try:
        task = _decode(text)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise not_a_task(error) from None
    if not _is_intact(record := encode(task)):
        raise InputError(f"task {task.id} does not match its id, so it was changed after it was made")
    return record


def not_a_task(error: Exception) -> InputError:
    return InputError(f"not a task in format {FORMAT_VERSION}: {error}")


def _is_intact(record: bytes) -> bool:
    return bool(_HEAD.match(record)) and id_of(record) == _id_for(record[_ID.stop :])


def _id_for(rest: bytes) -> str:
    """The hash of the record with an empty id."""
    digest = hashlib.blake2b(_OPENING, digest_size=8)
    digest.update(rest)
    return digest.hexdigest()
