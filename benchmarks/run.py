"""Times each feature through each interface, at its usual size and at ten times that, on a fresh seed.

Usage: python benchmarks/run.py [start] [generate] [rollouts] [files] [library] [--seed N]
Needs the `bench` extra. Compare figures only within one run.
"""

import argparse
import asyncio
import json
import random
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path
from statistics import median

from quality import approve, rows
from quality import tasks as written_tasks
from timing import CLI, cpu_seconds, measure, replier, row

from market_structure_missing_facts import grade_reply, load_grpo, load_tasks
from market_structure_missing_facts.adapters.runner import installed_runner
from market_structure_missing_facts.audit.server import scripted, serving
from market_structure_missing_facts.files import is_json, numbered_lines
from market_structure_missing_facts.grading.grader import Grader
from market_structure_missing_facts.grading.rewards import build_rubric
from market_structure_missing_facts.model.task import encode
from market_structure_missing_facts.options import ENVIRONMENT_ID, JudgeOptions, ModelOptions, TaskOptions
from market_structure_missing_facts.results.reading import results_file

RUNNER = installed_runner()
IMPORTS = "import datasets, verifiers; verifiers.SingleTurnEnv" if RUNNER.classic else "import datasets, verifiers.v1"
LOAD = f"""from time import perf_counter as now; a = now(); {IMPORTS}; b = now()
from market_structure_missing_facts import load_environment; env = load_environment(%s); env.dataset[0], env.rubric
c = now(); getattr(env, "taskset", None); print((c - b) / (b - a), (now() - b) / (b - a))"""


def start(seed, folder, shared):
    base = measure(sys.executable, "-c", IMPORTS, repeats=5).wall
    row("import verifiers and datasets", f"{base:.2f} s")
    for options in ("", "'eval'"):
        runs = [subprocess.check_output([sys.executable, "-c", LOAD % options]).split() for _ in range(11)]
        ours, whole = (median(map(float, figures)) for figures in zip(*runs, strict=True))
        row(f"load_environment({options}), and with v1's .taskset", f"+{ours:.1%}", f"+{whole:.1%}")
    last = list(load_tasks("train"))[-1].id
    for name, arguments in (("--help", ["--help"]), ("show", ["show"]), ("show, the last task", ["show", last])):
        wall = measure(*CLI, *arguments, repeats=5).wall
        row(f"missing-facts {name}", f"{wall:.2f} s", f"{wall / base:.1%} of import")


def generate(seed, folder, shared):
    import reasoning_gym

    puzzles = reasoning_gym.create_dataset("knights_knaves", size=2000, seed=seed, n_people=5)
    base = len(puzzles) / cpu_seconds(list, puzzles)
    row("reasoning-gym knights_knaves, five people", f"{base:,.0f} /s")
    for level in (1, 2, 3, 4):
        sizes = (128, 1280) if level == 4 else (1024, 10240)
        rates = [
            n / cpu_seconds(sum, (1 for _ in load_tasks(seed=seed + n, level=level, max_examples=n))) for n in sizes
        ]
        row(f"load_tasks, level {level}, {sizes[0]} and {sizes[1]}", *(f"{r:,.0f} /s ({r / base:.1f}x)" for r in rates))
    for workers in (1, 0):
        command = [*CLI, "generate", "--seed", seed, "--level", 2, "--workers", workers, "--out", folder / f"{workers}"]
        rates = [n / measure(*command, "--count", n).wall for n in (2048, 20480)]
        row(
            f"generate --level 2 --workers {workers}, 2048 and 20480",
            *(f"{r:,.0f} /s ({r / base:.1f}x)" for r in rates),
        )
    row("  outputs are identical", str((folder / "0").read_bytes() == (folder / "1").read_bytes()))


