"""From a reply's text to its answer, or to the reason why it has none. Broken JSON is never repaired."""

import re
from typing import Any, NamedTuple

import jiter
from pydantic import BaseModel, ConfigDict, ValidationError

from market_structure_missing_facts.files import decode_mended
from market_structure_missing_facts.grading.json_spans import object_spans
from market_structure_missing_facts.grading.tokens import normal

MAX_REPLY_BYTES = 1 << 20
MAX_ITEMS = 100

_LAST_THINK = re.compile(r".*<(/?)think>", re.IGNORECASE | re.DOTALL)
_ANSWER_KEY = re.compile(r'"(?:missing_facts|conclusion)"\s*:', re.IGNORECASE)
_ANSWER_START = re.compile(r'\{\s*+"(?:missing_facts|conclusion|evidence)"', re.IGNORECASE)
NOTHING = frozenset(map(normal, ("", "none", "null", "n/a", "nothing", "no missing facts", "no conclusion", "unknown")))
"""Words that models write in place of null or an empty list."""


class Item(NamedTuple):
    fact: str
    paragraph: str = ""


class Answer(NamedTuple):
    items: tuple[Item, ...]
    """Without repeats."""
    conclusion: str | None
    evidence: tuple[str, ...]
    flaws: tuple[str, ...]
    """Why the answer, though readable, loses the format reward."""


class _WrittenItem(BaseModel):
    model_config = ConfigDict(strict=True)

    fact: str
    paragraph: str | int | list[str] | None = None


class _Written(BaseModel):
    missing_facts: list[str | _WrittenItem] | str | None = None
    conclusion: str | None = None
    evidence: list[str] | str | None = None


def parse_reply(text: str) -> Answer | str:
    """The last JSON object that has the answer's keys, or else the reason for having no answer."""
    if len(text) > MAX_REPLY_BYTES or len(text.encode(errors="replace")) > MAX_REPLY_BYTES:
        return "the reply is longer than 1 MB"
    reply = after_thinking(text.encode(errors="replace").decode())
    if reply is None:
        return "the reply opens <think> and never closes it"

    answers: list[Answer | str] = []
    final = ""
    problem = ""
    for span in object_spans(reply):
        if not _ANSWER_KEY.search(span):
            continue
        try:
            found = decode_mended(_strict_json, span.encode())
        except ValueError as error:
            problem = f"its JSON is broken ({str(error)[:80]})"
            if "duplicate key" in str(error):  # well formed but ambiguous, so an earlier draft must not stand in
                answers.append(problem)
            continue
        keyed = _lower_keys(found)
        if "missing_facts" in keyed or "conclusion" in keyed:
            final = span
            answers.append(_read(keyed) if len(keyed) == len(found) else "its JSON has a duplicate key")
        else:
            problem = "the answer's keys are nested inside another object"
    if not answers:
        return problem or (
            "its JSON is broken or cut off" if _ANSWER_KEY.search(reply) else "the reply holds no JSON answer"
        )
    last = answers[-1]
    if isinstance(last, str):
        return last
    if _ANSWER_START.search(reply, reply.rfind(final) + len(final)):
        return last._replace(flaws=(*last.flaws, "a later answer is broken or cut off"))
    if len(answers) > 1 and len({_gist(answer) for answer in answers}) > 1:
        return last._replace(flaws=(*last.flaws, "the reply gives several different answers"))
    return last


def after_thinking(reply: str) -> str | None:
    """What follows the last </think>, whose opening tag may have been in the prompt. None while still thinking."""
    last = _LAST_THINK.match(reply)
    if last is None:
        return reply
    return reply[last.end() :] if last[1] else None


def _strict_json(span: bytes) -> Any:
    return jiter.from_json(span, allow_inf_nan=False, catch_duplicate_keys=True, cache_mode="keys")


def _lower_keys(found: dict[str, Any]) -> dict[str, Any]:
    return found if "".join(found).islower() else {key.lower(): value for key, value in found.items()}


def _read(found: dict[str, Any]) -> Answer | str:
    if isinstance(listed := found.get("missing_facts"), list):
        found["missing_facts"] = [_lower_keys(item) if isinstance(item, dict) else item for item in listed]
    try:
        written = _Written.model_validate(found)
    except ValidationError as error:
        return f"the answer has the wrong shape (at {error.errors()[0]['loc'][0]})"
    asked = [written.missing_facts] if isinstance(written.missing_facts, str) else written.missing_facts or []
    evidence = [written.evidence] if isinstance(written.evidence, str) else written.evidence or []
    if len(asked) > MAX_ITEMS or len(evidence) > MAX_ITEMS:
        return f"the answer lists more than {MAX_ITEMS} items"
    items: dict[Item, None] = {}
    for one in asked:
        item = Item(one) if isinstance(one, str) else Item(one.fact, str(one.paragraph or ""))
        if normal(item.paragraph) not in NOTHING or normal(item.fact) not in NOTHING:
            items[item] = None
    flaws = [f'the answer has no "{key}" key' for key in _Written.model_fields if key not in found]
    return Answer(tuple(items), written.conclusion or None, tuple(evidence), tuple(flaws))


def _gist(answer: Answer | str) -> object:
    if isinstance(answer, str):
        return answer
    return frozenset(normal(f"{item.paragraph} {item.fact}") for item in answer.items), normal(answer.conclusion or "")
