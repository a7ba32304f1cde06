"""Why a request gave no vote, and what that calls for. A provider's words are quoted only without the key."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from market_structure_missing_facts.grading.judge.endpoint import Response, api_key
from market_structure_missing_facts.options import JudgeOptions


class Kind(Enum):
    LIMITED = auto()
    """A rate limit: wait, at no cost in retries."""
    FAULT = auto()
    """The server or the network failed: retry after a while."""
    UNUSABLE = auto()
    """The judge answered, but with no finished verdict: retry at once."""
    REJECTED = auto()
    """This request will never be served."""
    BARRED = auto()
    """No request will be served: a wrong key, model or address, or a spent quota."""


@dataclass(frozen=True)
class Failure:
    kind: Kind
    cause: str
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)

    @property
    def permanent(self) -> bool:
        return self.kind in (Kind.REJECTED, Kind.BARRED)


_STATUS = re.compile(r'"(?:code|status|status_?code)"\s*:\s*"?([45]\d\d)\b', re.IGNORECASE)
_RATE_LIMIT = re.compile(r"rate.?limit|too.?many.?requests|resource.?exhausted", re.IGNORECASE)
_MESSAGE = re.compile(r'"(?:message|error|detail)"\s*:\s*"((?:[^"\\]|\\.)*)')
_PLAIN_WORD = re.compile(r"[A-Z]?[a-z]{1,15}(?:[_'-][a-z]{1,15}){0,3}|[A-Z]{1,5}|\d{1,7}")
_KEY_FRAGMENT = 4


def status_of(response: Response) -> int:
    """Some gateways answer 200 and put the real status in the body."""
    if response.status >= 300:
        return response.status
    if stated := _STATUS.search(response.body):
        return int(stated[1])
    return 429 if _RATE_LIMIT.search(response.body) or "insufficient_quota" in response.body else response.status


def failure_of(response: Response, options: JudgeOptions) -> Failure:
    """For a response that is not a chat completion."""
    status = status_of(response)
    if status < 300:
        return Failure(Kind.FAULT, "the judge's response is not a chat completion")
    if status == 401:
        return Failure(Kind.BARRED, f"HTTP 401: the judge refused the key in {options.judge_api_key_var}")
    if status in (402, 404, 405, 407) or "insufficient_quota" in response.body:
        kind = Kind.BARRED
    elif status == 429:
        kind = Kind.LIMITED
    else:
        kind = Kind.FAULT if status >= 500 or status in (408, 409, 425) else Kind.REJECTED
    message = _MESSAGE.search(response.body)
    said = without_key(message[1] if message else response.body, api_key(options))
    return Failure(kind, f"HTTP {status}: {said}".rstrip(": "), response.headers)


def without_key(text: str, key: str) -> str:
    """Only the plain words that share nothing with the key, which may come back masked, cut short or encoded."""
    key = key.lower()
    fragments = {key[at : at + _KEY_FRAGMENT] for at in range(max(1, len(key) - _KEY_FRAGMENT + 1))}

    def shown(token: str) -> str:
        word = token.strip("\\\"'`.,:;!?()")
        shared = word.lower() in key or any(fragment in token.lower() for fragment in fragments)
        return token if _PLAIN_WORD.fullmatch(word) and not shared else "…"

    return re.sub("…( …)+", "…", " ".join(map(shown, text[:2000].split())))[:200]
