"""The one event loop that talks to judges.

Callers' loops come and go, often one for each batch. The connections, the cache and the limits must outlive them.
"""

import asyncio
import atexit
import os
import threading
from collections.abc import Coroutine
from functools import cache
from typing import Any, TypeVar

Result = TypeVar("Result")

_starting = threading.Lock()


async def on_judge_thread(work: Coroutine[Any, Any, Result]) -> Result:
    """Cancelling the caller cancels the work."""
    with _starting:
        loop = _loop_of(os.getpid())
    return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, loop))


@cache
def _loop_of(process: int) -> asyncio.AbstractEventLoop:
    """A forked process inherits no thread, so it starts its own."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="missing-facts-judge", daemon=True).start()

    @atexit.register
    def close_connections() -> None:
        if os.getpid() == process:
            asyncio.run_coroutine_threadsafe(loop.shutdown_asyncgens(), loop).result(timeout=5)

    return loop
