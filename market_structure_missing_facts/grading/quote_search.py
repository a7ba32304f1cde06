"""Sorts the text of quotes into what is from the scenario, what is a harmless remark, and what is invented."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from rapidfuzz import process
from rapidfuzz.distance import LCSseq

from market_structure_missing_facts.grading import remarks
from market_structure_missing_facts.grading.alignment import Alignment, Fidelity, Terms, align
from market_structure_missing_facts.grading.passages import SENTENCE_END, Passage, plain_passages, scenario_passages
from market_structure_missing_facts.grading.phrases import Phrase, content, flat, phrases_of, root, spaced
from market_structure_missing_facts.model.task import Task

_ELLIPSIS = re.compile(r"\.\.\.|\. \. \.|…")
_LIST_MARK = re.compile(r"^\W*\d{1,2}[.)\]]\s")
CANDIDATES = 6
CLOSE_BEHIND = 2
"""A gloss may lift the wrong passage this many words above the right one."""
NEAR_COPY = 0.7
MAX_INVENTED = 6
"""Evidence with more inventions than this earns nothing, so the rest of it is not read."""
MAX_PHRASES = 60
"""In one sentence of a quote. Aligning it costs the square of this."""


@dataclass
class Findings:
    """What a reply's quotes hold."""

    found: list[Alignment] = field(default_factory=list)
    whole: set[Passage] = field(default_factory=set)
    """Passages quoted in full, in a form that would have been charged as invented had it missed."""
    invented: dict[str, None] = field(default_factory=dict)
    notes: dict[str, None] = field(default_factory=dict)
    glosses: int = 0
    idle_words: int = 0
    """Words that are not from the scenario, other than labels."""

    @property
    def is_hopeless(self) -> bool:
        return len(self.invented) > MAX_INVENTED


