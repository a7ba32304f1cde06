"""Tasks as a `datasets.Dataset`. The label is in `answer`, which no framework sends to the model."""

import hashlib
import json
from typing import Any

import pyarrow as pa
from datasets import Dataset

from market_structure_missing_facts.catalog.selection import select_tasks
from market_structure_missing_facts.formats.records import record_of
from market_structure_missing_facts.options import TaskOptions
from market_structure_missing_facts.writing.prompt import messages

_ABOUT = ("id", "family", "rule_id", "area", "composed", "unseen", "level", "rule_style", "cue", "all_present")


def build_dataset(options: TaskOptions) -> Dataset:
    rows: list[dict[str, Any]] = []
    for index, task in enumerate(select_tasks(options)):
        about = {name: getattr(task, name) for name in _ABOUT}
        prompt = messages(task, options.system_role)
        row = {"example_id": index, "prompt": prompt, "answer": record_of(task), "info": json.dumps(about)}
        rows.append(row | about)
    # Ids are content hashes, so this saves `datasets` from hashing every row.
    content = " ".join([options.model_dump_json(), *(row["id"] for row in rows)])
    return Dataset(pa.Table.from_pylist(rows), fingerprint=hashlib.sha256(content.encode()).hexdigest()[:16])


def mixable(dataset: Dataset) -> Dataset:
    """Nothing of ours under a common name, since Arrow cannot join our `level` or `id` to one of another type."""
    nested = [json.dumps({"missing_facts": json.loads(info)}) for info in dataset["info"]]
    return dataset.remove_columns([*_ABOUT, "info"]).add_column("info", nested)
