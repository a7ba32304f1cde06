"""A scripted judge on loopback."""

import asyncio
import json
from contextlib import contextmanager
from types import SimpleNamespace
from uuid import uuid4

from aiohttp import web

from benchmarks.quality import verdicts
from market_structure_missing_facts import reference_reply
from market_structure_missing_facts.audit.server import chat_response, serving
from market_structure_missing_facts.grading.grader import Grader
from market_structure_missing_facts.options import JudgeOptions
from tests.support import tasks, undecided


def grade(grader, task=None, reply=None):
    task = task or undecided()
    return asyncio.run(grader.grade(task, reply or reference_reply(task)))


def right_replies(count):
    """No two of them put the same question to the judge."""
    asking = {str(json.loads(reference_reply(t))["missing_facts"]): t for t in tasks()[:512] if not t.all_present}
    return [(task, reference_reply(task), False) for task in list(asking.values())[:count]]


def refusal(status, error="no", headers=None):
    body = {"error": error if isinstance(error, dict) else {"message": error}}
    return lambda _: web.json_response(body, status=status, headers=headers)


def YES(body):
    return verdicts(body, lambda _: True)


def NO(body):
    return verdicts(body, lambda _: False)


def FAIL(_):
    return web.Response(status=500)


@contextmanager
def judging(*script, delay=0, capacity=None, **options):
    """Answers each request with the script's next step, and then keeps to the last.

    Requests beyond `capacity` at once get a 429, and are counted in `refused` alone.
    """
    judge = SimpleNamespace(requests=[], headers=[], running=0, most_at_once=0, refused=0)

    async def handle(request):
        body = await request.json()
        if judge.running == capacity:
            judge.refused += 1
            return refusal(429)(body)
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
