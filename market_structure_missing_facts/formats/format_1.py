"""The migration from format 1, which release 0.1 wrote. A migrated task keeps its id, prompt and label.

Format 1 knew only which band each stated value lay in, so here a band is one value. It stored no world, so the task
gets the first one that fits.
"""

from collections.abc import Iterator
from itertools import accumulate, islice
from typing import Any, NamedTuple

from pydantic import BaseModel

from market_structure_missing_facts.formats.ids import check_id
from market_structure_missing_facts.model.conditions import Condition, Group, Logic, Ref, Test, conditions_in
from market_structure_missing_facts.model.facts import Fact, Range, Variable
from market_structure_missing_facts.model.task import OpenFact, Party, Provision, Statement, Task, knowledge_from
from market_structure_missing_facts.solver.relevance import first_world

_INSTRUCTIONS = """\
Apply the rule to the scenario, using only the rule as given. Whatever the scenario does not state is unknown.

If unknown facts could change the outcome, do not conclude. List every fact that could change it, even if only in \
combination with other unknown facts, and no others. Give one fact per item, with the paragraph that tests it.
If the outcome is the same whatever the unknown facts are, list nothing and conclude with one of the options.
Either way, quote word for word the scenario's sentences that you rely on: at least one, and all that a \
conclusion needs.

End your reply with one JSON object:
{"missing_facts": [{"paragraph": <label>, "fact": <text>}, ...], "conclusion": <option or null>, \
"evidence": [<quote>, ...]}"""
"""What every task in this format was shown with. It must not follow later changes to the prompt."""


class _Statement(NamedTuple):
    start: int
    end: int
    value_start: int
    value_end: int
    is_figure: bool
    fact: int | None
    band: int | None


class _Logic(BaseModel):
    sizes: list[int]
    cases: list[Any]
    outcomes: tuple[int, ...]
    definitions: list[Any]
    never: list[Any]


class _Record(BaseModel):
    """The fields stand in the order in which the id hashes them."""

    id: str
    format_version: int
    family: str
    split: str
    rule_id: str
    area: str
    composed: bool
    unseen: bool
    level: int
    rule: str
    scenario: str
    question: str
    options: tuple[str, ...]
    conclusion: str | None
    needed_facts: tuple[int, ...]
    statements: list[_Statement]
    open_facts: tuple[OpenFact, ...]
    facts: tuple[Variable, ...]
    names: tuple[Party, ...]
    logic: _Logic


def migrate(record: str | bytes) -> Task:
    old = _Record.model_validate_json(record)
    check_id(old.id, old.model_copy(update={"id": ""}).model_dump_json().encode())
    logic = Logic(
        domains=tuple(tuple(Range(band, band) for band in range(size)) for size in old.logic.sizes),
        cases=tuple(map(_condition, old.logic.cases)),
        outcomes=old.logic.outcomes,
        definitions=tuple(map(_condition, old.logic.definitions)),
        never=tuple(map(_condition, old.logic.never)),
    )
    statements = tuple(
        Statement(*s[:-1], gives=None if s.band is None else Range(s.band, s.band)) for s in old.statements
    )
    changed = {
        "format_version": 2,
        "family_size": 4,
        "rule_style": "outline",
        "cue": "full",
        "instructions": _INSTRUCTIONS,
        "variables": old.facts,
        "facts": tuple(map(Fact, range(len(old.facts)))),
        "parties": old.names,
        "logic": logic,
        "provisions": tuple(_provisions(old, logic)),
        "statements": statements,
        "world": first_world(logic, knowledge_from(statements)),
    }
    return Task.model_validate(dict(old) | changed)


def _provisions(old: _Record, logic: Logic) -> Iterator[Provision]:
    """The outline printed the tests in order, each at the end of a line that begins with its own paragraph."""
    paragraphs = [iter(variable.paragraphs) for variable in old.facts]
    lines = old.rule.split("\n")
    ends = accumulate((len(line) + 1 for line in lines), initial=-1)
    end_of = dict(zip((line.lstrip().partition(" ")[0] for line in lines), islice(ends, 1, None), strict=True))
    for test in conditions_in(*logic.cases, *logic.definitions):
        if isinstance(test, Test):
            paragraph = next(paragraphs[test.fact])
            end = end_of[paragraph]
            length = max(len(clause) for clause in old.facts[test.fact].phrases if old.rule.endswith(clause, 0, end))
            yield Provision(end - length, end, paragraph, test)


def _condition(node: list[Any]) -> Condition:
    match node:
        case ["t", fact, mask]:
            return Test(fact, tuple(band for band in range(mask.bit_length()) if mask >> band & 1))
        case ["r", definition, negated]:
            return Ref(definition, negated)
    _, need, parts = node
    return Group(need, tuple(map(_condition, parts)))
