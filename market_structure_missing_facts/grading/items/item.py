"""One item, measured against a rule, and the one variable that its words and label point to."""

from collections.abc import Sequence
from math import sqrt

import numpy as np

from market_structure_missing_facts.grading.items.clauses import Clause
from market_structure_missing_facts.grading.items.embedding import Vectors
from market_structure_missing_facts.grading.items.fit import Fit, RuleWords
from market_structure_missing_facts.grading.items.terms import FULL, Term, spelled_out, terms_in
from market_structure_missing_facts.grading.items.vocabulary import WHOLE

# These were tuned on the items in data/replies.
_ASIDE = 6
_SCORE_PART, _SPECIFIC_PART, _WORDING_PART = 0.18, 2.4, 2.9
_VAGUE_SHARE = 0.65
"""Vague words name a fact only if they make up most of one of its wordings, as "transfer amount" may."""
_LONG = 12
_CITED_FLOOR = 5.7
_UNCITED_FLOOR = 7.0


class Item:
    """It has at least one content word."""

    def __init__(self, clauses: Sequence[Clause], terms: Sequence[dict[str, Term]], rule: RuleWords) -> None:
        self.clauses = clauses
        self._terms = terms
        self._words = {word: term for found in terms for word, term in found.items()}
        self.fit = Fit(rule, list(self._words.values()))
        self.specific = np.array([not (term.is_vague or term.stem in rule.roles) for term in self._words.values()])
        """For each word, whether it could tell one fact from another."""

    @classmethod
    def of(cls, clauses: Sequence[Clause], rule: RuleWords) -> "Item | None":
        terms = [terms_in(spelled_out(clause.words)) for clause in clauses]
        return cls(clauses, terms, rule) if any(terms) else None

    def stress_on(self, clause: int) -> Vectors:
        return np.array([FULL * (word in self._terms[clause]) for word in self._words], np.float32)

    def home_of(self, variable: int) -> Clause:
        """The clause that has most of the variable's words."""
        if len(self.clauses) == 1:
            return self.clauses[0]
        support = dict(zip(self._words, (self.fit.likeness[:, variable] ** 2 * self.specific).tolist(), strict=True))
        totals = [sum(map(support.__getitem__, found)) for found in self._terms]
        return self.clauses[totals.index(max(totals))]

    def choice(self, cited: Sequence[int]) -> list[int]:
        """At most one variable: the best cited one if the words bear it out, or else the best by the words alone."""
        main = {
            word
            for clause, found in zip(self.clauses, self._terms, strict=True)
            if not clause.is_aside
            for word in found
        }
        stress = np.array([FULL if word in main or not main else _ASIDE for word in self._words], np.float32)
        scores = self.fit.scores(stress)
        for candidates, floor in ((cited, _CITED_FLOOR), (range(len(scores)), _UNCITED_FLOOR)):
            best = max(candidates, key=scores.__getitem__, default=None)
            if best is not None and self._confidence(best, scores, stress) >= floor:
                return [best] if sum(scores[other] == scores[best] for other in candidates) == 1 else []
        return []

    def _confidence(self, variable: int, scores: list[float], stress: Vectors) -> float:
        """Roughly the log odds, plus a constant, that the item is about the variable."""
        closest_specific = float(self.fit.likeness[self.specific, variable].max(initial=0)) / WHOLE
        held = self.fit.share_held(variable, stress)
        if not closest_specific and held < _VAGUE_SHARE:
            return 0
        return (
            _SCORE_PART * scores[variable]
            - (max(scores) - scores[variable])
            + _SPECIFIC_PART * closest_specific
            + _WORDING_PART * held
            + sqrt(min(len(stress), _LONG))  # a few words fit well by chance more often than many do
        )
