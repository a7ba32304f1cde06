"""An item as clauses of plain words, with the scenario's names read as the roles that the rule gives them."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from market_structure_missing_facts.grading.items.citations import without_citations
from market_structure_missing_facts.grading.tokens import words
from market_structure_missing_facts.model.task import Party

NAME = "@"
"""Stands where the item names a party."""

_REASON = re.compile(r"(?:since|because|given that|so that|otherwise|although|though)\b")
_BOUNDARY = re.compile(rf"([;:?()\n—–=]|[.,!](?!\w)| -+ | (?={_REASON.pattern}|whether\b))")
_OPENS_ASIDE = frozenset({"which", "as", "so", "if", "given"})
_OPENS_LEAD_IN = frozenset({"if", "when", "as", "given", "besides", "apart", "aside", "leaving"})
_ENDS_SENTENCE = frozenset(".;?!\n")


class Clause(NamedTuple):
    words: list[str]
    mark: str
    """The punctuation that ends it, if any."""
    sentence: int
    is_reason: bool
    is_aside: bool
    """Whether it is a reason, stands in brackets, or is set off by a comma: "If so, ..." or "..., which we lack"."""


def names_of(parties: Sequence[Party]) -> dict[str, Party]:
    return {word: party for party in parties for word in words(party.core)}


def clauses_in(text: str, names: Mapping[str, Party]) -> list[Clause]:
    pieces = _BOUNDARY.split(without_citations(text.casefold()).strip())
    clauses: list[Clause] = []
    sentence, in_brackets, in_reason = 0, False, False
    for piece, mark in zip(pieces[::2], [*pieces[1::2], ""], strict=True):
        if said := words(piece):
            follows = bool(clauses) and clauses[-1].sentence == sentence
            is_reason = in_reason or bool(_REASON.match(piece.lstrip()))
            is_added = follows and clauses[-1].mark == "," and mark != "?" and said[0] in _OPENS_ASIDE
            is_lead_in = not follows and mark == "," and said[0] in _OPENS_LEAD_IN
            is_aside = is_reason or in_brackets or is_added or is_lead_in
            clauses.append(Clause(_with_roles(said, names), mark.strip(" "), sentence, is_reason, is_aside))
            # A reason that follows the ask runs to the end of the sentence. One that leads ends at its comma.
            in_reason = is_reason and follows
        elif clauses and mark in _ENDS_SENTENCE:
            clauses[-1] = clauses[-1]._replace(mark=mark)
        if mark in _ENDS_SENTENCE:
            sentence, in_reason = sentence + 1, False
        in_brackets = mark == "(" or (in_brackets and mark != ")")
    return clauses


def _with_roles(said: list[str], names: Mapping[str, Party]) -> list[str]:
    """A party's name, in full or not, becomes `NAME` and its role."""
    if names.keys().isdisjoint(said):
        return said
    read: list[str] = []
    rest_of_name: list[str] = []
    for word in said:
        if party := names.get(word):
            rest_of_name = words(party.name)
            while read and read[-1] in rest_of_name:
                read.pop()
            read += [NAME, *words(party.role)]
        elif word not in rest_of_name:
            read.append(word)
            rest_of_name = []
    return read
