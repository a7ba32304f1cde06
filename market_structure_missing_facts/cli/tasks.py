"""Commands that write or print tasks."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal

from cyclopts import Parameter

from market_structure_missing_facts.catalog.export import exported_line, read_tasks, sft_line
from market_structure_missing_facts.catalog.lookup import NOT_FOUND, find_task
from market_structure_missing_facts.catalog.payloads import split_records
from market_structure_missing_facts.cli.terminal import progress, tracked, warn
from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.files import keep_inputs, replacing
from market_structure_missing_facts.formats.decoding import decode_record
from market_structure_missing_facts.model.task import Task
from market_structure_missing_facts.writing.explanation import explain
from market_structure_missing_facts.writing.prompt import INSTRUCTIONS, user_message
from market_structure_missing_facts.writing.reference import reference_reply

Shape = Annotated[
    Literal["tasks", "sft"], Parameter(name="--format", help="Whole tasks, or reference answers as rows for SFT.")
]
Level = Annotated[int | None, Parameter(help="Keep one level, from 1 to 4.")]
Rules = Annotated[Path | None, Parameter(help="A folder of your own rule files.")]
Out = Annotated[
    Path, Parameter(help="The JSON Lines file to write, or - for standard output.", allow_leading_hyphen=True)
]
_WRITERS: dict[str, Callable[[Task], bytes]] = {"tasks": exported_line, "sft": sft_line}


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
        task = next(read_tasks(tasks), None) if tasks else decode_record(next(split_records("eval")))
    else:
        task = find_task(task_id, tasks)
    if task is None:
        raise InputError(f"no task {task_id!r}; {NOT_FOUND}" if task_id else f"{tasks} is empty")
    print(f"Task {task.id}: {task.rule_id}, level {task.level}, {task.split}\n\n{INSTRUCTIONS}\n\n{user_message(task)}")
    print("\n# Label", *explain(task), "\n# Reference reply", reference_reply(task), sep="\n")


def export(
    *,
    out: Out,
    split: Literal["train", "eval"] = "train",
    level: Level = None,
    max_examples: Annotated[int, Parameter(alias="-n", help="Keep the first N tasks.")] = -1,
    rules: Rules = None,
    shape: Shape = "tasks",
) -> None:
    from market_structure_missing_facts.catalog.selection import select_records
    from market_structure_missing_facts.options import TaskOptions, validated

    if shape == "sft" and split == "eval":
        raise InputError("eval tasks never enter a training file. Use --split train")
    _keep_rules(out, rules)
    chosen = {"split": split, "level": level, "max_examples": max_examples, "rules": rules}
    records = select_records(validated(TaskOptions, chosen))
    count = 0
    with replacing(out) as file:
        for record in tracked(records, "Exporting"):
            file.write(_WRITERS[shape](decode_record(record)))
            count += 1
    _done(count, out)


def generate(
    *,
    seed: int,
    count: int,
    out: Out,
    level: Level = None,
    rules: Rules = None,
    start: Annotated[int, Parameter(help="The index of the first task, for sharding one stream.")] = 0,
    workers: Annotated[int, Parameter(help="Processes to use; 0 means all cores. The output is the same.")] = 1,
    shape: Shape = "tasks",
) -> None:
    from market_structure_missing_facts.catalog.building import load_rulebook
    from market_structure_missing_facts.generation.parallel import written_chunks
    from market_structure_missing_facts.generation.stream import Stream
    from market_structure_missing_facts.options import TaskOptions, validated

    validated(TaskOptions, {"seed": seed, "level": level, "rules": rules})
    _keep_rules(out, rules)
    if count < 1 or start < 0 or workers < 0:
        raise InputError("--count must be positive, and --start and --workers cannot be negative")
    stream = Stream(load_rulebook(rules), "fresh", seed, level)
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
