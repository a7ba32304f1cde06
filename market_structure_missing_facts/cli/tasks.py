"""Commands that write or print tasks."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal

from cyclopts import Parameter

from market_structure_missing_facts.catalog.export import exported_line, read_tasks, sft_line
from market_structure_missing_facts.catalog.lookup import NOT_FOUND, TaskIndex
from market_structure_missing_facts.catalog.selection import select_tasks
from market_structure_missing_facts.cli.terminal import progress, tracked, warn
from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.files import keep_inputs, replacing
from market_structure_missing_facts.model.task import Task
from market_structure_missing_facts.options import Selection, TaskOptions, validated
from market_structure_missing_facts.writing.explanation import explain
from market_structure_missing_facts.writing.prompt import user_message
from market_structure_missing_facts.writing.reference import reference_reply

Shape = Annotated[
    Literal["tasks", "sft"], Parameter(name="--format", help="Whole tasks, or reference answers as rows for SFT.")
]
Selected = Annotated[Selection | None, Parameter(name="*", group="Tasks", consume_multiple=True)]
Out = Annotated[
    Path, Parameter(help="The JSON Lines file to write, or - for standard output.", allow_leading_hyphen=True)
]
_WRITERS: dict[str, Callable[[Task], bytes]] = {"tasks": exported_line, "sft": sft_line}


def task_options(selection: Selection | None, **more: object) -> TaskOptions:
    return validated(TaskOptions, dict(selection or Selection()) | more)


def show(task_id: Annotated[str | None, Parameter(name="ID")] = None, /, *, tasks: Path | None = None) -> None:
    """Print a task, its label, and why each fact matters.

    Parameters
    ----------
    task_id
        Without it, the first task of --tasks or of the eval split.
    tasks
        A file from `export` or `generate`.
    """
    if task_id is None:
        task = next(read_tasks(tasks) if tasks else select_tasks(TaskOptions(split="eval")), None)
    else:
        task = TaskIndex(tasks).find(task_id)
    if task is None:
        raise InputError(f"no task {task_id!r}; {NOT_FOUND}" if task_id else f"{tasks} is empty")
    print(f"Task {task.id}: {task.rule_id}, level {task.level}, {task.split}\n")
    print(task.instructions, user_message(task), sep="\n\n")
    print("\n# Label", *explain(task), "\n# Reference reply", reference_reply(task), sep="\n")


def export(
    *,
    out: Out,
    split: Literal["train", "eval"] = "train",
    max_examples: Annotated[int, Parameter(alias="-n", help="Keep the first N tasks.")] = -1,
    selection: Selected = None,
    shape: Shape = "tasks",
) -> None:
    if shape == "sft" and split == "eval":
        raise InputError("eval tasks never enter a training file. Use --split train")
    options = task_options(selection, split=split, max_examples=max_examples)
    _keep_rules(out, options.rules)
    tasks = select_tasks(options)
    count = 0
    with replacing(out) as file:
        for task in tracked(tasks, "Exporting"):
            file.write(_WRITERS[shape](task))
            count += 1
    _done(count, out)


def generate(
    *,
    seed: int,
    count: int,
    out: Out,
    selection: Selected = None,
    start: Annotated[int, Parameter(help="The index of the first task, for sharding one stream.")] = 0,
    workers: Annotated[int, Parameter(help="Processes to use; 0 means all cores. The output is the same.")] = 1,
    shape: Shape = "tasks",
) -> None:
    from market_structure_missing_facts.catalog.building import load_rulebook
    from market_structure_missing_facts.generation.parallel import written_chunks
    from market_structure_missing_facts.generation.stream import Stream

    options = task_options(selection, seed=seed)
    _keep_rules(out, options.rules)
    if count < 1 or start < 0 or workers < 0:
        raise InputError("--count must be positive, and --start and --workers cannot be negative")
    stream = Stream(load_rulebook(options.rules), options)
    with replacing(out) as file, progress("Generating", count) as advance:
        for lines in written_chunks(stream, start, start + count, _WRITERS[shape], workers):
            file.writelines(lines)
            advance(len(lines))
    _done(count, out)


def _keep_rules(out: Path, rules: Path | None) -> None:
    if rules:
        from market_structure_missing_facts.rulebook.loading import rule_paths

        keep_inputs([out], rule_paths(rules))


def _done(count: int, out: Path) -> None:
    warn(f"Wrote {count:,} lines to {out}")
