"""Whether a reply hit the token limit, for callers that are given no finish reason."""

import re
from collections.abc import Sequence

_WRAPPING = re.compile(r"(?:[\s`*$.}\]]|\\[\])]|</\w{1,30}>|<\|\w{1,30}\|>)*+")
"""What may close around an answer: a fence, a tag, a formula, an end-of-turn marker."""
_SENTENCE_BREAK = re.compile(r"[.!?]\s|\n")
_SECOND_THOUGHTS = re.compile(
    r"\b(?:wait|hm+|hold on|actually|on second thought|let(?: me|'s| us)(?! know)|i (?:should|need to|must)"
    r"|re-?(?:check|consider|read|think)|double-check)\b",
    re.IGNORECASE,
)
_SIGN_OFF = re.compile(r"\b(?:hope|let me know|thanks?|regards|(?:answer|conclusion|outcome)\W*:\W*\w)", re.IGNORECASE)
_MID_SENTENCE = re.compile(r"[\w,;:({\[-]\Z|\.\.\.\Z|…\Z|\{[^{}]*+\Z")
_ENDING = 300


def is_wrapping(tail: str) -> bool:
    """Whether the text after an answer says nothing, so that the answer is the last thing in the reply."""
    return _WRAPPING.fullmatch(tail) is not None


def seems_cut_off(tail: str) -> bool:
    """Whether the text after an answer stops in mid-sentence or mid-thought, as a closing remark does not."""
    if is_wrapping(tail):
        return False
    last_sentence = _SENTENCE_BREAK.split(tail[-_ENDING:].strip())[-1]
    if _SECOND_THOUGHTS.search(last_sentence):
        return True
    return bool(_MID_SENTENCE.search(last_sentence)) and not _SIGN_OFF.search(last_sentence)


def cut_off_flags(completion_ids: Sequence[Sequence[int]]) -> list[bool | None]:
    """For a batch sampled under one token limit, each reply's `truncated`. None leaves the decision to its text.

    A reply shorter than the longest ended by itself, so its last token is a stop token. The longest were cut off unless
    they end in one too. When all are equally long, stop tokens are those that end every reply and occur inside none.
    """
    longest = max(map(len, completion_ids), default=0)
    if stops := {ids[-1] for ids in completion_ids if 0 < len(ids) < longest}:
        return [bool(ids) and ids[-1] not in stops for ids in completion_ids]
    endings = {ids[-1] for ids in completion_ids if ids}
    could_be_stop = len(endings) < 2 and all(endings.isdisjoint(ids[:-1]) for ids in completion_ids)
    return [None if could_be_stop else True] * len(completion_ids)
