"""The task record. It holds all that grading needs, so it stays gradable whatever happens to the rulebook."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from market_structure_missing_facts.model.conditions import Condition, Logic, Test
from market_structure_missing_facts.model.facts import Fact, Range, Variable, World

BLOCK = 64
"""Each run of this many tasks holds whole families, with siblings far apart, so that a short run repeats no file."""

MOST_ROWS = 10
"""Full credit at level 5 never takes more quotes than this."""

RuleStyle = Literal["outline", "prose"]
Mode = Literal["single", "interview"]
Cue = Literal["full", "brief", "none"]
Withheld = Literal[
    "silence",
    "other_entity",
    "other_period",
    "unconfirmed",
    "range",
    "withdrawn",
    "stale",
    "namesake",
    "near",
    "planned",
    "conflict",
    "implied",
]


class Statement(NamedTuple):
    """One sentence of the scenario, as character offsets, with what it says."""

    start: int
    end: int
    value_start: int
    value_end: int
    is_figure: bool
    """A quote must cover all of a figure, but only most of a clause."""
    fact: int | None
    """None for filler."""
    gives: Range | None
    """The values that the sentence leaves possible. None for a decoy, which rules nothing out."""


class Provision(NamedTuple):
    """One clause of the rule's text, as character offsets, with the test that it states."""

    start: int
    end: int
    paragraph: str
    test: Test


class Limb(NamedTuple):
    """One clause of a level 5 rule's text, as character offsets, with the condition that it states."""

    start: int
    end: int
    paragraph: str
    condition: Condition | None
    """None for a clause that is applied to each member or period in turn."""


class Measure(NamedTuple):
    """How to say the values of a level 5 variable."""

    wordings: tuple[str, ...]
    """With {entity}, {period} and {value} slots: one for a number, or one for no and one for yes."""
    unit: str
    """With a {} slot. Empty for a yes or no."""
    step: str


class OpenFact(NamedTuple):
    fact: int
    withheld: Withheld


class Disclosure(NamedTuple):
    """The sentence in which the client gives an open fact's true value, with the offsets of the value in it."""

    fact: int
    text: str
    value_start: int
    value_end: int
    is_figure: bool


class Party(NamedTuple):
    """A person or thing that the scenario names."""

    name: str
    core: str
    """The part that was drawn at random, which nobody could quote without reading the scenario."""
    role: str
    """What the rule calls it. Empty for those outside the matter."""


class Task(BaseModel):
    model_config = ConfigDict(frozen=True)

    id: str
    format_version: Literal[2]
    family: str
    family_size: int
    split: str
    rule_id: str
    area: str
    composed: bool
    unseen: bool
    """Whether the rule or topic, and the sentence frames, are held out from training."""
    level: int
    rule_style: RuleStyle
    cue: Cue

    instructions: str
    rule: str
    scenario: str
    question: str
    options: tuple[str, ...]

    variables: tuple[Variable, ...]
    facts: tuple[Fact, ...]
    parties: tuple[Party, ...]
    logic: Logic
    """Its outcomes are positions in `options`."""
    provisions: tuple[Provision, ...]
    out_of_scope: tuple[str, ...] = ()
    """The paragraphs that the file's date puts out of reach. The logic leaves them out."""
    statements: tuple[Statement, ...]
    open_facts: tuple[OpenFact, ...]

    world: World
    conclusion: str | None
    needed_facts: tuple[int, ...]

    measures: tuple[Measure, ...] = ()
    """At level 5, one for each variable."""
    limbs: tuple[Limb, ...] = ()
    """At level 5, in place of `provisions`."""
    turning: tuple[int, ...] = ()
    """At level 5, the facts in which the task's world differs from its partner's. As private as the label."""

    client: tuple[Disclosure, ...] | None = None
    """The client cannot find out an open fact that has no entry. None in tasks that cannot become interviews."""
    mode: Mode = "single"
    max_turns: int = 1

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def all_present(self) -> bool:
        return self.conclusion is not None

    @property
    def knowledge(self) -> dict[int, Range]:
        return knowledge_from(self.statements)

    @property
    def settling(self) -> list[Statement]:
        """The statements that settle their facts."""
        still_open = {fact for fact, _ in self.open_facts}
        return [statement for statement in self.statements if statement.gives and statement.fact not in still_open]

    def variable_of(self, fact: int) -> Variable:
        return self.variables[self.facts[fact].variable]

    def name_of(self, fact: int) -> str:
        variable, *scope = self.facts[fact]
        return ", ".join([self.variables[variable].name, *filter(None, scope)])

    def paragraph_of(self, fact: int) -> str:
        return self.variable_of(fact).paragraphs[0]


def knowledge_from(statements: Iterable[Statement]) -> dict[int, Range]:
    knowledge: dict[int, Range] = {}
    for statement in statements:
        if statement.fact is not None and (given := statement.gives):
            knowledge[statement.fact] = given.within(knowledge.get(statement.fact, given))
    return knowledge
