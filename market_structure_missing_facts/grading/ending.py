"""Whose fault? The one decision on whether a rollout ended with the model's answer or with a failure around it."""

from collections.abc import Iterable
from typing import Any, NamedTuple

_FINISHED = frozenset(
    {"stop", "stop_sequence", "end_turn", "eos", "eos_token", "end", "complete", "completed", "finished"}
    | {"tool_calls", "tool_use", "function_call"}
)
_CUT_OFF = frozenset(
    {"length", "max_tokens", "max_output_tokens", "model_length", "model_context_window_exceeded", "repetition"}
)
_LIMITS = frozenset({"max_turns", "max_input_tokens", "max_output_tokens", "max_total_tokens"})
_OVERFLOWS = frozenset({"prompt_too_long", "context_length"})
_AFTER_THE_REPLY = frozenset({"finalize_timeout", "scoring_timeout"})
_EMPTY_REPLY = "Model returned no content"
"""Classic verifiers files an empty reply as an error, but it is the model's own answer."""


class Ending(NamedTuple):
    finish_reason: str | None = None
    """The provider's word for why the reply ended."""
    stop_condition: str | None = None
    """The framework's word for why the rollout ended."""
    error: str | None = None

    @property
    def failure(self) -> str | None:
        """The cause, unless the reply is the model's own. A finish reason that we do not know may hide a draft."""
        stop = self.stop_condition or ""
        if self.error and not self.is_empty_reply:
            return self.error
        if self._finish and self._finish not in _FINISHED | _CUT_OFF:
            return f"the provider did not finish the reply (finish reason: {self._finish})"
        if stop in _OVERFLOWS:
            return f"the prompt is too long for the model's context ({stop})"
        if "timeout" in stop and stop not in _AFTER_THE_REPLY:
            return f"the rollout timed out ({stop})"
        if stop.endswith("error") and not self.is_empty_reply:
            return f"the rollout stopped on an error ({stop})"
        return None

    @property
    def truncated(self) -> bool | None:
        """Whether the model ran into a limit, which is its own doing. None if nothing here says."""
        if self._finish in _CUT_OFF or self.stop_condition in _LIMITS:
            return True
        return False if self._finish else None

    @property
    def is_empty_reply(self) -> bool:
        return _EMPTY_REPLY in (self.error or "")

    @property
    def _finish(self) -> str:
        return (self.finish_reason or "").strip().lower()


def any_truncated(*flags: bool | None) -> bool | None:
    """One yes outweighs any no, and a no outweighs silence."""
    return max((flag for flag in flags if flag is not None), default=None)


def last_finish_reason(calls: Iterable[Any]) -> str | None:
    """Of a v1 trace's calls. The framework erases every reason but `stop`, `length` and `tool_calls`."""
    replied = [call for call in calls if call.finish_reason or call.node is not None]
    return (replied[-1].finish_reason or "content_filter or abort") if replied else None
