"""Commands that write or print tasks."""

from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

from cyclopts import Parameter

from market_structure_missing_facts.catalog.export import (
    DerivationPlace,
    exported_line,
    read_tasks,
    sft_line,
    verl_line,
)
from market_structure_missing_facts.catalog.lookup import NOT_FOUND, TaskIndex
from market_structure_missing_facts.catalog.selection import select_tasks
from market_structure_missing_facts.cli.terminal import progress, tracked, warn
from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.files import keep_inputs, replacing
from market_structure_missing_facts.model.task import Task
from market_structure_missing_facts.options import Selection, TaskOptions, validated
from market_structure_missing_facts.writing.derivation import derivation
from market_structure_missing_facts.writing.explanation import explain
from market_structure_missing_facts.writing.prompt import user_message
from market_structure_missing_facts.writing.reference_dialogue import reference_interview

Shape = Annotated[
    Literal["tasks", "sft", "verl"],
    Parameter(name="--format", help="Whole tasks, worked answers as rows for SFT, or Parquet for verl."),
]
Place = Annotated[
    DerivationPlace,
    Parameter(
        name="--derivation",
        help="Where an SFT row has its working: before the answer, in <think> tags, in reasoning_content, or nowhere.",
    ),
]
Selected = Annotated[Selection | None, Parameter(name="*", group="Tasks", consume_multiple=True)]
Out = Annotated[Path, Parameter(help="The file to write, or - for standard output.", allow_leading_hyphen=True)]


def task_options(selection: Selection | None, **more: object) -> TaskOptions:
    return validated(TaskOptions, dict(selection or Selection()) | more)


def show(task_id: Annotated[str | None, Parameter(name="ID")] = None, /, *, tasks: Path | None = None) -> None:
    """Print a task, its label, why each fact matters, and its derivation.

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
    print("\n# Label", *explain(task), "\n# Derivation", derivation(task), sep="\n")
    for turn in reference_interview(task).turns:
        print("\n# Reference reply", turn.reply, *(["\n# Client", turn.response] if turn.response else []), sep="\n")


def export(
    *,
    out: Out,
    split: Literal["train", "eval"] = "train",
    max_examples: Annotated[int, Parameter(alias="-n", help="Keep the first N tasks.")] = -1,
    selection: Selected = None,
    shape: Shape = "tasks",
    place: Place = "text",
) -> None:
    if shape == "sft" and split == "eval":
        raise InputError("eval tasks never enter a training file. Use --split train")
    options = task_options(selection, split=split, max_examples=max_examples)
    _keep_rules(out, options.rules)
    write = _writer(shape, place, options)
    _save(map(write, tracked(select_tasks(options), "Exporting")), shape, out)


def generate(
    *,
    seed: int,
    count: int,
    out: Out,
    selection: Selected = None,
    start: Annotated[int, Parameter(help="The index of the first task, for sharding one stream.")] = 0,
    workers: Annotated[int, Parameter(help="Processes to use; 0 means all cores. The output is the same.")] = 1,
    shape: Shape = "tasks",
    place: Place = "text",
) -> None:
    from market_structure_missing_facts.catalog.building import load_rulebook
    from market_structure_missing_facts.generation.parallel import written_chunks
    from market_structure_missing_facts.generation.stream import Stream

    options = task_options(selection, seed=seed)
    _keep_rules(out, options.rules)
    if count < 1 or start < 0 or workers < 0:
        raise InputError("--count must be positive, and --start and --workers cannot be negative")
    stream = Stream(load_rulebook(options.rules), options)
    write = _writer(shape, place, options)

    def lines() -> Generator[bytes, None, None]:
        with progress("Generating", count) as advance:
            for chunk in written_chunks(stream, start, start + count, write, workers):
                yield from chunk
                advance(len(chunk))

    with closing(lines()) as made:
        _save(made, shape, out, start)


def _writer(shape: str, place: DerivationPlace, options: TaskOptions) -> Callable[[Task], bytes]:
    if shape == "sft":
        return partial(sft_line, system_role=options.system_role, place=place)
    if place != "text":
        raise InputError("--derivation applies only to --format sft")
    if shape == "verl" and options.mode == "interview":
        raise InputError("verl grades one reply, so --format verl cannot hold interviews")
    return partial(verl_line if shape == "verl" else exported_line, system_role=options.system_role)


def _save(lines: Iterable[bytes], shape: str, out: Path, first_index: int = 0) -> None:
    with replacing(out) as file:
        if shape == "verl":
            from market_structure_missing_facts.catalog.parquet import write_parquet

            count = write_parquet(lines, file, first_index)
        else:
            count = 0
            for written in lines:  # an interview has an SFT row for each reply
                file.write(written)
                count += written.count(b"\n")
    warn(f"Wrote {count:,} {'rows' if shape == 'verl' else 'lines'} to {out}")


def _keep_rules(out: Path, rules: Path | None) -> None:
    if rules:
        from market_structure_missing_facts.rulebook.loading import rule_paths

        keep_inputs([out], rule_paths(rules))
