"""One stream made by several processes. Tasks depend only on their index, so the output is the same."""

import os
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import chain, pairwise
from multiprocessing import get_context

from market_structure_missing_facts.generation.stream import Stream
from market_structure_missing_facts.model.task import BLOCK, Task

Writer = Callable[[Task], bytes]
_CHUNK = 2 * BLOCK
_job: list[tuple[Stream, Writer]] = []
"""Set once in each worker, so that the rulebook crosses to it only once."""


def written_chunks(stream: Stream, start: int, stop: int, write: Writer, workers: int) -> Iterator[list[bytes]]:
    """Lines in order, with only a few chunks in memory at a time. 0 workers means one for each core."""
    chunks = pairwise(chain([start], range(start - start % _CHUNK + _CHUNK, stop, _CHUNK), [stop]))
    workers = min(workers or os.cpu_count() or 1, (stop - start) // _CHUNK + 1)
    if workers == 1:
        yield from (list(map(write, stream.tasks(*chunk))) for chunk in chunks)
        return
    # A progress bar runs a thread, which makes forking unsafe.
    with ProcessPoolExecutor(workers, get_context("spawn"), _take_job, (stream, write)) as pool:
        pending: deque[Future[list[bytes]]] = deque()
        for chunk in chunks:
            pending.append(pool.submit(_write_chunk, *chunk))
            if len(pending) > 2 * workers:
                yield pending.popleft().result()
        yield from (future.result() for future in pending)


def _take_job(stream: Stream, write: Writer) -> None:
    _job.append((stream, write))


def _write_chunk(start: int, stop: int) -> list[bytes]:
    stream, write = _job[0]
    return list(map(write, stream.tasks(start, stop)))
