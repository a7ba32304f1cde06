"""The text of a model's reply, out of whatever shape a framework hands over."""

from collections.abc import Mapping
from typing import Any


def reply_text(completion: object, truncated: bool = False) -> str:
    """The last assistant message of a string, a message, or a list of messages, each a mapping or an object."""
    message = completion
    if isinstance(completion, list | tuple):
        message = next((m for m in reversed(completion) if _field(m, "role") in ("assistant", None)), None)
        if message is not None and _field(message, "text") is not None and _field(message, "content") is None:
            return _text(completion)  # a bare list of parts
    if isinstance(message, str):
        return message
    content = _text(_field(message, "content"))
    if truncated or (content and not content.isspace()):
        return content
    return _text(_field(message, "reasoning_content")) or _text(_field(message, "reasoning"))


def _text(content: object) -> str:
    if isinstance(content, str):
        return content
    if not isinstance(content, list | tuple):
        return ""
    parts = (
        part if isinstance(part, str) else _field(part, "text")
        for part in content
        if _field(part, "type") in ("text", "output_text", None)
    )
    return "".join(part for part in parts if isinstance(part, str))


def _field(holder: object, name: str) -> Any:
    return holder.get(name) if isinstance(holder, dict | Mapping) else getattr(holder, name, None)
