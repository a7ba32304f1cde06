"""What the client says. It uses neither the label nor the solver, so its words cannot tell what matters."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from market_structure_missing_facts.grading.prepared import Asks
from market_structure_missing_facts.model.facts import Range
from market_structure_missing_facts.model.task import Disclosure, Statement, Task

_NOT_FOUND = "I could not find out "
_NOT_FOLLOWED = "I did not follow item {}. I can look up one fact of the rule for each item."
"""The item is not repeated, or a model could write its own evidence into the scenario."""


class Response(NamedTuple):
    text: str
    file: Task
    """The task with the client's new sentences added to its scenario. Its label is not brought up to date."""
    not_found: frozenset[int]


def respond(file: Task, items: Sequence[str], asks: Asks) -> Response:
    """One line for each fact asked for, in order, then one for each item that asks for none."""
    lines, not_found = [], set()
    for fact in asks.facts:
        if all(fact != other for other, _ in file.open_facts):
            lines.append(_as_stated(file, fact))
            continue
        if found := next((each for each in file.client or () if each.fact == fact), None):
            file = _with_disclosure(file, found, Range(file.world[fact], file.world[fact]))
        else:
            found = _failed_search(file, fact)
            file = _with_disclosure(file, found, None)
            not_found.add(fact)
        lines.append(found.text)
    puzzled = [_NOT_FOLLOWED.format(number) for number in _numbers(items, [*asks.unresolved, *asks.not_asks])]
    if unsaid := [line for line in puzzled if line not in file.scenario]:
        file = file.model_copy(update={"scenario": "\n".join([file.scenario, *unsaid])})
    return Response("\n".join(dict.fromkeys([*lines, *puzzled])), file, frozenset(not_found))


def _as_stated(file: Task, fact: int) -> str:
    statement = [each for each in file.statements if each.fact == fact and each.gives][-1]
    return file.scenario[statement.start : statement.end]


def _failed_search(file: Task, fact: int) -> Disclosure:
    text = f"{_NOT_FOUND}{file.name_of(fact)}."
    return Disclosure(fact, text, 0, len(text) - 1, False)


def _with_disclosure(file: Task, said: Disclosure, gives: Range | None) -> Task:
    if gives is None and said.text in file.scenario:
        return file
    start = len(file.scenario) + 1
    span = (start, start + len(said.text), start + said.value_start, start + said.value_end)
    changes = {
        "scenario": f"{file.scenario}\n{said.text}",
        "statements": (*file.statements, Statement(*span, said.is_figure, said.fact, gives)),
        "open_facts": tuple(each for each in file.open_facts if gives is None or each.fact != said.fact),
    }
    return file.model_copy(update=changes)


def _numbers(items: Sequence[str], texts: Iterable[str]) -> list[int]:
    return sorted({items.index(text) + 1 for text in texts})
