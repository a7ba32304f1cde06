"""Teaches SmolLM2-135M level 0 on a CPU, and keeps the replies from which learning_figures.py draws the curve.

A step whose output is in WORK is not run again. Name stages to run only those, after `warm`.

Usage: python examples/learning_curve.py WORK [warm] [curve] [admit] [level-1]
"""

import shutil
import subprocess
import sys
from pathlib import Path

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
EXAMPLES, CHECKPOINTS, PARTLY_WARMED = 768, (128, 224, 512, 768), 224
RATES = {PARTLY_WARMED: 2.5e-4, EXAMPLES: 1.5e-4}
"""Up to each number of examples."""
ON_THE_CURVE, FINAL, LEVEL_1 = 32, 128, 8
ROUNDS, TASKS_IN_A_ROUND, GROUP, ROUND_RATE = 1, 8, 4, 5e-5

work, stages = Path(sys.argv[1]), sys.argv[2:] or ["warm", "curve", "admit", "level-1"]
checkpoints = work / "checkpoints"


def run(*arguments):
    subprocess.run([sys.executable, *map(str, arguments)], check=True)


def command(out, *arguments):
    if not (work / out).exists():
        run("-m", "market_structure_missing_facts", *arguments, "--out", work / out)
    return work / out


def held_out(count, level=0):
    return command(f"tasks/level-{level}-{count}.jsonl", "export", "--split", "eval", "--level", level, "-n", count)


def replies(name, model, tasks, *sampling):
    out = work / "replies" / f"{name}.jsonl"
    if not out.exists():
        out.parent.mkdir(exist_ok=True)
        run(Path(__file__).with_name("local_replies.py"), model, tasks, work / f"{name}.part", *sampling)
        (work / f"{name}.part").replace(out)
    return out


def tune(model, rows, out, *rate):
    if not rows.stat().st_size:
        sys.exit(f"{rows} is empty: no reply was good enough to admit. Start from a later checkpoint.")
    run(Path(__file__).with_name("warm_start.py"), model, rows, out, *rate)
    return out / str(len(rows.read_bytes().splitlines()))


if "warm" in stages:
    for count, rate in RATES.items():
        fresh = "--seed", 1, "--count", count, "--level", 0
        tune(MODEL, command(f"warm-start-{count}.jsonl", "generate", *fresh, "--format", "sft"), checkpoints, rate)

if "curve" in stages:
    tuned = replies("final", checkpoints / str(EXAMPLES), held_out(FINAL))
    for seen in CHECKPOINTS:
        replies(f"examples-{seen}", checkpoints / str(seen), held_out(ON_THE_CURVE))
    command("report.html", "report", tuned, "--tasks", held_out(FINAL))

if "admit" in stages:
    model = checkpoints / str(PARTLY_WARMED)
    before = replies(f"examples-{PARTLY_WARMED}", model, held_out(ON_THE_CURVE))
    shutil.copy(before, before.with_stem("admit-before"))
    for number in range(1, ROUNDS + 1):
        fresh = "--seed", 2, "--level", 0, "--start", 64 * number, "--count", TASKS_IN_A_ROUND
        tasks = command(f"tasks/round-{number}.jsonl", "generate", *fresh)
        sampled = replies(f"round-{number}", model, tasks, GROUP)
        admitted = command(f"admitted-{number}", "admit", sampled, "--tasks", tasks)
        model = tune(model, admitted / "sft.jsonl", work / f"round-{number}", ROUND_RATE)
    replies("admit-after", model, held_out(ON_THE_CURVE))

if "level-1" in stages:
    replies("level-1", checkpoints / str(EXAMPLES), held_out(LEVEL_1, level=1), 1, 1000)
