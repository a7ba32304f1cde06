"""Which cells of a level 5 file an item asks for: a variable, for the members and periods that its words name.

A grouped ask counts as its parts. Nothing here sees the label.
"""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import product
from typing import NamedTuple

from market_structure_missing_facts.grading.items import asking
from market_structure_missing_facts.grading.items.clauses import clauses_in
from market_structure_missing_facts.grading.matching import LONGEST_ITEM, Matcher
from market_structure_missing_facts.grading.periods import PERIOD, Calendar
from market_structure_missing_facts.grading.tokens import normal, stems, words
from market_structure_missing_facts.model.conditions import facts_in
from market_structure_missing_facts.model.facts import Fact
from market_structure_missing_facts.model.task import Task

_REASON = (
    r"\b(?:since|because|given|which|where|so that|otherwise|needed|to (?:see|test|determine|decide))\b|, (?:as|so)\b"
)
_CLAUSE_BREAK = re.compile(rf"[();:—]| [-–] (?!\w+ ?\d*$)|(?<![A-Z]\w\w)[.?] |(?={_REASON})")
_REMARK = re.compile(
    rf"{_REASON}|\b(?:is|are|was|were|has|have|had|already|would|could|only|not|but|exceeds?|meets?|met|shows?)\b|%",
    re.I,
)
_LIST_BREAK = re.compile(r"[;,&]|\band\b")
_FURTHER_ASK = re.compile(r"\band (?=whether|if|its)\b")
_MOST_GROUPS = 12
_ANY_CELL = "figure data entry value cell"


class Asked(NamedTuple):
    facts: list[int]
    is_ask: bool = True
    is_astray: bool = False
    """Whether some part of it names no cell of the file."""


