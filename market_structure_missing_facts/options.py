"""Every option and its default, once, for `load_environment`, the v1 flags, trainers and the command line.

Descriptions are not docstrings here, because pydantic takes 0.2 s to read those once the frameworks are imported.
"""

import json
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator
from pydantic_core import from_json

from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.model.levels import DEFAULT_SIZE, LEVELS, MAX_SIZE
from market_structure_missing_facts.model.task import Cue, Mode, RuleStyle

ENVIRONMENT_ID = "market-structure-missing-facts"
RETRY_BUDGET = 90.0
"""Seconds. Most rate limits are counted by the minute."""


def _addressable(url: str) -> str:
    with suppress(ValueError):  # its text repeats part of the URL, which can hold a key
        if (parts := urlsplit(url)).hostname and parts.port != 0:
            return url
    raise ValueError("the URL has no valid host or port")


def _as_list(given: object) -> object:
    """The v1 command line hands over a flag's text as it is, and a list there is written in JSON."""
    if isinstance(given, str) and given.startswith("["):
        return json.loads(given)
    return [given] if isinstance(given, str | int) else given


Url = Annotated[str, Field(pattern=r"^https?://"), AfterValidator(_addressable)]
VariableName = Annotated[str, Field(pattern=r"^[A-Z_][A-Z0-9_]*$")]
"""Upper case only, so that a key pasted here by mistake is refused and not printed as a name."""
Value = TypeVar("Value")


def _distinct(values: tuple[Any, ...]) -> tuple[Any, ...]:
    if not values:
        raise ValueError("give at least one value")
    return tuple(sorted(set(values)))


OneOrMore = Annotated[
    Annotated[tuple[Value, ...], AfterValidator(_distinct)] | None,
    BeforeValidator(_as_list),
]
FILTERS = ("level", "area", "rule_id", "composed", "rule_style", "cue")


class Selection(BaseModel):
    """Which kinds of task are wanted, and how they are put to the model."""

    model_config = ConfigDict(extra="forbid")

    level: OneOrMore[Annotated[int, Field(ge=min(LEVELS), le=max(LEVELS))]] = Field(
        default=None, description="Keep these levels. Level 0 is a warm-up outside both splits."
    )
    size: int = Field(
        default=DEFAULT_SIZE, ge=2, le=MAX_SIZE, description="Stocks, affiliates or accounts in a level 5 task."
    )
    area: OneOrMore[str] = Field(default=None, description="Keep the rules of these areas.")
    rule_id: OneOrMore[str] = Field(default=None, description="Keep these rules or topics.")
    composed: OneOrMore[bool] = Field(default=None, description="Keep composed rules, or written ones.")
    rule_style: OneOrMore[RuleStyle] = Field(default=None, description="Keep rules in outline, or in prose.")
    cue: OneOrMore[Cue] = Field(default=None, description="How plainly the instructions say to look for gaps.")
    mode: Mode = Field(default="single", description="In an interview, a client answers and the model goes on.")
    rules: Path | None = Field(
        default=None, description="A folder of your own rule files, in place of the built-in rulebook."
    )

    system_role: bool = Field(
        default=True, description="Whether the instructions are a system message, or start the user's message."
    )

    def allows(self, **values: object) -> bool:
        """Whether a task with these values passes the filters of the same names."""
        return all(getattr(self, name) is None or value in getattr(self, name) for name, value in values.items())


class TaskOptions(Selection):
    split: Literal["train", "eval"] = Field(
        default="train", description="Half of eval uses rules, topics and wordings that train never shows."
    )
    max_examples: int = Field(
        default=-1, ge=-1, description="Keep the first N tasks, which are a fair sample. -1 keeps all."
    )
    seed: int | None = Field(
        default=None, description="Generate fresh training tasks from this seed, in place of a fixed split."
    )

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        if self.seed is not None and self.split == "eval":
            raise ValueError("seed makes fresh training tasks, so it cannot be combined with the eval split")
        if self.max_examples == 0:
            raise ValueError("max_examples must be positive, or -1 for all")
        return self


