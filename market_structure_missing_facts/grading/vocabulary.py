"""A variable's words as stems. They are the same in every rule that tests it, so they are worked out once."""

from functools import lru_cache
from typing import NamedTuple

from market_structure_missing_facts.grading.tokens import normal, stems


class Vocabulary(NamedTuple):
    name: str
    phrases: tuple[frozenset[str], ...]
    stems: frozenset[str]
    """Those of all the phrases."""
    hints: frozenset[str]


@lru_cache(maxsize=8192)
def vocabulary_of(name: str, phrases: tuple[str, ...], hints: str) -> Vocabulary:
    stemmed = tuple(frozenset(found) for phrase in (name, *phrases) if (found := stems(phrase)))
    own = frozenset[str]().union(*stemmed)
    return Vocabulary(normal(name), stemmed, own, frozenset(stems(hints) - own))
