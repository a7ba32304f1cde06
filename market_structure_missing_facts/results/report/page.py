"""Runs as one HTML page with no script and no outside request. The template escapes all that it is given."""

from collections.abc import Iterator
from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from market_structure_missing_facts.results.report.run import Run, Sample
from market_structure_missing_facts.results.report.summary import Summary, paired_difference
from market_structure_missing_facts.writing.explanation import explain

SHOWN_REPLY = 6000


def render_page(runs: list[Run], summaries: list[Summary], shortcut: tuple[str, float] | None, notice: str = "") -> str:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    template = environment.from_string(files(__package__).joinpath("page.html.j2").read_text(encoding="utf-8"))
    return template.render(
        runs=runs,
        notice=notice,
        shortcut=shortcut,
        summaries=summaries,
        differences=[(run, paired_difference(run, runs[0])) for run in runs[1:]],
        explain=explain,
        marked=_marked,
        shortened=_shortened,
    )


def _marked(sample: Sample) -> Iterator[tuple[str, str]]:
    """The scenario in pieces, each with its mark: "quoted", "filler" or none."""
    scenario, position = sample.task.scenario, 0
    for statement in (sample.task.statements[at] for at in sample.grade.quoted):
        yield scenario[position : statement.start], ""
        yield scenario[statement.start : statement.end], "filler" if statement.fact is None else "quoted"
        position = statement.end
    yield scenario[position:], ""


def _shortened(reply: str) -> str:
    """The end of a reply is where its answer is."""
    cut = len(reply) - SHOWN_REPLY
    return f"[{cut:,} earlier characters left out]\n{reply[cut:]}" if cut > 0 else reply or "[empty]"
