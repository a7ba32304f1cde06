"""Rows for verl as Parquet, written a batch at a time."""

from collections.abc import Iterable
from itertools import islice
from typing import BinaryIO

import pyarrow as pa
from pyarrow.parquet import ParquetWriter
from pydantic_core import from_json

_ROWS_AT_ONCE = 1024
_TEXT, _NUMBER = pa.string(), pa.int64()
_SCHEMA = pa.schema(
    {
        "data_source": _TEXT,
        "prompt": pa.list_(pa.struct({"role": _TEXT, "content": _TEXT})),
        "ability": _TEXT,
        "reward_model": pa.struct({"style": _TEXT, "ground_truth": _TEXT}),
        "extra_info": pa.struct({"split": _TEXT, "index": _NUMBER, "task_id": _TEXT, "task_level": _NUMBER}),
    }
)


def write_parquet(lines: Iterable[bytes], file: BinaryIO, first_index: int = 0) -> int:
    """Numbers the rows from `first_index`, and returns how many there were."""
    rows, count = enumerate(map(from_json, lines), first_index), 0
    with ParquetWriter(file, _SCHEMA, compression="zstd") as writer:
        while batch := list(islice(rows, _ROWS_AT_ONCE)):
            numbered = [row | {"extra_info": row["extra_info"] | {"index": index}} for index, row in batch]
            writer.write_table(pa.Table.from_pylist(numbered, _SCHEMA))
            count += len(batch)
    return count
