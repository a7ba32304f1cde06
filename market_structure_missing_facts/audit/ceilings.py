"""Every policy through the real grader, against its ceiling. A ceiling is never raised to make a dataset pass."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from market_structure_missing_facts.audit.blind import RECITAL, blind_policies
from market_structure_missing_facts.audit.exploits import PARAGRAPH_COUNTS, SHORTCUTS, rewards_of
from market_structure_missing_facts.audit.learned import most_often_needed, stance_aucs, surface_policy
from market_structure_missing_facts.audit.skills import HALF_SKILLS, MISREAD_RATES, misreading
from market_structure_missing_facts.audit.view import View
from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.grading.grade import grade_reply
from market_structure_missing_facts.model.task import Task
from market_structure_missing_facts.results.intervals import estimate
from market_structure_missing_facts.writing.reference import reference_reply

BLIND_CEILING = 0.16
READING_CEILING = 0.40
LEARNED_CEILING = 0.45
AUC_RANGE = (0.45, 0.55)


@dataclass(frozen=True)
class Finding:
    group: str
    name: str
    score: float
    limit: str
    passed: bool | None
    """None for a figure that has no limit."""
    detail: str = ""


def is_varied(tasks: Sequence[Task]) -> bool:
    """Whether some rules are new to a model that saw the training tasks. A fixed rule can simply be memorised."""
    return any(task.unseen or task.composed for task in tasks)


def audit(train: Sequence[Task], test: Sequence[Task]) -> Iterator[Finding]:
    if len(train) < 64 or len(test) < 64:
        raise InputError("the audit needs at least 64 tasks to learn from and 64 to score")
    views = [View(task) for task in test]

    def limited(finding: Finding) -> Finding:
        exempt = not is_varied(test) and finding.name in (RECITAL, *PARAGRAPH_COUNTS)
        return replace(finding, limit="", passed=None) if exempt else finding

    worst = min(grade_reply(task, reference_reply(task)).reward for task in test)
    yield Finding("reference", "reference answer (its worst task)", worst, "= 1", worst == 1)
    share = fmean([task.all_present for task in test])
    yield Finding("reference", "share of tasks whose facts suffice", share, "0.45 to 0.55", 0.45 <= share <= 0.55)

    for name, policy in blind_policies(train).items():
        score = fmean(rewards_of(policy, test, views))
        yield limited(Finding("never sees the scenario", name, score, f"<= {BLIND_CEILING}", score <= BLIND_CEILING))
    for name, policy in (SHORTCUTS | {"ask for the most often needed fact": most_often_needed(train)}).items():
        yield limited(_sliced(name, test, rewards_of(policy, test, views)))
    if len({task.all_present for task in train}) == len({task.all_present for task in test}) == 2:
        yield from _learned(train, test)
    else:
        yield Finding("learned on train", "both stances to learn from", 0, "= 1", False)

    previous = float("inf")
    for rate in MISREAD_RATES:
        score = fmean(rewards_of(misreading(rate), test, views))
        passed, limit = (score < previous, "< the row above") if rate else (score == 1, "= 1")
        yield Finding("applies the rule", f"solver that misreads {rate:.0%} of facts", score, limit, passed)
        previous = score
    for name, policy in HALF_SKILLS.items():
        yield Finding("applies the rule", name, fmean(rewards_of(policy, test, views)), "", None)


def _sliced(name: str, test: Sequence[Task], rewards: list[float]) -> Finding:
    """The mean must be under the ceiling, and no slice may be over it by more than sampling error."""
    slices: dict[str, list[tuple[str, float]]] = {}
    for task, reward in zip(test, rewards, strict=True):
        for key in (f"level {task.level}", "composed" if task.composed else "written"):
            slices.setdefault(key, []).append((task.family, reward))
    means = {key: fmean([reward for _, reward in samples]) for key, samples in slices.items()}
    above = (estimate(slices[key], confidence=0.99) for key, mean in means.items() if mean > READING_CEILING)
    passed = fmean(rewards) <= READING_CEILING and all(found and found.low <= READING_CEILING for found in above)
    highest = max(means, key=means.__getitem__)
    detail = f"{highest}: {means[highest]:.3f}"
    return Finding("never applies the rule", name, fmean(rewards), f"<= {READING_CEILING:.2f}", passed, detail)


def _learned(train: Sequence[Task], test: Sequence[Task]) -> Iterator[Finding]:
    group = "learned on train"
    unseen, composed = [task for task in test if task.unseen], [task for task in test if task.composed]
    binding = is_varied(test)
    scope = "unseen rules" if unseen else "composed rules" if composed else "no rule is held out or composed"
    tasks = unseen or composed or test
    views = [View(task) for task in tasks]
    for name, nested in (("boosted trees", False), ("boosted trees that also follow sub-paragraphs", True)):
        rewards = rewards_of(surface_policy(train, views, nested), tasks, views)
        written = [reward for task, reward in zip(tasks, rewards, strict=True) if not task.composed]
        score, detail = fmean(rewards), f"{scope}; written: {fmean(written):.3f}" if unseen and written else scope
        limit, passed = (f"<= {LEARNED_CEILING}", score <= LEARNED_CEILING) if binding and not nested else ("", None)
        yield Finding(group, name, score, limit, passed, detail)
    low, high = AUC_RANGE
    for name, auc in stance_aucs(train, test if unseen else tasks).items():
        limit, passed = (f"{low} to {high}", low <= auc <= high) if binding else ("", None)
        yield Finding(group, f"AUC for all_present, by {name}", auc, limit, passed, "" if unseen else scope)
