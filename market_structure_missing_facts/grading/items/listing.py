"""The further variables that an item names, in words that the variables already found do not account for."""

from collections.abc import Iterator

import numpy as np

from market_structure_missing_facts.grading.items.embedding import Vectors
from market_structure_missing_facts.grading.items.item import Item
from market_structure_missing_facts.grading.items.terms import FULL
from market_structure_missing_facts.grading.items.vocabulary import WHOLE

# These were tuned on the items in data/replies.
_RELATED = 77
"""Below this likeness a variable does not account for a word at all."""
_ACCOUNTED_FOR = 154
_LEAST_GAIN = 1.3
_SPELLED_GAIN, _SPELLED_SHARE = 1.5, 0.97
_WORDING_PART = 7
_CLAUSE_FLOOR, _CLAUSE_LEAD = 18, 7
_REST_FLOOR = 24


def with_further_variables(item: Item, variables: list[int]) -> list[int]:
    found = list(variables)
    while found and (variable := _next_variable(item, found)) is not None:
        found.append(variable)
    return found


def _next_variable(item: Item, found: list[int]) -> int | None:
    """One that a clause names, or the words left over name, or one of whose wordings is all there in any order."""
    fit = item.fit
    accounted = fit.likeness[:, found].max(axis=1, initial=_RELATED)
    new_words = np.maximum(fit.likeness - accounted[:, None], 0)
    gains = ((1 + item.specific).dot(new_words) / (2 * (WHOLE - _RELATED))).tolist()
    """How many more words each variable would account for, a vague one counting as half."""
    rivals = [variable for variable, gain in enumerate(gains) if gain >= _LEAST_GAIN]
    if not rivals:
        return None
    everything = np.full(len(accounted), FULL, np.float32)
    for variable in sorted(rivals, key=gains.__getitem__, reverse=True):
        if gains[variable] >= _SPELLED_GAIN and fit.share_held(variable, everything) >= _SPELLED_SHARE:
            return variable
    for stress, floor in _parts(item, everything * (accounted < _ACCOUNTED_FOR)):
        scores = fit.scores(stress)
        best = max(rivals, key=scores.__getitem__)
        leads = scores[best] - max(scores[variable] for variable in found) >= _CLAUSE_LEAD
        if leads and scores[best] + _WORDING_PART * fit.share_held(best, stress) >= floor:
            return best
    return None


def _parts(item: Item, left_over: Vectors) -> Iterator[tuple[Vectors, int]]:
    if len(item.clauses) > 1:
        yield from ((item.stress_on(clause), _CLAUSE_FLOOR) for clause in range(len(item.clauses)))
    yield left_over, _REST_FLOOR
