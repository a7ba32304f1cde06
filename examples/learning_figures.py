"""Grades the replies that learning_curve.py kept, prints the figures and draws the curve. Needs matplotlib, not torch.

Usage: python examples/learning_figures.py FOLDER PLOT, where FOLDER is its WORK or data/learning-curve
"""

import json
import sys
from collections import defaultdict
from pathlib import Path

from matplotlib.figure import Figure

from market_structure_missing_facts import grade_reply
from market_structure_missing_facts.audit.bar import Bar
from market_structure_missing_facts.catalog.export import read_tasks
from market_structure_missing_facts.results.intervals import estimate

folder, plot = map(Path, sys.argv[1:])
tasks = {task.id: task for path in folder.glob("tasks/*.jsonl") for task in read_tasks(path)}
bar, runs = Bar(), {}
for path in sorted(folder.glob("replies/*.jsonl"), key=lambda path: (len(path.stem), path.stem)):
    lines = map(json.loads, path.read_bytes().splitlines())
    runs[path.stem] = [
        (tasks[line["id"]], grade_reply(tasks[line["id"]], line["completion"], line["is_truncated"])) for line in lines
    ]


def mean(pairs):
    """With a 95% interval that resamples families."""
    return estimate((task.family, value) for task, value in pairs)


def shown(pairs):
    return "{:.2f} [{:.2f}, {:.2f}]".format(*found) if (found := mean(pairs)) else "-"


def measures(run):
    return {
        "reward": [(task, grade.reward) for task, grade in run],
        "when facts are needed": [(task, grade.reward) for task, grade in run if not task.all_present],
        "when they suffice": [(task, grade.reward) for task, grade in run if task.all_present],
        "exactly right": [(task, grade.metrics["exactly_right"]) for task, grade in run],
        "premature": [(task, grade.metrics["premature_conclusion"]) for task, grade in run if not task.all_present],
        "over-ask": [(task, grade.metrics["over_ask"]) for task, grade in run],
        "no answer": [(task, grade.metrics["no_answer"]) for task, grade in run],
    }


def shortcut_on(run):
    name, earned = bar.best_shortcut([task for task, _ in run])
    return name, [(task, earned[task.family, task.id]) for task, _ in run]


def change(before, after):
    earlier = dict(before)
    return [(task, value - earlier[task]) for task, value in after if task in earlier]


for name, run in runs.items():
    print(f"{name}: {len(run)} replies")
    for measure, pairs in measures(run).items():
        print(f"  {measure}: {shown(pairs)}")
    groups = defaultdict(set)
    for task, grade in run:
        groups[task].add(round(grade.reward, 9))
    if len(groups) < len(run):
        print(f"  flat groups: {sum(len(rewards) == 1 for rewards in groups.values())} of {len(groups)}")
    else:
        shortcut, earned = shortcut_on(run)
        print(f"  best shortcut ({shortcut}): {shown(earned)}")
        print(f"  lead over it: {shown(change(earned, measures(run)['reward']))}")

if "admit-after" in runs:
    print("paired change from the rounds of admit")
    for measure, before in measures(runs["admit-before"]).items():
        print(f"  {measure}: {shown(change(before, measures(runs['admit-after'])[measure]))}")

curve = {int(name.removeprefix("examples-")): run for name, run in runs.items() if name.startswith("examples-")}
figure = Figure(figsize=(7, 4), layout="constrained")
axes = figure.subplots()
for measure in ("when facts are needed", "when they suffice"):
    means = [mean(measures(run)[measure]).mean for run in curve.values()]
    axes.plot(list(curve), means, linewidth=1, alpha=0.7, label=f"Reward {measure}")
points = [mean(measures(run)["reward"]) for run in curve.values()]
errors = [[point.mean - point.low for point in points], [point.high - point.mean for point in points]]
means = [point.mean for point in points]
axes.errorbar(list(curve), means, errors, color="black", marker="o", capsize=3, label="Reward, with 95% interval")
axes.axhline(mean(shortcut_on(curve[max(curve)])[1]).mean, color="grey", linestyle="--", label="Best shortcut")
axes.set(xlabel="Derivations trained on", ylabel="Reward", ylim=(-0.02, 1.02), xticks=list(curve))
axes.set_title("SmolLM2-135M-Instruct on level 0, held-out topics")
axes.spines[["top", "right"]].set_visible(False)
axes.legend(loc="lower right", frameon=False)
figure.savefig(plot, dpi=110)
