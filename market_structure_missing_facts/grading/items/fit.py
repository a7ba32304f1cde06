"""How well an item's words fit each variable of a rule. Sums are of whole numbers only, so they are exact."""

from collections.abc import Sequence
from itertools import accumulate
from math import sqrt

import numpy as np

from market_structure_missing_facts.grading.items.embedding import LENGTH, Vectors
from market_structure_missing_facts.grading.items.terms import FULL, Term, terms_in
from market_structure_missing_facts.grading.items.vocabulary import WHOLE, Vocabulary
from market_structure_missing_facts.grading.tokens import words

# These were tuned on the items in data/replies.
_HINT = 180
"""The likeness of a word to a variable that has it only as a hint."""
_CHANCE = 26
"""The likeness that unrelated words often reach."""
_ITEM_PART, _GIST_PART, _WORDING_PART = 7.2, 9.2, 9.6


class RuleWords:
    """The words of all a rule's variables, end to end. Their directions stay shared with other rules."""

    def __init__(self, vocabularies: Sequence[Vocabulary], roles: Sequence[str]) -> None:
        self.vocabularies = vocabularies
        self.roles = {term.stem for term in terms_in(words(" ".join(roles))).values()}
        self.starts = np.array([0, *accumulate(len(each.word_stems) for each in vocabularies[:-1])])
        self.stems = np.concatenate([each.word_stems for each in vocabularies])
        self.mean_shares = np.concatenate([each.mean_shares for each in vocabularies])
        self.gists = np.array([each.gist for each in vocabularies])
        self.hint_stems = np.concatenate([each.hint_stems for each in vocabularies])
        self.hint_owners = np.arange(len(vocabularies)).repeat([len(each.hint_stems) for each in vocabularies])


class Fit:
    """A `stress` gives each word of the item a whole number from 0, to leave it out, up to `FULL`."""

    def __init__(self, rule: RuleWords, terms: Sequence[Term]) -> None:
        self.rule = rule
        stems, weights, _, vectors, directions = zip(*terms, strict=True)
        self._vectors = np.array(vectors, np.float64)
        self._weights = np.array(weights, np.float64)
        own_stems, own_directions = np.array(stems)[:, None], np.array(directions).T.copy()
        dots = np.concatenate([each.word_directions.dot(own_directions) for each in rule.vocabularies])
        self._pairs = np.rint(np.multiply(dots.T, WHOLE / LENGTH**2, order="C"))
        """The likeness of each word of the item to each word of the rule."""
        self._pairs[own_stems == rule.stems] = WHOLE
        self.likeness: Vectors = np.maximum.reduceat(self._pairs, rule.starts, axis=1)
        """For each word of the item and each variable, the likeness of the variable's closest word."""
        word, hint = np.divmod((own_stems == rule.hint_stems).ravel().nonzero()[0], len(rule.hint_stems))
        hinted = word, rule.hint_owners[hint]
        self.likeness[hinted] = np.maximum(self.likeness[hinted], _HINT)
        self._support = np.maximum(self.likeness - _CHANCE, 0)
        # A word that suits many variables says less about which is meant.
        self._commonness = np.sqrt(np.sqrt(np.maximum(self._support.sum(axis=1) / (WHOLE - _CHANCE), 1)))

    def scores(self, stress: Vectors) -> list[float]:
        """One for each variable: about 20 for a close wording, and 5 by chance.

        Three measures are added: how much of the item the variable explains, the likeness of their gists, and how
        much of the variable's wordings the item holds.
        """
        weights = self._weights * stress
        telling = np.rint(weights / self._commonness)
        gist = telling.dot(self._vectors)
        held = np.add.reduceat(_held(self._pairs, stress) * self.rule.mean_shares, self.rule.starts)
        scores: list[float] = (
            telling.dot(self._support) * (_ITEM_PART / (sqrt(weights.dot(weights) or 1) * (WHOLE - _CHANCE)))
            + self.rule.gists.dot(gist) * (_GIST_PART / (sqrt(gist.dot(gist) or 1) * LENGTH))
            + held.astype(np.float64) * (_WORDING_PART / (FULL * WHOLE**2))
        ).tolist()
        return scores

    def share_held(self, variable: int, stress: Vectors) -> float:
        """The largest share of any one of the variable's wordings that the stressed words hold."""
        shares, start = self.rule.vocabularies[variable].shares, self.rule.starts[variable]
        held = _held(self._pairs[:, start : start + shares.shape[1]], stress)
        return float(max(shares.dot(held).tolist())) / (FULL * WHOLE**2)


def _held(pairs: Vectors, stress: Vectors) -> Vectors:
    held: Vectors = (pairs * stress[:, None]).max(axis=0, initial=0)
    return held
