"""Task records as a `datasets.Dataset`. The label is in `answer`, which no framework sends to the model."""

import hashlib
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate, islice
from operator import attrgetter
from typing import Any

import pyarrow as pa
from datasets import Dataset

from market_structure_missing_facts.formats.decoding import decode_cover
from market_structure_missing_facts.model.task import encode
from market_structure_missing_facts.writing.prompt import INSTRUCTIONS, user_message

_COLUMNS = ("id", "family", "rule_id", "area", "composed", "unseen", "level", "all_present")
_BATCH = 256
"""Small batches reuse their memory, which takes half the time of building each column whole."""


def build_dataset(selected: Iterable[bytes]) -> Dataset:
    records, system = iter(selected), INSTRUCTIONS.encode()
    prompts, answers = [], []
    about: dict[str, list[Any]] = {name: [] for name in _COLUMNS}
    with ThreadPoolExecutor(1) as copier:  # filling fresh memory is a third of the work, and releases the GIL
        while batch := list(islice(records, _BATCH)):
            answers.append(copier.submit(_strings, batch))
            covers = list(map(decode_cover, batch))
            contents = [text for cover in covers for text in (system, user_message(cover).encode())]
            prompts.append(copier.submit(_chats, contents))
            for name, column in about.items():
                column += map(attrgetter(name), covers)
    info = [encode(dict(zip(about, row, strict=True))) for row in zip(*about.values(), strict=True)]
    table = pa.table(
        {
            "example_id": pa.array(range(len(info)), pa.int64()),
            "prompt": pa.chunked_array([prompt.result() for prompt in prompts]),
            "answer": pa.chunked_array([answer.result() for answer in answers]),
            "info": _strings(info),
            **about,
        }
    )
    # Ids are content hashes, so this saves `datasets` from hashing every row.
    content = "".join([INSTRUCTIONS, *about["id"]])
    return Dataset(table, fingerprint=hashlib.sha256(content.encode()).hexdigest()[:16])


def _chats(contents: list[bytes]) -> pa.ListArray:
    """From each chat's system message and user message, in turn."""
    roles = _strings([b"system", b"user"] * (len(contents) // 2))
    turns = pa.StructArray.from_arrays([roles, _strings(contents)], ["role", "content"])
    return pa.ListArray.from_arrays(range(0, len(contents) + 1, 2), turns)


def _strings(texts: list[bytes]) -> pa.StringArray:
    """One copy of the texts. `pa.array` grows its buffer as it goes, which can take three times as long."""
    offsets = pa.array(accumulate(map(len, texts), initial=0), pa.int32())
    return pa.StringArray.from_buffers(len(texts), offsets.buffers()[1], pa.py_buffer(b"".join(texts)))
