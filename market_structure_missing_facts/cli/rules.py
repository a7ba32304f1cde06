"""Commands for rulebooks: start one, check it, audit its tasks, and embed ours."""

from importlib.resources import files
from itertools import groupby
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from market_structure_missing_facts.cli.terminal import print_table, progress, tracked, warn
from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.files import replacing, replacing_all
from market_structure_missing_facts.model.task import Mode

_PACKAGE = "market_structure_missing_facts"


def init(folder: Path, /) -> None:
    path = folder / "error-trades.yaml"
    if path.exists():
        raise InputError(f"{path} already exists")
    with replacing(path) as file:
        file.write(files(_PACKAGE).joinpath("rulebook/starter.yaml").read_bytes())
    print(f"Wrote {path}. Edit and rename it, then run: missing-facts check {folder}")


def check(*sources: Path) -> None:
    from market_structure_missing_facts.catalog.building import embedded_rulebook
    from market_structure_missing_facts.generation.stream import Stream
    from market_structure_missing_facts.options import TaskOptions
    from market_structure_missing_facts.rulebook.compiling import compile_rulebook

    if not sources:
        raise InputError("name a folder of rule files")
    with progress("Checking") as advance:
        book = compile_rulebook(list(sources), embedded_rulebook().frames, advance)
    for name, file in book.files.items():
        notes = [f"{len(file.facts)} facts"]
        if file.rule:
            notes.append(f"{len(file.rule.examples)} worked examples hold")
        print(f"{name}: ok ({', '.join(notes)})")
        if bare := [key for key, fact in file.facts.items() if len(fact.aliases) < 2]:
            print(f"  note: add aliases to {', '.join(bare)}, so that more right answers in other words earn credit.")
    for name, table in book.records.items():
        options = TaskOptions(split="eval", rule_id=(name,))
        next(Stream(book, options).tasks())  # only a search can tell whether its figures ever come near a threshold
        print(f"{name}: ok (level 5, {len(table.facts)} facts, {len(table.rule.examples)} worked examples hold)")


def audit(
    *,
    rules: Path | None = None,
    tasks: Path | None = None,
    train: Path | None = None,
    seed: int = 1,
    mode: Mode = "single",
    every: Annotated[bool, Parameter(name="--all")] = False,
) -> int:
    """Score every shortcut policy on the eval split and on fresh training tasks, and fail if one is over its ceiling.

    Parameters
    ----------
    rules
        Audit the tasks of your own rule files.
    tasks
        Audit this exported file alone.
    train
        Let the policies learn from this exported file in place of the train split.
    seed
        Of the fresh tasks.
    mode
        Play the tasks as interviews, with policies of several turns.
    every
        Show every policy, and not only the best and those that fail.
    """
    from market_structure_missing_facts import load_tasks
    from market_structure_missing_facts.audit import ceilings, interviews
    from market_structure_missing_facts.catalog.export import read_tasks
    from market_structure_missing_facts.catalog.payloads import SPLIT_SIZES
    from market_structure_missing_facts.interview.opening import in_mode

    sources = (
        {"file": read_tasks(tasks)}
        if tasks
        else {
            "eval": load_tasks("eval", rules=rules),
            "fresh": load_tasks(rules=rules, seed=seed, max_examples=SPLIT_SIZES["eval"]),
        }
    )
    sets = {name: [in_mode(t, mode) for t in tracked(each, f"Loading {name} tasks")] for name, each in sources.items()}
    if any(task.mode != mode for chosen in sets.values() for task in chosen):
        raise InputError(f"{tasks} holds interviews. Add --mode interview")
    learn = list(tracked(read_tasks(train) if train else load_tasks("train", rules=rules), "Loading training tasks"))
    findings = list(tracked((ceilings if mode == "single" else interviews).audit(learn, sets), "Scoring policies"))
    columns, rows = list(findings[0].scores), []
    for group, members in groupby(findings if every else ceilings.headlines(findings), lambda finding: finding.group):
        rows.append([group.upper()])
        rows += [[f"  {f.name}", *(str(f.scores.get(column, "")) for column in columns), f.limit] for f in members]
    print_table(["Policy", *(column.replace(", ", "\n") for column in columns), "Limit, composed\n/ others"], rows)
    everything = [task for chosen in sets.values() for task in chosen]
    if not ceilings.is_varied(everything):
        print(
            "A model can memorise a fixed rule, so the policies that rely on that have no limit here.\n"
            "To train on these tasks, add a `compose` section or more rules, and hold some out."
        )
    if failed := [finding.name for finding in findings if finding.failed]:
        warn(f"The audit failed: {'; '.join(failed)}.")
        if not ceilings.is_varied(everything):
            warn("That is to be expected of one flat list of conditions, where every gap matters or none does.")
        return 1
    print(f"The audit passed: {len(findings)} checks on {len(everything):,} tasks.")
    return 0


def build(data: Path = Path("data"), /) -> None:
    from market_structure_missing_facts.audit.fitted import fit_shortcuts
    from market_structure_missing_facts.catalog.building import build_payloads
    from market_structure_missing_facts.catalog.payloads import pack, records_in
    from market_structure_missing_facts.formats.records import read_task

    target = data.resolve().parent / _PACKAGE / "catalog" / "_embedded"
    if not target.is_dir():
        raise InputError(f"{data} is not the data folder of a checkout")
    with progress("Building") as advance:
        payloads = dict(build_payloads(data, advance))
        train = list(map(read_task, records_in(payloads["train"].splitlines())))
        payloads["shortcuts"] = fit_shortcuts(train).model_dump_json().encode()
    with replacing_all([target / f"{name}.py" for name in payloads]) as modules:
        for file, payload in zip(modules, payloads.values(), strict=True):
            file.write(pack(payload))
    print(f"Rebuilt {target}")
