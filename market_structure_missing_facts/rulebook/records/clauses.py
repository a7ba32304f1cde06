"""A line over tables in words. It is rendered from the same parsed line as the logic."""

from decimal import Decimal

from market_structure_missing_facts.rulebook.records.lines import Across, Axis, Line, Mention, Term, axes_of
from market_structure_missing_facts.rulebook.records.schema import Flag, RecordsFile, Window
from market_structure_missing_facts.rulebook.rule import COMPARATORS
from market_structure_missing_facts.rulebook.spelling import spell


def clause_of(file: RecordsFile, line: Line, fixed: frozenset[Axis]) -> str:
    if isinstance(line, Mention):
        if isinstance(flag := file.facts.get(line.name), Flag):
            return flag.no.rule if line.negated else flag.yes.rule
        term = file.rule.definitions[line.name]
        return term.fails if line.negated else term.holds
    if isinstance(line, Across):
        return _across(file, line, clause_of(file, line.body, fixed | {line.axis}))
    first, *others = line.terms
    left = _figure(file, first, fixed)
    left += "".join(f", {'plus' if term.sign > 0 else 'less'} {_figure(file, term, fixed)}" for term in others)
    if line.whole:
        right = f"{spell(line.bar, '{}%')} of " * (line.bar != 100) + _figure(file, line.whole, fixed)
    else:
        right = spell(line.bar, file.amounts[first.fact].unit)
    return f"{left}{',' * bool(others)} is {COMPARATORS[line.comparator]} {right}"


def window_note(window: Window) -> str:
    unit, earlier = f"calendar {window.unit}", window.length - window.current
    periods = f"the {_count(earlier)} {unit}s" if earlier > 1 else f"the {unit}"
    if not window.current:
        return f"The window is {periods} before the {window.unit} in which the file is dated."
    return f"The window is the {unit} in which the file is dated{f' and {periods} before it' * bool(earlier)}."


def _figure(file: RecordsFile, term: Term, fixed: frozenset[Axis]) -> str:
    summed, ways = axes_of(file, term.fact) - fixed, []
    if file.members and "member" in summed:
        which = f" {_relative(file.members.one, term.where, clause_of(file, term.where, fixed))}" if term.where else ""
        ways.append(f"added up over every {file.members.one}{which}")
    if file.window and "period" in summed:
        ways.append(f"{'averaged' if term.average else 'added up'} over the {file.window.unit}s of the window")
    return file.facts[term.fact].name + f" ({', then '.join(ways)})" * bool(ways)


def _across(file: RecordsFile, line: Across, body: str) -> str:
    if file.members and line.axis == "member":
        one, many = file.members.one, file.members.many
        if not isinstance(line.need, int):
            return f"for every {one}, {body}"
        some = f"is at least one {one}" if line.need == 1 else f"are at least {_count(line.need)} {many}"
        return f"there {some} {_relative(one if line.need == 1 else '', line.body, body)}"
    unit = file.window.unit if file.window else ""
    if isinstance(line.need, int):
        periods = f"in at least {_count(line.need)} {unit}{'s' * (line.need > 1)} of the window"
    else:
        periods = f"in {line.need} {unit} of the window"
    return f"{periods}, {body}"


def _relative(noun: str, line: Line, clause: str) -> str:
    """ "That is exempt" where the clause is about the member itself, and otherwise "for which"."""
    if isinstance(line, Mention) and clause.startswith(f"the {noun} "):
        return f"that {clause.removeprefix(f'the {noun} ')}"
    return f"for which{',' * isinstance(line, Across)} {clause}"


def _count(number: int) -> str:
    return spell(Decimal(number), "{} ", 2).strip()
