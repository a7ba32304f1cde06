"""A record packed for results that already hold its prompt, which then serves as the compressor's dictionary.

Any prompt will do, so a packed record does not depend on how a release lays prompts out.
"""

import zlib
from base64 import b64decode, b64encode

from pydantic_core import to_json

from market_structure_missing_facts.errors import InputError

_MARK = "zlib+prompt:"
_LEVEL = 3
"""Level 6 saves another tenth, in twice the time."""
_LARGEST_RECORD = 1 << 26


def pack_record(record: str, prompt: str) -> str:
    packer = zlib.compressobj(_LEVEL, zdict=_dictionary(prompt))
    return _MARK + b64encode(packer.compress(record.encode()) + packer.flush()).decode()


def unpack_record(answer: str, prompt: object) -> str:
    """A plain record is returned as it is."""
    if not answer.startswith(_MARK):
        return answer
    try:
        packed = b64decode(answer.removeprefix(_MARK))
        return zlib.decompressobj(zdict=_dictionary(prompt)).decompress(packed, _LARGEST_RECORD).decode()
    except (ValueError, zlib.error):
        raise InputError("the task cannot be unpacked, so its answer or prompt was changed after it was made") from None


def _dictionary(prompt: object) -> bytes:
    """Escaped, as its text is in the record."""
    return to_json(prompt)
