"""Progress bars on stderr and tables on stdout. Text from files and models is never read as markup."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TextIO, TypeVar

Item = TypeVar("Item")
INTERRUPTED = 130


class CommandFailed(Exception):
    """Ends a command with status 1, and drops the files that it was writing."""


@contextmanager
def progress(description: str, total: int | None = None) -> Iterator[Callable[..., None]]:
    """Yields a function that advances the bar by one step, or by the steps given."""
    if not sys.stderr.isatty():
        yield lambda steps=1: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

    columns = (TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(description, total=total)
        yield lambda steps=1: bar.advance(task, steps)


def tracked(items: Iterable[Item], description: str, total: int | None = None) -> Iterator[Item]:
    with progress(description, total) as advance:
        for item in items:
            yield item
            advance()


def print_table(header: Sequence[str], rows: Iterable[Sequence[str]], file: TextIO | None = None) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(*header, box=box.SIMPLE_HEAD, pad_edge=False)
    for row in rows:
        table.add_row(*row)
    file = file or sys.stdout
    Console(file=file, markup=False, highlight=False, emoji=False, width=None if file.isatty() else 160).print(table)


def warn(text: str) -> None:
    sys.stdout.flush()  # so that a log of both streams keeps their order
    print("".join(c if c.isprintable() or c == "\n" else "?" for c in text), file=sys.stderr)
