"""Rollouts from the results of either `vf-eval`, or from plain id and completion lines. Stored rewards are ignored."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import UNSET, Struct

from market_structure_missing_facts.catalog.lookup import NOT_FOUND, TaskIndex
from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.files import decode_mended, numbered_lines
from market_structure_missing_facts.formats.decoding import remembered_task
from market_structure_missing_facts.grading.reply import reply_text
from market_structure_missing_facts.model.task import Task

RESULT_FILES = ("traces.jsonl", "results.jsonl")
Status = Literal["scored", "failed", "unknown_task", "broken"]


class JudgeRecord(Struct, frozen=True):
    """What a judge did during the run. It can only ever take credit away."""

    recall_post_gate: float | None = None
    judge_gated: float | None = None
    judge_error: float | None = None

    def __bool__(self) -> bool:
        return bool(self.judge_gated or self.judge_error)


class Rollout(Struct, frozen=True):
    line: int
    status: Status
    id: str | None = None
    task: Task | None = None
    reply: str = ""
    truncated: bool = False
    error: str | None = None
    judge: JudgeRecord | None = None


class _Error(Struct):
    type: str = ""
    message: str = ""


class _Node(Struct):
    message: msgspec.Raw
    sampled: bool = False


class _Call(Struct):
    finish_reason: str | None = None


class _Trace(Struct):
    nodes: list[_Node] = []
    calls: list[_Call] = []
    errors: list[_Error] = []
    stop_condition: str | None = None
    metrics: JudgeRecord | None = None


_Other = str | float | bool | list[Any] | None
"""A plain line may have a `task` field of its own, of any type."""


class _TaskData(Struct):
    answer: Any = None


class _TraceTask(Struct):
    data: _TaskData | _Other = None


class _Line(Struct):
    """The fields of all three shapes."""

    id: str | int | None = None
    completion: Any = UNSET
    error: Any = None
    is_truncated: bool | None = None
    finish_reason: str | None = None
    metrics: JudgeRecord | None = None
    recorded_judge: JudgeRecord | None = None
    status: Any = None
    answer: Any = None
    task: _TraceTask | _Other = None
    traces: list[_Trace] | None = None
    ok: bool = True
    errors: list[_Error] = []


_decode_line = msgspec.json.Decoder(_Line).decode


def results_file(path: Path) -> Path:
    """The file itself, or the one results file under a run's folder."""
    if not path.is_dir():
        return path
    found = sorted(file for name in RESULT_FILES for file in path.rglob(name))
    if len(found) != 1:
        raise InputError(f"{path} holds {len(found)} results files; name one. {' '.join(map(str, found[:10]))}")
    return found[0]


def read_rollouts(path: Path, index: TaskIndex) -> Iterator[Rollout]:
    """One rollout for each line that is not blank. A bad line gives a `broken` one and stops nothing."""
    for number, text in numbered_lines(results_file(path)):
        try:
            yield _rollout(number, text, index)
        except (msgspec.DecodeError, InputError, UnicodeError, RecursionError) as error:
            yield Rollout(number, "broken", error=str(error)[:300])


def _rollout(number: int, text: bytes, index: TaskIndex) -> Rollout:
    line = decode_mended(_decode_line, text)
    if line.traces is not None:
        return _from_trace(number, line)
    carried = isinstance(line.answer, str) and line.answer.startswith('{"id":')
    if not carried and line.id is None:
        raise InputError('the line has no "id"')
    task = remembered_task(line.answer) if carried else index.find(str(line.id))
    task_id = task.id if task else str(line.id)
    # Classic verifiers files an empty reply as an error, but it is the model's own answer.
    if line.error and line.status != "unknown_task" and "Model returned no content" not in str(line.error):
        cause = line.error.get("error_chain_repr", line.error) if isinstance(line.error, dict) else line.error
        return Rollout(number, "failed", task_id, task, error=str(cause)[:300])
    if line.completion is UNSET:
        raise InputError('the line has no "completion"')
    truncated = bool(line.is_truncated) or line.finish_reason == "length"
    reply = reply_text(line.completion, truncated)
    if task is None:
        return Rollout(
            number,
            "unknown_task",
            task_id,
            reply=reply,
            truncated=truncated,
            error=f"unknown task {task_id[:40]!r}; {NOT_FOUND}",
        )
    return Rollout(number, "scored", task_id, task, reply, truncated, judge=line.recorded_judge or line.metrics)


def _from_trace(number: int, line: _Line) -> Rollout:
    record = getattr(getattr(line.task, "data", None), "answer", None)
    if not isinstance(record, str):
        raise InputError('the line has no "task.data.answer", so it is from another environment')
    task = remembered_task(record)
    if not (line.ok and line.traces):
        errors = [*line.errors, *(error for trace in line.traces or () for error in trace.errors)]
        cause = f"{errors[-1].type}: {errors[-1].message}" if errors else "the rollout did not finish"
        return Rollout(number, "failed", task.id, task, error=cause[:300])
    trace = line.traces[-1]
    limited = (trace.stop_condition or "").startswith("max_")
    truncated = limited or any(call.finish_reason == "length" for call in trace.calls[-1:])
    sampled = [msgspec.json.decode(node.message) for node in trace.nodes if node.sampled]
    if not sampled:
        return Rollout(number, "failed", task.id, task, error=f"stopped before a reply: {trace.stop_condition}")
    return Rollout(number, "scored", task.id, task, reply_text(sampled, truncated), truncated, judge=trace.metrics)
