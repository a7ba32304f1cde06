"""The ways in which a provider fails, and what the commands print about them."""

import json
import re
import socket
from contextlib import contextmanager

from aiohttp import web

from market_structure_missing_facts import reference_reply
from market_structure_missing_facts.audit.server import chat_response

MODEL_KEY = "sk-live-Qm7/xT2+vR9kLp4ZwY8nB3cD6fH1jS5a"
JUDGE_KEY = "jk_9fK2mQ7xLw4Rt8Vz1Nc6Hb3Yp5Gd0Se"
URL_KEY = "Zu8Wq3Er7Ty1Ui5Op9As"


def refusal(status, message, **headers):
    return web.json_response({"error": {"message": message}}, status=status, headers=headers)


def echo(key):
    """The key whole, masked, and with JSON's escapes inside a quoted document."""
    escaped = "".join(f"\\u{ord(letter):04x}" for letter in key)
    quoted = json.dumps({"key": key}).replace("/", "\\/")
    return f"Wrong key {key}, or {key[:11]}****{key[-4:]}, ending in {key[-4:]}: {quoted} {escaped}"


def shown_of(key, text):
    pieces = [key[at : at + 8] for at in range(len(key) - 7)]
    escaped = "".join(f"u{ord(letter):04x}" for letter in key[-6:])
    return [piece for piece in (*pieces, f"*{key[-4:]}", f" {key[-4:]}:", escaped) if piece in text.replace("\\", "")]


def all_text(folder):
    return "\n".join(path.read_text(errors="replace") for path in folder.rglob("*") if path.is_file())


# No retry cures these.
LASTING = {
    "overflow": lambda task: refusal(
        400, f"This model's maximum context length is 512. You sent {len(task.scenario)}."
    ),
    "filtered": lambda _: chat_response({"content": ""}, "content_filter"),
    "filtered draft": lambda task: chat_response({"content": reference_reply(task)}, "content_filter"),
    "aborted draft": lambda task: chat_response({"content": reference_reply(task)}, "abort"),
    "error finish": lambda _: chat_response({"content": "{"}, "error"),
    "wrong key": lambda _: refusal(401, echo(MODEL_KEY)),
    "echoing crash": lambda _: web.Response(status=500, text=f"<h1>{echo(MODEL_KEY)}</h1>"),
}
# These end after so many requests.
PASSING = {
    "rate limit": (6, lambda _: refusal(429, "slow down", **{"Retry-After": "0.05"})),
    "rate limit in a 200": (2, lambda _: web.json_response({"error": {"code": 429, "message": "slow down"}})),
    "busy": (2, lambda _: refusal(503, "busy")),
    "gateway page": (1, lambda _: web.Response(text="<html>Please wait</html>")),
}


@contextmanager
def dead_url():
    """A loopback port that is ours, and refuses connections."""
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{unheard.getsockname()[1]}/v1"


def figures(output):
    """The mean reward and the count set apart, from a table's row or else from a sentence."""
    if row := re.search(r"(\d\.\d{3}) +\d\.\d\d-\d\.\d\d .* (\d+) *\n", output):
        return float(row[1]), int(row[2])
    mean, apart = re.search(r"mean reward (\d\.\d{3})", output), re.search(r"(?:apart|rollouts): (\d+)", output)
    return mean and float(mean[1]), int(apart[1]) if apart else 0
