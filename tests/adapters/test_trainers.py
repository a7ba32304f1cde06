"""Real TRL steps on a small model, through the scripts in examples/. Needs trl and torch; select with -m slow."""

import json
import math
import subprocess
import sys

import pytest

from market_structure_missing_facts import load_tasks, reference_reply
from market_structure_missing_facts.grading.grade import WEIGHTS
from tests.support import ROOT, edited, write_lines

pytestmark = pytest.mark.slow
MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def train(script, *arguments, out):
    subprocess.run([sys.executable, ROOT / "examples" / script, *arguments, out, "1"], check=True)
    state = json.loads((out / "trainer_state.json").read_text())
    assert state["global_step"] == 1
    return state["log_history"]


def test_a_grpo_step_calls_our_four_rewards(tmp_path):
    logged = train("grpo.py", MODEL, out=tmp_path)[0]
    assert all(0 <= logged[f"rewards/{name}/mean"] <= 1 for name in WEIGHTS)
    assert 0 <= logged["missing_facts/no_answer"] <= 1


@pytest.mark.parametrize("method", ["sft", "dpo"])
def test_a_step_on_admitted_rows(cli, tmp_path, method):
    rows = [
        {"id": task.id, "completion": reply}
        for task in load_tasks(level=1, max_examples=2)
        for reply in (reference_reply(task), edited(task, evidence=["The moon was full."]))
    ]
    assert cli("admit", write_lines(tmp_path / "in", rows), "--out", tmp_path)[0] == 0
    loss = train("offline.py", method, MODEL, tmp_path / f"{method}.jsonl", out=tmp_path / "model")[-1]["train_loss"]
    assert math.isfinite(loss)
    assert loss > 0
