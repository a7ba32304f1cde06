"""The faults of a rule over tables that its schema cannot see."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal, DecimalException

from market_structure_missing_facts.grading.tokens import normal, stems
from market_structure_missing_facts.model.facts import Range
from market_structure_missing_facts.model.levels import DEFAULT_SIZE
from market_structure_missing_facts.rulebook.conditions import Fault, Location
from market_structure_missing_facts.rulebook.facts import yes_or_no
from market_structure_missing_facts.rulebook.records.binding import Tabled, bind_records
from market_structure_missing_facts.rulebook.records.expansion import MOST_STEPS, Cell, expand
from market_structure_missing_facts.rulebook.records.schema import RecordsFile, TableExample
from market_structure_missing_facts.rulebook.schema import SLOT, slot_problem
from market_structure_missing_facts.solver.relevance import outcomes_of, solve


def records_faults(file: RecordsFile) -> Iterator[Fault]:
    if faults := [*_column_faults(file)] or [*_slot_faults(file)]:
        yield from faults
        return
    rule = bind_records(file)
    grid = expand(rule, DEFAULT_SIZE)
    reached = outcomes_of(replace(grid.logic, never=grid.never), {})
    for number, outcome in enumerate(file.rule.outcomes):
        if number not in reached:
            yield Fault(("rule", "cases"), f'the outcome "{outcome}" can never occur')
    if len(set(map(normal, file.rule.outcomes))) < len(file.rule.outcomes):
        yield Fault(("rule",), "two outcomes differ only in case or punctuation")
    for position, example in enumerate(file.rule.examples):
        try:
            _check_example(rule, example, ("rule", "examples", position))
        except Fault as fault:
            yield fault


def _column_faults(file: RecordsFile) -> Iterator[Fault]:
    axes = [name for name in (file.members and file.members.one, file.window and file.window.unit) if name]
    owners: dict[frozenset[str], str] = {}
    if not file.amounts:
        yield Fault(("facts",), "a rule over tables needs at least one number")
    for key, column in file.facts.items():
        if unknown := [axis for axis in column.per if axis not in axes]:
            valid = " and ".join(axes) or "nothing until the file has `members` or a `window`"
            yield Fault(("facts", key, "per"), f"unknown set {unknown[0]!r}. `per` takes {valid}")
        elif key in file.amounts and file.amounts[key].total and not file.by_member(key):
            yield Fault(("facts", key, "total"), "a total is over the members, so the fact needs them in `per`")
        for phrase in (column.name, *column.aliases):
            if (other := owners.setdefault(frozenset(stems(phrase)), key)) != key:
                yield Fault(("facts", key), f'the matcher cannot tell {key} from {other} by "{phrase}"')


def _slot_faults(file: RecordsFile) -> Iterator[Fault]:
    """Templates are filled with `str.format_map`, which is safe only because every slot is checked here."""
    for name in file.names:
        if not name.isidentifier() or name in ("entity", "period", "value"):
            yield Fault(("names", name), f"{name!r} cannot be the key of a name; use a word such as client")
    for location, text, required in file.templates():
        slots = set(SLOT.findall(text))
        if problem := slot_problem(text, slots, required, file.names):
            yield Fault(location, problem)
        elif location[0] in ("facts", "background") and not slots - {"period", "value"}:
            yield Fault(location, f"this wording needs one of the file's names in braces: {', '.join(file.names)}")


def _check_example(rule: Tabled, example: TableExample, location: Location) -> None:
    file = rule.file
    for key in example.given:
        if key not in file.facts:
            raise Fault((*location, "given", key), f"unknown fact {key!r}. Known: {', '.join(file.facts)}")
    rows = [len(given) for key, given in example.given.items() if file.by_member(key) and isinstance(given, list)]
    size = max([1, *rows])
    grid, known = expand(rule, size), {}
    for fact, cell in enumerate(grid.cells):
        value = _given(file, cell, example.given.get(cell.key), size, (*location, "given", cell.key))
        if value is not None:
            known[fact] = Range(value, value)
    outcomes, facts = solve(replace(grid.logic, never=grid.never), known)
    if not outcomes:
        raise Fault(location, "the example's facts cannot hold together")
    cells = (grid.cells[fact] for fact in facts)
    needed = sorted(" ".join([key, *(str(at + 1) for at in place if at is not None)]) for key, *place in cells)
    outcome = file.rule.outcomes[outcomes[0]] if len(outcomes) == 1 else None
    if (normal(outcome or ""), needed) != (normal(example.outcome or ""), sorted(map(str.lower, example.needed))):
        expected = f'"{example.outcome}"' if example.outcome else f"needed facts [{', '.join(example.needed)}]"
        found = f'"{outcome}"' if outcome else f"needed facts [{', '.join(needed)}]"
        raise Fault(location, f"worked example failed: it expects {expected}, but the rule gives {found}")


def _given(file: RecordsFile, cell: Cell, given: object, size: int, location: Location) -> int | None:
    for place, length in ((cell.member, size), (cell.period, file.window.length if file.window else 0)):
        if place is not None and isinstance(given, list):
            if len(given) != length:
                raise Fault(location, f"this list needs {length} values, with null for a gap")
            given = given[place]
    if given is None:
        return None
    if cell.key not in file.amounts:
        if yes_or_no(given) not in ("no", "yes"):
            raise Fault(location, f"unknown value {given!r:.40}. Valid: yes, no, null")
        return int(yes_or_no(given) == "yes")
    step = file.amounts[cell.key].step
    try:
        steps = Decimal(str(given)) / step
        if steps % 1 or not 0 <= steps <= MOST_STEPS:
            raise Fault(location, f"{given} is not a multiple of the fact's step, {step:f}, within its range")
    except DecimalException:
        raise Fault(location, f"{given!r:.40} is not a number; write plain digits") from None
    return int(steps)
