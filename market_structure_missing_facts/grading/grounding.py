"""`g`: how far a reply's quotes prove that it read this scenario, and support the right answer."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from math import ceil, prod
from typing import NamedTuple

from market_structure_missing_facts.grading.alignment import Fidelity
from market_structure_missing_facts.grading.passages import Passage
from market_structure_missing_facts.grading.phrases import content, phrases_of
from market_structure_missing_facts.grading.quote_search import Findings, QuoteSearch
from market_structure_missing_facts.grading.rows import Rows
from market_structure_missing_facts.model.levels import RECORDS
from market_structure_missing_facts.model.task import Statement, Task, knowledge_from
from market_structure_missing_facts.solver.bounded import possible_outcomes, reread_facts

INVENTED_FACTOR = 0.5
"""For each invented quote. Charged only once, it would let a reply try a hundred likely sentences for half price."""
REWORDED_FACTOR = 0.8
SLIP_FACTOR = 0.95
THIN_FACTORS = (0.3, 0.45, 0.6, 0.7)
"""For quotes that fall short of the answer, by the number of facts whose value they show."""
RECITABLE_FACTORS = (0.05, 0.7, 1.0)
"""For nameless fragments, by their hits less their misses. A model could recite one from training, but hardly three."""
WORDS_PER_TRY = 8
OWN_DIGITS = 3
"""A figure with fewer significant digits could be guessed."""
MAX_REASONS = 10
MAX_LOOSE_TEXT = 30_000
"""Characters of quotes that need aligning, beyond the scenario's own length."""


class Evidence(NamedTuple):
    statements: tuple[int, ...] = ()
    """Those that the quotes show."""
    is_recitable: bool = False
    invented: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    """Remarks that the scenario leaves something out."""
    reworded: int = 0
    slips: int = 0
    idle_words: int = 0
    """Words that are not from the scenario, other than labels."""
    widest: tuple[int, ...] = ()
    """Of several turns' statements, those of the turn that added most."""

    def joined(self, later: "Evidence") -> "Evidence":
        """With that of a later turn. Once some quote proves that the scenario was read, it stays proved."""
        return Evidence(
            statements=tuple(sorted({*self.statements, *later.statements})),
            is_recitable=all(each.is_recitable or not each.statements for each in (self, later)),
            invented=self.invented + later.invented,
            notes=self.notes + later.notes,
            reworded=self.reworded + later.reworded,
            slips=self.slips + later.slips,
            idle_words=self.idle_words + later.idle_words,
            widest=max(self.widest, later.statements, key=len),
        )


