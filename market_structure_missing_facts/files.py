"""JSON Lines in, and whole files out: an interrupted write leaves the old file as it was."""

import codecs
import os
import re
import tempfile
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, TypeVar

import msgspec

from market_structure_missing_facts.errors import InputError

_ESCAPE = re.compile(rb"(\\\\|\\ud[89ab]..\\ud[c-f]..)|\\ud[89a-f]..", re.IGNORECASE)
_skim = msgspec.json.Decoder(msgspec.Raw).decode
Decoded = TypeVar("Decoded")


def is_json(text: bytes) -> bool:
    try:
        _skim(text)
    except (msgspec.DecodeError, RecursionError):
        return False
    return True


def decode_mended(decode: Callable[[bytes], Decoded], json: bytes) -> Decoded:
    """Reads escaped lone surrogates, which models emit and strict JSON decoders refuse, as U+FFFD."""
    try:
        return decode(json)
    except (ValueError, msgspec.DecodeError):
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


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes `path`'s place only when the block ends without an error."""
    if path.is_dir():
        raise InputError(f"{path} is a folder. Name a file to write.")
    # /dev/stdout may stand for a file that the shell is appending to, which must not be replaced.
    if str(path).startswith(("/dev/std", "/dev/fd/")) or (path.exists() and not path.is_file()):
        with path.open("ab") as stream:
            yield stream
        return
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with draft.open("wb", buffering=1 << 20) as file:
            yield file
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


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
