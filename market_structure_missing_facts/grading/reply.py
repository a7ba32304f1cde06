"""A model's reply, out of whatever shape a framework or a provider hands over."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.grading.ending import Ending, any_truncated

_MODEL_ROLES = ("assistant", "model", "ai")
_CONTENTS = ("content", "parts")
_ALTERNATIVES = ("choices", "candidates", "outputs")
_WRAPPERS = (*_CONTENTS, *_ALTERNATIVES, "output", "message", "generated_text", "response", "body", "text")
"""The fields that hold a reply, or the next layer around one. The first that is set is followed."""
_NOT_THE_REPLY = ("role", "name", "id", "type", "refusal", "reasoning", "reasoning_content", "finish_reason")
_MAX_LAYERS = 12


class Reply(NamedTuple):
    content: str = ""
    reasoning: str = ""
    ending: Ending = Ending()
    """What the wrapping says of how the reply ended."""

    def text(self, truncated: bool | None = None) -> str:
        """Reasoning stands in for empty content only if the model finished it."""
        return self.content if truncated or self.ending.truncated or self.content.strip() else self.reasoning


def text_and_truncation(completion: object, truncated: bool | None = None) -> tuple[str, bool | None]:
    """For a reward, which must not raise: a shape that holds no reply has no text. An aborted reply is unfinished."""
    try:
        reply = read_reply(completion)
    except InputError:
        return "", truncated
    truncated = any_truncated(truncated, bool(reply.ending.failure) or reply.ending.truncated)
    return reply.text(truncated), truncated


def reply_text(completion: object, truncated: bool | None = None) -> str:
    return text_and_truncation(completion, truncated)[0]


def texts_and_truncation(completion: object, truncated: bool | None = None) -> tuple[tuple[str, ...], bool | None]:
    """Each of the model's replies in a transcript, and whether the last was cut off."""
    *earlier, last = model_turns(completion) or [""]
    text, truncated = text_and_truncation(last, truncated)
    return (*map(reply_text, earlier), text), truncated


def model_turns(completion: object) -> list[object]:
    """The model's messages in a list, up to the first that says that it is unfinished. Anything else is one message."""
    if not isinstance(completion, list | tuple) or _is_bare_parts(completion):
        return [completion]
    turns = list(filter(_is_from_the_model, completion))
    return next((turns[:count] for count, turn in enumerate(turns, 1) if text_and_truncation(turn)[1]), turns)


def read_reply(completion: object) -> Reply:
    """Unwraps a string, a message, a list of messages or parts, or a whole response, as mappings or objects."""
    held, reasoning, finish, wrapper = completion, "", None, None
    for _ in range(_MAX_LAYERS):
        if isinstance(held, str):
            return Reply(held, reasoning, Ending(finish))
        if isinstance(held, list | tuple):
            if wrapper in _ALTERNATIVES and len(held) != 1:
                raise InputError(f'the completion has {len(held)} "{wrapper}", where one is expected')
            are_parts = wrapper in _CONTENTS or (wrapper is None and _is_bare_parts(held))
            held, wrapper = (_joined(held) if are_parts else _last_message(held)), "message"
            continue
        finish = finish_reason_of(held) or finish
        reasoning = _reasoning(held) or reasoning
        if not _is_from_the_model(held):
            raise InputError("the completion holds no message from the model")
        wrapper = next((name for name in _WRAPPERS if _field(held, name) is not None), None)
        if error := _field(held, "error"):
            return Reply(ending=Ending(finish, error=str(error)))
        if wrapper is None and not (Ending(finish).failure or _is_empty_message(held)):
            found = f"the fields {', '.join(map(str, held))[:80]}" if isinstance(held, Mapping) else repr(held)[:40]
            raise InputError(f"the completion has no reply in a shape that we know: found {found}")
        held = _field(held, wrapper) if wrapper else ""
    raise InputError("the completion is nested too deeply")


def failure_in(response: object) -> str | None:
    """Why a provider's response is not the model's finished answer, if the response itself says so."""
    try:
        return read_reply(response).ending.failure
    except InputError:
        return None


def finish_reason_of(holder: object) -> str | None:
    """The finish reason that this one layer names, under any provider's field."""
    reason = (
        _field(holder, "finish_reason")
        or _field(holder, "finishReason")
        or _field(holder, "done_reason")
        or _field(_field(holder, "details"), "finish_reason")
        or _field(_field(holder, "incomplete_details"), "reason")
        or (_field(holder, "type") == "message" and _field(holder, "stop_reason"))  # vLLM's is the stop string
        or (_field(holder, "object") == "response" and _field(holder, "status"))
    )
    reason = _field(reason, "type") or reason
    return reason if isinstance(reason, str) else None


def _last_message(messages: Sequence[object]) -> object:
    for message in reversed(messages):
        if _is_from_the_model(message):
            return message
    raise InputError("the completion holds no message from the model")


def _is_from_the_model(message: object) -> bool:
    role = _field(message, "role")
    return role is None or (isinstance(role, str) and role.lower() in _MODEL_ROLES)


def _is_empty_message(message: object) -> bool:
    """A message with no content, as against one that keeps its text in a field that we do not know."""
    if not isinstance(message, Mapping):
        return hasattr(message, "content") or bool(_reasoning(message))
    hides_text = any(isinstance(value, str) and value for name, value in message.items() if name not in _NOT_THE_REPLY)
    return bool(message.keys() & {"content", "role"} or _reasoning(message)) and not hides_text


def _is_bare_parts(items: Sequence[object]) -> bool:
    return any(isinstance(_field(item, "text"), str) for item in items) and not any(
        _field(item, "role") or finish_reason_of(item) for item in items
    )


def _joined(parts: Sequence[object]) -> str:
    texts = [
        part if isinstance(part, str) else _field(part, "text")
        for part in parts
        if _field(part, "type") in ("text", "output_text", None) and not _field(part, "thought")
    ]
    if not all(isinstance(text, str) for text in texts):
        raise InputError('a part of the completion has no "text"')
    return "".join(texts)


def _reasoning(message: object) -> str:
    draft = _field(message, "reasoning_content") or _field(message, "reasoning")
    pieces = draft if isinstance(draft, list) else [draft]
    texts = (_field(piece, "text") or piece for piece in pieces)
    return "".join(text for text in texts if isinstance(text, str))


def _field(holder: object, name: str) -> Any:
    return holder.get(name) if isinstance(holder, dict | Mapping) else getattr(holder, name, None)