class JudgeOptions(BaseModel):
    model_config = ConfigDict(extra="forbid")

    judge_model: str | None = Field(
        default=None, description="Turns on the judge gate, which can only remove recall credit."
    )
    judge_base_url: Url | None = Field(
        default=None, description="An OpenAI-compatible endpoint. Unset means OpenAI's own."
    )
    judge_api_key_var: VariableName = Field(
        default="JUDGE_API_KEY", description="The environment variable that holds the judge's key."
    )
    judge_gate: bool = Field(default=True, description="False turns the gate off even when a model is given.")
    judge_strict: bool = Field(default=True, description="Whether recall credit is withheld when too many votes fail.")
    judge_votes: int = Field(
        default=3, ge=1, le=15, description="A hit keeps its credit with more than half of these votes."
    )
    judge_max_retries: int = Field(
        default=2, ge=0, description="Retries for each vote, after API and parse failures alike."
    )
    judge_timeout: float = Field(default=120, gt=0, description="Seconds allowed for one request.")
    judge_concurrency: int = Field(default=16, ge=1, description="Requests in flight at once, per process.")


def _request_fields(text: str) -> str:
    try:
        fields = from_json(text, allow_inf_nan=False)
    except ValueError as error:
        raise ValueError(f"not JSON: {error}") from None
    if not isinstance(fields, dict):
        raise ValueError("not a JSON object")
    if ours := fields.keys() & {"model", "messages", "stream", "n"}:
        raise ValueError(f"it cannot set {', '.join(sorted(ours))}")
    return text


class ModelOptions(BaseModel):
    """The model that `missing-facts eval` runs."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    model: str
    base_url: Url = Field(description="An OpenAI-compatible endpoint.")
    api_key_var: VariableName = Field(
        default="MODEL_API_KEY", description="The environment variable that holds its key, if it needs one."
    )
    rollouts: int = Field(default=1, ge=1, description="Rollouts for each task.")
    concurrency: int = Field(default=32, ge=1)
    max_tokens: int | None = Field(default=None, ge=1)
    temperature: float | None = Field(default=None, ge=0)
    top_p: float | None = Field(default=None, gt=0, le=1)
    reasoning_effort: str | None = Field(default=None, description="Sent as it is, such as low, medium or high.")
    extra_body: Annotated[str, AfterValidator(_request_fields)] | None = Field(
        default=None, description="A JSON object of more fields for each request, such as chat_template_kwargs."
    )
    system_prompt: str | None = Field(
        default=None, description="Text to put before each task's own instructions, which stay."
    )
    timeout: float = Field(default=600, gt=0, description="Seconds allowed for one reply. A slower one is set apart.")
    retry_budget: float = Field(
        default=RETRY_BUDGET, ge=0, description="Seconds to keep trying while the endpoint serves no request."
    )


Options = TypeVar("Options", bound=BaseModel)


def validated(model: type[Options], values: dict[str, Any]) -> Options:
    """The options of `model` among `values`."""
    try:
        return model.model_validate({name: values[name] for name in model.model_fields if name in values})
    except ValidationError as error:
        raise InputError(without_values(error)) from None


def without_values(error: ValidationError) -> str:
    """pydantic's own text repeats each value, which could be a key."""
    faults = ([*map(str, fault["loc"][:1]), fault["msg"].removeprefix("Value error, ")] for fault in error.errors())
    return "; ".join(map(": ".join, faults))


def parse_options(values: dict[str, Any]) -> tuple[TaskOptions, JudgeOptions]:
    valid = [*TaskOptions.model_fields, *JudgeOptions.model_fields]
    for name in values:
        if name not in valid:
            hint = "".join(f" Did you mean {close!r}?" for close in get_close_matches(name, valid, n=1))
            raise InputError(f"unknown option {name!r}.{hint} Valid options: {', '.join(valid)}")
    return validated(TaskOptions, values), validated(JudgeOptions, values)
