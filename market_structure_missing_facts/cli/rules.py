"""Commands for rulebooks: start one, check it, audit its tasks, and embed ours."""

from importlib.resources import files
from pathlib import Path

from market_structure_missing_facts.cli.terminal import print_table, progress, tracked, warn
from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.files import replacing, replacing_all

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
    from market_structure_missing_facts.generation.advice import advice
    from market_structure_missing_facts.rulebook.compiling import compile_rulebook

    if not sources:
        raise InputError("name a folder of rule files")
    with progress("Checking") as advance:
        book = compile_rulebook(list(sources), embedded_rulebook().frames, advance)
    for name, file in book.files.items():
        notes = [f"{len(file.facts)} facts"]
        if file.rule:
            notes.append(f"{len(file.rule.examples)} worked examples hold")
            notes.append(f"{len(book.hidden_sets[name])} sets of hidden facts admit a family")
        print(f"{name}: ok ({', '.join(notes)})", *(f"  note: {text}." for text in advice(book, name)), sep="\n")


def audit(*, rules: Path | None = None, tasks: Path | None = None, train: Path | None = None) -> int:
    """Score every shortcut policy on the eval split, and fail if one is over its ceiling.

    Parameters
    ----------
    rules
        Audit the splits of your own rule files.
    tasks
        Audit this exported file in place of the eval split.
    train
        Let the policies learn from this exported file in place of the train split.
    """
    from market_structure_missing_facts import load_tasks
    from market_structure_missing_facts.audit import ceilings
    from market_structure_missing_facts.catalog.export import read_tasks

    test = list(tracked(read_tasks(tasks) if tasks else load_tasks("eval", rules=rules), "Loading tasks"))
    learn = list(tracked(read_tasks(train) if train else load_tasks("train", rules=rules), "Loading training tasks"))
    findings = list(tracked(ceilings.audit(learn, test), "Scoring policies"))
    verdicts = {True: "ok", False: "FAIL", None: ""}
    groups = [finding.group for finding in findings]
    print_table(
        ("Group", "Policy", "Score", "Limit", "", "Highest slice, or scope"),
        (
            (
                f.group if groups.index(f.group) == at else "",
                f.name,
                f"{f.score:.3f}",
                f.limit,
                verdicts[f.passed],
                f.detail,
            )
            for at, f in enumerate(findings)
        ),
    )
    if not ceilings.is_varied(test):
        print(
            "A model can memorise a fixed rule, so the policies that rely on that have no limit here.\n"
            "To train on these tasks, add a `compose` section or more rules, and hold some out."
        )
    if failed := [finding.name for finding in findings if finding.passed is False]:
        warn(f"The audit failed: {'; '.join(failed)}.")
        if rules:
            warn("More routes of two facts each, spread over the rule's cases, usually close a shortcut.")
        return 1
    print(f"The audit passed on {len(test):,} tasks.")
    return 0


def build(data: Path = Path("data"), /) -> None:
    from market_structure_missing_facts.catalog.building import build_payloads
    from market_structure_missing_facts.catalog.payloads import pack

    target = data.resolve().parent / _PACKAGE / "catalog" / "_embedded"
    if not target.is_dir():
        raise InputError(f"{data} is not the data folder of a checkout")
    with progress("Building") as advance:
        payloads = list(build_payloads(data, advance))
    with replacing_all([target / f"{name}.py" for name, _ in payloads]) as modules:
        for file, (_, payload) in zip(modules, payloads, strict=True):
            file.write(pack(payload))
    print(f"Rebuilt {target}")
