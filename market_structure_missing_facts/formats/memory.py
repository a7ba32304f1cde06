"""Caches of work on tasks. Their memory is bounded whatever the tasks' size, because they count facts."""

from collections.abc import Callable, Sized
from typing import TypeVar

Given = TypeVar("Given")
Made = TypeVar("Made")

REMEMBERED_FACTS = 80_000
"""Enough for both embedded splits. All the caches together keep about 3 kB for each."""


def remembering(
    make: Callable[[Given], Made], facts_of: Callable[[Given, Made], Sized], shared_by: int = 1
) -> Callable[[Given], Made]:
    """`make`, with a cache that starts afresh when full. Each result serves `shared_by` tasks.

    The key is the argument's 64-bit hash, since keeping a record would double the memory. An argument that hashes by
    identity must be kept alive by its result.
    """
    kept: dict[int, Made] = {}
    held = 0

    def remembered(given: Given) -> Made:
        nonlocal held
        if (made := kept.get(key := hash(given))) is None:
            made = make(given)
            size = shared_by * max(1, len(facts_of(given, made)))
            if held + size > REMEMBERED_FACTS:
                kept.clear()
                held = 0
            kept[key] = made
            held += size
        return made

    return remembered