def rollouts(seed, folder, shared):
    """A rollout's cost is the slope between a small and a large run, which leaves out start-up."""
    chosen = list(load_tasks("train", max_examples=1280))
    replies = {task.id: replier(task) for task in chosen}
    rng = random.Random(seed)

    def run(url, environment, count, *flags, each=1):
        out = Path(tempfile.mkdtemp(dir=folder))
        options = ModelOptions(model="m", base_url=url, rollouts=each), TaskOptions(max_examples=count), JudgeOptions()
        cost = measure(*RUNNER.command(*options, out, environment), *flags)
        shared[environment, count, each] = results = results_file(out)
        passed = [bool(line.get("ok", not line.get("error"))) for line in map(json.loads, results.open())]
        if passed != [True] * count * each:
            raise SystemExit(f"some rollouts of {environment} failed: ...{results.read_text()[-1500:]}")
        return cost

    with serving(scripted(chosen, {"m": lambda task: replies[task.id](rng.randrange(10**6))})) as url:
        costs = {}
        for name in (ENVIRONMENT_ID, "grades-nothing") * 9:  # in turns, so that drift hits both alike
            costs.setdefault(name, []).append([run(url, name, count) for count in (128, 1280)])
        slopes, cpu_by_turn = {}, {}
        for name, pairs in costs.items():
            cpus, walls = zip(*((big.cpu - small.cpu, big.wall - small.wall) for small, big in pairs), strict=True)
            cpu_by_turn[name] = cpus
            slopes[name] = median(cpus) / 1152, median(walls) / 1152
            row(f"vf-eval {name}", f"{slopes[name][0] * 1000:.2f} ms CPU", f"{1 / slopes[name][1]:.0f} /s")
        cpu, wall = slopes[ENVIRONMENT_ID]
        extra = sorted(ours / bare - 1 for ours, bare in zip(*cpu_by_turn.values(), strict=True))
        row(
            "  against grading nothing: median turn, range",
            f"{median(extra):+.1%} CPU",
            f"{extra[0]:+.1%} to {extra[-1]:+.1%}",
        )
        for count in (128, 1280):  # for `files`
            run(url, ENVIRONMENT_ID, count, each=8)
        if RUNNER.classic:
            return
        shared["rollout"] = cpu
        if not shutil.which("uv"):  # the stock harness would download and run an installer
            raise SystemExit(
                "the stock null harness needs uv on the PATH: activate an environment with the bench extra"
            )
        _, small, big = (run(url, ENVIRONMENT_ID, count, "--env.agent.harness.id", "null") for count in (1, 4, 40))
        null_cpu, null_wall = (big.cpu - small.cpu) / 36, (big.wall - small.wall) / 36
        row("vf-eval with the stock null harness", f"{null_cpu * 1000:.0f} ms CPU", f"{1 / null_wall:.1f} /s")
        row("  ours is better by", f"{null_cpu / cpu:.0f}x", f"{null_wall / wall:.0f}x")


def per_reply(seconds, shared):
    share = f" ({seconds / shared['rollout']:.1%})" if "rollout" in shared else ""
    return f"{seconds * 1000:.3f} ms{share}"


def files(seed, folder, shared):
    """Percentages are of one rollout's CPU, if `rollouts` ran first on verifiers 0.4."""

    def time_on(label, commands, replies):
        for size, pairs in enumerate((replies[:10_000], replies[:100_000])):
            (folder / f"tasks{size}").write_bytes(b"\n".join(map(encode, dict.fromkeys(task for task, _ in pairs))))
            lines = ({"id": task.id, "completion": reply} for task, reply in pairs)
            (folder / f"in{size}").write_bytes(b"\n".join(map(encode, lines)))
        for name in commands:
            small, big = (
                measure(*CLI, name, folder / f"in{n}", "--tasks", folder / f"tasks{n}", "--out", folder / name)
                for n in (0, 1)
            )
            costs = (f"{cost.wall:.1f} s, {cost.megabytes:.0f} MB" for cost in (small, big))
            row(f"{name}, 10,000 and 100,000 {label}", *costs, per_reply((big.cpu - small.cpu) / 90_000, shared))

    commands = ("score", "admit", "report")
    few = [(task, replier(task)) for task in load_tasks(seed=seed, max_examples=2048)]
    pairs = [(task, reply(turn)) for turn in range(49) for task, reply in few]
    time_on("replies to 2,048 tasks", commands, pairs)
    for level, label in ((None, "a task"), (4, "a level 4 task")):  # level 4 has the largest tasks
        many = ((task, replier(task)) for task in load_tasks(seed=seed, level=level, max_examples=12_500))
        time_on(f"replies, 8 to {label}", commands, [(task, reply(turn)) for task, reply in many for turn in range(8)])
    # These recur, which gains nothing: no reply, item, quote or grade is remembered.
    written = [(written_tasks()[line["id"]], line["completion"]) for line in rows("tuning") + rows("measured")]
    pairs = [(task, f"Attempt {turn}. {reply}") for turn in range(108) for task, reply in written]
    time_on("model-written replies", commands[:1], pairs)
    if (ENVIRONMENT_ID, 1280, 1) in shared:
        for each in (8, 1):
            small, big = (
                measure(*CLI, "score", shared[ENVIRONMENT_ID, n, each], "--out", folder / "score", repeats=5)
                for n in (128, 1280)
            )
            row(f"score, vf-eval's own file, {each} to a task", per_reply((big.cpu - small.cpu) / 1152 / each, shared))
        lines = (line for _, line in numbered_lines(shared[ENVIRONMENT_ID, 1280, 1]))
        row(
            "  only reading that file and checking its JSON",
            per_reply(cpu_seconds(all, map(is_json, lines)) / 1280, shared),
        )
    measure(*CLI, "init", folder / "rules")
    for arguments in (
        ["export", "--out", folder / "export"],
        ["check", folder / "rules"],
        ["audit"],
        ["demo", "--out", folder],
    ):
        row(f"missing-facts {arguments[0]}", f"{measure(*CLI, *arguments).wall:.1f} s")


