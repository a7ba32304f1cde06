"""Where the judge is, and one request to it. No key but the named one is ever sent."""

import os
from collections.abc import Mapping
from ipaddress import ip_address
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlsplit

import openai

from market_structure_missing_facts.connections import is_loopback
from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.options import JudgeOptions


class Response(NamedTuple):
    status: int
    headers: Mapping[str, str]
    body: str


def base_url(options: JudgeOptions) -> str:
    # Never OPENAI_BASE_URL, which often points at the model being trained.
    return options.judge_base_url or "https://api.openai.com/v1"


def api_key(options: JudgeOptions) -> str:
    """The named variable's value. A local server needs none."""
    if key := os.environ.get(options.judge_api_key_var, "").strip():
        if not (key.isascii() and key.isprintable()):
            raise InputError(f"the key in {options.judge_api_key_var} holds a line break or a character outside ASCII")
        return key
    host = urlsplit(base_url(options)).hostname or ""
    try:
        local = not ip_address(host).is_global
    except ValueError:
        local = "." not in host or host.endswith((".localhost", ".local", ".internal"))
    if not local:
        raise InputError(f"the judge at {host} needs a key: set the environment variable {options.judge_api_key_var}")
    return "EMPTY"


def client_for(options: JudgeOptions) -> openai.AsyncOpenAI:
    url, key = base_url(options), api_key(options)
    # The SDK fills these from the environment, where they belong to another account.
    custom = (line.partition(":")[0].strip() for line in os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines())
    omitted: dict[str, Any] = dict.fromkeys(
        ["OpenAI-Organization", "OpenAI-Project", *filter(None, custom)], openai.Omit()
    )
    return openai.AsyncOpenAI(
        api_key=key,
        base_url=url.partition("?")[0],
        default_query=dict(parse_qsl(urlsplit(url).query)),
        default_headers=omitted | {"Authorization": f"Bearer {key}"},
        http_client=openai.DefaultAsyncHttpxClient(trust_env=not is_loopback(url)),  # a proxy has its own loopback
        max_retries=0,
        timeout=None,
    )


async def post_chat(client: openai.AsyncOpenAI, request: dict[str, Any]) -> Response:
    """Whatever the server sent, since gateways also put errors in a 200."""
    try:
        response = (await client.chat.completions.with_raw_response.create(**request)).http_response
    except openai.APIStatusError as error:
        response = error.response
    return Response(response.status_code, response.headers, response.content.decode("utf-8-sig", "replace"))
