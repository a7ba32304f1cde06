"""From the judge's reply to one vote for each pair. Only its last word counts, and only if that is whole."""

import json
import re
from typing import Any

from pydantic import BaseModel, StrictBool, StrictInt, ValidationError

from market_structure_missing_facts.grading.judge.prompt import Pair
from market_structure_missing_facts.grading.tokens import normal, words

MAX_BROKEN_OBJECTS = 1000
"""Each costs a pass over the reply."""

_THINKING = r"(?:\w+:)?(?:think|thinking|thoughts?|reason|reasoning|analysis|scratchpad|reflection)"
_LANDMARK = re.compile(
    rf"""
    (?P<closing>[<\[◁]\|?(?:/|end_(?:of_)?){_THINKING}\s*\|?[>\]▷] | <\|channel\|>final | <channel\|>)
    | (?P<opening>[<◁]\|?(?:start_|begin_of_)?{_THINKING}(?:\s[^<>]{{0,80}})?\|?[>▷] | \[think\]
        | <\|channel\|?>(?:analysis|thought))
    | (?P<object>\{{\s*+(?=["']|\Z))
    | (?P<key>(?:["']verdicts["']|["']same["']|\{{\s*+verdicts)\s*+:)
    """,
    re.IGNORECASE | re.VERBOSE,
)
_DECODER = json.JSONDecoder(strict=False)  # a span may hold a raw newline


class _Verdict(BaseModel):
    pair: StrictInt
    same: StrictBool
    span: str | None = None


class _Verdicts(BaseModel):
    verdicts: list[_Verdict]


def read_votes(reply: str, pairs: tuple[Pair, ...]) -> list[bool]:
    """One vote for each pair. A yes whose span is not in the item is a no. Raises ValueError on an unusable reply."""
    try:
        verdicts = sorted(_Verdicts.model_validate(_final_object(reply)).verdicts, key=lambda verdict: verdict.pair)
    except ValidationError:
        raise ValueError("the judge's verdicts have the wrong shape") from None
    if [verdict.pair for verdict in verdicts] != list(range(1, len(pairs) + 1)):
        raise ValueError("the judge did not give exactly one verdict for each pair")
    return [
        verdict.same and bool(words(verdict.span or "")) and normal(verdict.span or "") in normal(pair.item)
        for verdict, pair in zip(verdicts, pairs, strict=True)
    ]


def _final_object(reply: str) -> Any:
    """The last attempt at verdicts. Whole objects are stepped over, so a tag quoted from an item is only text."""
    final = None
    fault = "the judge's reply holds no verdicts" if reply.strip() else "the judge's reply is empty"
    thinking = False
    position = broken = 0
    while broken <= MAX_BROKEN_OBJECTS and (landmark := _LANDMARK.search(reply, position)):
        position = landmark.end()
        if landmark["opening"] or landmark["closing"]:  # the opening tag may have been in the chat template
            thinking = bool(landmark["opening"])
            final, fault = None, "the judge gave no verdicts after its thinking"
            continue
        try:
            found, position = _DECODER.raw_decode(reply, landmark.start())
        except (ValueError, RecursionError):
            found = None
        if not isinstance(found, dict):
            final, fault = None, "the judge's last verdicts are broken or cut off"
            broken += 1
        elif re.search(r'"(?:verdicts|same)"', reply[landmark.start() : position], re.IGNORECASE):
            final = found
    if thinking:
        raise ValueError("the judge never finished thinking")
    if final is None:
        raise ValueError(fault)
    return final
