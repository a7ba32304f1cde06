"""The tasks that a set of options asks for: an embedded split, or a generated stream."""

from collections.abc import Iterator
from itertools import chain, islice

from market_structure_missing_facts.catalog.payloads import SPLIT_SIZES, split_records
from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.interview.opening import in_mode
from market_structure_missing_facts.model.levels import DEFAULT_SIZE, RECORDS, SPLIT_LEVELS
from market_structure_missing_facts.model.task import Task
from market_structure_missing_facts.options import FILTERS, TaskOptions


def is_endless(options: TaskOptions) -> bool:
    return options.seed is not None and options.max_examples < 0


def count_tasks(options: TaskOptions) -> int:
    """Of generated tasks it makes only the first, so that a bad rulebook or level still fails."""
    tasks = select_tasks(options)
    if _is_embedded(options):
        return sum(1 for _ in tasks)
    next(tasks)
    return _generated_count(options)


def select_tasks(options: TaskOptions, endless: bool = False) -> Iterator[Task]:
    """Unless it may be `endless`, a stream with no limit ends at the split's size."""
    if _is_embedded(options):
        limit = None if options.max_examples < 0 else options.max_examples
        return islice(_embedded(options), limit)

    # Imported here, so that loading an embedded split does not pay for the generator.
    from market_structure_missing_facts.catalog.building import load_rulebook
    from market_structure_missing_facts.generation.stream import Stream

    stream = Stream(load_rulebook(options.rules), options)
    return stream.tasks(0, None if endless and is_endless(options) else _generated_count(options))


def _embedded(options: TaskOptions) -> Iterator[Task]:
    tasks = map(Task.model_validate_json, split_records(options.split))
    kept = (task for task in tasks if options.allows(**{name: getattr(task, name) for name in FILTERS}))
    if (first := next(kept, None)) is None:
        raise InputError(f"no task of the {options.split} split passes the filters. Held-out rules are only in eval")
    return (in_mode(task, options.mode) for task in chain([first], kept))


def _is_embedded(options: TaskOptions) -> bool:
    is_resized = options.size != DEFAULT_SIZE and options.allows(level=RECORDS)
    is_fresh = options.seed is not None or options.rules is not None or is_resized
    return not is_fresh and set(options.level or ()) <= set(SPLIT_LEVELS)


def _generated_count(options: TaskOptions) -> int:
    return options.max_examples if options.max_examples > 0 else SPLIT_SIZES[options.split]
