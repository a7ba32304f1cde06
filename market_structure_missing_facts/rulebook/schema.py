"""One file of a rulebook."""

import re
from collections.abc import Collection, Iterator
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from market_structure_missing_facts.rulebook.conditions import Fault, Location, WrittenCondition
from market_structure_missing_facts.rulebook.facts import (
    Key,
    NumberFact,
    OneOrMore,
    Phrase,
    Plain,
    Section,
    SomeWordings,
    Text,
    TypedEntry,
    Wordings,
    yes_or_no,
)

MAX_FACTS = 100
SLOT = re.compile(r"\{([^{}]*)\}")
NAME_KINDS = ("word", "person", "ticker", "number")
NUMBER_SLOTS = {"says": {"value"}, "sums": {"a", "b"}, "shares": {"part", "whole"}, "months": {"series"}}


def slot_problem(text: str, slots: set[str], required: set[str], names: Collection[str]) -> str | None:
    """Why a wording with these slots cannot be filled, if it cannot."""
    if unknown := slots.difference(required, names):
        valid = ", ".join(f"{{{slot}}}" for slot in [*names, *sorted(required)])
        return f"unknown slot {{{min(unknown)}}}. Valid here: {valid}"
    if re.search("[{}]", SLOT.sub("", text)):
        return "a brace is not part of a slot"
    if missing := required - slots:
        return f"this wording needs the slot {{{min(missing)}}}"
    return None


def _one_kind(pattern: str) -> str:
    slots = SLOT.findall(pattern)
    if len(slots) != 1 or slots[0] not in NAME_KINDS or pattern.count("{") + pattern.count("}") != 2:
        raise ValueError("a name holds exactly one of {word}, {person}, {ticker} and {number}")
    return pattern


Patterns = Annotated[
    tuple[Annotated[Text, AfterValidator(_one_kind)], ...],
    OneOrMore,
    Field(min_length=1),
]


class Definition(Section):
    holds: Plain
    fails: Plain
    when: WrittenCondition


class Case(Section):
    outcome: Plain
    when: WrittenCondition
    firm_policy: bool = False


class Example(Section):
    why: Text
    given: dict[Key, Annotated[str, BeforeValidator(yes_or_no)]]
    outcome: Phrase | None = None
    needed: tuple[Key, ...] = ()

    @model_validator(mode="after")
    def _expects_one_thing(self) -> Self:
        if (self.outcome is None) == (not self.needed):
            raise ValueError("an example has either an outcome or a list of needed facts")
        return self


class WrittenRule(Section):
    title: Plain
    status: Literal["law", "bill", "superseded", "policy"] = "policy"
    citation: Phrase | None = None
    version: Phrase | None = None
    source: Text | None = None
    simplified: Text | None = None
    question: Text
    definitions: dict[Key, Definition] = Field(default_factory=dict)
    cases: tuple[Case, ...] = Field(min_length=1)
    otherwise: Plain
    examples: tuple[Example, ...] = ()

    @property
    def outcomes(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*(case.outcome for case in self.cases), self.otherwise]))

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.status != "policy" and not (self.citation and self.version and self.source and self.simplified):
            raise ValueError("a rule that is not a policy needs citation, version, source and simplified")
        if not 2 <= len(self.outcomes) <= 5:
            raise ValueError(f"a rule has two to five outcomes, not {len(self.outcomes)}")
        return self


class Question(Section):
    ask: Text
    outcomes: tuple[Plain, ...] = Field(min_length=3, max_length=5)


class Compose(Section):
    titles: Annotated[tuple[Phrase, ...], OneOrMore, Field(min_length=1)]
    questions: tuple[Question, ...] = Field(min_length=1)


class RuleFile(Section):
    format: Literal[2]
    area: Text = "own rules"
    held_out: bool = False
    matter: Literal["trade", "client"] | None = None
    """Allows the document styles that suit only such a matter: a trade review, or onboarding notes."""
    names: dict[Key, Patterns] = Field(min_length=1, max_length=12)
    intro: SomeWordings
    background: Wordings = ()
    facts: dict[Key, TypedEntry] = Field(min_length=1, max_length=MAX_FACTS)
    never: tuple[WrittenCondition, ...] = ()
    rule: WrittenRule | None = None
    compose: Compose | None = None

    @model_validator(mode="after")
    def _makes_tasks(self) -> Self:
        if not (self.rule or self.compose):
            raise ValueError("a file needs a rule, a compose section or both")
        return self

    def wordings(self) -> Iterator[tuple[Location, str, set[str]]]:
        """Every sentence that a scenario can hold, with the slots that it must have besides names."""
        lists: list[tuple[Location, tuple[str, ...], set[str]]] = [
            (("intro",), self.intro, set()),
            (("background",), self.background, set()),
        ]
        for name, fact in self.facts.items():
            lists += [(("facts", name, "near"), fact.near, set()), (("facts", name, "planned"), fact.planned, set())]
            if isinstance(fact, NumberFact):
                lists += [(("facts", name, key), getattr(fact, key), slots) for key, slots in NUMBER_SLOTS.items()]
            else:
                under = ("facts", name, "values") if fact.type == "category" else ("facts", name)
                lists += [((*under, key, "says"), value.says, set()) for key, value in fact.values.items()]
        for location, texts, slots in lists:
            for position, text in enumerate(texts):
                yield (*location, position), text, slots

    def slot_faults(self) -> Iterator[Fault]:
        """Templates are filled with `str.format_map`, which is safe only because every slot is checked here."""
        for name in self.names:
            if not name.isidentifier() or any(name in slots for slots in NUMBER_SLOTS.values()):
                yield Fault(("names", name), f"{name!r} cannot be the key of a name; use a word such as client")
        templates = list(self.wordings())
        if self.rule:
            templates.append((("rule", "question"), self.rule.question, set()))
        if self.compose:
            texts = [*self.compose.titles, *(question.ask for question in self.compose.questions)]
            templates += [(("compose",), text, set()) for text in texts]
        for location, text, required in templates:
            slots = set(SLOT.findall(text))
            if location[2:3] in (("near",), ("planned",)) and self.facts[str(location[1])].type == "number":
                slots.discard("value")
            if problem := slot_problem(text, slots, required, self.names):
                yield Fault(location, problem)
            elif location[0] == "facts" and not slots & self.names.keys():
                yield Fault(location, f"this wording needs one of the file's names in braces: {', '.join(self.names)}")
