"""Task records as a `datasets.Dataset`. The label is in `answer`, which no framework sends to the model."""

import hashlib
from collections.abc import Iterable

import pyarrow as pa
from datasets import Dataset

from market_structure_missing_facts.tasks.prompt import INSTRUCTIONS, messages
from market_structure_missing_facts.tasks.task import decode_cover, encode

_COLUMNS = ("id", "family", "rule_id", "area", "composed", "unseen", "level", "all_present")
_PROMPT = pa.list_(pa.struct([("role", pa.string()), ("content", pa.string())]))


def build_dataset(selected: Iterable[bytes]) -> Dataset:
    records = list(selected)
    covers = [decode_cover(record) for record in records]
    about = {name: [getattr(cover, name) for cover in covers] for name in _COLUMNS}
    table = pa.table(
        {
            "example_id": pa.array(range(len(records)), pa.int64()),
            "prompt": pa.array([messages(cover) for cover in covers], _PROMPT),
            "answer": pa.array(records, pa.string()),
            "info": [encode(dict(zip(about, row, strict=True))).decode() for row in zip(*about.values(), strict=True)],
            **about,
        }
    )
    # Ids are content hashes, so this saves `datasets` from hashing every row.
    return Dataset(table, fingerprint=hashlib.sha256("".join([INSTRUCTIONS, *about["id"]]).encode()).hexdigest()[:16])
