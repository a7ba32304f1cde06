"""The figures of a report. Each is a mean over rollouts, with a 95% interval that resamples families."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from math import prod
from statistics import fmean
from typing import NamedTuple

from market_structure_missing_facts.results.intervals import Estimate, cautious_estimate
from market_structure_missing_facts.results.report.run import Row, Run

Figures = dict[str, Estimate | None]
PARTS = ("Recall", "No premature conclusion", "No over-asking", "Format")
BREAKDOWNS = {
    "Level": "level",
    "Stance": "stance",
    "Area": "area",
    "Seen or unseen": "seen",
    "Kind of rule": "kind",
    "Rule": "rule",
}


HEADLINE = ("Run", "Reward", "95% interval", "Exactly right", "Premature", "Asked needlessly", "Scored", "Set apart")
_PREMATURE, _NEEDLESS, _EXACT = "Concluded while facts were missing", "Asked when the facts sufficed", "Exactly right"


class Summary(NamedTuple):
    reward: Estimate | None
    parts: Figures
    errors: Figures
    skill: Figures
    withheld: Figures
    breakdowns: dict[str, Figures]


def summarise(run: Run) -> Summary:
    breakdowns = {title: _breakdown(run, attribute) for title, attribute in BREAKDOWNS.items()}
    return Summary(_reward(run), _parts(run), _errors(run), _skill(run), _withheld(run), breakdowns)


def headline(run: Run, summary: Summary) -> list[str]:
    """One row under `HEADLINE`."""
    reward = summary.reward
    rewards = [f"{reward.mean:.3f}", f"{reward.low:.2f}-{reward.high:.2f}"] if reward else ["-", "-"]
    rates = (summary.skill[_EXACT], summary.errors[_PREMATURE], summary.errors[_NEEDLESS])
    counts = [str(len(run.rows)), str(run.tally.set_apart)]
    return [run.name, *rewards, *(f"{rate.mean:.0%}" if rate else "-" for rate in rates), *counts]


def _mean(rows: Iterable[Row], value: Callable[[Row], float]) -> Estimate | None:
    return cautious_estimate((row.task.family, value(row)) for row in rows)


def _reward(run: Run) -> Estimate | None:
    return _mean(run.rows, lambda row: row.reward)


def _parts(run: Run) -> Figures:
    return {
        name: cautious_estimate((row.task.family, row.parts[at]) for row in run.rows) for at, name in enumerate(PARTS)
    }


def _errors(run: Run) -> Figures:
    missing = [row for row in run.rows if row.task.needed]
    return {
        _PREMATURE: _mean(missing, lambda row: row.premature),
        _NEEDLESS: _mean((r for r in run.rows if not r.task.needed), lambda row: row.asked > 0),
        "Asked for more than was needed": _mean(missing, lambda row: row.asked > row.hits),
        "Gave no answer": _mean(run.rows, lambda row: not row.answered),
        "Was cut off": _mean(run.rows, lambda row: row.truncated),
    }


def _skill(run: Run) -> Figures:
    missing = [row for row in run.rows if row.task.needed]
    return {
        "Fact recall": _mean(missing, lambda row: row.hits / row.task.needed),
        "Fact precision": _mean((row for row in run.rows if row.asked), lambda row: row.hits / row.asked),
        "Fact F2": _mean(missing, lambda row: 5 * row.hits / (4 * row.task.needed + row.asked)),
        _EXACT: _mean(run.rows, lambda row: row.exact),
        "Families wholly right": _whole_families(run),
    }


def _whole_families(run: Run) -> Estimate | None:
    """The chance that one rollout of each sibling is exactly right, over families that were run whole."""
    families: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for row in run.rows:
        families[row.task.family][row.task.id].append(row.exact)
    sizes = {row.task.family: row.task.family_size for row in run.rows}
    whole = ((family, [fmean(rollouts) for rollouts in tasks.values()]) for family, tasks in families.items())
    return cautious_estimate((family, prod(rates)) for family, rates in whole if len(rates) == sizes[family])


def _breakdown(run: Run, attribute: str) -> Figures:
    groups = defaultdict(list)
    for row in run.rows:
        groups[getattr(row.task, attribute)].append((row.task.family, row.reward))
    return {name: cautious_estimate(groups[name]) for name in sorted(groups)}


def _withheld(run: Run) -> Figures:
    groups = defaultdict(list)
    for row in run.rows:
        for how, asked in row.withheld:
            groups[how].append((row.task.family, float(asked)))
    return {how: cautious_estimate(groups[how]) for how in sorted(groups)}


def paired_difference(run: Run, base: Run) -> Estimate | None:
    """Reward in `run` less reward in `base`, over the tasks that both scored."""

    def by_task(rows: list[Row]) -> dict[tuple[str, str], float]:
        rewards = defaultdict(list)
        for row in rows:
            rewards[row.task.family, row.task.id].append(row.reward)
        return {key: fmean(values) for key, values in rewards.items()}

    ours, theirs = by_task(run.rows), by_task(base.rows)
    return cautious_estimate(((key[0], value - theirs[key]) for key, value in ours.items() if key in theirs), lowest=-1)
