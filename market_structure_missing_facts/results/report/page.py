"""Runs as one HTML page with no script and no outside request. The templates escape all that they are given."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from market_structure_missing_facts.grading.parsing import parse_reply
from market_structure_missing_facts.interview.dialogue import replay
from market_structure_missing_facts.model.task import Task
from market_structure_missing_facts.results.report import summary
from market_structure_missing_facts.results.report.charts import CHARTS
from market_structure_missing_facts.results.report.failures import Failure, Place
from market_structure_missing_facts.results.report.interviews import shown_turns
from market_structure_missing_facts.results.report.layout import Layout, lay_out
from market_structure_missing_facts.writing.explanation import explain

SHOWN_REPLY = 3000
SHOWN_ANSWER = 2000
"""Characters of each part of the graded answer."""
SHOWN_TASK = 24_000
"""Characters of a rule, and of a scenario."""


class Case(NamedTuple):
    """A task is printed once, with the failure of each run on it."""

    task: Task
    failures: list[tuple[summary.Standing, Failure]]


def render_page(ranked: Sequence[summary.Standing], notice: str = "") -> str:
    environment = Environment(
        loader=PackageLoader(__package__, "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        summary=summary,
        explain=explain,
        parse_reply=parse_reply,
        turns_of=lambda failure: shown_turns(replay(failure.task, failure.replies, failure.truncated)),
        marked=_marked,
        listed=_listed,
        start_of=_start_of,
        end_of=_end_of,
        SHOWN_TASK=SHOWN_TASK,
    )
    layout = lay_out(ranked)
    failures, cases = _shown(layout)
    return environment.get_template("page.html.j2").render(
        ranked=ranked, notice=notice, charts=CHARTS, layout=layout, failures=failures, cases=cases
    )


def _shown(layout: Layout) -> tuple[dict[tuple[int, Place], Failure], list[Case]]:
    standings = {standing.rank: standing for standing in layout.charted}
    failures: dict[tuple[int, Place], Failure] = {}
    cases: dict[str, Case] = {}
    for rank, place in sorted({(rank, place) for (rank, _), places in layout.links.items() for place in places}):
        failure = standings[rank].run.failures.at(place)
        case = cases.setdefault(failure.task.id, Case(failure.task, []))
        failures[rank, place] = failure = failure._replace(task=case.task)
        case.failures.append((standings[rank], failure))
    return failures, list(cases.values())


def _marked(case: Case) -> Iterator[tuple[str, str]]:
    """The scenario in pieces, each with the anchors of the failures that quote it, and "filler" if it is that."""
    scenario, position = _start_of(case.task.scenario, SHOWN_TASK), 0
    statements = case.task.statements
    quoters: dict[tuple[int, int], list[str]] = {}
    for standing, failure in case.failures:
        # An interview's later statements are the client's, which are shown with its turns.
        for statement in (statements[at] for at in failure.grade.quoted if at < len(statements)):
            marks = quoters.setdefault((statement.start, statement.end), ["filler"] if statement.fact is None else [])
            marks.append(f"f{standing.rank}-{failure.line}")
    for (start, end), marks in sorted(quoters.items()):
        if position <= start and end <= SHOWN_TASK:
            yield scenario[position:start], ""
            yield scenario[start:end], " ".join(marks)
            position = end
    yield scenario[position:], ""


def _listed(items: Iterable[str]) -> str:
    return _start_of("".join(f"\n- {item.strip()}" for item in items))


def _start_of(text: str, length: int = SHOWN_ANSWER) -> str:
    cut = len(text) - length
    return f"{text[:length]}\n[{cut:,} more characters left out]" if cut > 0 else text


def _end_of(reply: str) -> str:
    cut = len(reply) - SHOWN_REPLY
    return f"[{cut:,} earlier characters left out]\n{reply[cut:]}" if cut > 0 else reply or "[empty]"
