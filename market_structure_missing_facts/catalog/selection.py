"""The tasks that a set of options asks for: an embedded split, or a generated stream."""

from collections.abc import Iterator
from itertools import islice

from market_structure_missing_facts.catalog.payloads import SPLIT_SIZES, split_records
from market_structure_missing_facts.formats.decoding import decode_cover
from market_structure_missing_facts.model.task import encode
from market_structure_missing_facts.options import TaskOptions


def is_endless(options: TaskOptions) -> bool:
    return options.seed is not None and options.max_examples < 0


def count_records(options: TaskOptions) -> int:
    """Of generated tasks it makes only the first, so that a bad rulebook or level still fails."""
    records = select_records(options)
    if _is_embedded(options):
        return sum(1 for _ in records)
    next(records)
    return _generated_count(options)


def select_records(options: TaskOptions, endless: bool = False) -> Iterator[bytes]:
    """Each task as its JSON record. Unless it may be `endless`, a stream with no limit ends at the split's size."""
    if _is_embedded(options):
        limit = None if options.max_examples < 0 else options.max_examples
        records = split_records(options.split)
        return islice((r for r in records if options.level is None or decode_cover(r).level == options.level), limit)

    # Imported here, so that loading an embedded split does not pay for the generator.
    from market_structure_missing_facts.catalog.building import load_rulebook
    from market_structure_missing_facts.generation.stream import Stream

    split = options.split if options.seed is None else "fresh"
    stream = Stream(load_rulebook(options.rules), split, options.seed or 0, options.level)
    return map(encode, stream.tasks(0, None if endless and is_endless(options) else _generated_count(options)))


def _is_embedded(options: TaskOptions) -> bool:
    return options.seed is None and options.rules is None


def _generated_count(options: TaskOptions) -> int:
    return options.max_examples if options.max_examples > 0 else SPLIT_SIZES[options.split]
