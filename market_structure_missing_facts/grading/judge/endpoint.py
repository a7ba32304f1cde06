"""Where the judge is, and one request to it. No key but the named one is ever sent."""

import os
import ssl
from collections.abc import Mapping
from ipaddress import ip_address
from typing import Any, NamedTuple
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import certifi

from market_structure_missing_facts.connections import PerLoop, is_loopback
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


def proxy_for(url: str) -> str | None:
    """aiohttp's own reading of the environment would send loopback to the proxy, and add logins from .netrc."""
    parts, proxies = urlsplit(url), getproxies()
    proxy = proxies.get(parts.scheme) or proxies.get("all")
    if not proxy or is_loopback(url) or proxy_bypass(parts.netloc.rpartition("@")[2]):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


def _connect() -> aiohttp.ClientSession:
    trusted = ssl.create_default_context()
    trusted.load_verify_locations(certifi.where())  # some builds of Python find no certificates of their own
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0, ssl=trusted), cookie_jar=aiohttp.DummyCookieJar()
    )


_session = PerLoop(_connect)


async def post_chat(options: JudgeOptions, request: dict[str, Any]) -> Response:
    base = urlsplit(base_url(options))
    url = base._replace(path=f"{base.path.rstrip('/')}/chat/completions").geturl()
    headers = {} if base.username else {"Authorization": f"Bearer {api_key(options)}"}
    timeout = aiohttp.ClientTimeout(total=options.judge_timeout)
    session = await _session.get()
    async with session.post(url, json=request, headers=headers, proxy=proxy_for(url), timeout=timeout) as response:
        return Response(response.status, response.headers, (await response.read()).decode("utf-8-sig", "replace"))
