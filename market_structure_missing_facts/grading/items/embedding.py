"""Words as vectors, from WordLlama's static table.

Every vector holds whole numbers, small enough that sums and dot products are exact. So no processor, library or order
of addition can move a score across a threshold.
"""

import json
from functools import cache
from importlib.metadata import distribution
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

Vectors = NDArray[np.float32]

LENGTH = 2048
"""Of a direction. Its square is below 2**24, up to which float32 holds every whole number."""
_STEPS = 16
"""The table's entries, whose spread is about 1, are rounded to this many steps to 1."""


def vector_of(word: str) -> Vectors:
    """Its length grows with how much the word says."""
    tokens, table = _model()
    rows = [tokens[piece] for piece in _pieces(word, tokens) if piece in tokens]
    vector: Vectors = np.rint(table[rows].astype(np.float32) * _STEPS).sum(axis=0)
    return vector


def directions(vectors: Vectors) -> Vectors:
    """Each row scaled to `LENGTH`. A row of zeros stays as it is."""
    exact = vectors.astype(np.float64)
    lengths = np.sqrt(np.einsum("ij,ij->i", exact, exact))
    scaled: Vectors = np.rint(exact * (LENGTH / np.maximum(lengths, 1))[:, None]).astype(np.float32)
    return scaled


def _pieces(word: str, tokens: dict[str, int]) -> list[str]:
    """Byte-pair encoding: join the neighbours that make the earliest token, until none make one.

    The `tokenizers` library does the same, but its releases 0 and 1 share no call for it, and users have both.
    """
    pieces = ["▁", *word]
    while joins := [(tokens[a + b], at) for at, (a, b) in enumerate(pairwise(pieces)) if a + b in tokens]:
        _, at = min(joins)
        pieces[at : at + 2] = [pieces[at] + pieces[at + 1]]
    return pieces


@cache
def _model() -> tuple[dict[str, int], NDArray[np.float16]]:
    """Read from the package's files, because importing it would reconfigure the user's logging."""
    package = Path(str(distribution("wordllama").locate_file("wordllama")))
    tokenizer = json.loads((package / "tokenizers/l2_supercat_tokenizer_config.json").read_bytes())
    table = load_file(package / "weights/l2_supercat_256.safetensors")["embedding.weight"]
    return tokenizer["model"]["vocab"], table
