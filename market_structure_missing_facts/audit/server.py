"""An OpenAI-compatible server on loopback whose models are scripted policies."""

import asyncio
import json
import threading
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from aiohttp import web

from market_structure_missing_facts.interview.dialogue import labelled, replay
from market_structure_missing_facts.model.task import Task
from market_structure_missing_facts.writing.prompt import user_message

Handler = Callable[[web.Request], Awaitable[web.Response]]


def chat_response(message: Mapping[str, Any], finish_reason: str = "stop", stream: bool = False) -> web.Response:
    """A whole completion or, for the stock harnesses that ask for a stream, the same as one event."""
    kind, key = ("chat.completion.chunk", "delta") if stream else ("chat.completion", "message")
    choice = {"index": 0, "finish_reason": finish_reason, key: {"role": "assistant", **message}}
    usage = {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}
    body = json.dumps(
        {"id": "scripted", "object": kind, "created": 0, "model": "", "choices": [choice], "usage": usage}
    )
    if stream:
        return web.Response(text=f"data: {body}\n\ndata: [DONE]\n\n", content_type="text/event-stream")
    return web.json_response(text=body)


def scripted(tasks: Iterable[Task], policies: Mapping[str, Callable[[Task], str]]) -> Handler:
    """Answers with the policy that the request names as its model. It is given the task as it now stands."""
    by_prompt = {user_message(task): task for task in tasks}

    async def handle(request: web.Request) -> web.Response:
        body = await request.json()
        task = by_prompt[next(message["content"] for message in body["messages"] if message["role"] == "user")]
        reply = policies[body["model"]](labelled(replay(task, body["messages"]).file))
        return chat_response({"content": reply}, stream=bool(body.get("stream")))

    return handle


@contextmanager
def serving(handler: Handler) -> Iterator[str]:
    """Serves from another thread, on a free port, and yields the base URL."""
    application = web.Application(client_max_size=1 << 24)
    application.router.add_post("/v1/chat/completions", handler)
    runner = web.AppRunner(application, access_log=None, handler_cancellation=True, shutdown_timeout=1)
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    try:
        asyncio.run_coroutine_threadsafe(runner.setup(), loop).result()
        asyncio.run_coroutine_threadsafe(web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start(), loop).result()
        yield f"http://127.0.0.1:{runner.addresses[0][1]}/v1"
    finally:
        asyncio.run_coroutine_threadsafe(runner.cleanup(), loop).result()
        asyncio.run_coroutine_threadsafe(loop.shutdown_asyncgens(), loop).result()  # closes a handler's own clients
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