class QuoteSearch:
    def __init__(self, task: Task) -> None:
        self._task = task
        self._passages = list(scenario_passages(task))
        scopes = [scope for fact in task.facts for scope in (fact.entity, fact.period) if scope]
        self._roles = set(_words(*[party.role for party in task.parties], "firm company"))
        self.names = set(_words(*[party.name for party in task.parties], *scopes))
        self._cores = set(_words(*[party.core for party in task.parties]))

    def read(self, quote: str, findings: Findings) -> None:
        beside: Passage | None = None
        for sentence in SENTENCE_END.split(_LIST_MARK.sub("", quote)):
            pieces = _ELLIPSIS.split(sentence)
            if len(pieces) > 1 and (found := self._best(phrases_of(sentence), self._passages, elided=True)):
                if not found.before and not found.after:
                    findings.found.append(found)
                    continue
            elif len(pieces) > 1 and self._hides_negation(phrases_of(sentence)):
                pieces = [sentence]
            for piece in pieces:
                if findings.is_hopeless:
                    return
                beside = self._read(phrases_of(piece), findings, beside) or beside

    def _read(self, text: list[Phrase], findings: Findings, beside: Passage | None) -> Passage | None:
        """Files one sentence, and returns the passage that it quotes."""
        if not content(text) or (beside and self._is_label(text, leads=False)):
            return None
        found = self._best(text, self._passages)
        if self._is_from_rule(text, found):
            findings.idle_words += len(flat(text))
        elif found:
            return self._keep(found, findings)
        else:
            self._remark(text, findings, beside)
        return None

    def _is_from_rule(self, text: list[Phrase], found: Alignment | None) -> bool:
        """The rule wins a tie, or quoting all its clauses would hit, risk-free, any that the scenario echoes."""
        if found and not self._cores.isdisjoint(found.passage.words[place] for place in found.kept):
            return False
        rival = found and self._best(text, self._other_passages)
        return len(rival.kept) >= len(found.kept) if found and rival else spaced(text) in self.elsewhere

    def _keep(self, found: Alignment, findings: Findings) -> Passage | None:
        passage = found.passage
        asides = [(aside, aside is found.before) for aside in (found.before, found.after) if content(aside)]
        asides = [(aside, leads) for aside, leads in asides if not self._is_label(aside, leads)]
        if passage.gives:
            for aside, _ in asides:
                if remarks.is_denial(aside) and not self._quotes(aside):
                    findings.invented[_text([*found.before, passage.spaced.split(), *found.after])] = None
                    return None
        findings.found.append(found)
        idle_before = findings.idle_words
        for aside, _ in asides:
            self._read(aside, findings, passage)
        if len(found.kept) == len(passage.words) and findings.idle_words == idle_before:
            findings.whole.add(passage)
        return passage

    def _remark(self, text: list[Phrase], findings: Findings, beside: Passage | None) -> None:
        findings.idle_words += len(flat(text))
        if self._has_new_figure(text, beside):
            findings.invented[_text(text)] = None
        elif remarks.is_note(text) and not self._is_near_copy(text):
            claim, note = remarks.split_note(text)
            findings.notes[_text(note)] = None
            self._read(claim, findings, beside)
        elif self._is_gloss(text, beside):
            findings.glosses += 1
        elif not self._quotes(text, self._other_passages):
            findings.invented[_text(text)] = None

    def _best(self, text: list[Phrase], passages: list[Passage], elided: bool = False) -> Alignment | None:
        """The alignment that keeps most, if it is faithful. One that fits different facts equally well shows none."""
        said = content(text)
        if len(text) > MAX_PHRASES:
            text = [flat(text)]
        ranked = process.extract(said, [p.words for p in passages], scorer=LCSseq.similarity, limit=None)
        close = [passages[at] for _, score, at in ranked if score and score >= ranked[0][1] - CLOSE_BEHIND]
        exact = [passage for passage in close if spaced(text) in passage.spaced]
        tried = [align(text, passage, self._terms(passage), elided) for passage in (exact or close)[:CANDIDATES]]
        faithful = [found for found in tried if found.fidelity < Fidelity.CHANGED and self._is_quote(found, text)]
        if not faithful:
            return None

        def rank(found: Alignment) -> tuple[int, int, bool]:
            return len(found.kept), -found.fidelity, len(found.kept) == len(found.passage.words)

        top = max(map(rank, faithful))
        tied = [found for found in faithful if rank(found) == top]
        best = max(tied, key=lambda found: found.passage.gives)
        facts = {frozenset(s.fact for s in found.passage.statements.values()) for found in tied}
        return best if len(facts) == 1 else best._replace(kept=frozenset())

    def _is_quote(self, found: Alignment, text: list[Phrase]) -> bool:
        """Whether the match is more than a phrase that the text happens to share with the passage."""
        if len(found.kept) == len(content(text)) or found.passage.shown(found.kept, self.names):
            return True
        telling = [place for place in found.kept if found.passage.words[place] not in self.names]
        is_most = 2 * len(found.kept) > len(content(text)) and len(telling) > 1
        return (is_most and not remarks.is_note(text)) or len(found.kept) == len(found.passage.words) > 2

    def _is_near_copy(self, text: list[Phrase]) -> bool:
        """Whether it is a misquote of a statement, whose own wording may sound like a note."""
        said = content(text)
        stating = (p.words for p in self._passages if p.gives)
        return any(LCSseq.normalized_similarity(said, words) >= NEAR_COPY for words in stating)

    def _hides_negation(self, text: list[Phrase]) -> bool:
        """Whether one passage has all these words, which then fail to align only for what an ellipsis left out."""
        said = content(text)
        return any(LCSseq.similarity(said, passage.words) == len(said) for passage in self._passages)

    def _quotes(self, text: list[Phrase], passages: list[Passage] | None = None) -> bool:
        found = self._best(text, passages or self._passages)
        return found is not None and len(content(found.before + found.after)) <= remarks.LABEL_WORDS

    def _is_label(self, aside: list[Phrase], leads: bool) -> bool:
        return remarks.is_label(aside, self._cores, leads) and not remarks.is_denial(aside)

    def _is_gloss(self, text: list[Phrase], beside: Passage | None) -> bool:
        is_nameless = self._cores.isdisjoint(flat(text))
        if beside is None:
            return is_nameless and remarks.is_verdict(text, self._rule_roots)
        if remarks.is_reasoning(text) or (remarks.is_denial(text) and not beside.gives):
            return True  # a decoy may well be called wrong
        return is_nameless and remarks.is_restatement(text, self._rule_roots.union(map(root, beside.words)))

    def _has_new_figure(self, text: list[Phrase], beside: Passage | None) -> bool:
        """Whether it holds a figure from nowhere. Beside a quoted figure, a new one may be arithmetic."""
        if beside and any(statement.is_figure for statement in beside.statements.values()):
            return False
        figures = [f" {word} " for word in flat(text) if word[0].isdigit() and len(word) > 1]
        return any(all(f not in p.spaced for p in self._passages) and f not in self.elsewhere for f in figures)

    def _terms(self, passage: Passage) -> Terms:
        facts = {statement.fact for statement in passage.statements.values() if statement.fact is not None}
        return Terms(self.names, self._cores, self._roles, [self._task.variable_of(fact) for fact in facts])

    @cached_property
    def elsewhere(self) -> str:
        """All of the prompt but the scenario."""
        return spaced(phrases_of(self._other_text))

    @cached_property
    def _other_passages(self) -> list[Passage]:
        return list(plain_passages(self._other_text))

    @cached_property
    def _rule_roots(self) -> set[str]:
        return set(map(root, self.elsewhere.split()))

    @property
    def _other_text(self) -> str:
        task = self._task
        return "\n".join([task.rule, task.question, *task.options, task.instructions])


def _words(*texts: str) -> list[str]:
    return content(phrases_of(" ".join(texts)))


def _text(text: list[Phrase]) -> str:
    return " ".join(flat(text))
