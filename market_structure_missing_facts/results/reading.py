"""Rollouts from the results of either `vf-eval`, or from plain id and completion lines. Stored rewards are ignored."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import takewhile
from pathlib import Path
from typing import Literal

from pydantic import ValidationError
from pydantic_core import from_json

from market_structure_missing_facts.catalog.lookup import NOT_FOUND, TaskIndex
from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.files import decode_mended, numbered_lines
from market_structure_missing_facts.formats.packing import unpack_record
from market_structure_missing_facts.formats.records import remembered_task
from market_structure_missing_facts.grading.ending import Ending, any_truncated, last_finish_reason
from market_structure_missing_facts.grading.reply import Reply, finish_reason_of, model_turns, read_reply
from market_structure_missing_facts.model.task import Task
from market_structure_missing_facts.results.lines import JudgeRecord, PlainLine, Trace, TraceLine
from market_structure_missing_facts.results.prompts import read_prompt
from market_structure_missing_facts.writing.prompt import Messages

RESULT_FILES = ("traces.jsonl", "results.jsonl")
Status = Literal["scored", "failed", "unknown_task", "broken"]

_FAILED_STATUSES = ("failed", "error", "errored", "timeout", "aborted", "cancelled", "canceled", "expired")
_CAUSE_LENGTH = 300
_RELAYED = re.compile(
    r"""(?:upstream 424:|Error code: 424 -) (?:\{\W+error\W+message\W+)?(.+?)(?:\\?['"]\}\}|['"]\)$)"""
)
"""How each release wraps a cause that the relay of `missing-facts eval` gave it."""


@dataclass(frozen=True)
class Rollout:
    line: int
    status: Status
    id: str | None = None
    task: Task | None = None
    reply: str = ""
    truncated: bool | None = None
    error: str | None = None
    """Why it is not scored or, if it is, why the run's judge failed on it."""
    judge: JudgeRecord | None = None
    reasoning: str = ""
    """What the model wrote in its reasoning field, unless that stood in for the reply."""
    prompt: Messages | None = None
    """What the model saw, if the line records it."""
    earlier: tuple[tuple[str, str], ...] = ()
    """In an interview, each reply before the last, with its reasoning."""

    @property
    def turns(self) -> tuple[tuple[str, str], ...]:
        return (*self.earlier, (self.reply, self.reasoning))

    @property
    def replies(self) -> list[str]:
        return [reply for reply, _ in self.turns]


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
        except ValidationError as error:
            fault = error.errors()[0]
            yield Rollout(number, "broken", error=f'"{".".join(map(str, fault["loc"]))}": {fault["msg"]}')
        except InputError as error:
            yield Rollout(number, "broken", error=_brief(str(error)))


def _rollout(number: int, text: bytes, index: TaskIndex) -> Rollout:
    try:
        fields = decode_mended(from_json, text.rstrip())
    except ValueError as error:
        raise InputError(f"the line is not JSON: {str(error).replace('line 1 ', '')}") from None
    if not isinstance(fields, dict):
        raise InputError("the line is not a JSON object")
    if isinstance(fields.get("traces"), list) and "completion" not in fields:
        return _from_trace_line(number, TraceLine.model_validate(fields))
    return _from_plain_line(number, PlainLine.model_validate(fields), index)


def _from_plain_line(number: int, line: PlainLine, index: TaskIndex) -> Rollout:
    if line.status == "broken" and line.error:
        raise InputError(str(line.error))
    if line.answer and line.answer.startswith('{"id":'):
        task: Task | None = remembered_task(line.answer)
    elif line.id is None:
        raise InputError('the line has no "id"')
    else:
        task = index.find(str(line.id))
    task_id = task.id if task else str(line.id)

    ending = Ending(finish_reason_of(line), line.stop_condition, _error_of(line))
    *before, reply = [Reply()] if ending.failure else _replies_of(line, ending, task)
    if cause := ending.failure or reply.ending.failure:
        return Rollout(number, "failed", task_id, task, error=_brief(cause))
    truncated = any_truncated(line.is_truncated, ending.truncated, reply.ending.truncated)
    rollout = _answered(number, task_id, task, [*before, reply], truncated, line.prompt)
    rollout = replace(rollout, reasoning=rollout.reasoning or line.reasoning_content or line.reasoning or "")
    if task is None:
        return replace(rollout, status="unknown_task", error=f"unknown task {task_id[:40]!r}; {NOT_FOUND}")
    return replace(rollout, error=judge_cause(line.reasons), judge=line.recorded_judge or line.metrics)


def _answered(
    number: int, task_id: str, task: Task | None, replies: list[Reply], truncated: bool | None, prompt: object
) -> Rollout:
    text, reasoning = _text_and_reasoning(replies[-1], truncated)
    rollout = Rollout(number, "scored", task_id, task, text, truncated, reasoning=reasoning, prompt=read_prompt(prompt))
    return replace(rollout, earlier=tuple(map(_text_and_reasoning, replies[:-1])))


def _text_and_reasoning(reply: Reply, truncated: bool | None = False) -> tuple[str, str]:
    text = reply.text(truncated)
    return text, "" if reply.reasoning == text else reply.reasoning


def _error_of(line: PlainLine) -> str | None:
    if line.status in ("unknown_task", "scored"):  # from `score`, whose error is not the rollout's
        return None
    if line.error:
        return str(line.error.get("error_chain_repr", line.error) if isinstance(line.error, dict) else line.error)
    return f"the line's status is {line.status}" if (line.status or "").lower() in _FAILED_STATUSES else None


def _replies_of(line: PlainLine, ending: Ending, task: Task | None) -> list[Reply]:
    """An absent reply counts as an empty one only if the line says that the model ended it."""
    if line.completion in (None, []) and (ending.is_empty_reply or ending.finish_reason or line.is_truncated):
        return [Reply()]
    if line.completion is None:
        raise InputError('the line has no "completion", or it is null')
    return _read_turns(line.completion, task)


def _read_turns(completion: object, task: Task | None) -> list[Reply]:
    """An unknown task may be an interview, so its turns are kept too."""
    turns = [] if task and task.mode == "single" else model_turns(completion)
    return list(map(read_reply, turns or [completion]))


def _from_trace_line(number: int, line: TraceLine) -> Rollout:
    if line.task is None:
        raise InputError('the line has no "task.data.answer", so it is from another environment')
    task = remembered_task(unpack_record(line.task.data.answer, line.task.data.prompt))
    trace = line.traces[-1] if line.traces else Trace()
    ending = _ending_of(line, trace)
    sampled = [node.message for node in trace.nodes if node.sampled]
    if ending.failure or not sampled:
        cause = ending.failure or f"stopped before a reply: {trace.stop_condition}"
        return Rollout(number, "failed", task.id, task, error=_brief(cause))
    prompt = [node.message for node in takewhile(lambda node: not node.sampled, trace.nodes)]
    rollout = _answered(number, task.id, task, _read_turns(sampled, task), ending.truncated, prompt)
    if trace.stop_condition == "scoring_timeout" or None in trace.rewards.values():
        return replace(rollout, error="scoring timed out", judge=JudgeRecord(judge_error=1))
    return replace(rollout, error=judge_cause(trace.info.reasons if trace.info else None), judge=trace.metrics)


def _ending_of(line: TraceLine, trace: Trace) -> Ending:
    error = None
    if not (line.ok and line.traces):
        errors = [*line.errors, *trace.errors]
        error = f"{errors[-1].type}: {errors[-1].message}" if errors else "the rollout did not finish"
    return Ending(last_finish_reason(trace.calls), trace.stop_condition, error)


def judge_cause(reasons: list[str] | tuple[str, ...] | None) -> str | None:
    """Why the judge failed, according to a grade's reasons."""
    causes = (reason.partition(": ") for reason in reasons or ())
    return next((_brief(cause) for code, _, cause in causes if code == "judge_error"), None)


def _brief(cause: str) -> str:
    if relayed := _RELAYED.search(cause):
        cause = relayed[1]
    return " ".join(cause.split())[:_CAUSE_LENGTH]
