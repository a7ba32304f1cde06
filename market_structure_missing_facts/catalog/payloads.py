"""The embedded payloads: gzip and base64, in both directions."""

import gzip
import io
from collections.abc import Iterator
from importlib import import_module
from itertools import islice
from operator import add
from typing import Literal

import pybase64
from isal import igzip

from market_structure_missing_facts.formats.records import SHARED_FROM
from market_structure_missing_facts.model.task import BLOCK, FAMILIES_PER_BLOCK

Payload = Literal["train", "eval", "rulebook"]
Split = Literal["train", "eval"]
SPLIT_SIZES: dict[Split, int] = {"train": 4096, "eval": 1024}


def pack(data: bytes) -> bytes:
    """The source of a module that holds `data`."""
    return b'PAYLOAD = b"%b"\n' % pybase64.b64encode(gzip.compress(data, mtime=0))


def unpack(name: Payload) -> bytes:
    with _open(name) as file:
        return file.read()


def _open(name: Payload) -> io.BufferedReader:
    payload = import_module(f"{__package__}._embedded.{name}").PAYLOAD
    compressed = io.BytesIO(pybase64.b64decode(payload, validate=True))
    return io.BufferedReader(igzip.open(compressed), 1 << 18)  # type: ignore[no-untyped-call]


def join_records(records: list[bytes]) -> bytes:
    """Five lines to a family: what its records share, then the rest of each. Side by side, siblings compress well."""
    lines = []
    for start in range(0, len(records), BLOCK):
        for place in range(start, start + FAMILIES_PER_BLOCK):
            siblings = [record.partition(SHARED_FROM) for record in records[place : start + BLOCK : FAMILIES_PER_BLOCK]]
            lines += [SHARED_FROM + siblings[0][2], *(own for own, _, _ in siblings)]
    return b"\n".join(lines)


def split_records(split: Split) -> Iterator[bytes]:
    """Decompresses one block at a time, so that taking the first few tasks is cheap."""
    with _open(split) as file:
        while lines := [line.removesuffix(b"\n") for line in islice(file, 5 * FAMILIES_PER_BLOCK)]:
            for turn in range(1, 5):
                yield from map(add, lines[turn::5], lines[::5])
