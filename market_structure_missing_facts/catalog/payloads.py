"""The embedded payloads: gzip and base64, in both directions."""

import base64
import gzip
import io
from collections.abc import Iterable, Iterator, Sequence
from importlib import import_module
from itertools import islice
from typing import Literal

from market_structure_missing_facts.formats.records import record_of
from market_structure_missing_facts.model.task import BLOCK, Task

Payload = Literal["train", "eval", "rulebook", "shortcuts"]
Split = Literal["train", "eval"]
SPLIT_SIZES: dict[Split, int] = {"train": 4096, "eval": 1024}


def pack(data: bytes) -> bytes:
    """The source of a module that holds `data`."""
    return b'PAYLOAD = b"%b"\n' % base64.b64encode(gzip.compress(data, mtime=0))


def open_payload(name: Payload) -> gzip.GzipFile:
    return gzip.open(io.BytesIO(base64.b64decode(import_module(f"{__package__}._embedded.{name}").PAYLOAD)))


def join_records(tasks: Sequence[Task]) -> bytes:
    """One line for each task: its index, a space and its record. Siblings stand together for gzip."""
    order = sorted(range(len(tasks)), key=lambda index: (index // BLOCK, tasks[index].family))
    return "".join(f"{index:06} {record_of(tasks[index])}\n" for index in order).encode()


def split_records(split: Split) -> Iterator[bytes]:
    with open_payload(split) as file:
        yield from records_in(file)


def records_in(joined: Iterable[bytes]) -> Iterator[bytes]:
    """The records in the lines of `join_records`, in their tasks' order."""
    unread = iter(joined)
    while lines := sorted(islice(unread, BLOCK)):
        yield from (line.partition(b" ")[2].rstrip() for line in lines)
