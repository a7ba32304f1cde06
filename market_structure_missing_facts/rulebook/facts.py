"""Typed facts as a rulebook writes them, with their wordings."""

import re
from abc import abstractmethod
from collections.abc import Iterable
from decimal import Decimal
from functools import cached_property
from math import ceil, floor
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, model_validator

_OPENER = re.compile(r"^(?:The|This|There|It|An?|No|None|Nobody|All|Every|Each|In|On|At|For|Under|We|Our)\b")
_WORD = re.compile(r"[^\W\d_]{4,}")

Text = Annotated[str, AfterValidator(lambda text: " ".join(text.split())), StringConstraints(min_length=1)]
Phrase = Annotated[Text, AfterValidator(lambda text: text.removesuffix("."))]
OneOrMore = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
Wording = Annotated[Phrase, AfterValidator(lambda text: _OPENER.sub(lambda word: word[0].lower(), text))]
"""A clause that may follow "The file shows that", so an ordinary first word loses its capital."""
Wordings = Annotated[tuple[Wording, ...], OneOrMore]
SomeWordings = Annotated[Wordings, Field(min_length=1)]
Key = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]+$", to_lower=True)]
Figure = Annotated[Decimal, Field(ge=0, le=10**18, decimal_places=8)]
"""Bounded so that a count of steps stays within the 28 digits to which `Decimal` is exact."""


def _one_slot(text: str) -> str:
    if text.count("{}") != 1:
        raise ValueError('needs exactly one {} slot, as in "${}" or "the loss is {}"')
    _no_slot(text.replace("{}", ""))
    return text


def _no_slot(text: str) -> str:
    if "{" in text or "}" in text:
        raise ValueError('names are not filled in here; write it in general words, such as "the client"')
    return text


def yes_or_no(value: object) -> str:
    """YAML 1.1 tools save `yes` and `no` as `true` and `false`."""
    word = str(value).lower()
    return {"true": "yes", "false": "no"}.get(word, word)


Slotted = Annotated[Phrase, AfterValidator(_one_slot)]
Plain = Annotated[Phrase, AfterValidator(_no_slot)]


class Section(BaseModel):
    """Any mapping in a rulebook."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True, defer_build=True)


class _Fact(Section):
    name: Plain
    aliases: Annotated[tuple[Plain, ...], OneOrMore] = ()
    varies: bool = False
    """A standing state that can go out of date, so that a stale value can serve as a decoy."""
    kind: Literal["customer type", "jurisdiction", "capacity", "instrument type"] | None = None
    """For the facts that most often decide real cases."""
    near: Wordings = ()
    """Clauses that come near the fact and fit every value of it."""
    planned: Wordings = ()
    """Clauses that give a plan in place of the deed, and so fit every value too."""

    @cached_property
    def hints(self) -> str:
        """The longer words of the fact's scenario wordings that its name and aliases lack."""
        own = set(_WORD.findall(" ".join([self.name, *self.aliases]).lower()))
        said = _WORD.findall(re.sub(r"\{\w+\}", "", " ".join(self._said())).lower())
        return " ".join(sorted(set(said) - own))

    @abstractmethod
    def _said(self) -> Iterable[str]: ...


class Side(Section):
    rule: Plain
    says: SomeWordings


class BooleanFact(_Fact):
    type: Literal["boolean"]
    yes: Side
    no: Side

    @cached_property
    def values(self) -> dict[str, Side]:
        return {"no": self.no, "yes": self.yes}

    def _said(self) -> Iterable[str]:
        return (*self.no.says, *self.yes.says)


class Value(Section):
    label: Plain | None = None
    says: SomeWordings


class CategoryFact(_Fact):
    type: Literal["category"]
    rule: Slotted
    values: dict[Key, Value] = Field(min_length=2)

    def _said(self) -> Iterable[str]:
        return (text for value in self.values.values() for text in (*value.says, value.label or ""))


class NumberFact(_Fact):
    type: Literal["number"]
    rule: Slotted
    unit: Slotted = "{}"
    range: tuple[Figure, Figure]
    step: Annotated[Figure, Field(gt=0)] = Decimal(1)
    estimate: bool = False
    """Whether a file may give the number as a range. Nobody does that for a booked figure."""
    says: SomeWordings
    sums: Wordings = ()
    shares: Wordings = ()
    months: Wordings = ()
    month_bar: Annotated[Decimal, Field(gt=0, lt=100)] | None = None
    thresholds: tuple[Figure, ...] = ()
    """What composed rules may compare the number with."""
    at_most: Key | None = None

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if self.range[0] >= self.range[1]:
            raise ValueError("range must be [lowest, highest]")
        if self.months and (self.month_bar is None or self.range[1] > 6 or self.step != 1):
            raise ValueError("months needs month_bar, a step of 1 and a range within [0, 6]")
        if self.shares and self.range[1] > 100:
            raise ValueError("shares is for percentages, so the range must end at 100 or below")
        for threshold in self.thresholds:
            self.steps(threshold)
        return self

    @cached_property
    def bounds(self) -> tuple[int, int]:
        """The range, in steps."""
        return ceil(self.range[0] / self.step), floor(self.range[1] / self.step)

    def _said(self) -> Iterable[str]:
        return (*self.says, *self.sums, *self.shares)

    def steps(self, threshold: Decimal) -> int:
        if not self.range[0] <= threshold <= self.range[1]:
            raise ValueError(f"{threshold:.30g} is outside the fact's range")
        if threshold % self.step:
            raise ValueError(f"{threshold:.30g} is not a multiple of the fact's step, {self.step:f}")
        return int(threshold / self.step)


FactEntry = BooleanFact | CategoryFact | NumberFact
TypedEntry = Annotated[FactEntry, Field(discriminator="type")]