class Cells:
    def __init__(self, task: Task) -> None:
        self._task = task
        self._facts = {fact: number for number, fact in enumerate(task.facts)}
        entities = {fact.entity for fact in task.facts}
        self._members = {party.core.casefold(): party for party in task.parties if party.name in entities}
        self._subjects = [party for party in task.parties if party.role and party.name not in entities]
        self._calendar = Calendar(list(dict.fromkeys(fact.period for fact in task.facts if fact.period)))
        read = {task.facts[fact] for fact in facts_in(*task.logic.cases, *task.logic.definitions)}
        self._window = sorted({fact.period for fact in read if fact.period})
        self._by_member = {fact.variable: fact.entity is not None for fact in read}
        """The variables that the rule reads, which leaves out totals."""
        self._periodic = {fact.variable for fact in read if fact.period}
        self._gaps = {task.facts[fact] for fact, _ in task.open_facts}
        self._matchers: dict[tuple[int, ...], Matcher] = {}

    def asked_by(self, text: str, paragraph: str) -> Asked:
        if len(text) > LONGEST_ITEM:
            return Asked([], is_astray=True)
        if (named := self._names.get(normal(text))) is not None:
            return Asked([named])
        first, ask = self._without_reasons(text)
        candidates = self._candidates(ask, bool(self._members_in(ask)))
        variables, is_ask = self._variables(text, paragraph, candidates)
        if ask != text:  # a reason may name another variable too
            variables = self._variables(ask, paragraph, candidates)[0] or variables
        if len(parts := _FURTHER_ASK.split(ask, _MOST_GROUPS)) > 1:
            variables = sorted({*variables, *(at for part in parts for at in self._variables(part, "", candidates)[0])})
        if self._members_in(ask) and not self._members_in(first):
            own, _ = self._variables(first, paragraph, sorted(self._by_member))
            variables = own if own and not any(self._by_member[variable] for variable in own) else variables
        wanted: list[Fact] = []
        groups = self._groups(ask)
        for group in groups:
            own = self._variables(group, "", candidates)[0] if len(groups) > 1 else []
            scope = self._members_in(group), self._calendar.named_in(group) or self._calendar.named_in(ask)
            for variable in own or variables or self._by_shape(text, *scope):
                wanted += self._cells(variable, *scope)
        if wanted and not variables:
            is_ask = asking.is_ask(clauses_in(self._unscoped(text), {}), set())
        facts = [self._facts[fact] for fact in wanted if fact in self._facts]
        return Asked(facts, is_ask, is_astray=not wanted or len(facts) < len(wanted))

    def _without_reasons(self, text: str) -> tuple[str, str]:
        """The first clause, and all that asks. A reason may name other members and periods, which are not asked for."""
        first, *later = [clause for clause in _CLAUSE_BREAK.split(text) if words(clause)] or [""]
        ask = first
        for clause in later:
            is_scoped = bool(self._members_in(ask))
            adds_scope = self._members_in(clause) or (PERIOD.search(clause) and not PERIOD.search(ask))
            ask += f"; {clause}" if (adds_scope and not is_scoped) or not _REMARK.search(clause) else ""
        return first, ask

    def _members_in(self, text: str) -> list[str]:
        return list(dict.fromkeys(self._members[word].name for word in words(text) if word in self._members))

    def _groups(self, ask: str) -> list[str]:
        """ "URVI in April and July, and SKNR in May" has two, each with a member of its own."""
        groups = [""]
        for piece in _LIST_BREAK.split(ask):
            if self._members_in(piece) and self._members_in(groups[-1]) and len(groups) < _MOST_GROUPS:
                groups.append("")
            groups[-1] += f", {piece}"
        return groups

    def _candidates(self, ask: str, names_member: bool) -> list[int]:
        names_subject = any(party.core.casefold() in words(ask) for party in self._subjects)
        fitting = [variable for variable, by_member in self._by_member.items() if by_member == names_member]
        return sorted(fitting if names_member or names_subject else self._by_member)

    def _variables(self, text: str, paragraph: str, candidates: Sequence[int]) -> tuple[list[int], bool]:
        if not candidates:
            return [], True
        if (key := tuple(candidates)) not in self._matchers:
            self._matchers[key] = Matcher([self._task.variables[at] for at in candidates], self._subjects)
        found, is_ask = self._matchers[key].read(self._unscoped(text), paragraph)
        return [candidates[at] for at in found], is_ask

    def _unscoped(self, text: str) -> str:
        """With "it" for each member and "then" for each period, since neither says which variable is meant."""
        for core in self._members.keys() & set(words(text)):
            party = self._members[core]
            text = re.sub(
                rf"(?:{re.escape(party.name)}|\b{re.escape(party.core)}\b)(?:['’]s?)?", "it", text, flags=re.I
            )
        return PERIOD.sub("then", text)

    def _by_shape(self, text: str, members: Sequence[str], periods: Sequence[str | None]) -> list[int]:
        """For words too few to tell the variable by. A reader would take "URVI's April volume" for the missing one."""
        said = stems(self._unscoped(text))
        fitting = [
            variable
            for variable, by_member in self._by_member.items()
            if (by_member, variable in self._periodic) == (bool(members), bool(periods))
            and not said.isdisjoint(stems(" ".join([*self._task.variables[variable].phrases, _ANY_CELL])))
        ]
        if len(fitting) > 1:
            fitting = [
                variable for variable in fitting if self._gaps.issuperset(self._cells(variable, members, periods))
            ]
        return fitting if len(fitting) == 1 and (members or periods) else []

    def _cells(self, variable: int, members: Sequence[str], periods: Sequence[str | None]) -> list[Fact]:
        """A member with no period stands for its whole row. A variable that lacks what it varies by names no cell."""
        entities: Sequence[str | None] = members if self._by_member[variable] else [None]
        when = (periods or (self._window if entities and entities[0] else [])) if variable in self._periodic else [None]
        return [Fact(variable, *scope) for scope in product(entities or [""], when or [""])]

    @cached_property
    def _names(self) -> dict[str, int]:
        return {normal(self._task.name_of(fact)): fact for fact in range(len(self._task.facts))}
