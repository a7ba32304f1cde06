"""Whether words ask for a fact, or instead dismiss it or assert its value: a linear model over short runs of words.

The fact's own words are masked, so the model knows ways of asking and nothing about any fact.
`scripts/train_ask_classifier.py` makes its weights, which are whole numbers.
"""

import json
from collections.abc import Iterator, Mapping, Sequence, Set
from functools import cache
from importlib.resources import files
from itertools import chain, groupby
from operator import attrgetter

from market_structure_missing_facts.grading.items.clauses import Clause
from market_structure_missing_facts.grading.items.cues import FAMILY_OF
from market_structure_missing_facts.grading.items.grammar import QUESTION, class_of, mood_of
from market_structure_missing_facts.grading.items.terms import term_of

WEIGHTS_FILE = "asking.json"
Weights = Mapping[str, Sequence[int]]
"""For each feature, what it adds to the case for a dismissal and for an assertion."""


def is_ask(clauses: Sequence[Clause], fact_stems: Set[int]) -> bool:
    found = filter(None, map(stored_weights().get, features_of(clauses, fact_stems)))
    return all(sum(case) <= 0 for case in zip(*found, strict=True))


def features_of(clauses: Sequence[Clause], fact_stems: Set[int]) -> set[str]:
    """Short runs of words, of word classes and of cues, and each sentence's mood. The empty feature is the bias."""
    said, classes, cues = ["^"], ["^"], ["^^"]
    features = {""}
    for _, grouped in groupby(clauses, attrgetter("sentence")):
        sentence = list(grouped)
        mood = mood_of(sentence)
        features.add(mood if len(said) == 1 else f"then {mood}")
        is_main = mood != QUESTION
        for clause in sentence:
            for word in clause.words:
                term, kind = term_of(word), class_of(word)
                seen = "F" if term and term.stem in fact_stems else kind if kind == "FIGURE" else word
                if seen != said[-1]:
                    said.append(seen)
                if seen in FAMILY_OF:
                    cues.append(FAMILY_OF[seen])
                    features.add(f"{mood} {cues[-1]}")
                # A verb after "whether" or "which" states nothing, so its class differs there.
                is_main = is_main and kind != "WH"
                if not is_main or clause.is_aside:
                    kind = kind.lower()
                if kind != classes[-1]:
                    classes.append(kind)
            if clause.mark:
                said.append(clause.mark)
                classes.append(clause.mark)
    return features.union(_runs(said, 2), _runs(classes, 3), _runs(cues, 3))


def _runs(tokens: list[str], longest: int) -> Iterator[str]:
    tokens = [*tokens, "$"]
    shifted = [tokens[start:] for start in range(longest)]
    return chain.from_iterable(map(" ".join, zip(*shifted[:length], strict=False)) for length in range(1, longest + 1))


@cache
def stored_weights() -> Weights:
    weights: Weights = json.loads(files(__package__).joinpath(WEIGHTS_FILE).read_bytes())
    return weights
