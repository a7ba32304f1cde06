"""Clocks for the benchmark, and replies that are all different."""

import gc
import json
import os
import subprocess
import sys
import time
from statistics import median
from typing import NamedTuple

from market_structure_missing_facts import reference_reply

CLI = [sys.executable, "-m", "market_structure_missing_facts"]

# A child inherits its parent's peak memory, so a small process starts each command and reports on it.
_WATCH = """import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.perf_counter() - start, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)"""


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


def measure(*command, repeats=1):
    """The median cost of a command, with its child processes."""
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    costs = []
    for _ in range(repeats):
        done = subprocess.run([sys.executable, "-c", _WATCH, *map(str, command)], capture_output=True, env=environment)
        if done.returncode:
            raise SystemExit(done.stderr.decode()[-3000:])
        costs.append([float(figure) for figure in done.stdout.split()])
    return Cost(*map(median, zip(*costs, strict=True)))


def cpu_seconds(function, *arguments):
    gc.collect()  # or a pass over what earlier parts left behind may land in this one
    start = time.process_time()
    function(*arguments)
    return time.process_time() - start


def replier(task):
    """Makes right answers that differ in prose, wording and quotes, and that never use a fact's exact name."""
    answer = json.loads(reference_reply(task))

    def wording(fact, number):
        phrases, (_, *scope) = task.variable_of(fact).phrases, task.facts[fact]
        return ", ".join([f"Please confirm {phrases[number % len(phrases)]}", *filter(None, scope)])

    def reply(number):
        items = [{"paragraph": task.paragraph_of(fact), "fact": wording(fact, number)} for fact in task.needed_facts]
        # Of the model-written replies in data/, 7% have a quote that is not a whole sentence, letter for letter.
        loose = (number + int(task.id, 16)) % 10 == 0
        quotes = [(quote.lower() if loose else quote) + " " * (number % 50) for quote in answer["evidence"]]
        return f"Attempt {number}. I read each paragraph in turn.\n" + json.dumps(
            answer | {"missing_facts": items, "evidence": quotes}
        )

    return reply


def row(name, *figures):
    print(f"{name:62}", *(f"{figure:>22}" for figure in figures), flush=True)
