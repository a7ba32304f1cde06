"""The learned shortcuts, fitted on the train split by `missing-facts build`, so that a report trains nothing.

As in the audit, each kind of rule has its own models. Unlike there, they also answer on rules that they were fitted
on, and so gain from memorising them. A model trained on the same split could do the same.
"""

from collections.abc import Sequence
from functools import cache, partial

from pydantic import BaseModel

from market_structure_missing_facts.audit.forest import Forest, forests_of
from market_structure_missing_facts.audit.learned import (
    SURFACES,
    fit_surface,
    needed_shares,
    often_needed_reply,
    surface_features,
    surface_reply,
)
from market_structure_missing_facts.audit.shapes import Place, fit_connectives, guessed_reply
from market_structure_missing_facts.audit.view import Policy, View
from market_structure_missing_facts.catalog.payloads import open_payload
from market_structure_missing_facts.model.levels import RECORDS
from market_structure_missing_facts.model.task import Task


class Models(BaseModel):
    surfaces: dict[str, tuple[Forest, Forest]]
    """By policy: for options, and for open facts."""
    connectives: dict[int, Forest]

    def guess(self, place: Place) -> int:
        return max(self.connectives, key=lambda connective: self.connectives[connective].score(place))


class Fitted(BaseModel):
    composed: Models
    written: Models
    needed_shares: dict[str, float]


def fit_shortcuts(train: Sequence[Task]) -> Fitted:
    listed = [task for task in train if task.level != RECORDS]  # a rule over tables has hardly any list to learn from
    composed, written = (_fit([task for task in listed if task.composed == kind]) for kind in (True, False))
    return Fitted(composed=composed, written=written, needed_shares=needed_shares(train))


def _fit(train: Sequence[Task]) -> Models:
    surfaces = {}
    for name, neighbours in SURFACES.items():
        of_options, of_facts = fit_surface(train, neighbours)
        surfaces[name] = forests_of(of_options)[0], forests_of(of_facts)[0]
    shapes = fit_connectives(train)
    return Models(surfaces=surfaces, connectives=dict(zip(map(int, shapes.classes_), forests_of(shapes), strict=True)))


@cache
def embedded_policies() -> dict[str, Policy]:
    fitted = Fitted.model_validate_json(open_payload("shortcuts").read())
    by_kind = {True: fitted.composed, False: fitted.written}
    guessers = {composed: cache(models.guess) for composed, models in by_kind.items()}

    def by_surface(name: str, view: View) -> str:
        of_options, of_facts = by_kind[view.task.composed].surfaces[name]
        options, facts = surface_features(view, SURFACES[name])
        return surface_reply(view, list(map(of_options.chance, options)), list(map(of_facts.chance, facts)))

    return {
        **{name: partial(by_surface, name) for name in SURFACES},
        "guess connectives from shape": lambda view: guessed_reply(view, guessers[view.task.composed]),
        "ask for the most often needed fact": partial(often_needed_reply, fitted.needed_shares),
    }
