"""Tasks as a `datasets.Dataset`. The label is in `answer`, which no framework sends to the model."""

import hashlib
import json
from collections.abc import Iterable
from typing import Any

import pyarrow as pa
from datasets import Dataset

from market_structure_missing_facts.formats.records import record_of
from market_structure_missing_facts.model.task import Task
from market_structure_missing_facts.writing.prompt import messages

_ABOUT = ("id", "family", "rule_id", "area", "composed", "unseen", "level", "rule_style", "cue", "all_present")


def build_dataset(tasks: Iterable[Task]) -> Dataset:
    rows: list[dict[str, Any]] = []
    for index, task in enumerate(tasks):
        about = {name: getattr(task, name) for name in _ABOUT}
        row = {"example_id": index, "prompt": messages(task), "answer": record_of(task), "info": json.dumps(about)}
        rows.append(row | about)
    # Ids are content hashes, so this saves `datasets` from hashing every row.
    fingerprint = hashlib.sha256(" ".join(row["id"] for row in rows).encode()).hexdigest()[:16]
    return Dataset(pa.Table.from_pylist(rows), fingerprint=fingerprint)
