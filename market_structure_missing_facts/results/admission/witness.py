"""A graded reply as a claim and its readbacks. The only witness is the solver's label, which the model never wrote."""

from dataclasses import replace

from market_structure_missing_facts.grading.grade import Grade
from market_structure_missing_facts.grading.parsing import Answer, parse_reply
from market_structure_missing_facts.grading.scoring import Position
from market_structure_missing_facts.model.task import Task
from market_structure_missing_facts.results.admission.verdicts import (
    Accountability,
    Label,
    Readback,
    Stance,
    Verdict,
    admit,
)
from market_structure_missing_facts.results.reading import Rollout
from market_structure_missing_facts.writing.reference import is_dump


def label_rollout(rollout: Rollout, grade: Grade | None) -> Label:
    if grade is None or rollout.task is None:  # a failed rollout has no reply, so it is no claim and never poison
        return replace(admit(isinstance(parse_reply(rollout.reply), Answer), []), reason=rollout.error or "")
    if grade.metrics["no_answer"]:
        return replace(admit(False, []), reason=grade.reasons[0])
    stance = _stance(rollout.task, grade)
    detail = "exactly right and fully grounded" if stance == Stance.ATTESTED else "; ".join(grade.reasons)
    label = admit(True, [Readback("solver", stance, Accountability.OS_RECORDED, detail)])
    if label.accept and (grade.metrics.get("judge_removed") or grade.metrics.get("judge_error")):
        return replace(label, verdict=Verdict.ABSTAIN, reason="; ".join(grade.reasons))
    return label


def _stance(task: Task, grade: Grade) -> Stance:
    metrics = grade.metrics
    if metrics["exactly_right"] and metrics["grounding"] == 1 and metrics["reward_format"]:
        is_untidy = metrics["truncated"] or grade.padded or is_dump(grade.known or task, grade.quoted)
        return Stance.NO_SIGNAL if is_untidy else Stance.ATTESTED
    # An item or conclusion that the grader could not read may be an honest wording, so it refutes nothing.
    over_asked = grade.asked - grade.unresolved > len(grade.hits)
    missed = len(grade.needed) > len(grade.hits) + grade.unresolved
    wrong_stance = not metrics["conclusion_correct"] and grade.position is not Position.UNCLEAR
    refuted = over_asked or missed or wrong_stance or metrics["invented_quote"]
    return Stance.REFUTED if refuted else Stance.NO_SIGNAL
