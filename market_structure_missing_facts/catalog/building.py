"""The embedded payloads: made from `data/`, and read back."""

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from market_structure_missing_facts.catalog.payloads import SPLIT_SIZES, Payload, join_records, unpack
from market_structure_missing_facts.generation.stream import Stream
from market_structure_missing_facts.model.task import encode
from market_structure_missing_facts.rulebook.compiling import compile_rulebook
from market_structure_missing_facts.rulebook.loading import read_document
from market_structure_missing_facts.rulebook.schema import Frames, Rulebook


def build_payloads(data: Path, advance: Callable[[], None] = lambda: None) -> Iterator[tuple[Payload, bytes]]:
    frames = read_document(data / "frames.yaml").validate(Frames)
    text = compile_rulebook([data / "rules", data / "topics"], frames, advance).model_dump_json(exclude_defaults=True)
    yield "rulebook", text.encode()
    book = Rulebook.model_validate_json(text)
    for split, size in SPLIT_SIZES.items():
        records = []
        for task in Stream(book, split, seed=0).tasks(0, size):
            records.append(encode(task))
            advance()
        yield split, join_records(records)


@cache
def embedded_rulebook() -> Rulebook:
    return Rulebook.model_validate_json(unpack("rulebook"))


def load_rulebook(rules: Path | None) -> Rulebook:
    """The user's rule files with the built-in sentence frames, or the built-in rulebook."""
    return embedded_rulebook() if rules is None else compile_rulebook([rules], embedded_rulebook().frames)
