"""A policy that never reads "all" or "any". It guesses them from each list's place, then reasons perfectly."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any, NamedTuple

from market_structure_missing_facts.audit.skills import solved_reply
from market_structure_missing_facts.audit.view import Policy, View
from market_structure_missing_facts.model.conditions import Condition, Group
from market_structure_missing_facts.model.task import Task

NONE, ANY, COUNT, ALL = range(4)


class Place(NamedTuple):
    level: int
    sections: int
    section: int
    is_definition: bool
    depth: int
    position: int
    is_last: bool
    width: int
    sublists: int


def connective_of(group: Group) -> int:
    return ALL if group.need == len(group.parts) else {0: NONE, 1: ANY}.get(group.need, COUNT)


def lists_in(task: Task) -> Iterator[tuple[Group, Place]]:
    logic = task.logic
    sections = (*logic.cases, *logic.definitions)

    def under(
        condition: Condition, section: int, depth: int, position: int, is_last: bool
    ) -> Iterator[tuple[Group, Place]]:
        if isinstance(condition, Group):
            parts = condition.parts
            shape = depth, position, is_last, len(parts), sum(isinstance(part, Group) for part in parts)
            yield condition, Place(task.level, len(sections), section, section >= len(logic.cases), *shape)
            for place, part in enumerate(parts):
                yield from under(part, section, depth + 1, place, place == len(parts) - 1)

    for section, condition in enumerate(sections):
        yield from under(condition, section, 0, 0, False)


def fit_connectives(train: Sequence[Task]) -> Any:
    """Boosted trees from a list's place to its connective, if there is any list."""
    from sklearn.ensemble import HistGradientBoostingClassifier  # a report uses this module, and fits nothing

    if not (known := [pair for task in train for pair in lists_in(task)]):
        return None
    model = HistGradientBoostingClassifier(max_depth=4, early_stopping=False, random_state=0)
    return model.fit([place for _, place in known], [connective_of(group) for group, _ in known])


def guessed_reply(view: View, guess: Callable[[Place], int]) -> str:
    guesses = (guess(place) for _, place in lists_in(view.task))

    def guessed(condition: Condition) -> Condition:
        if not isinstance(condition, Group):
            return condition
        width = len(condition.parts)
        need = {NONE: 0, ANY: 1, COUNT: min(2, width), ALL: width}[next(guesses)]
        return Group(need, tuple(map(guessed, condition.parts)))

    logic = view.task.logic
    logic = replace(logic, cases=tuple(map(guessed, logic.cases)), definitions=tuple(map(guessed, logic.definitions)))
    return solved_reply(view, logic, view.settled)


class ShapeGuesser:
    def __init__(self, train: Sequence[Task], test: Sequence[Task]) -> None:
        places = sorted({place for task in test for _, place in lists_in(task)})
        self._guesses: dict[Place, int] = dict.fromkeys(places, ALL)
        if places and (model := fit_connectives(train)) is not None:
            self._guesses = dict(zip(places, model.predict(places), strict=True))

    def accuracy(self, tasks: Sequence[Task]) -> float:
        return fmean(self._guesses[place] == connective_of(group) for task in tasks for group, place in lists_in(task))

    def policy(self) -> Policy:
        return lambda view: guessed_reply(view, self._guesses.__getitem__)
