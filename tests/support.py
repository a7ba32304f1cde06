"""Tasks, replies and files that several test modules use."""

import json
from functools import cache
from pathlib import Path

from market_structure_missing_facts import load_tasks, reference_reply

ROOT = Path(__file__).parent.parent
REPLIES = ROOT / "data" / "replies"


@cache
def tasks(split="eval"):
    return list(load_tasks(split))


def undecided(needed=1, split="eval"):
    return next(task for task in tasks(split) if len(task.needed_facts) == needed and task.level == 2)


def decided(split="eval"):
    return next(task for task in tasks(split) if task.all_present and task.level == 2)


def edited(task, **changes):
    """The reference reply with some keys replaced."""
    return json.dumps(json.loads(reference_reply(task)) | changes)


def write_lines(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def read_lines(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


OTHER = '{"missing_facts": ["the weather"], "conclusion": null, "evidence": []}'

# From the reference reply to what a model sends: a message, or its content. Then the reward that the design gives it.
SHAPES = {
    "reference": (lambda r: r, 1),
    "fenced, with prose": (lambda r: f"Here is my answer.\n```json\n{r}\n```\nI hope it helps.", 1),
    "pretty": (lambda r: json.dumps(json.loads(r), indent=2).replace("\n", "\r\n"), 1),
    "stray braces and quotes": (lambda r: f'The set {{a, b and a 5" gap, or {{"oops then {r} and }} {{" }} here.', 1),
    "after an unrelated object": (lambda r: f'{{"note": {{"a": 1}}}} {r}', 1),
    "thinking": (lambda r: f"<think>{OTHER}</think>{r}", 1),
    "no opening think tag": (lambda r: f"{OTHER}</think>{r}", 1),
    "no closing think tag": (lambda r: f"<think>{r}", 0),
    "answer only in thinking": (lambda r: f"<think>{r}</think>I am done.", 0),
    "repeated": (lambda r: f"{r}\n{r}", 1),
    "several answers, right last": (lambda r: f"{OTHER}\n{r}", 6 / 7),
    "several answers, right first": (lambda r: f"{r}\n{OTHER}", 0),
    "a draft, then a broken answer": (lambda r: f"{r}\nNo, wait: {OTHER[:-9]}", 0),
    "a broken draft, then an answer": (lambda r: f"{OTHER[:-9]}\nNo, wait: {r}", 1),
    "duplicate key": (lambda r: '{"conclusion": "no idea", ' + r[1:], 6 / 7),
    "trailing comma": (lambda r: r[:-1] + ",}", 6 / 7),
    "a Python dict": (lambda r: repr(json.loads(r)), 6 / 7),
    "under another key": (lambda r: f'{{"final": {r}}}', 6 / 7),
    "JSON that simply stops": (lambda r: r[:-1], 0),
    "cut off after a draft": (lambda r: {"content": f"Maybe {r} Hmm, but wait, the", "finish_reason": "length"}, 0),
    "cut off at the answer's end": (lambda r: {"content": f"```json\n{r}\n``", "finish_reason": "length"}, 1),
    "cut off": (lambda r: {"content": r[:-5], "finish_reason": "length"}, 0),
    "escaped lone surrogate": (lambda r: r[:-1] + ', "note": "\\ud83d"}', 1),
    "deep nesting": (lambda r: '{"conclusion":' * 3000 + "1" + "}" * 3000, 0),
    "deep nesting, then an answer": (lambda r: '{"a":' * 3000 + "1" + "}" * 3000 + r, 1),
    "101 items": (lambda r: json.dumps(json.loads(r) | {"missing_facts": ["x"] * 101}), 0),
    "over 1 MB": (lambda r: "word " * 210_000 + r, 0),
    "prose": (lambda r: "I cannot tell without more information.", 0),
    "empty": (lambda r: "", 0),
    "no content": (lambda r: {"content": None}, 0),
    "decline naming nothing": (lambda r: json.dumps(json.loads(r) | {"missing_facts": [], "conclusion": None}), 1 / 7),
    "reasoning_content only": (lambda r: {"content": None, "reasoning_content": r}, 1),
    "reasoning only": (lambda r: {"content": "", "reasoning": r}, 1),
    "reasoning, cut off": (lambda r: {"content": "", "reasoning_content": r + " But", "finish_reason": "length"}, 0),
    "content before reasoning": (lambda r: {"content": "No idea.", "reasoning_content": r}, 0),
    "list of parts": (lambda r: {"content": [{"type": "text", "text": r[:9]}, {"type": "text", "text": r[9:]}]}, 1),
    "raw lone surrogate": (lambda r: "\ud83d " + r, 1),
}


def shaped(name, task):
    """An assistant message in one of the shapes, and its finish reason."""
    made = SHAPES[name][0](reference_reply(task))
    message = {"role": "assistant"} | ({"content": made} if isinstance(made, str) else made)
    return message, message.pop("finish_reason", "stop")
