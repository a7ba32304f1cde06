"""Commands that read saved rollouts. A bad line is named and gives status 1, and then no older file is replaced."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter
from pydantic_core import to_json

from market_structure_missing_facts.catalog.lookup import TaskIndex
from market_structure_missing_facts.cli.terminal import CommandFailed, print_table, tracked, warn
from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.files import STDOUT, holds_data, is_stream, keep_inputs, replacing, replacing_all
from market_structure_missing_facts.grading.grader import Grader
from market_structure_missing_facts.keys import Redactor, default_keys
from market_structure_missing_facts.options import JudgeOptions
from market_structure_missing_facts.results.reading import RESULT_FILES, Rollout, read_rollouts, results_file
from market_structure_missing_facts.results.regrading import Graded, grade_rollouts, scored_line
from market_structure_missing_facts.results.tally import Tally

Results = Annotated[
    Path, Parameter(help='A results file or folder of vf-eval, or lines of {"id": ..., "completion": ...}.')
]
Out = Annotated[Path, Parameter(help="The file to write, or - for standard output.", allow_leading_hyphen=True)]
Json = Annotated[
    Path | None, Parameter(help="Also write the summary as JSON, or - to print it.", allow_leading_hyphen=True)
]
Tasks = Annotated[Path | None, Parameter(help="A file from `generate`, for ids that are not in the built-in splits.")]
Judge = Annotated[JudgeOptions | None, Parameter(name="*", group="Judge")]
Role = Annotated[bool, Parameter(help="Whether the model had a system message, where a line records no prompt.")]
_NAMED_LINES = 20


def score(file: Results, /, *, out: Out, tasks: Tasks = None, judge: Judge = None) -> int:
    keep_inputs([out], [results_file(file), tasks])
    tally = Tally()
    with replacing(out) as scored:
        for rollout, grade in _counted(_graded(file, TaskIndex(tasks), judge), tally):
            scored.write(to_json(scored_line(rollout, grade)) + b"\n")
        _say(tally)
        status = _status([tally], [out])
    warn(f"Wrote {out}")
    return status


def admit(file: Results, /, *, out: Path, tasks: Tasks = None, system_role: Role = True, judge: Judge = None) -> int:
    from market_structure_missing_facts.results.admission.export import FILES, is_skewed_by_the_judge, write_admission

    if out == STDOUT:
        raise InputError("admit writes four files, so --out must name a folder")
    paths = [out / name for name in FILES]
    keep_inputs(paths, [results_file(file), tasks])
    tally = Tally()
    with replacing_all(paths) as files:
        summary = write_admission(_counted(_graded(file, TaskIndex(tasks), judge), tally), files, system_role)
        _say(tally)
        if is_skewed_by_the_judge(tally):
            raise CommandFailed(
                "Nothing was written: without the replies that the judge failed on, the set would teach a model to "
                "conclude. Run again with a working --judge-model, or with --no-judge-gate to admit without a judge."
            )
        status = _status([tally], paths)
    for name, value in summary.items():
        print(f"{name:22}{value:.3f}" if isinstance(value, float) else f"{name:22}{'-' if value is None else value}")
    print(f"Wrote {', '.join(FILES)} to {out}")
    return status


def report(*files: Results, out: Out, json: Json = None, tasks: Tasks = None) -> int:
    if not files:
        raise InputError("name at least one results file")
    if json and json.resolve() == out.resolve():
        raise InputError("--out and --json must name different files")
    keep_inputs(filter(None, [out, json]), [*map(results_file, files), tasks])
    names = [
        next(part for part in reversed(path.resolve().parts) if part not in ("run", *RESULT_FILES)) for path in files
    ]
    distinct = len(set(names)) == len(names)
    return write_report(
        [(name if distinct else str(path), path) for name, path in zip(names, files, strict=True)], out, json, tasks
    )


def write_report(
    named: list[tuple[str, Path]], out: Path, json: Path | None, tasks: Path | None = None, notice: str = ""
) -> int:
    from market_structure_missing_facts.audit.bar import Bar
    from market_structure_missing_facts.results.report import summary
    from market_structure_missing_facts.results.report.page import render_page
    from market_structure_missing_facts.results.report.run import collect

    index, bar = TaskIndex(tasks), Bar()
    ranked = summary.standings(collect(name, _graded(path, index), bar.best_shortcut) for name, path in named)
    runs = [standing.run for standing in ranked]
    outputs = [out, json] if json else [out]
    terminal = sys.stderr if any(map(is_stream, outputs)) else sys.stdout
    print_table(summary.HEADLINE, map(summary.headline, runs), terminal)
    if notice:
        warn(notice)
    for run in runs:
        if run.tally.warnings():
            _say(run.tally, f"{run.name}: ")
        if run.shortcut:
            print(f"{run.name} is {run.shortcut.verdict}.\n  {summary.against_shortcut(run)}", file=terminal)
        if run.tally.interviews:
            print(f"  {run.tally.effort()}", file=terminal)
    if best := summary.best_run(ranked):
        print(best, file=terminal)
    status = _status([run.tally for run in runs], outputs)
    with replacing_all(outputs) as files:
        files[0].write(render_page(ranked, notice).encode())
        if json:
            files[1].write(to_json(summary.as_json(ranked, notice), indent=2) + b"\n")
    if json:
        print(f"Summary: {json}", file=terminal)
    print(f"Report: {out}", file=terminal)
    return status


def _graded(path: Path, index: TaskIndex, judge: JudgeOptions | None = None) -> Iterator[Graded]:
    judge = judge or JudgeOptions()
    rollouts = _rollouts(path, index)
    if not judge.judge_gate:
        rollouts = (replace(rollout, judge=None) for rollout in rollouts)
    return tracked(grade_rollouts(rollouts, Grader(judge)), "Grading")


def _rollouts(path: Path, index: TaskIndex) -> Iterator[Rollout]:
    """Names the bad lines. A run that we did not start may have saved a provider's error with the key in it."""
    redactor = Redactor(default_keys())
    counts: Counter[str] = Counter()
    for saved in read_rollouts(path, index):
        rollout = replace(saved, error=redactor.error(saved.error)) if saved.error else saved
        counts[rollout.status] += 1
        if rollout.status in ("broken", "unknown_task") and counts[rollout.status] <= _NAMED_LINES:
            warn(f"{path}: line {rollout.line}: {rollout.error}")
        yield rollout
    if not counts:
        raise InputError(f"{path} holds no rollouts")


def _counted(graded: Iterable[Graded], tally: Tally) -> Iterator[Graded]:
    for rollout, grade in graded:
        tally.add(rollout, grade)
        yield rollout, grade


def _say(tally: Tally, prefix: str = "") -> None:
    warn("\n  ".join([prefix + tally.headline(), *tally.warnings()]))


def _status(tallies: Sequence[Tally], outputs: Sequence[Path]) -> int:
    """A command that fails may write new files, which hold what could be read, but never over older ones."""
    if all(tally.is_usable for tally in tallies):
        return 0
    if older := [str(path) for path in outputs if holds_data(path)]:
        raise CommandFailed(
            f"Nothing was written, so as not to replace {', '.join(older)} with incomplete results. "
            "Fix the cause above, or choose a new --out."
        )
    return 1
