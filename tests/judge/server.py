"""A scripted judge on loopback."""

import asyncio
from contextlib import contextmanager
from types import SimpleNamespace
from uuid import uuid4

from aiohttp import web

from benchmarks.quality import verdicts
from market_structure_missing_facts.audit.server import chat_response, serving
from market_structure_missing_facts.grading.grader import Grader
from market_structure_missing_facts.options import JudgeOptions


def YES(body):
    return verdicts(body, lambda _: True)


def NO(body):
    return verdicts(body, lambda _: False)


def FAIL(_):
    return web.Response(status=500)


@contextmanager
def judging(*script, delay=0, **options):
    """Answers each request with the script's next step, and then keeps to the last."""
    judge = SimpleNamespace(requests=[], headers=[], running=0, most_at_once=0)

    async def handle(request):
        body = await request.json()
        step = script[min(len(judge.requests), len(script) - 1)]
        judge.requests.append(body)
        judge.headers.append(dict(request.headers))
        judge.running += 1
        judge.most_at_once = max(judge.most_at_once, judge.running)
        await asyncio.sleep(delay)
        judge.running -= 1
        made = step(body)
        return made if isinstance(made, web.Response) else chat_response({"content": made})

    with serving(handle) as url:
        judge.options = {"judge_model": uuid4().hex, "judge_base_url": url, **options}
        judge.grader = Grader(JudgeOptions(**judge.options))
        yield judge
