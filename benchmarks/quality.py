"""The grader's figures on the model-written text in data/replies. Usage: python benchmarks/quality.py"""

import asyncio
import json
from functools import cache
from itertools import groupby
from pathlib import Path
from statistics import fmean

from market_structure_missing_facts import grade_reply
from market_structure_missing_facts.audit.server import chat_response, serving
from market_structure_missing_facts.catalog.export import read_tasks
from market_structure_missing_facts.grading.grader import Grader
from market_structure_missing_facts.grading.judge.prompt import Pair
from market_structure_missing_facts.grading.judge.verdicts import read_votes
from market_structure_missing_facts.grading.prepared import prepared
from market_structure_missing_facts.options import JudgeOptions
from market_structure_missing_facts.results.intervals import estimate

DATA = Path(__file__).parent.parent / "data" / "replies"


@cache
def tasks():
    return {task.id: task for task in read_tasks(DATA / "tasks.jsonl")}


def rows(name):
    return [json.loads(line) for line in (DATA / f"{name}.jsonl").read_bytes().splitlines()]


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


def items(name):
    """Each figure is a list of outcomes, one for each trial."""
    figures = {}

    def note(figure, outcome):
        figures.setdefault(figure, []).append(outcome)

    for row in rows(name):
        task = tasks()[row["id"]]
        labels = [fact.paragraphs[0] for fact in task.variables]
        fact = labels.index(row["paragraph"]) if row["paragraph"] else None
        uncited, *cited = (prepared(task).matcher.resolve(row["item"], label) for label in ("", *labels))
        if row["kind"] == "trap":
            note("trap, cited: passes the matcher", cited[fact] == fact)
            continue
        if row["kind"] == "ask":
            note("uncited: right fact", uncited == fact)
            note("uncited: another fact", uncited not in (fact, None))
            note("cited: right fact", cited[fact] == fact)
        else:
            note("outside the rule, uncited: some fact", uncited is not None)
        if fact not in task.needed_facts:
            note("about another fact, uncited: credited", uncited in task.needed_facts)
        for other in set(range(len(labels))) - {fact}:
            note("about another fact, citing this one: credited", cited[other] == other)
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


if __name__ == "__main__":
    for figures in (replies("measured"), items("measured-items"), judge_trial(), judge_calls()):
        for name, figure in figures.items():
            if isinstance(figure, list):
                print(f"{name:48}{fmean(figure):.1%} ({sum(figure)} of {len(figure)})")
            elif isinstance(figure, tuple):
                print(f"{name:48}{figure.mean:.3f} ({figure.low:.3f} to {figure.high:.3f}, n={figure.samples})")
            else:
                print(f"{name:48}{figure:.3f}")