class Scenario:
    def __init__(self, task: Task) -> None:
        self._task = task
        self._sentences: dict[str, list[int]] = {}
        for at, statement in enumerate(task.statements):
            self._sentences.setdefault(_bare(task.scenario[statement.start : statement.end]), []).append(at)

    def shown_by(self, quotes: Iterable[str]) -> Evidence:
        shown: set[int] = set()
        loose: list[str] = []
        for quote in dict.fromkeys(quotes):
            # Most quotes are whole sentences, letter for letter, and need no search.
            lines = [self._sentences.get(_bare(line)) for line in quote.split("\n")]
            shown.update(at for whole in lines if whole for at in whole)
            if not any(lines):
                loose.append(quote)
            elif not all(lines):
                loose += [line for line, whole in zip(quote.split("\n"), lines, strict=True) if not whole]
        if sum(map(len, loose)) > MAX_LOOSE_TEXT + len(self._task.scenario):
            return Evidence(invented=("evidence that is far longer than the scenario",))
        return self._searched(loose, shown) if loose else Evidence(tuple(sorted(shown)))

    def ground(self, evidence: Evidence, is_false: Callable[[str], bool]) -> tuple[float, list[str]]:
        """`g`, and why it is below 1. `is_false` judges a note that something is absent."""
        quoted = [self._task.statements[at] for at in evidence.statements]
        bearing = len({statement.start for statement in quoted if statement.fact is not None})
        total = len({statement.start for statement in quoted})
        factors: list[tuple[float, str]] = []
        if not bearing:
            factors.append((0.0, "no_evidence: no quote shows a statement of the scenario that bears on the rule"))
        elif bearing < total:
            why = f"filler: {total - bearing} of the {total} quoted statements have no bearing on the rule"
            factors.append((bearing / total, why))
        if bearing and evidence.is_recitable:
            why = "thin_evidence: the quotes are fragments with no name or figure that only the scenario gives"
            # A written rule's outcome fixes many values at once, and level 0 is in the rule's own words. There, three
            # fragments are as guessable as one.
            hits = bearing if self._task.composed and self._task.level else 1
            if (factor := _recitable_factor(hits, evidence.idle_words / WORDS_PER_TRY)) < 1:
                factors.append((factor, why))
        if bearing and self._task.level == RECORDS:
            factors += self._rows.factors(quoted, [self._task.statements[at] for at in evidence.widest] or quoted)
        elif bearing and (shortfall := self._shortfall(quoted)):
            factors.append((THIN_FACTORS[min(len(knowledge_from(quoted)), len(THIN_FACTORS) - 1)], shortfall))
        if evidence.reworded:
            factors.append((REWORDED_FACTOR**evidence.reworded, "inexact_quote: a quote replaces some of its words"))
        if evidence.slips:
            factors.append((SLIP_FACTOR, "inexact_quote: a quote drops or adds words"))
        false_notes = [note for note in evidence.notes if is_false(note)]
        factors += [(INVENTED_FACTOR, f"false_note: the scenario does settle {brief(note)}") for note in false_notes]
        factors += [
            (INVENTED_FACTOR, f"invented_quote: {brief(text)} is not in the scenario") for text in evidence.invented
        ]
        return prod(factor for factor, _ in factors), [why for _, why in factors[:MAX_REASONS]]

    def _shortfall(self, quoted: Sequence[Statement]) -> str | None:
        task = self._task
        if not task.all_present:
            # A decoy about a fact that is not needed says nothing about this answer.
            if any(statement.gives or statement.fact in task.needed_facts for statement in quoted):
                return None
            return "thin_evidence: no quote states a fact of this matter, or concerns a missing one"
        knowledge = knowledge_from(quoted)
        # The label is exact, even where the bounded solver is not.
        if knowledge == task.knowledge or len(possible_outcomes(task.logic, knowledge, self._reread)) == 1:
            return None
        return "thin_evidence: the quoted statements alone do not settle the outcome"

    def _searched(self, quotes: list[str], shown: set[int]) -> Evidence:
        has_read = self._any_bears(shown)
        findings = Findings()
        for quote in quotes:
            self._search.read(quote, findings)
            if findings.is_hopeless:
                return Evidence(invented=tuple(findings.invented))
        kept: dict[Passage, set[int]] = {}
        for found in findings.found:
            kept.setdefault(found.passage, set()).update(found.kept)
        for passage, places in kept.items():
            shown.update(statements := passage.shown(places, self._search.names))
            if not has_read and self._any_bears(statements):
                has_read = passage in findings.whole or self._is_unguessable(passage, places)
        fidelities = [found.fidelity for found in findings.found]
        return Evidence(
            statements=tuple(sorted(shown)),
            is_recitable=not has_read,
            invented=tuple(findings.invented),
            notes=tuple(findings.notes),
            reworded=fidelities.count(Fidelity.REWORDED),
            slips=fidelities.count(Fidelity.SLIPPED) + findings.glosses,
            idle_words=findings.idle_words,
        )

    def _any_bears(self, statements: Iterable[int]) -> bool:
        return any(self._task.statements[at].fact is not None for at in statements)

    def _is_unguessable(self, passage: Passage, kept: set[int]) -> bool:
        """Whether the kept words hold a drawn name or figure that the rest of the prompt does not give away."""
        if not self._own_names.isdisjoint(passage.words[place] for place in kept):
            return True
        figures = {passage.words[p] for v in passage.values if v.statement.is_figure for p in v.places if p in kept}
        own = [figure for figure in figures if f" {figure} " not in self._search.elsewhere]
        return sum(len(re.sub(r"\D", "", figure).strip("0")) for figure in own) >= OWN_DIGITS

    @cached_property
    def _own_names(self) -> set[str]:
        task = self._task
        told = " ".join([task.question, task.rule, *task.options])
        return set(content(phrases_of(" ".join(party.core for party in task.parties if party.core not in told))))

    @cached_property
    def _search(self) -> QuoteSearch:
        return QuoteSearch(self._task)

    @cached_property
    def _rows(self) -> Rows:
        return Rows(self._task)

    @cached_property
    def _reread(self) -> list[int]:
        return reread_facts(self._task.logic)


def _recitable_factor(hits: int, misses: float) -> float:
    lead = min(hits - ceil(misses), len(RECITABLE_FACTORS))
    return RECITABLE_FACTORS[lead - 1] if lead > 1 else RECITABLE_FACTORS[0] / (1 + misses)


def brief(text: str) -> str:
    return f'"{text[:120]}{"..." if len(text) > 120 else ""}"'


def _bare(sentence: str) -> str:
    return sentence.strip().removesuffix(".")
