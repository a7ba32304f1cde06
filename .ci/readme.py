"""Runs the README's bash and Python blocks, except those that need a model, and checks its worked task."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

readme = Path("README.md").read_text(encoding="utf-8")
environment = os.environ | {"PATH": f"{Path('.venv/bin').resolve()}{os.pathsep}{os.environ['PATH']}"}
blocks = re.findall(r"^```(\w+)\n(.*?)^```", readme, re.MULTILINE | re.DOTALL)

for language, code in blocks:
    if language in ("bash", "python") and "MODEL" not in code:
        print(f"== README:\n{code}", flush=True)
        # Each shell line runs by itself, since `set -e` ignores a failure in the middle of an && chain.
        commands = [["bash", "-c", line] for line in code.splitlines()]
        for command in commands if language == "bash" else [[sys.executable, "-c", code]]:
            subprocess.run(command, check=True, env=environment)

(task_id,) = re.findall(r"missing-facts show ([0-9a-f]{16})", readme)
shown = " ".join(subprocess.check_output(["missing-facts", "show", task_id], text=True, env=environment).split())
for line in next(code for language, code in blocks if language == "text").splitlines():
    for piece in line.split("..."):
        if " ".join(piece.split()) not in shown:
            sys.exit(f"The README's worked task has text that task {task_id} lacks: {piece}")

reply = {"id": task_id, "completion": next(code for language, code in blocks if language == "json")}
Path("outputs/worked.jsonl").write_text(json.dumps(reply))
scored = subprocess.check_output(["missing-facts", "score", "outputs/worked.jsonl", "--out", "-"], env=environment)
if json.loads(scored)["reward"] != 1:
    sys.exit(f"The README's worked answer does not earn 1: {scored!r}")
