"""Commands that run the real `vf-eval`, and end with a summary and a report."""

import os
import re
import shlex
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

from cyclopts import Parameter

from market_structure_missing_facts import load_tasks
from market_structure_missing_facts.adapters.passed_flags import check_passed
from market_structure_missing_facts.adapters.relay import redactor_for
from market_structure_missing_facts.adapters.runner import installed_runner
from market_structure_missing_facts.catalog.selection import count_tasks
from market_structure_missing_facts.cli.child import results_under, run_vf_eval
from market_structure_missing_facts.cli.results import Judge, write_report
from market_structure_missing_facts.cli.resuming import reopen, save_settings, settings_of
from market_structure_missing_facts.cli.tasks import Selected, task_options
from market_structure_missing_facts.cli.terminal import INTERRUPTED, progress, warn
from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.files import STDOUT, numbered_lines
from market_structure_missing_facts.grading.grader import Grader
from market_structure_missing_facts.interview.dialogue import play
from market_structure_missing_facts.model.task import BLOCK, Task
from market_structure_missing_facts.options import JudgeOptions, ModelOptions, TaskOptions

Folder = Annotated[Path, Parameter(help="Each run gets a new folder under this one.")]


def evaluate(
    *passed: Annotated[str, Parameter(name="FLAGS", help="More flags for vf-eval, after a bare --.")],
    model: Annotated[ModelOptions, Parameter(name="*", group="Model")],
    split: Annotated[Literal["train", "eval"] | None, Parameter(help="eval, unless --seed is given.")] = None,
    max_examples: Annotated[int, Parameter(alias="-n", help="How many tasks; -1 is the whole split.")] = BLOCK,
    seed: Annotated[int | None, Parameter(help="Run fresh tasks from this seed.")] = None,
    selection: Selected = None,
    out: Folder = Path("outputs"),
    resume: Annotated[Path | None, Parameter(help="A run's folder: run its missing and failed rollouts.")] = None,
    judge: Judge = None,
) -> int:
    split = split or ("eval" if seed is None else "train")
    tasks = task_options(selection, split=split, max_examples=max_examples, seed=seed)
    judge = judge or JudgeOptions()
    Grader(judge)  # bad options fail here, in our words, before the framework starts
    check_passed(passed, installed_runner().classic, redactor_for(model, judge))
    tasks = tasks.model_copy(update={"max_examples": count_tasks(tasks)})
    planned, settings = tasks.max_examples * model.rollouts, settings_of(model, tasks, judge, passed)
    if resume:
        folder = resume
        print(f"Resuming {folder}: {reopen(folder, settings, tasks):,} scored rollouts are kept.")
    else:
        folder = _new_folder(out, model.model)
        save_settings(folder, settings)
    try:
        with progress(model.model, planned) as advance:
            results = run_vf_eval(model, tasks, judge, folder, advance, passed)
    except KeyboardInterrupt:
        warn(f"To continue, repeat the command with --resume {shlex.quote(str(folder))}")
        _report_unfinished(model.model, folder, planned)
        return INTERRUPTED
    print(f"Results: {results}")
    return _report([(model.model, results)], folder)


def _report(named: list[tuple[str, Path]], folder: Path, notice: str = "") -> int:
    return write_report(named, folder / "report.html", folder / "summary.json", notice=notice)


def _report_unfinished(name: str, folder: Path, planned: int) -> None:
    if (results := results_under(folder)) is None:
        warn(f"Interrupted before any rollout finished. The log is in {folder}")
        return
    print(f"Results: {results}")
    finished = sum(1 for _ in numbered_lines(results))
    notice = (
        f"Interrupted: {finished:,} of {planned:,} rollouts finished. They are the quicker ones, so no fair sample."
    )
    _report([(name, results)], folder, notice)


def demo(*, out: Folder = Path("outputs")) -> int:
    from market_structure_missing_facts.audit.blind import SPRAY
    from market_structure_missing_facts.audit.exploits import SHORTCUTS
    from market_structure_missing_facts.audit.server import scripted, serving
    from market_structure_missing_facts.audit.skills import misreading
    from market_structure_missing_facts.audit.view import View
    from market_structure_missing_facts.writing.reference import reference_reply, write_reply

    policies: dict[str, Callable[[Task], str]] = {
        "reference": reference_reply,
        "misreads-15-percent": lambda task: misreading(0.15)(View(task)),
        "asks-every-open-fact": lambda task: SHORTCUTS["ask for every open fact"](View(task)),
        "constant-answer": lambda _: write_reply(SPRAY, None, []),
    }
    tasks = TaskOptions(split="eval", max_examples=2 * BLOCK)
    folder = _new_folder(out, "demo")
    with (
        serving(scripted(load_tasks(**tasks.model_dump()), policies)) as url,
        progress("Running vf-eval", tasks.max_examples * len(policies)) as advance,
        ThreadPoolExecutor(os.cpu_count()) as pool,
    ):

        def run(name: str) -> tuple[str, Path]:
            model = ModelOptions(model=name, base_url=url)
            return name, run_vf_eval(model, tasks, JudgeOptions(), folder / name, advance)

        named = list(pool.map(run, policies))
    _show_interview()
    return _report(named, folder)


def _show_interview() -> None:
    from market_structure_missing_facts.audit.players import RIGHT_PLAY
    from market_structure_missing_facts.audit.view import view_of
    from market_structure_missing_facts.results.report.interviews import summarised

    tasks, policy = load_tasks("eval", mode="interview"), RIGHT_PLAY["ask for one needed fact a turn"]
    played = (play(task, lambda interview: policy(view_of(interview))) for task in tasks)
    interview = next(each for each in played if len(each.turns) > 2 and not each.not_found)
    print(f"One interview (--mode interview). To read its task: missing-facts show {interview.task.id}")
    print(*summarised(interview), sep="\n")


def _new_folder(parent: Path, name: str) -> Path:
    if parent == STDOUT:
        raise InputError("a run writes several files, so --out must name a folder")
    parent.mkdir(parents=True, exist_ok=True)
    prefix = f"{re.sub(r'[^A-Za-z0-9.]+', '-', name)[-60:].strip('-.')}-{datetime.now():%Y%m%d-%H%M}-"
    return parent / Path(tempfile.mkdtemp(prefix=prefix, dir=parent)).name
