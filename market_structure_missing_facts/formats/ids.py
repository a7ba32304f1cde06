"""A task's id is a hash of the rest of its record, so an edited task is refused."""

import hashlib

from market_structure_missing_facts.errors import InputError


def content_id(record_with_empty_id: bytes) -> str:
    return hashlib.blake2b(record_with_empty_id, digest_size=8).hexdigest()


def check_id(task_id: str, record_with_empty_id: bytes) -> None:
    if task_id != content_id(record_with_empty_id):
        raise InputError(f"task {task_id[:40]} does not match its id, so it was changed after it was made")
