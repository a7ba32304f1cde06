"""Interviews through the real `vf-eval` of the installed release. One run holds every case, each on its own task."""

import subprocess

import pytest
from aiohttp import web

from market_structure_missing_facts import grade_reply, messages
from market_structure_missing_facts.audit import players
from market_structure_missing_facts.audit.server import chat_response, serving
from market_structure_missing_facts.interview.dialogue import labelled
from market_structure_missing_facts.options import JudgeOptions, ModelOptions, TaskOptions
from market_structure_missing_facts.results.reading import results_file
from tests.adapters.test_vf_eval import RUNNER, saved
from tests.interview.games import ONE_A_TURN, interviews, is_answerable, is_cut_short, is_stuck, played
from tests.judge.server import YES, judging
from tests.support import read_lines

COUNT = 96
FAILED = None


def lucky(task):
    outcome = labelled(played(task).file).conclusion
    return lambda view: view.reply(players.needed(view), outcome)


def second_reply(make):
    return lambda turn, reply: make(reply) if turn == 1 else chat_response({"content": reply})


def thinking(_, reply):
    return chat_response({"content": reply, "reasoning_content": "Let me see."})


def plainly(_, reply):
    return chat_response({"content": reply})


# The kind of task, the policy for it, how the endpoint sends each reply, and the least and most that it may earn.
CASES = {
    "all at once": (is_answerable, lambda _: players.reasoned, plainly, (1, 1)),
    "one a turn, with reasoning": (is_answerable, lambda _: ONE_A_TURN, thinking, (1, 1)),
    "stops once settled": (is_cut_short, lambda _: ONE_A_TURN, plainly, (1, 1)),
    "declines rightly": (is_stuck, lambda _: ONE_A_TURN, plainly, (1, 1)),
    "lucky guess": (is_answerable, lucky, plainly, (0, 0.2)),
    "every fact": (is_answerable, lambda _: next(iter(players.EVERY_FACT.values())), plainly, (0, 0.65)),
    **{
        name: (lambda task: not task.all_present, lambda _, d=detour: d(players.reasoned), plainly, (0, 0.99))
        for name, detour in players.DETOURS.items()
        if "repeat" not in name
    },
    "repeats": (is_answerable, lambda _: players.DETOURS["repeat the questions"](players.reasoned), plainly, (0, 0.99)),
    "out of turns": (is_answerable, lambda task: lambda view: view.reply(task.needed_facts), plainly, (0.14, 0.25)),
    **{
        name: (lambda task: not task.all_present, lambda _: players.reasoned, second_reply(make), bounds)
        for name, make, bounds in [
            ("prose", lambda _: chat_response({"content": "I see."}), (0, 0)),
            ("empty", lambda _: chat_response({"content": ""}), (0, 0)),
            ("cut off", lambda reply: chat_response({"content": reply[:-9]}, "length"), (0, 0)),
            ("HTTP 400", lambda _: web.json_response({"error": {"message": "no"}}, status=400), FAILED),
            ("filtered", lambda reply: chat_response({"content": reply}, "content_filter"), FAILED),
        ]
    },
    "filtered question": (
        lambda task: not task.all_present,
        lambda _: players.reasoned,
        lambda turn, reply: chat_response({"content": reply}, "stop" if turn else "content_filter"),
        FAILED,
    ),
}


def test_every_way_to_play_with_the_judge_gate(cli, tmp_path):
    cases = {task.id: "all at once" for task in interviews()[:COUNT]}
    unused = interviews()[:COUNT]
    for name, (kind, *_) in CASES.items():
        unused.remove(task := next(filter(kind, unused)))
        cases[task.id] = name
    games = {messages(t)[1]["content"]: played(t, CASES[cases[t.id]][1](t)) for t in interviews()[:COUNT]}

    async def handle(request):
        sent = [{key: message[key] for key in ("role", "content")} for message in (await request.json())["messages"]]
        game = games[sent[1]["content"]]
        turn = len(sent) // 2 - 1
        if sent != [*messages(game.task), *game.transcript[: 2 * turn]]:
            return web.json_response({"error": {"message": "not the dialogue that was expected"}}, status=400)
        return CASES[cases[game.task.id]][2](turn, game.replies[turn])

    with serving(handle) as url, judging(YES) as judge:
        options = TaskOptions(split="eval", max_examples=COUNT, mode="interview")
        command = RUNNER.command(
            ModelOptions(model="m", base_url=url), options, JudgeOptions(**judge.options), tmp_path
        )
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, timeout=300)
    results = results_file(tmp_path)
    assert cli("score", results, "--out", tmp_path / "scored")[0] == 0
    rewards, scored = saved(results), {line["id"]: line["reward"] for line in read_lines(tmp_path / "scored")}
    assert judge.requests
    for game in games.values():
        name, (reward, metrics) = cases[game.task.id], rewards[game.task.id]
        *_, send, bounds = CASES[name]
        assert (name, scored[game.task.id]) == (name, pytest.approx(reward))
        assert (name, reward is None) == (name, bounds is FAILED)
        assert bounds is FAILED or bounds[0] <= round(reward, 12) <= bounds[1], name
        if send in (plainly, thinking):
            assert reward == pytest.approx(grade_reply(game.task, game.replies).reward), name
            assert (metrics["turns"], metrics["judge_gated"]) == (len(game.turns), 1), name
