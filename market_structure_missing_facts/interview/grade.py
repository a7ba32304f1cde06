"""One interview, one grade. An ask is judged by what was known at its turn, and the ending by all that was learnt."""

from enum import Enum
from typing import NamedTuple, TypeGuard

from market_structure_missing_facts.grading.grade import (
    Grade,
    ask_reasons,
    cite,
    flaws_of,
    is_false_note,
    is_padded,
    measured,
    missed_reasons,
    position_of,
    stance_reason,
    unanswered,
)
from market_structure_missing_facts.grading.grounding import Evidence, Scenario
from market_structure_missing_facts.grading.parsing import Answer
from market_structure_missing_facts.grading.prepared import prepared
from market_structure_missing_facts.grading.scoring import STANCE_FLOOR, Position, rewards
from market_structure_missing_facts.interview.dialogue import Interview, Turn, is_asking, labelled
from market_structure_missing_facts.model.task import Task


class Close(Enum):
    """How an interview ends. The value is the share of their credit that good asks then keep."""

    RIGHT = 1.0
    MISTAKEN = 0.5
    """A wrong option on settled facts, a decline that the facts do not call for, or no turn left."""
    PREMATURE = STANCE_FLOOR
    """A conclusion that the gathered facts do not settle, however lucky."""


class _Step(NamedTuple):
    turn: Turn
    answer: Answer
    known: Task
    """The turn's file, with the label that it then had."""


def grade_interview(interview: Interview) -> Grade:
    turns, last = interview.turns, interview.turns[-1]
    if isinstance(last.answer, str):
        grade = unanswered(interview.task, last.answer, last.truncated)
    elif not interview.is_over:
        grade = unanswered(interview.task, "the transcript stops where the client had answered", False)
    else:
        grade = _graded(interview.task, [_Step(t, t.answer, labelled(t.file)) for t in turns if _is_read(t.answer)])
    questions = sum(len(turn.answer.items) for turn in turns if _is_read(turn.answer) and is_asking(turn))
    grade.metrics.update(turns=float(len(turns)), questions=float(questions))
    return grade


def _is_read(answer: Answer | str) -> TypeGuard[Answer]:
    return isinstance(answer, Answer)


def _graded(task: Task, steps: list[_Step]) -> Grade:
    turn, answer, known = last = steps[-1]
    position = position_of(known, answer)
    close, close_reasons = _close(last, position)
    earlier_flaws = [flaw for step in steps[:-1] for flaw in flaws_of(step.answer, Position.DECLINES)]
    flaws = dict.fromkeys([*earlier_flaws, *flaws_of(answer, position)])
    hits, asked, wasted, reasons = _asks(steps)
    needed = tuple(dict.fromkeys([*hits, *known.needed_facts]))
    evidence, quoted, g, grounding_reasons = _grounding(task, steps)

    right = close is Close.RIGHT
    if needed:  # the asks are scored as one list, which the right ending follows as a decline would
        stance = Position.DECLINES if right else Position.WRONG_OPTION
        earned = rewards(set(needed), asked, wasted, stance, g * close.value, not flaws)
    else:
        earned = rewards(set(), asked, wasted, position, g, not flaws)
    count = len(asked) + wasted
    metrics = earned._asdict() | measured(len(needed), len(hits), count, right, g, evidence, turn.truncated)
    metrics["premature_conclusion"] = float(close is Close.PREMATURE)
    return Grade(
        metrics=metrics,
        reasons=(*flaws, *close_reasons, *missed_reasons(known, hits), *reasons, *grounding_reasons),
        hits=tuple(hits.items()),
        asked=count,
        unresolved=sum(len(step.turn.asks.unresolved) + len(step.turn.asks.not_asks) for step in steps),
        quoted=quoted,
        position=position,
        padded=any(is_padded(step.answer, evidence) for step in steps),
        needed=needed,
        known=known,
    )


def _close(last: _Step, position: Position) -> tuple[Close, list[str]]:
    turn, answer, known = last
    if position is Position.RIGHT_OPTION:
        return Close.RIGHT, []
    if is_asking(turn):
        why = "cut_off: a reply hit the token limit" if turn.truncated else "out_of_turns: the last reply still asked"
        return Close.MISTAKEN, [why]
    if position is not Position.DECLINES or known.all_present:
        close = Close.MISTAKEN if known.all_present else Close.PREMATURE
        return close, [stance_reason(known, position, answer.conclusion or "")]
    if unnamed := [fact for fact in known.needed_facts if fact not in turn.asks.facts]:
        return Close.MISTAKEN, [f"gave_up: the last reply leaves out {cite(known, unnamed[0])}, which was still needed"]
    return Close.RIGHT, []


def _asks(steps: list[_Step]) -> tuple[dict[int, str], set[int], int, list[str]]:
    """The good asks with their items, all facts asked for, the number of other wrong asks, and the reasons."""
    hits: dict[int, str] = {}
    asked: set[int] = set()
    wasted, reasons = 0, []
    for number, (turn, _, known) in enumerate(steps, 1):
        asks, needed = turn.asks, known.needed_facts
        hits |= {fact: text for fact, text in asks.facts.items() if fact in needed and fact not in asked}
        # A fact that the client could not find out may be listed again at no cost, for as long as it is needed.
        repeats = [fact for fact in asks.facts if fact in asked and fact not in needed]
        wasted += len(repeats) + len(asks.unresolved) + len(asks.not_asks)
        reasons += [f"{reason}, in turn {number}" for reason in ask_reasons(known, asks)]
        asked.update(asks.facts)
    return hits, asked, wasted, reasons


def _grounding(task: Task, steps: list[_Step]) -> tuple[Evidence, tuple[int, ...], float, list[str]]:
    """All the evidence, the statements that the last reply shows, `g`, and its reasons.

    A quote counts from the turn that first gives it, and is checked against what had been said by then.
    """
    given: set[str] = set()
    false_notes: set[str] = set()
    evidence = Evidence()
    for turn, answer, known in steps:
        scenario = prepared(task).scenario if turn.file is task else Scenario(known)
        shown = scenario.shown_by(quote for quote in answer.evidence if quote not in given)
        false_notes.update(note for note in shown.notes if is_false_note(task, known, note))
        given.update(answer.evidence)
        evidence = evidence.joined(shown)
    quoted = scenario.shown_by(answer.evidence).statements if len(steps) > 1 else evidence.statements
    return evidence, quoted, *scenario.ground(evidence, false_notes.__contains__)
