"""The mean reward of one file, and all that must be said beside it. Every command prints these same sentences."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from market_structure_missing_facts.grading.grade import INTERVIEW_METRICS, RECALL, WEIGHTS, Grade
from market_structure_missing_facts.results.reading import Rollout, judge_cause

_APART = {"failed": "Failed rollouts", "unknown_task": "Unknown tasks", "broken": "Broken lines"}
_PARTICULARS = re.compile(r"[\w-]*\d[\w-]*")
"""Token counts and request ids, in which two messages about one cause differ."""
_STATUS = re.compile(r"\b(?:HTTP|upstream|code:) (\d{3})\b")


class Causes:
    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._examples: dict[str, str] = {}

    def __len__(self) -> int:
        return self._counts.total()

    def add(self, cause: str) -> None:
        kind = "".join(_STATUS.findall(cause)) + _PARTICULARS.sub("", cause)
        self._counts[kind] += 1
        self._examples.setdefault(kind, cause)

    def commonest(self) -> str:
        [(kind, count)] = self._counts.most_common(1)
        return f"Commonest cause ({count:,}): {self._examples[kind]}"


@dataclass
class Tally:
    scored: int = 0
    reward: float = 0.0
    apart: defaultdict[str, Causes] = field(default_factory=lambda: defaultdict(Causes))
    """Lines that are in no figure, by status."""
    for_the_judge: int = 0
    """Replies with recall credit for a judge to confirm, or on which one failed."""
    unjudged: Causes = field(default_factory=Causes)
    unconfirmed_reward: float = 0.0
    """The most that the judge could have removed from the replies on which it failed."""
    interviews: int = 0
    spent: Counter[str] = field(default_factory=Counter)
    """Their turns and questions."""

    def add(self, rollout: Rollout, grade: Grade | None) -> None:
        if grade is None:
            self.apart[rollout.status].add(rollout.error or "")
            return
        self.scored += 1
        self.reward += grade.reward
        if rollout.task and rollout.task.mode == "interview":
            self.interviews += 1
            self.spent.update({name: int(grade.metrics[name]) for name in INTERVIEW_METRICS})
        credit = grade.metrics.get("recall_pre_gate", grade.metrics[RECALL]) if grade.hits else 0.0
        judge_failed = bool(grade.metrics.get("judge_error"))
        self.for_the_judge += bool(credit) or judge_failed
        if judge_failed:
            self.unjudged.add(judge_cause(grade.reasons) or "")
            self.unconfirmed_reward += WEIGHTS[RECALL] * credit

    @property
    def set_apart(self) -> int:
        return sum(map(len, self.apart.values()))

    @property
    def is_usable(self) -> bool:
        """A failed rollout is a fact about the run. A broken or unknown line is a fault in what we were given."""
        return bool(self.scored) and not (self.apart["broken"] or self.apart["unknown_task"])

    def headline(self) -> str:
        apart = f"Set apart: {self.set_apart:,} of {self.scored + self.set_apart:,}."
        if not self.scored:
            return f"No rollout could be scored. {apart}"
        return f"Scored {self.scored:,} replies, mean reward {self.reward / self.scored:.3f}. {apart}"

    def effort(self) -> str:
        turns, questions = (self.spent[name] / self.interviews for name in INTERVIEW_METRICS)
        return f"An interview took {turns:.2f} turns and {questions:.2f} questions on average."

    def warnings(self) -> list[str]:
        lines = [
            f"{title}: {len(causes):,}, in no figure. {causes.commonest()}"
            for status, title in _APART.items()
            if (causes := self.apart[status])
        ]
        if self.unjudged:
            lowest = (self.reward - self.unconfirmed_reward) / self.scored
            lines += [
                f"WARNING: the judge failed on {len(self.unjudged):,} of the {self.for_the_judge:,} replies that it "
                f"had to check. They count with their unjudged grade, so the judged reward could be as low as "
                f"{lowest:.3f}.",
                f"Judge errors: {len(self.unjudged):,}. {self.unjudged.commonest()}",
            ]
        return lines
