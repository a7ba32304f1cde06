"""A variable's words as vectors. They are the same in every rule that tests it, so they are worked out once."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from market_structure_missing_facts.grading.items.embedding import Vectors, directions
from market_structure_missing_facts.grading.items.terms import terms_in
from market_structure_missing_facts.grading.tokens import words

WHOLE = 256
"""Shares and likenesses are counted in this many parts."""
_LEAST_LENGTH = 50
"""What a figure, whose vector is zero, says of a phrase. An ordinary word's vector is about 200 long."""


class Vocabulary(NamedTuple):
    wordings: frozenset[tuple[str, ...]]
    """The words of the name and of each phrase."""
    wording_stems: frozenset[frozenset[int]]
    stems: frozenset[int]
    word_stems: NDArray[np.int64]
    word_directions: Vectors
    """A row for each content word of the wordings."""
    shares: Vectors
    """For each wording, each word's part in it."""
    mean_shares: Vectors
    hint_stems: NDArray[np.int64]
    gist: Vectors
    """The direction of all its words together, hints included."""


@lru_cache(maxsize=4096)  # thresholds vary between rules, so the built-in tasks have some 3,000, of about 25 kB each
def vocabulary_of(name: str, phrases: tuple[str, ...], hints: str) -> Vocabulary:
    wordings = [tuple(words(phrase)) for phrase in (name, *phrases)]
    # A rulebook's checker must be able to report a fact that has only stop words.
    said = [found for wording in wordings if (found := terms_in(wording))] or [terms_in(["0"])]
    terms = {word: term for found in said for word, term in found.items()}
    hinted = [term for word, term in terms_in(words(hints)).items() if word not in terms]
    vectors = np.array([term.vector for term in terms.values()], np.float64)
    lengths = np.rint(np.sqrt((vectors**2).sum(axis=1))).clip(_LEAST_LENGTH)
    parts = np.array([[word in found for word in terms] for found in said]) * lengths
    shares = np.rint(WHOLE * parts / parts.sum(axis=1, keepdims=True)).astype(np.float32)
    return Vocabulary(
        frozenset(wordings),
        frozenset(frozenset(term.stem for term in found.values()) for found in said),
        frozenset(term.stem for term in terms.values()),
        np.array([term.stem for term in terms.values()], np.int64),
        np.array([term.direction for term in terms.values()]),
        shares,
        np.rint(shares.sum(axis=0) / len(shares)),
        np.array([term.stem for term in hinted], np.int64),
        directions(np.array([term.vector for term in (*terms.values(), *hinted)]).sum(axis=0, keepdims=True))[0],
    )
