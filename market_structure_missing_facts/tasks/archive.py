"""The embedded payloads: gzip and base64, in both directions."""

import base64
import gzip
from importlib import import_module
from typing import Literal

from market_structure_missing_facts.tasks.task import BLOCK, FAMILIES_PER_BLOCK

Payload = Literal["train", "eval", "rulebook"]
Split = Literal["train", "eval"]
SPLIT_SIZES: dict[Split, int] = {"train": 4096, "eval": 1024}


def pack(data: bytes) -> bytes:
    """The source of a module that holds `data`."""
    return b'PAYLOAD = b"%b"\n' % base64.b64encode(gzip.compress(data, mtime=0))


def unpack(name: Payload) -> bytes:
    return gzip.decompress(base64.b64decode(import_module(f"{__package__}._embedded.{name}").PAYLOAD))


def join_records(records: list[bytes]) -> bytes:
    """Siblings are stored side by side, within reach of gzip's window, which makes the payload a third of the size."""
    return b"\n".join(_transposed(records, FAMILIES_PER_BLOCK))


def split_records(split: Split) -> list[bytes]:
    return _transposed(unpack(split).split(b"\n"), BLOCK // FAMILIES_PER_BLOCK)


def _transposed(records: list[bytes], width: int) -> list[bytes]:
    blocks = range(0, len(records), BLOCK)
    return [
        record
        for start in blocks
        for column in range(width)
        for record in records[start + column : start + BLOCK : width]
    ]
