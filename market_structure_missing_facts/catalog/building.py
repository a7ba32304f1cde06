"""The embedded payloads: made from `data/`, and read back."""

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from market_structure_missing_facts.catalog.payloads import SPLIT_SIZES, Payload, join_records, open_payload
from market_structure_missing_facts.generation.stream import Stream
from market_structure_missing_facts.options import TaskOptions
from market_structure_missing_facts.rulebook.compiling import Rulebook, compile_rulebook
from market_structure_missing_facts.rulebook.frames import Frames
from market_structure_missing_facts.rulebook.loading import read_document


def build_payloads(data: Path, advance: Callable[[], None] = lambda: None) -> Iterator[tuple[Payload, bytes]]:
    frames = read_document(data / "frames.yaml").validate(Frames)
    folders = [data / "rules", data / "topics", data / "records"]
    text = compile_rulebook(folders, frames, advance).model_dump_json(exclude_defaults=True)
    yield "rulebook", text.encode()
    book = Rulebook.model_validate_json(text)
    for split, size in SPLIT_SIZES.items():
        tasks = []
        for task in Stream(book, TaskOptions(split=split)).tasks(0, size):
            tasks.append(task)
            advance()
        yield split, join_records(tasks)


@cache
def embedded_rulebook() -> Rulebook:
    return Rulebook.model_validate_json(open_payload("rulebook").read())


def load_rulebook(rules: Path | None) -> Rulebook:
    """The user's rule files with the built-in sentence frames, or the built-in rulebook."""
    return embedded_rulebook() if rules is None else compile_rulebook([rules], embedded_rulebook().frames)
