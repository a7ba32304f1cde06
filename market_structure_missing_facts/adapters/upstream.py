"""One request to a provider, with its key. What comes back has the key taken out."""

import json
import ssl
from typing import Any
from urllib.parse import urlsplit

import aiohttp
import certifi

from market_structure_missing_facts.connections import PerLoop, proxy_for
from market_structure_missing_facts.grading.judge.endpoint import Response
from market_structure_missing_facts.grading.judge.failures import status_of
from market_structure_missing_facts.keys import Redactor

CONNECT_TIMEOUT = 10.0
_WAIT_HEADERS = ("retry-after", "retry-after-ms", "date")


def _connect() -> aiohttp.ClientSession:
    trusted = ssl.create_default_context()
    trusted.load_verify_locations(certifi.where())  # some builds of Python find no certificates of their own
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0, ssl=trusted))


_session = PerLoop(_connect)


class Upstream:
    def __init__(self, base_url: str, key: str, redactor: Redactor) -> None:
        base = urlsplit(base_url)
        self._url = base._replace(path=f"{base.path.rstrip('/')}/chat/completions").geturl()
        self._headers = {} if "@" in base.netloc else {"Authorization": f"Bearer {key or 'EMPTY'}"}
        self._proxy = proxy_for(self._url)
        self._redactor = redactor

    async def post(self, request: dict[str, Any], timeout: float | None = None) -> Response:
        """Status 200 means a completion. Any other comes with the provider's error as plain text."""
        session, limits = await _session.get(), aiohttp.ClientTimeout(total=timeout, sock_connect=CONNECT_TIMEOUT)
        async with session.post(
            self._url, json=request, headers=self._headers, proxy=self._proxy, timeout=limits
        ) as response:
            body = (await response.read()).decode("utf-8-sig", "replace")
        document = _decoded(body)
        if response.status < 300 and document.get("choices") and not document.get("error"):
            return Response(200, {}, json.dumps(self._redactor.reply(document)))
        status = status_of(Response(response.status, response.headers, body))
        waits = {name: response.headers[name] for name in _WAIT_HEADERS if name in response.headers}
        return Response(
            status if status >= 400 else 502, waits, self._redactor.error(_message(document) or body)[:1000]
        )

    def describe(self, error: aiohttp.ClientError) -> str:
        """The text of other errors can hold the request's URL and headers."""
        detail = str(error) if isinstance(error, aiohttp.ClientConnectorError) else type(error).__name__
        return f"could not reach the endpoint: {self._redactor.error(detail)}"


def _decoded(body: str) -> dict[str, Any]:
    try:
        document = json.loads(body)
    except (ValueError, RecursionError):
        return {}
    return document if isinstance(document, dict) else {}


def _message(document: dict[str, Any]) -> str:
    """The message and code of an error in OpenAI's shape."""
    error = document.get("error")
    if not (isinstance(error, dict) and error.get("message")):
        return ""
    code = error.get("code") or error.get("type")
    return f"{error['message']} ({code})" if isinstance(code, str) else str(error["message"])
