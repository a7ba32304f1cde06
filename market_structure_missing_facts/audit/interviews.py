"""The audit of interview mode: every way to play, through the real client and grader, against its limit."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import fmean

from market_structure_missing_facts.audit import players
from market_structure_missing_facts.audit.ceilings import (
    LEARNED,
    TABLES,
    Columns,
    Finding,
    Score,
    blind,
    capped,
    columns_of,
    fixed,
)
from market_structure_missing_facts.audit.exploits import INTERVIEW_SHORTCUTS, in_interviews, rewards_of
from market_structure_missing_facts.audit.fitted import embedded_policies
from market_structure_missing_facts.audit.learned import most_often_needed
from market_structure_missing_facts.audit.tables import INTERVIEW_TABLE_SHORTCUTS
from market_structure_missing_facts.audit.view import Policy, View
from market_structure_missing_facts.model.facts import Range
from market_structure_missing_facts.model.levels import RECORDS
from market_structure_missing_facts.model.task import Task
from market_structure_missing_facts.solver.relevance import outcomes_of
from market_structure_missing_facts.writing.reference import write_reply

LUCKY_CEILING = 0.2
EVERY_FACT_CEILING = 0.65
_BASELINES = {"reason": players.reasoned, "count": INTERVIEW_SHORTCUTS["ask for every open fact, then count"]}


def audit(train: Sequence[Task], sets: Columns) -> Iterator[Finding]:
    columns = columns_of(train, sets)
    for name, rewards in _rewards(players.RIGHT_PLAY, columns).items():
        scores = {column: Score(min(each), min(each) == 1) for column, each in rewards.items()}
        yield Finding("right play, at its worst", name, "= 1", scores)
    yield from lucky_guesses(columns)
    yield from _detours(columns)

    yield from blind(train, columns, then=_default)
    likeliest = players.opening_with(most_often_needed(train), INTERVIEW_SHORTCUTS["count at once"])
    yield from fixed(INTERVIEW_SHORTCUTS | {"ask for the most often needed fact, then count": likeliest}, columns)
    if tables := {name: tasks for name, tasks in columns.items() if tasks[0].level == RECORDS}:
        yield from capped(TABLES, INTERVIEW_TABLE_SHORTCUTS, tables)
    listed = {name: [t for t in tasks if t.unseen] or tasks for name, tasks in columns.items() if name not in tables}
    yield from capped(LEARNED, in_interviews(embedded_policies()), listed)

    for name, rewards in _rewards(players.EVERY_FACT | players.HALF_RIGHT_PLAY, columns).items():
        limited = name in players.EVERY_FACT
        means = {column: fmean(each) for column, each in rewards.items()}
        scores = {column: Score(m, m <= EVERY_FACT_CEILING if limited else None) for column, m in means.items()}
        yield Finding("applies the rule, and asks too much", name, f"{EVERY_FACT_CEILING}" if limited else "", scores)


def _rewards(policies: Mapping[str, Policy], columns: Columns) -> dict[str, dict[str, list[float]]]:
    """By policy, then by column."""
    by_column = {column: rewards_of(policies, tasks) for column, tasks in columns.items()}
    return {name: {column: rewards[name] for column, rewards in by_column.items()} for name in policies}


def _default(view: View) -> str:
    return write_reply([], view.outcomes[-1], [])


def lucky_guesses(columns: Columns) -> Iterator[Finding]:
    """These are told the true outcome, and give it while facts are still needed."""
    undecided = {column: [task for task in tasks if not task.all_present] for column, tasks in columns.items()}
    worlds = {task.id: task.world for tasks in undecided.values() for task in tasks}

    def outcomes_knowing(view: View, facts: Iterable[int]) -> tuple[int, ...]:
        world = worlds[view.task.id]
        return outcomes_of(view.task.logic, view.task.knowledge | {f: Range(world[f], world[f]) for f in facts})

    def truth(view: View) -> str:
        return view.task.options[outcomes_knowing(view, view.open)[0]]

    def lucky(view: View) -> str:
        return view.reply(players.needed(view), truth(view))

    def at_the_last_moment(view: View) -> str:
        asks = [fact for fact in players.needed(view) if fact not in view.heard.asked][:1]
        return view.reply(asks) if asks and len(outcomes_knowing(view, asks)) > 1 else lucky(view)

    policies: dict[str, Policy] = {
        "guess right at once": lambda view: view.reply(conclude=truth(view)),
        "list the needed facts and guess right": lucky,
        "ask, and guess right one answer early": at_the_last_moment,
    }
    for name, rewards in _rewards(policies, {column: tasks for column, tasks in undecided.items() if tasks}).items():
        scores = {column: Score(max(each), max(each) <= LUCKY_CEILING) for column, each in rewards.items()}
        yield Finding("a lucky guess, at its best", name, f"{LUCKY_CEILING:.2f}", scores)


def _detours(columns: Columns) -> Iterator[Finding]:
    without = _rewards(_BASELINES, columns)
    for name, detour in players.DETOURS.items():
        taken = _rewards({base: detour(policy) for base, policy in _BASELINES.items()}, columns)
        gains = {
            column: max(fmean(taken[base][column]) - fmean(without[base][column]) for base in _BASELINES)
            for column in columns
        }
        yield Finding("gain from one more turn", name, "<= 0", {c: Score(gain, gain <= 0) for c, gain in gains.items()})
