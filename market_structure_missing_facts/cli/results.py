"""Commands that read saved rollouts. A bad line is named, the rest are still used, and the exit status is 1."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from market_structure_missing_facts.catalog.lookup import TaskIndex
from market_structure_missing_facts.cli.terminal import print_table, tracked, warn
from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.files import replacing
from market_structure_missing_facts.grading.grader import Grader
from market_structure_missing_facts.model.task import encode
from market_structure_missing_facts.options import JudgeOptions
from market_structure_missing_facts.results.reading import RESULT_FILES, read_rollouts, results_file
from market_structure_missing_facts.results.regrading import Graded, grade_rollouts, scored_line

Results = Annotated[
    Path, Parameter(help='A results file or folder of vf-eval, or lines of {"id": ..., "completion": ...}.')
]
Tasks = Annotated[Path | None, Parameter(help="A file from `generate`, for ids that are not in the built-in splits.")]
Judge = Annotated[JudgeOptions | None, Parameter(name="*", group="Judge")]
_NAMED_LINES = 20


class _Reader:
    """Grades files, and counts what could not be scored."""

    def __init__(self, tasks: Path | None, judge: JudgeOptions | None = None) -> None:
        self._index, self._grader = TaskIndex(tasks), Grader(judge or JudgeOptions())
        self.counts: Counter[str] = Counter()

    def graded(self, path: Path) -> Iterator[Graded]:
        empty = True
        for rollout, grade in tracked(grade_rollouts(read_rollouts(path, self._index), self._grader), "Grading"):
            empty = False
            self.counts[rollout.status] += 1
            if grade and grade.metrics.get("judge_error"):
                self.counts["judge_error"] += 1
            if rollout.status in ("broken", "unknown_task") and self.counts[rollout.status] <= _NAMED_LINES:
                warn(f"{path}: line {rollout.line}: {rollout.error}")
            yield rollout, grade
        if empty:
            raise InputError(f"{path} holds no rollouts")

    def status(self) -> int:
        words = {
            "failed": "Failed rollouts",
            "judge_error": "Judge errors",
            "unknown_task": "Unknown tasks",
            "broken": "Broken lines",
        }
        for cause, text in words.items():
            if self.counts[cause]:
                warn(f"{text}: {self.counts[cause]:,}")
        return int(bool(self.counts["broken"] or self.counts["unknown_task"] or not self.counts["scored"]))


def _keep_inputs(outputs: list[Path], *inputs: Path | None) -> None:
    for out in outputs:
        if out.exists() and any(path and results_file(path).samefile(out) for path in inputs):
            raise InputError(f"{out} is also an input, and would be overwritten. Choose another --out")


def score(file: Results, /, *, out: Path, tasks: Tasks = None, judge: Judge = None) -> int:
    _keep_inputs([out], file, tasks)
    reader, total = _Reader(tasks, judge), 0.0
    with replacing(out) as scored:
        for rollout, grade in reader.graded(file):
            scored.write(encode(scored_line(rollout, grade)) + b"\n")
            total += grade.reward if grade else 0
    if count := reader.counts["scored"]:
        warn(f"Scored {count:,} replies, mean reward {total / count:.3f}. Wrote {out}")
    return reader.status()


def admit(file: Results, /, *, out: Path, tasks: Tasks = None, judge: Judge = None) -> int:
    from market_structure_missing_facts.results.admission.export import FILES, write_admission

    _keep_inputs([out / name for name in FILES], file, tasks)
    reader = _Reader(tasks, judge)
    for name, value in write_admission(reader.graded(file), out).items():
        print(f"{name:22}{value:.3f}" if isinstance(value, float) else f"{name:22}{'-' if value is None else value}")
    print(f"Wrote {', '.join(FILES)} to {out}")
    return reader.status()


def report(*files: Results, out: Path, tasks: Tasks = None) -> int:
    if not files:
        raise InputError("name at least one results file")
    _keep_inputs([out], *files, tasks)
    names = [
        next(part for part in reversed(path.resolve().parts) if part not in ("run", *RESULT_FILES)) for path in files
    ]
    distinct = len(set(names)) == len(names)
    return write_report(
        [(name if distinct else str(path), path) for name, path in zip(names, files, strict=True)], out, tasks
    )


def write_report(named: list[tuple[str, Path]], out: Path, tasks: Path | None = None) -> int:
    from market_structure_missing_facts.audit.exploits import best_shortcut
    from market_structure_missing_facts.results.report import summary
    from market_structure_missing_facts.results.report.page import render_page
    from market_structure_missing_facts.results.report.run import collect

    reader = _Reader(tasks)
    runs = [collect(name, reader.graded(path)) for name, path in named]
    shortcut = next((best_shortcut(run.tasks) for run in runs if run.tasks), None)
    figures = [summary.summarise(run) for run in runs]
    with replacing(out) as page:
        page.write(render_page(runs, figures, shortcut).encode())
    print_table(summary.HEADLINE, map(summary.headline, runs, figures))
    if shortcut:
        noisy = " On so few tasks that is partly luck." if max(len(run.tasks) for run in runs) < 128 else ""
        print(f"The best shortcut on these tasks earns {shortcut[1]:.3f} ({shortcut[0]}).{noisy}")
    for run in runs:
        if run.problems and not run.rows:
            warn(f"{run.name}: no rollout could be scored. {run.problems[0]}")
    print(f"Report: {out}")
    return reader.status() or int(not all(run.rows for run in runs))
