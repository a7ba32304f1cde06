"""The charts of a report, and what one graded reply adds to each. A row is a mean over the replies that reach it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from market_structure_missing_facts.grading.grade import WEIGHTS, Grade
from market_structure_missing_facts.model.task import Task
from market_structure_missing_facts.writing.explanation import WITHHELD


class Chart(NamedTuple):
    title: str
    note: str = ""
    counts_faults: bool = False
    """Whether a high value is the weak one."""

    def is_failure(self, value: float) -> bool:
        return value > 0 if self.counts_faults else value < 1


class Row(NamedTuple):
    chart: str
    name: str


CHARTS = {
    "parts": Chart(
        "The four rewards",
        "Recall: the share of needed facts asked for. No premature conclusion: holding back while facts are missing, "
        "paid by how well the asks fit. No over-asking: the share of asks that were needed. When the facts suffice, "
        "all three go to the right conclusion with no ask. Each is worth 2/7, and is scaled by the quality of the "
        "quoted evidence. Format, worth 1/7: one well-formed JSON answer.",
    ),
    "errors": Chart("Concluding too soon, or asking too much", "Shares of replies. Lower is better.", True),
    "skill": Chart(
        "Finding the facts",
        "Evidence is not counted here. Recall and F2 cover tasks with missing facts, precision covers replies that "
        "ask, and a family counts only if all of its tasks were run.",
    ),
    "withheld": Chart("Recall, by how the fact was withheld"),
    "reasons": Chart("Why points were lost", "The share of replies that were given each reason.", True),
    "level": Chart("Reward by level"),
    "stance": Chart("Reward by stance"),
    "seen": Chart("Reward by seen or unseen"),
    "kind": Chart(
        "Reward by kind of rule",
        "A written rule is one fixed text, which a model can memorise. A composed rule is drawn afresh for each "
        "family from a topic's facts, so it has to be read.",
    ),
    "rule_style": Chart("Reward by rule style", "Whether the rule is laid out as an outline, or runs on as prose."),
    "cue": Chart("Reward by cue", "How plainly the instructions say to look for gaps."),
    "area": Chart("Reward by area"),
    "rule": Chart("Reward by rule"),
}
_BREAKDOWNS: dict[str, Callable[[Task], str]] = {
    "level": lambda task: f"level {task.level}",
    "stance": lambda task: "facts suffice" if task.all_present else "facts are missing",
    "seen": lambda task: "unseen: held out of train" if task.unseen else "seen: rule is in train",
    "kind": lambda task: "composed" if task.composed else "written",
    "rule_style": lambda task: task.rule_style,
    "cue": lambda task: task.cue,
    "area": lambda task: task.area,
    "rule": lambda task: task.rule_id,
}
_PARTS = [Row("parts", name) for name in ("Recall", "No premature conclusion", "No over-asking", "Format")]
PREMATURE = Row("errors", "Concluded while facts were missing")
NEEDLESS = Row("errors", "Asked when the facts sufficed")
CUT_OFF = Row("errors", "Was cut off")
EXACT = Row("skill", "Exactly right")
WHOLE_FAMILIES = Row("skill", "Families wholly right")


def measures(task: Task, grade: Grade) -> Iterator[tuple[Row, float]]:
    """A reason's row is given only by the replies that have it."""
    metrics, needed, hits = grade.metrics, len(grade.needed), len(grade.hits)
    yield from zip(_PARTS, (metrics[name] for name in WEIGHTS), strict=True)
    if needed:
        yield PREMATURE, metrics["premature_conclusion"]
        yield Row("errors", "Asked for more than was needed"), grade.asked > hits
        yield Row("skill", "Fact recall"), hits / needed
        yield Row("skill", "Fact F2"), 5 * hits / (4 * needed + grade.asked)
    else:
        yield NEEDLESS, grade.asked > 0
    if grade.asked:
        yield Row("skill", "Fact precision"), hits / grade.asked
    yield Row("errors", "Gave no answer"), metrics["no_answer"]
    yield CUT_OFF, metrics["truncated"]
    yield EXACT, metrics["exactly_right"]
    found = dict(grade.hits)
    for fact, how in task.open_facts:
        if fact in grade.needed:
            yield Row("withheld", WITHHELD[how]), fact in found
    for code in dict.fromkeys(reason.partition(":")[0] for reason in grade.reasons):
        if code != "judge_error":  # it costs no points
            yield Row("reasons", code), 1
    reward = grade.reward
    for chart, group_of in _BREAKDOWNS.items():
        yield Row(chart, group_of(task)), reward