def library(seed, folder, shared):
    chosen = list(load_tasks(seed=seed + 1, max_examples=512))
    records, replies = [encode(task).decode() for task in chosen], [replier(task) for task in chosen]

    def batch(turn):
        return [reply(turn) for reply in replies]

    for turn, name in enumerate(("grade_reply, a task's first reply", "grade_reply, a later reply")):
        row(name, per_reply(cpu_seconds(list, map(grade_reply, chosen, batch(turn))) / 512, shared))

    async def through_rubric(funcs, completions):
        for completion, record in zip(completions, records, strict=True):
            state = {}
            for func in funcs:
                await func(completion=completion, answer=record, state=state)

    async def through_trl(funcs, completions):
        await asyncio.gather(*(func(prompts=None, completions=completions, answer=records) for func in funcs))

    with serving(approve) as url:
        for turn, (name, through, funcs) in enumerate(
            [
                ("rubric functions", through_rubric, build_rubric(Grader(JudgeOptions())).funcs),
                ("TRL functions", through_trl, load_grpo(max_examples=1).reward_funcs),
                (
                    "TRL functions with a judge, its server included",
                    through_trl,
                    load_grpo(max_examples=1, judge_model="m", judge_base_url=url).reward_funcs,
                ),
            ]
        ):
            for warming in (10, 15):  # twice, since a full cache starts afresh
                asyncio.run(through(funcs, batch(warming + turn)))
            row(name, per_reply(cpu_seconds(asyncio.run, through(funcs, batch(20 + turn))) / 512, shared))

    item, quote = '{"missing_facts": ["%s"], "conclusion": null}', '{"conclusion": null, "evidence": ["%s"]}'
    hostile = [("%s", unit) for unit in ("{", '{"', '{"a":', '{"a":1}', '{"conclusion":1}', "<think>", '{"a":"\\')]
    hostile += [(item, unit) for unit in ("firm ", "(", "(a)", ", as ")] + [
        (quote, unit) for unit in ("the ... ", "[", "zz. ", "\u0301\u0316")
    ]
    times = [
        [
            min(cpu_seconds(grade_reply, chosen[1], form % (unit * (size // len(unit.encode())))) for _ in range(3))
            for size in (100_000, 1_000_000)
        ]
        for form, unit in hostile
    ]
    row("hostile replies: the most that 10x the length costs", f"{max(big / small for small, big in times):.1f}x")
    small, big = max(times, key=lambda pair: pair[1])
    row(
        f"the slowest of {len(hostile)} hostile replies, 0.1 and 1 MB", f"{small * 1000:.0f} ms", f"{big * 1000:.0f} ms"
    )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (start, generate, rollouts, files, library)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    chosen = parser.parse_args()
    print(f"verifiers {version('verifiers')}, seed {chosen.seed}")
    with tempfile.TemporaryDirectory() as scratch:
        state = {}
        for part in chosen.parts:
            parts[part](chosen.seed, Path(scratch), state)
