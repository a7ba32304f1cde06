"""Task records as a `datasets.Dataset`. The label is in `answer`, which no framework sends to the model."""

import hashlib
from collections.abc import Iterable
from itertools import islice

import pyarrow as pa
from datasets import Dataset

from market_structure_missing_facts.tasks.prompt import INSTRUCTIONS, user_message
from market_structure_missing_facts.tasks.task import decode_cover, encode

_COLUMNS = ("id", "family", "rule_id", "area", "composed", "unseen", "level", "all_present")
_BATCH = 128
"""Small batches reuse their memory, which takes half the time of building each column whole."""


def build_dataset(selected: Iterable[bytes]) -> Dataset:
    records = iter(selected)
    batches: list[pa.RecordBatch] = []
    while batch := list(islice(records, _BATCH)):
        batches.append(_batch(batch, len(batches) * _BATCH))
    table = pa.Table.from_batches(batches)
    # Ids are content hashes, so this saves `datasets` from hashing every row.
    content = "".join([INSTRUCTIONS, *table["id"].to_pylist()])
    return Dataset(table, fingerprint=hashlib.sha256(content.encode()).hexdigest()[:16])


def _batch(records: list[bytes], start: int) -> pa.RecordBatch:
    covers = [decode_cover(record) for record in records]
    about = {name: [getattr(cover, name) for cover in covers] for name in _COLUMNS}
    roles = ["system", "user"] * len(covers)
    contents = [text for cover in covers for text in (INSTRUCTIONS, user_message(cover))]
    turns = pa.StructArray.from_arrays(
        [pa.array(texts, pa.string()) for texts in (roles, contents)], ["role", "content"]
    )
    info = [encode(dict(zip(about, row, strict=True))) for row in zip(*about.values(), strict=True)]
    return pa.record_batch(
        {
            "example_id": pa.array(range(start, start + len(covers)), pa.int64()),
            "prompt": pa.ListArray.from_arrays(range(0, len(roles) + 1, 2), turns),
            "answer": pa.array(records, pa.string()),
            "info": pa.array(info, pa.string()),
            **about,
        }
    )
