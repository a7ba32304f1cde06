"""A rule as a drafter would write it, rendered from its logic.

It cannot be read in two ways. Semicolons part a paragraph's limbs, and commas the clauses of one limb. A clause that
has a conjunction or a comma of its own gets a label, and a list that lies deeper gets a paragraph of its own.
"""

import re
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from market_structure_missing_facts.model.conditions import Condition, Group, Ref, Test
from market_structure_missing_facts.writing.outline import opening_of
from market_structure_missing_facts.writing.rule_text import FIRM_POLICY, RuleText, mark, sentence_case

_NEEDS_LABEL = re.compile(r"[,;:]|\b(?:and|or|nor|unless|if|that|whether|either|neither)\b")
_MOST_UNLABELLED = 3
_PROVISO_CHANCE = 0.35


class Scopes(NamedTuple):
    """Dates that limit paragraphs to some files: one that takes in this file, and one that does not."""

    applying: str
    not_applying: str
    other_case: str
    """The text of a case, to stand under the scope that does not apply."""


class _Case(NamedTuple):
    scope: str
    position: int | None
    """None for the case that does not apply."""


def write_prose(page: RuleText, section: int, rng: Random, scopes: Scopes | None = None) -> None:
    _Drafter(page, f"§ {section}", rng).write_section(scopes)


class _Drafter:
    def __init__(self, page: RuleText, section: str, rng: Random) -> None:
        self._page, self._rule, self._section = page, page.rule, section
        self._rng = rng
        self._paragraphs = 0
        self._first_definition = 0
        self._set_apart: list[Group] = []
        """The lists that lie too deep, whose paragraphs follow the definitions."""

    def write_section(self, scopes: Scopes | None) -> None:
        rule, page = self._rule, self._page
        cases = [_Case("", position) for position in range(len(rule.logic.cases))]
        if scopes:
            scoped = self._rng.randrange(len(cases))
            cases[scoped] = _Case(scopes.applying, scoped)
            cases.insert(self._rng.randint(0, len(cases)), _Case(scopes.not_applying, None))
        self._first_definition = len(cases) + 1
        page.write(f"{self._section}. {sentence_case(rule.title)}")
        self._write_cases(cases, scopes.other_case if scopes else "")
        for term, definition in zip(rule.terms, rule.logic.definitions, strict=True):
            self._write_paragraph(f"For the purposes of this section, {term.holds} if, and only if, ", definition)
        for group in self._set_apart:  # writing one may set more apart
            self._write_paragraph("The condition in this paragraph is met if, and only if, ", group)

    def _write_cases(self, cases: list[_Case], other_case: str) -> None:
        """Each case yields to those before it. Or the default comes first, and each overrides those before it."""
        rule = self._rule
        default = f'the outcome is "{rule.outcomes[rule.logic.outcomes[-1]]}".'
        overriding = self._rng.random() < 0.5
        if overriding:
            self._start_paragraph(f"Except as this section otherwise provides, {default}")
        for count, (scope, position) in enumerate(reversed(cases) if overriding else cases):
            earlier = _paragraphs_named([mark(0, overriding + place) for place in range(count)])
            precedence = earlier and f"{'despite' if overriding else 'subject to'} {earlier}, "
            lead = precedence + (scope and f"for a file dated {scope}, ") + FIRM_POLICY * (position in rule.firm_policy)
            if position is None:
                self._page.out_of_scope.append(self._start_paragraph(sentence_case(f"{lead}{other_case}.")))
            else:
                lead += f'the outcome is "{rule.outcomes[rule.logic.outcomes[position]]}" if '
                self._write_paragraph(sentence_case(lead), rule.logic.cases[position], is_case=True)
        if not overriding:
            self._start_paragraph(f"In any other case, {default}")

    def _start_paragraph(self, text: str) -> str:
        label = mark(0, self._paragraphs)
        self._paragraphs += 1
        self._page.write(f"\n{label} {text}")
        return self._section + label

    def _write_paragraph(self, lead: str, condition: Condition, is_case: bool = False) -> None:
        label = self._start_paragraph(lead)
        takes_proviso = self._rng.random() < _PROVISO_CHANCE  # always drawn, so that twins are laid out alike
        if not isinstance(condition, Group):
            self._write_clause(condition, label)
        elif is_case and (tail := self._tail(condition, takes_proviso)):
            *limbs, _ = condition.parts
            words, last = tail
            if len(limbs) == 1:
                self._write_clause(limbs[0], label)
            else:
                self._write_list(Group(len(limbs), tuple(limbs)), label, depth=1)
            self._page.write(f"; {words} ")
            self._write_limb(last, label)
        else:
            self._write_list(condition, label, depth=1)
        self._page.write(".")

    def _tail(self, group: Group, takes_proviso: bool) -> tuple[str, Condition] | None:
        """The last of a list of joint conditions as an exception or a proviso."""
        *others, last = group.parts
        if group.need != len(group.parts) or (len(others) == 1 and isinstance(others[0], Group)):
            return None
        match last:
            case Group(0, parts):
                return "unless", parts[0] if len(parts) == 1 else Group(1, parts)
            case Test(fact, (0,)) if self._rule.facts[fact].entry.type == "boolean":
                return "unless", Test(fact, (1,))
        return ("provided that", last) if takes_proviso else None

    def _write_list(self, group: Group, label: str, depth: int) -> None:
        """A paragraph's limbs at depth 1, and a limb's clauses at depth 2."""
        page, parts = self._page, group.parts
        conjunction = {1: "or ", len(parts): "and "}.get(group.need, "") if len(parts) > 1 else ""
        labelled = not conjunction or len(parts) > _MOST_UNLABELLED or not all(map(self._is_simple, parts))
        separator = "; " if labelled and depth == 1 else ", " if labelled or len(parts) > 2 else " "
        if not conjunction:
            page.write(f"{opening_of(group)} ")
        elif depth == 2 and len(parts) == 2:
            page.write("either " if group.need == 1 else "both " * labelled)
        for position, part in enumerate(parts):
            own_mark = mark(depth, position) if labelled else ""
            page.write(separator * (position > 0) + conjunction * (position == len(parts) - 1))
            page.write(own_mark and f"{own_mark} ")
            (self._write_limb if depth == 1 else self._write_clause)(part, label + own_mark)

    def _write_limb(self, condition: Condition, label: str) -> None:
        if isinstance(condition, Group) and not _is_denial(condition):
            self._write_list(condition, label, depth=2)
        else:
            self._write_clause(condition, label)

    def _write_clause(self, condition: Condition, label: str) -> None:
        page = self._page
        match condition:
            case Test():
                page.write_test(condition, label)
            case Ref(definition):
                page.write_reference(condition, label)
                page.write(f" (see paragraph {mark(0, self._first_definition + definition)})")
            case Group(_, parts) if _is_denial(condition):
                page.write("it is not the case that ")
                self._write_clause(parts[0], label)
            case Group():
                place = self._first_definition + len(self._rule.terms) + len(self._set_apart)
                self._set_apart.append(condition)
                page.write(f"the condition in paragraph {mark(0, place)} is met")

    def _is_simple(self, condition: Condition) -> bool:
        return isinstance(condition, Test) and not _NEEDS_LABEL.search(self._rule.clauses[condition])


def _is_denial(group: Group) -> bool:
    return group.need == 0 and len(group.parts) == 1 and not isinstance(group.parts[0], Group)


def _paragraphs_named(labels: Sequence[str]) -> str:
    if len(labels) < 2:
        return "".join(f"paragraph {label}" for label in labels)
    return f"paragraphs {', '.join(labels[:-1])} and {labels[-1]}"
