"""From a reply's text to its answer, or to the reason why it has none.

A finished reply is read generously, and its slips cost only the format reward. Nothing unfinished is read or repaired.
"""

import json
import re
from typing import Any, NamedTuple

from market_structure_missing_facts.grading.cut_off import is_wrapping, seems_cut_off
from market_structure_missing_facts.grading.json_spans import answer_spans
from market_structure_missing_facts.grading.shapes import Fields, fields_of
from market_structure_missing_facts.grading.tokens import normal

MAX_REPLY_BYTES = 1 << 20
MAX_ITEMS = 100
MAX_REPAIRED = 16_000
"""Characters of near-JSON. Repair takes more than linear time, so it is tried once, and only on this much."""

_THINKING = r"think(?:ing)?|thoughts?|reason(?:ing)?|reflection|scratch_?pad|analysis|(?:inner_)?monologue"
_THINKING_TAG = re.compile(
    r"[<◁\[](?:"  # one opening character, which lets the search skip ahead
    rf"(?<!\[)\|?(?:(?P<closes>/|end_(?:of_)?)|begin_(?:of_)?|start_)?(?:\w{{1,12}}:)?(?P<name>{_THINKING})"
    r"(?: [^<>\n]{0,80})?\|?[>▷]"
    r"|(?P<ends>/)?(?P<bracketed>think)\]"
    r"|\|channel\|?>(?:analysis|thought)|(?P<final>\|channel\|>final|channel\|>))",
    re.IGNORECASE,
)
_NOTHING = re.compile(
    r" (?:(?:none|null|nil|n a|nothing|unknown|not applicable|no(?: \w+){0,2} (?:facts?|information))"
    r"(?: (?:is|are|missing|needed|required))* )? ?"
)
"""Words that models write in place of an empty list."""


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


def parse_reply(text: str, truncated: bool | None = None) -> Answer | str:
    """The reply's last answer, or else the reason for having none. If `truncated` is None, the text decides."""
    if len(text) > MAX_REPLY_BYTES or len(encoded := text.encode(errors="replace")) > MAX_REPLY_BYTES:
        return "the reply is longer than 1 MB"
    reply = after_thinking(encoded.decode())
    if reply is None:
        return "the reply opens a thinking block and never closes it"
    spans = list(answer_spans(reply))
    if not spans:
        return "the reply holds no JSON answer"
    start, end = spans.pop()
    if end is None:
        return "its last answer stops before the JSON is closed"
    if not is_wrapping(reply[end:]) and (seems_cut_off(reply[end:]) if truncated is None else truncated):
        return "the reply goes on after a draft, and is cut off"

    final = reply[start:end]
    fields = _read(final) or _read_repaired(final)
    if fields is None:
        return "its JSON is broken beyond repair"
    if len(fields.items) > MAX_ITEMS or len(fields.evidence) > MAX_ITEMS:
        return f"the answer lists more than {MAX_ITEMS} items"
    if drafts := {reply[start:end] for start, end in spans} - {final}:
        gist = _gist(fields)
        if any(_gist(_read(draft)) != gist for draft in drafts):
            fields.flaws.append("the reply gives several different answers")
    items = dict.fromkeys(Item(*item) for item in fields.items if not all(map(_is_nothing, item)))
    evidence = [quote for quote in fields.evidence if not _is_nothing(quote)]
    return Answer(tuple(items), fields.conclusion, tuple(evidence), tuple(fields.flaws))


def after_thinking(reply: str) -> str | None:
    """The reply without its thinking, whose opening tag may have been in the prompt. None while still thinking."""
    said: list[str] = []
    position, open_block = 0, None
    for tag in _THINKING_TAG.finditer(reply):
        block = (tag["name"] or tag["bracketed"] or "channel")[:5].lower()  # so </thinking> closes <think>
        if not (tag["closes"] or tag["ends"] or tag["final"]):
            if open_block is None:
                said.append(reply[position : tag.start()])
                open_block = block
        elif open_block in (None, block):
            said = said if open_block else []
            position, open_block = tag.end(), None
    return None if open_block else "".join([*said, reply[position:]])


def _read(span: str) -> Fields | None:
    repeated: list[bool] = []

    def keep_last(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        repeated.append(len({key.lower() for key, _ in pairs}) < len(pairs))
        return dict(pairs)

    try:
        fields = fields_of(json.loads(span, object_pairs_hook=keep_last))
    except (ValueError, RecursionError):
        return None
    if fields and any(repeated):
        fields.flaws.append("its JSON has a duplicate key")
    return fields


def _read_repaired(span: str) -> Fields | None:
    if len(span) > MAX_REPAIRED:
        return None
    import json_repair  # here, because most replies never need it

    try:
        fields = fields_of(json_repair.loads(span, skip_json_loads=True))
    except (ValueError, RecursionError):
        return None
    if fields:
        fields.flaws.append("the answer is not valid JSON")
    return fields


def _is_nothing(text: str) -> bool:
    return len(text) < 60 and _NOTHING.fullmatch(normal(text)) is not None


def _gist(fields: Fields | None) -> object:
    return fields and (frozenset(normal(" ".join(item)) for item in fields.items), normal(fields.conclusion or ""))
