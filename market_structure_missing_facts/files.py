"""JSON Lines in, and whole files out: a write that fails leaves the old files as they were."""

import codecs
import os
import re
import shutil
import sys
import tempfile
import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from pathlib import Path
from typing import BinaryIO, TypeVar
from uuid import uuid4

from market_structure_missing_facts.errors import InputError

_ESCAPE = re.compile(rb"(\\\\|\\ud[89ab]..\\ud[c-f]..)|\\ud[89a-f]..", re.IGNORECASE)
STDOUT = Path("-")
Decoded = TypeVar("Decoded")


def decode_mended(decode: Callable[[bytes], Decoded], json: bytes) -> Decoded:
    """Reads escaped lone surrogates, which models emit and strict JSON decoders refuse, as U+FFFD."""
    try:
        return decode(json)
    except ValueError:
        return decode(_ESCAPE.sub(lambda found: found[1] or rb"\ufffd", json))


def numbered_lines(path: Path) -> Iterator[tuple[int, bytes]]:
    """The lines that are not blank, numbered as an editor shows them."""
    with path.open("rb", buffering=1 << 20) as file:
        for number, line in enumerate(file, 1):
            if number == 1 and line.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
                raise InputError(f"{path} is saved as UTF-16. Save it as UTF-8.")
            line = line.removeprefix(codecs.BOM_UTF8)
            if line and not line.isspace():
                yield number, line


def keep_inputs(outputs: Iterable[Path], inputs: Sequence[Path | None]) -> None:
    """Refuses an output that is an input under any name, a link included."""
    for out in outputs:
        target = Path("/dev/stdout") if out == STDOUT else out
        if target.is_file() and any(path and path.exists() and path.samefile(target) for path in inputs):
            raise InputError(f"{out} is also an input, and would be overwritten. Choose another --out")


def is_stream(path: Path) -> bool:
    """/dev/stdout may stand for a file that the shell is appending to, which must not be replaced."""
    named = path == STDOUT or str(path).startswith(("/dev/std", "/dev/fd/"))
    return named or (path.exists() and not path.is_file() and not path.is_dir())


def holds_data(path: Path) -> bool:
    return not is_stream(path) and path.is_file() and path.stat().st_size > 0


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    with replacing_all([path]) as (file,):
        yield file


@contextmanager
def replacing_all(paths: Sequence[Path]) -> Iterator[list[BinaryIO]]:
    """Files that take the paths' places only once the block has ended without an error and all of them are whole."""
    drafts: dict[Path, Path] = {}
    try:
        with ExitStack() as stack:
            yield [stack.enter_context(_stream(path) if is_stream(path) else _draft(path, drafts)) for path in paths]
        for draft, target in drafts.items():
            draft.replace(target)
    finally:
        for draft in drafts:
            draft.unlink(missing_ok=True)


@contextmanager
def _stream(path: Path) -> Iterator[BinaryIO]:
    with nullcontext(sys.stdout.buffer) if path == STDOUT else path.open("ab") as stream:
        yield stream
        stream.flush()


@contextmanager
def _draft(path: Path, drafts: dict[Path, Path]) -> Iterator[BinaryIO]:
    """A new file beside `path`, with its mode from the first byte. It is entered in `drafts`, with its target."""
    if path.is_dir():
        raise InputError(f"{path} is a folder. Name a file to write.")
    target = path.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{uuid4().hex}.part")
    drafts[draft] = target
    with draft.open("xb", buffering=1 << 20) as file:
        if target.exists():
            shutil.copymode(target, draft)
        yield file
        file.flush()
        os.fsync(file.fileno())  # some file systems report a full disk only here


class Spool:
    """Byte strings kept in a temporary file, so that memory holds only where each one is."""

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self._file.close)

    def put(self, data: bytes) -> tuple[int, int]:
        return self._file.seek(0, os.SEEK_END), self._file.write(data)

    def get(self, place: tuple[int, int]) -> bytes:
        self._file.seek(place[0])
        return self._file.read(place[1])
