"""Runs in order of reward, each compared with the next, and what the terminal, the page and the JSON say of them."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from market_structure_missing_facts.results.intervals import Estimate
from market_structure_missing_facts.results.report.charts import CHARTS, CUT_OFF, EXACT, NEEDLESS, PREMATURE
from market_structure_missing_facts.results.report.comparison import paired_difference, verdict_on
from market_structure_missing_facts.results.report.run import Run

_RATES = {"Exactly right": EXACT, "Premature": PREMATURE, "Asked needlessly": NEEDLESS, "Cut off": CUT_OFF}
HEADLINE = ("Run", "Reward", "95% interval", *_RATES, "Scored", "Set apart")


class Standing(NamedTuple):
    rank: int
    run: Run
    below: Run | None
    """The next run that has a reward."""
    lead: Estimate | None


def standings(runs: Iterable[Run]) -> list[Standing]:
    ranked = sorted(runs, key=lambda run: (-round(run.reward.mean, 9) if run.reward else 1, run.name))
    pairs = zip_longest(ranked, [run for run in ranked[1:] if run.reward])
    return [
        Standing(rank, run, below, paired_difference(run.rewards, below.rewards) if below else None)
        for rank, (run, below) in enumerate(pairs, 1)
    ]


def headline(run: Run) -> list[str]:
    """One row under `HEADLINE`."""
    reward = run.reward
    rewards = [f"{reward.mean:.3f}", f"{reward.low:.2f}-{reward.high:.2f}"] if reward else ["-", "-"]
    rates = (f"{run.figures[row].mean:.0%}" if row in run.figures else "-" for row in _RATES.values())
    return [run.name, *rewards, *rates, str(run.tally.scored), str(run.tally.set_apart)]


def best_run(ranked: Sequence[Standing]) -> str:
    """Empty unless two runs have a reward."""
    best = ranked[0]
    if best.below is None:
        return ""
    caveat = f" It {best.run.lost}, so its mean may flatter it." if best.run.lost else ""
    return f"Best run: {best.run.name}. {against_next(best)}{caveat}"


def against_next(standing: Standing) -> str:
    if standing.below is None:
        return ""
    lead = standing.lead
    figures = f"{_signed(lead)} over {lead.samples:,} shared tasks; " if lead else ""
    return f"Against the next, {standing.below.name}: {figures}{verdict_on(lead)}."


def against_shortcut(run: Run) -> str:
    """The figures behind the verdict."""
    if (shortcut := run.shortcut) is None:
        return ""
    answered, all_tasks = shortcut.lead.samples, len(run.rewards)
    tasks = f"its {all_tasks:,} tasks" if answered == all_tasks else f"{answered:,} of its {all_tasks:,} tasks"
    return (
        f"On {tasks} the best shortcut earns {shortcut.reward.mean:.3f} ({shortcut.name}), "
        f"and the paired difference is {_signed(shortcut.lead)}."
    )


def _signed(difference: Estimate) -> str:
    return f"{difference.mean:+.3f} ({difference.low:+.2f} to {difference.high:+.2f})"


def as_json(ranked: Sequence[Standing], notice: str) -> dict[str, object]:
    best = ranked[0].run
    return {"best": best.name if best.reward else None, "notice": notice or None, "runs": list(map(_entry, ranked))}


def _entry(standing: Standing) -> dict[str, object]:
    _, run, below, lead = standing
    shortcut = run.shortcut
    charts: dict[str, dict[str, object]] = {chart: {} for chart in CHARTS}
    for row, figure in sorted(run.figures.items()):
        charts[row.chart][row.name] = _fields(figure)
    return {
        "name": run.name,
        "reward": _fields(run.reward),
        **{title.lower().replace(" ", "_"): _fields(run.figures.get(row)) for title, row in _RATES.items()},
        "scored": run.tally.scored,
        "set_apart": run.tally.set_apart,
        **{name: total / run.tally.interviews for name, total in run.tally.spent.items()},
        "judge_errors": len(run.tally.unjudged),
        "warnings": run.tally.warnings(),
        "shortcut": shortcut
        and {
            "name": shortcut.name,
            "reward": _fields(shortcut.reward),
            "lead": _fields(shortcut.lead),
            "beaten": shortcut.is_beaten,
        },
        "next": below and {"name": below.name, "lead": _fields(lead), "beaten": bool(lead and lead.low > 0)},
        "charts": charts,
    }


def _fields(figure: Estimate | None) -> dict[str, float] | None:
    return figure._asdict() if figure else None
