"""A rule file whose facts are the cells of tables: one for each member of a set, each period, or both."""

from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import Discriminator, Field, Tag, model_validator

from market_structure_missing_facts.rulebook.conditions import Location
from market_structure_missing_facts.rulebook.facts import (
    Figure,
    Key,
    OneOrMore,
    Phrase,
    Plain,
    Section,
    Slotted,
    SomeWordings,
    Text,
    Wording,
    Wordings,
    yes_or_no,
)
from market_structure_missing_facts.rulebook.general_words import in_general_words
from market_structure_missing_facts.rulebook.schema import SLOT, Patterns, WrittenRule

MAX_COLUMNS = 12
MAX_PERIODS = 12


class Members(Section):
    one: Plain
    many: Plain
    names: Patterns


class Window(Section):
    length: int = Field(ge=1, le=MAX_PERIODS)
    unit: Literal["month", "quarter"] = "month"
    current: bool = False
    """Whether it ends with the period of the file's date, and not with the one before."""


class _Column(Section):
    name: Plain
    aliases: Annotated[tuple[Plain, ...], OneOrMore] = ()
    per: Annotated[tuple[Plain, ...], OneOrMore] = ()
    heading: Plain | None = None
    """Its title in a table."""


class Amount(_Column):
    unit: Slotted = "{}"
    step: Annotated[Figure, Field(gt=0)] = Decimal(1)
    typical: tuple[Figure, Figure] | None = None
    """Figures are drawn from this range, then scaled together until they come near a threshold."""
    total: bool = False
    """Whether a file may give a total over the members."""
    says: Wording | None = None

    @model_validator(mode="after")
    def _is_in_order(self) -> Self:
        if self.typical and not 0 < self.typical[0] <= self.typical[1]:
            raise ValueError("typical must be [lowest, highest], both above 0")
        return self


class Answer(Section):
    rule: Plain
    says: Wording


class Flag(_Column):
    yes: Answer
    no: Answer
    chance: float = Field(default=0.3, gt=0, lt=1)
    """Of a yes."""


Column = Annotated[
    Annotated[Amount, Tag("number")] | Annotated[Flag, Tag("boolean")],
    Discriminator(lambda entry: "boolean" if "yes" in dict(entry) or "no" in dict(entry) else "number"),
]


class TableExample(Section):
    why: Text
    given: dict[Key, Any]
    """A value for every cell, or a list by member, by period, or by member and then period. `null` is a gap."""
    outcome: Phrase | None = None
    needed: tuple[Text, ...] = ()
    """Each is a fact, then its member and period, counted from 1: `volume 2 5`."""

    @model_validator(mode="after")
    def _expects_one_thing(self) -> Self:
        if (self.outcome is None) == (not self.needed):
            raise ValueError("an example has either an outcome or a list of needed facts")
        return self


class TableRule(WrittenRule):
    examples: tuple[TableExample, ...] = ()  # type: ignore[assignment]


class RecordsFile(Section):
    format: Literal[2] = 2
    level: Literal[5] = 5
    area: Text = "own rules"
    held_out: bool = False
    names: dict[Key, Patterns] = Field(min_length=1, max_length=12)
    """The first is the subject, whose records these are."""
    intro: SomeWordings
    background: Wordings = ()
    members: Members | None = None
    window: Window | None = None
    facts: dict[Key, Column] = Field(min_length=1, max_length=MAX_COLUMNS)
    always: tuple[Text, ...] = ()
    """Comparisons that hold in every world. The file states them."""
    rule: TableRule

    @cached_property
    def amounts(self) -> dict[str, Amount]:
        return {key: column for key, column in self.facts.items() if isinstance(column, Amount)}

    def by_member(self, key: str) -> bool:
        return self.members is not None and self.members.one in self.facts[key].per

    def by_period(self, key: str) -> bool:
        return self.window is not None and self.window.unit in self.facts[key].per

    def wordings_of(self, key: str) -> tuple[str, ...]:
        """One for a number. For a flag, no and then yes."""
        column = self.facts[key]
        if isinstance(column, Flag):
            return column.no.says, column.yes.says
        owner = "entity" if self.by_member(key) else next(iter(self.names))
        return (column.says or f"for {{{owner}}}{' in {period}' * self.by_period(key)}, {column.name} is {{value}}",)

    def templates(self) -> Iterator[tuple[Location, str, set[str]]]:
        """Each text with slots, and those that it must have besides names."""
        for section in ("intro", "background"):
            yield from (((section, at), text, set()) for at, text in enumerate(getattr(self, section)))
        yield ("rule", "question"), self.rule.question, set()
        for key in self.facts:
            slots = {"entity": self.by_member(key), "period": self.by_period(key), "value": key in self.amounts}
            required = {slot for slot, is_required in slots.items() if is_required}
            yield from ((("facts", key), text, required) for text in self.wordings_of(key))


def is_records(file: object) -> bool:
    return isinstance(file, dict) and not {"level", "members", "window"}.isdisjoint(file)


def written_out(file: dict[str, Any]) -> dict[str, Any]:
    """Fills in what may be left out. Anything malformed is left for the schema to name."""
    names, facts, members = (file.get(key) for key in ("names", "facts", "members"))
    if not (isinstance(names, dict) and names and isinstance(facts, dict)):
        return file
    member = str(members.get("one")) if isinstance(members, dict) else "member"

    def in_a_rule(wording: str) -> str:
        general = wording.replace("{entity}", f"the {member}").replace("{period}", "that period")
        return in_general_words(general, SLOT.findall(general))

    def column(entry: object) -> dict[str, Any]:
        given = entry if isinstance(entry, dict) else {"name": entry}
        keys: dict[str, Any] = {yes_or_no(key): value for key, value in given.items()}
        for side in ("no", "yes"):
            if isinstance(wording := keys.get(side), str):
                keys[side] = {"rule": in_a_rule(wording), "says": wording}
        if isinstance(keys.get("yes"), dict):
            keys.setdefault("name", f"whether {keys['yes'].get('rule')}")
        return keys

    intro = f"this file concerns {{{next(iter(names))}}}"
    return {"intro": intro} | file | {"facts": {key: column(entry) for key, entry in facts.items()}}
