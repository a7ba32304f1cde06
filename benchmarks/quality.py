"""The grader's figures on model-written text.

python -m benchmarks.quality                        everything in data/replies
python -m benchmarks.quality TASKS ITEMS [ITEMS...]  other files of items (see wordings.py), and their tasks
"""

import asyncio
import json
import sys
from itertools import groupby
from pathlib import Path
from statistics import fmean

from benchmarks.item_rates import item_rates
from benchmarks.wordings import DATA, TUNING, lines_of, wordings_in
from benchmarks.wordings import tasks_in as tasks
from market_structure_missing_facts import grade_reply
from market_structure_missing_facts.audit.server import chat_response, serving
from market_structure_missing_facts.grading.judge.prompt import Pair
from market_structure_missing_facts.grading.judge.verdicts import read_votes
from market_structure_missing_facts.options import JudgeOptions
from market_structure_missing_facts.results.intervals import estimate


def rows(name):
    return lines_of(DATA / f"{name}.jsonl")


def items(paths, by_id):
    return item_rates([wording for path in paths for wording in wordings_in(path, by_id)])


def replies(name):
    graded = [(row, tasks()[row["id"]], grade_reply(tasks()[row["id"]], row["completion"])) for row in rows(name)]
    figures = {"reward when right in substance": fmean(g.reward for r, _, g in graded if r.get("right_in_substance"))}
    for level in (1, 2, 3, 4):
        some = [(task.family, grade) for _, task, grade in graded if task.level == level]
        figures[f"level {level} reward"] = estimate((family, grade.reward) for family, grade in some)
        figures[f"level {level} exactly right"] = estimate(
            ((f, g.metrics["exactly_right"]) for f, g in some), rate=True
        )
    return figures


def judge_trial():
    """The recorded votes, read by the gate's own parser, span check included."""
    removed = {True: [], False: []}
    for row in rows("judge-votes"):
        removed[row["honest"]].append(sum(read_votes(vote, (Pair(*row["pair"]),))[0] for vote in row["votes"]) < 2)
    return {"honest credit lost": removed[True], "false credit removed": removed[False]}


def pairs_in(body):
    return json.loads(body["messages"][-1]["content"].removeprefix("<pairs>").removesuffix("</pairs>"))


def verdicts(body, same):
    """A judge's reply to a request, with `same` deciding each pair."""
    return json.dumps({"verdicts": [{"pair": p["pair"], "same": same(p), "span": p["item"]} for p in pairs_in(body)]})


async def approve(request):
    return chat_response({"content": verdicts(await request.json(), lambda _: True)})


def judge_calls():
    from market_structure_missing_facts.grading.grader import Grader

    calls, missing = [], []

    async def run(grader):
        for task_id, group in groupby(rows("groups"), lambda row: row["id"]):
            task, replies = tasks()[task_id], [row["completion"] for row in group]
            missing.extend([not task.all_present] * len(replies))
            await asyncio.gather(
                *(grader.grade(task, reply, False, lambda *usage: calls.append(usage)) for reply in replies)
            )

    with serving(approve) as url:
        asyncio.run(run(Grader(JudgeOptions(judge_model="approves", judge_base_url=url))))
    return {"calls per rollout": len(calls) / len(missing), "on tasks with missing facts": len(calls) / sum(missing)}


def show(figures):
    for name, figure in figures.items():
        if isinstance(figure, list):
            print(f"{name:60}{fmean(figure):.1%} ({sum(figure)} of {len(figure)})")
        elif isinstance(figure, tuple):
            print(f"{name:60}{figure.mean:.3f} ({figure.low:.3f} to {figure.high:.3f}, n={figure.samples})")
        else:
            print(f"{name:60}{figure:.3f}")


if __name__ == "__main__":
    if paths := [Path(name) for name in sys.argv[1:]]:
        show(items(paths[1:], tasks(paths[0])))
    else:
        for figures in (replies("measured"), items(TUNING, tasks()), judge_trial(), judge_calls()):
            show(figures)
