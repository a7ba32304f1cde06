"""Which of the rule's variables an item asks for. The matcher never sees the label, so a vague item gains nothing."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from market_structure_missing_facts.grading.items.asking import is_ask
from market_structure_missing_facts.grading.items.citations import cited_among, labels_in
from market_structure_missing_facts.grading.items.clauses import Clause, clauses_in, names_of
from market_structure_missing_facts.grading.items.fit import RuleWords
from market_structure_missing_facts.grading.items.grammar import STATEMENT, mood_of
from market_structure_missing_facts.grading.items.item import Item
from market_structure_missing_facts.grading.items.listing import with_further_variables
from market_structure_missing_facts.grading.items.terms import terms_in
from market_structure_missing_facts.grading.items.vocabulary import vocabulary_of
from market_structure_missing_facts.grading.tokens import words
from market_structure_missing_facts.model.facts import Variable
from market_structure_missing_facts.model.task import Party

LONGEST_ITEM = 4000
"""In characters. A longer item names nothing."""
_MOST_MENTIONS = 2
"""Reasons that bring in more facts than this are a list in disguise."""


class Reading(NamedTuple):
    variables: tuple[int, ...]
    """Those that the item is about: none, one, or several if it is a list."""
    is_ask: bool = True


class Matcher:
    def __init__(self, variables: Sequence[Variable], parties: Sequence[Party] = ()) -> None:
        self._labels = [each.paragraphs for each in variables]
        self._vocabularies = [vocabulary_of(each.name, each.phrases, each.hints) for each in variables]
        self._parties = parties

    def resolve(self, text: str, paragraph: str = "") -> int | None:
        """The variable that the words are about, if there is exactly one."""
        variables = self.read(text, paragraph).variables
        return variables[0] if len(variables) == 1 else None

    def read(self, text: str, paragraph: str = "") -> Reading:
        if len(text) > LONGEST_ITEM:
            return Reading(())
        if copied := self._copied(words(text)):
            return Reading(tuple(copied))
        clauses = clauses_in(text, self._names)
        cited = cited_among(self._labels, paragraph or labels_in(text))
        named = self._named_in(clauses, cited)
        if len(clauses) > 1:
            clauses, named = self._without_mentions(clauses, named, cited)
        return Reading(tuple(named), not named or self._asks(clauses, named))

    def _named_in(self, clauses: Sequence[Clause], cited: Sequence[int]) -> dict[int, Clause]:
        """Each variable that the clauses name, the likeliest first, with the clause that has most of its words."""
        if len(clauses) == 1 and (spelled := self._spelled_out(clauses[0])) is not None:
            return {spelled: clauses[0]}
        item = Item.of(clauses, self._rule)
        if item is None:
            return {}
        listed = list(dict.fromkeys(variable for clause in clauses for variable in self._copied(clause.words)))
        named = with_further_variables(item, listed if len(listed) > 1 else item.choice(cited))
        return {variable: item.home_of(variable) for variable in named}

    def _without_mentions(
        self, clauses: list[Clause], named: dict[int, Clause], cited: Sequence[int]
    ) -> tuple[list[Clause], dict[int, Clause]]:
        """A fact that comes up only in an aside or a statement is mentioned, and the rest of the item asks."""
        mentions = {variable: home for variable, home in named.items() if home.is_aside or self._states([home], named)}
        if not 0 < len(mentions) <= _MOST_MENTIONS:
            return clauses, named
        remarks = list(mentions.values())
        for home in mentions.values():
            sentence = [clause for clause in clauses if clause.sentence == home.sentence]
            if len(sentence) < len(clauses) and not home.is_aside and self._states(sentence, named):
                remarks += sentence
            elif home.is_reason:
                remarks += [clause for clause in sentence if clause.is_reason]
        rest = [clause for clause in clauses if clause not in remarks]
        asked = {variable: home for variable, home in named.items() if variable not in mentions}
        if not asked and len(remarks) > len(mentions):  # a whole reason or sentence may have drowned out the ask
            asked = self._named_in(rest, cited)
        return (rest, asked) if asked and asked.keys() != named.keys() else (clauses, named)

    def _copied(self, said: Sequence[str]) -> list[int]:
        """The variable that has just these words as its name, as a clause of the rule or as an alias."""
        wording = tuple(said)
        owners = [variable for variable, each in enumerate(self._vocabularies) if wording in each.wordings]
        return owners if len(owners) == 1 else []

    def _spelled_out(self, clause: Clause) -> int | None:
        """The variable that has a whole wording among the words, and has every specific one of them itself."""
        terms = terms_in(clause.words).values()
        stems, specific = {term.stem for term in terms}, {term.stem for term in terms if not term.is_vague}
        owners = [
            variable
            for variable, each in enumerate(self._vocabularies)
            if specific <= each.stems and any(map(stems.issuperset, each.wording_stems))
        ]
        return owners[0] if specific and len(owners) == 1 else None

    def _states(self, clauses: Sequence[Clause], variables: Iterable[int]) -> bool:
        """Whether the clauses, taken as a sentence of their own, tell something. The rule's own words never do."""
        if mood_of(clauses) != STATEMENT or self._copied(clauses[0].words):
            return False
        return not self._asks([*clauses[:-1], clauses[-1]._replace(mark=".")], variables)

    def _asks(self, clauses: Sequence[Clause], variables: Iterable[int]) -> bool:
        first, *others = (self._vocabularies[variable].stems for variable in variables)
        return is_ask(clauses, first.union(*others))

    @cached_property
    def _rule(self) -> RuleWords:
        return RuleWords(self._vocabularies, [party.role for party in self._parties])

    @cached_property
    def _names(self) -> dict[str, Party]:
        return names_of(self._parties)
