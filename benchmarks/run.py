"""Times each feature through each interface, at its usual size and at ten times that, on a fresh seed.

Usage: python -m benchmarks.run [start] [generate] [rollouts] [files] [library] [--seed N]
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

from benchmarks.quality import approve
from benchmarks.timing import CLI, cpu_seconds, measure, replier, row
from market_structure_missing_facts import grade_reply, load_grpo, load_tasks
from market_structure_missing_facts.adapters.runner import installed_runner
from market_structure_missing_facts.audit.server import scripted, serving
from market_structure_missing_facts.formats.records import record_of
from market_structure_missing_facts.grading.grader import Grader
from market_structure_missing_facts.grading.prepared import prepared
from market_structure_missing_facts.grading.rewards import build_rubric
from market_structure_missing_facts.options import JudgeOptions, ModelOptions, TaskOptions
from market_structure_missing_facts.results.reading import results_file

RUNNER = installed_runner()
IMPORTS = "import datasets, verifiers; verifiers.SingleTurnEnv" if RUNNER.classic else "import datasets, verifiers.v1"
LOAD = f"""from time import perf_counter as now; a = now(); {IMPORTS}; b = now()
from market_structure_missing_facts import load_environment; env = load_environment(%s); env.dataset[0], env.rubric
print((now() - b) / (b - a))"""


def start(seed, folder, shared):
    base = measure(sys.executable, "-c", IMPORTS, repeats=3).wall
    row("import verifiers and datasets", f"{base:.2f} s")
    for options, repeats in (("", 3), ("'eval'", 3), (f"seed={seed}", 1)):
        runs = [float(subprocess.check_output([sys.executable, "-c", LOAD % options])) for _ in range(repeats)]
        row(f"load_environment({options}), over that import", f"+{median(runs):.0%}")
    last = list(load_tasks("train"))[-1].id
    for name, arguments in (("--help", ["--help"]), ("show", ["show"]), ("show, the last task", ["show", last])):
        wall = measure(*CLI, *arguments, repeats=3).wall
        row(f"missing-facts {name}", f"{wall:.2f} s", f"{wall / base:.0%} of import")


def generate(seed, folder, shared):
    import reasoning_gym

    puzzles = reasoning_gym.create_dataset("knights_knaves", size=1000, seed=seed, n_people=5)
    base = len(puzzles) / cpu_seconds(list, puzzles)
    row("reasoning-gym knights_knaves, five people", f"{base:,.0f} /s")
    for level in range(6):
        sizes = (64, 640) if level >= 4 else (256, 2560)
        rates = [
            n / cpu_seconds(sum, (1 for _ in load_tasks(seed=seed + n, level=level, max_examples=n))) for n in sizes
        ]
        row(f"load_tasks, level {level}, {sizes[0]} and {sizes[1]}", *(f"{r:,.0f} /s ({r / base:.2f}x)" for r in rates))


def rollouts(seed, folder, shared):
    """A rollout's cost is the slope between a small and a large run, which leaves out start-up."""
    chosen = list(load_tasks("train", max_examples=1280))
    replies = {task.id: replier(task) for task in chosen}
    rng = random.Random(seed)

    def run(url, count, *flags):
        out = Path(tempfile.mkdtemp(dir=folder))
        options = ModelOptions(model="m", base_url=url), TaskOptions(max_examples=count), JudgeOptions()
        cost = measure(*RUNNER.command(*options, out), *flags)
        shared[count] = results = results_file(out)
        passed = [bool(line.get("ok", not line.get("error"))) for line in map(json.loads, results.open())]
        if passed != [True] * count:
            raise SystemExit(f"some rollouts failed: ...{results.read_text()[-1500:]}")
        return cost

    with serving(scripted(chosen, {"m": lambda task: replies[task.id](rng.randrange(10**6))})) as url:
        small, big = run(url, 128), run(url, 1280)
        shared["rollout"] = cpu = (big.cpu - small.cpu) / 1152
        row("vf-eval, one rollout", f"{cpu * 1000:.1f} ms CPU", f"{1152 / (big.wall - small.wall):.0f} /s")
        row("  one line of its results", f"{shared[1280].stat().st_size / 1280 / 1000:.1f} kB")
        if RUNNER.classic:
            return
        if not shutil.which("uv"):  # the stock harness would download and run an installer
            raise SystemExit(
                "the stock null harness needs uv on the PATH: activate an environment with the bench extra"
            )
        _, small, big = (run(url, count, "--env.agent.harness.id", "null") for count in (1, 4, 24))
        null_cpu = (big.cpu - small.cpu) / 20
        row("vf-eval with the stock null harness", f"{null_cpu * 1000:.0f} ms CPU", f"{null_cpu / cpu:.0f}x ours")


def per_reply(seconds, shared):
    share = f" ({seconds / shared['rollout']:.1%})" if "rollout" in shared else ""
    return f"{seconds * 1000:.3f} ms{share}"


def files(seed, folder, shared):
    """Percentages are of one rollout's CPU, if `rollouts` ran first."""
    repliers = [(task, replier(task)) for task in load_tasks()]
    lines = [json.dumps({"id": task.id, "completion": reply(turn)}) for task, reply in repliers for turn in range(25)]
    for count in (10_000, 100_000):
        (folder / f"{count}").write_text("\n".join(lines[:count]))
    for name in ("score", "admit", "report"):
        small, big = (measure(*CLI, name, folder / f"{n}", "--out", folder / f"{name}{n}") for n in (10_000, 100_000))
        costs = (f"{cost.wall:.0f} s, {cost.megabytes:.0f} MB" for cost in (small, big))
        row(
            f"{name}, 10,000 and 100,000 replies, 25 to a task",
            *costs,
            per_reply((big.cpu - small.cpu) / 90_000, shared),
        )


def library(seed, folder, shared):
    chosen = list(load_tasks(seed=seed + 1, max_examples=768))
    for task in chosen[:512]:  # words are worked out once for all the tasks that have them, as in any long run
        grade_reply(task, replier(task)(0))
    chosen = chosen[512:]
    records, replies = [record_of(task) for task in chosen], [replier(task) for task in chosen]

    def batch(turn):
        return [reply(turn) for reply in replies]

    for turn, name in enumerate(("grade_reply, a task's first reply", "grade_reply, a later reply")):
        row(name, per_reply(cpu_seconds(list, map(grade_reply, chosen, batch(turn))) / len(chosen), shared))

    async def through_rubric(funcs, completions):
        for completion, record in zip(completions, records, strict=True):
            state = {}
            for func in funcs:
                await func(completion=completion, answer=record, state=state)

    async def through_trl(funcs, completions):
        await asyncio.gather(*(func(prompts=None, completions=completions, answer=records) for func in funcs))

    prepared.cache_clear()
    rubric = build_rubric(Grader(JudgeOptions())).funcs
    with serving(approve) as url:
        judged = load_grpo(max_examples=1, judge_model="m", judge_base_url=url).reward_funcs
        interfaces = [
            ("rubric functions, first reply, reading the record included", through_rubric, rubric),
            ("rubric functions, a later reply", through_rubric, rubric),
            ("TRL functions, a later reply", through_trl, load_grpo(max_examples=1).reward_funcs),
            ("TRL functions with a judge, its server included", through_trl, judged),
        ]
        for turn, (name, through, funcs) in enumerate(interfaces, 2):
            row(name, per_reply(cpu_seconds(asyncio.run, through(funcs, batch(turn))) / len(chosen), shared))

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
