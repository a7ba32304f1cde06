"""The grader's figures on model-written text.

python -m benchmarks.quality                        data/measured, which nothing was tuned on and no test reads
python -m benchmarks.quality TASKS ITEMS [ITEMS...]  other files of items (see wordings.py), and their tasks
"""

import asyncio
import json
import re
import sys
from itertools import groupby
from pathlib import Path
from statistics import fmean

from benchmarks.item_rates import item_rates
from benchmarks.wordings import DATA, lines_of, wordings_in
from benchmarks.wordings import tasks_in as tasks
from market_structure_missing_facts import grade_reply
from market_structure_missing_facts.audit.server import chat_response, serving
from market_structure_missing_facts.grading.grader import Grader
from market_structure_missing_facts.grading.judge.prompt import Pair
from market_structure_missing_facts.grading.judge.verdicts import read_votes
from market_structure_missing_facts.options import JudgeOptions

MEASURED = DATA.parent / "measured"
LABEL = re.compile(r'"paragraph":\s*"[^"]*"')


def rows(name):
    return lines_of(DATA / f"{name}.jsonl")


def items(paths, by_id):
    return item_rates([wording for path in paths for wording in wordings_in(path, by_id)])


def replies(path, by_id, by):
    """Blind readers' figures, split by fields of their lines or their tasks."""
    figures = {}
    for line in lines_of(path):
        task = by_id[line["id"]]
        grade = grade_reply(task, line["completion"], truncated=False)
        unlabelled = grade_reply(task, LABEL.sub('"paragraph": ""', line["completion"]), truncated=False)
        for group in (f"{path.stem}, {name}" for name in ("all", *(line.get(key) or getattr(task, key) for key in by))):
            figures.setdefault(f"{group}: exactly right", []).append(int(grade.metrics["exactly_right"]))
            figures.setdefault(f"{group}: reward", []).append(grade.reward)
            figures.setdefault(f"{group}: reward with no labels", []).append(unlabelled.reward)
    return {name: fmean(values) if "reward" in name else values for name, values in sorted(figures.items())}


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
        else:
            print(f"{name:60}{figure:.3f}")


if __name__ == "__main__":
    if paths := [Path(name) for name in sys.argv[1:]]:
        show(items(paths[1:], tasks(paths[0])))
    else:
        by_id = tasks(MEASURED / "tasks.jsonl")
        show(replies(MEASURED / "registers.jsonl", by_id, ["register"]))
        show(replies(MEASURED / "labels.jsonl", by_id, ["rule_style", "cue"]))
        show(replies(MEASURED / "records.jsonl", by_id, []))
        talks = [grade_reply(by_id[line["id"]], line["completion"]) for line in lines_of(MEASURED / "interviews.jsonl")]
        show({"interviews: reward": fmean(grade.reward for grade in talks)})
        for figures in (items([MEASURED / "items.jsonl"], by_id), judge_trial(), judge_calls()):
            show(figures)
