"""The fields that we read from a line of results. Any other field may hold anything."""

import math
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, ValidationError, WrapValidator, model_validator


def _or_none(value: object, validate: Any) -> Any:
    try:
        return validate(value)
    except ValidationError:
        return None


IfOurs = WrapValidator(_or_none)
"""For a field with so common a name that a user's line may hold something else under it."""


class _Fields(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, fields: object) -> object:
        """A table saved as JSON writes an absent value as null or NaN."""
        if not isinstance(fields, dict):
            return fields
        return {
            name: value
            for name, value in fields.items()
            if value is not None and not (isinstance(value, float) and not math.isfinite(value))
        }


class JudgeRecord(_Fields):
    """What a judge did during the run."""

    recall_post_gate: float = 0.0
    judge_gated: float = 0.0
    judge_removed: float | None = None
    judge_error: float = 0.0

    def __bool__(self) -> bool:
        return bool(self.judge_gated or self.judge_removed or self.judge_error)

    @property
    def removed(self) -> bool:
        """Results without `judge_removed` are from 0.1.2, where `judge_gated` had its meaning."""
        return bool(self.judge_gated if self.judge_removed is None else self.judge_removed)


class PlainLine(_Fields):
    """An id and a completion, the output of `score`, or a result of classic `vf-eval`."""

    id: str | int | None = None
    answer: Annotated[str | None, IfOurs] = None
    prompt: Any = None
    completion: Any = None
    reasoning_content: Annotated[str | None, IfOurs] = None
    reasoning: Annotated[str | None, IfOurs] = None
    error: Any = None
    status: Annotated[str | None, IfOurs] = None
    stop_condition: Annotated[str | None, IfOurs] = None
    finish_reason: Any = None
    is_truncated: bool | None = None
    metrics: Annotated[JudgeRecord | None, IfOurs] = None
    recorded_judge: JudgeRecord | None = None
    reasons: Annotated[list[str] | None, IfOurs] = None


class _Error(_Fields):
    type: str = ""
    message: str = ""


class _Node(_Fields):
    message: Any = None
    sampled: bool = False


class _Call(_Fields):
    node: int | None = None
    """Set if the call gave a reply."""
    finish_reason: str | None = None


class _Info(_Fields):
    reasons: list[str] = []


class Trace(_Fields):
    nodes: list[_Node] = []
    calls: list[_Call] = []
    errors: list[_Error] = []
    stop_condition: str | None = None
    metrics: JudgeRecord | None = None
    rewards: dict[str, Any] = {}
    info: _Info | None = None


class _TaskData(_Fields):
    answer: str
    prompt: Any = None


class _TraceTask(_Fields):
    data: _TaskData


class TraceLine(_Fields):
    """A result of v1 `vf-eval`."""

    task: Annotated[_TraceTask | None, IfOurs] = None
    traces: list[Trace]
    ok: bool = True
    errors: list[_Error] = []
