"""A command that fails leaves what was there, and none overwrites its own input."""

import json
import os
import resource
import subprocess
import sys

import pytest

from market_structure_missing_facts import reference_reply
from tests.support import read_lines, tasks, write_lines

GENERATE = ["generate", "--seed", 1, "--count", 4]


def replies(path, chosen):
    return write_lines(path, [{"id": task.id, "completion": reference_reply(task)} for task in chosen])


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("command", ["admit", "score", "report"])
@pytest.mark.parametrize("slip", ["--tasks forgotten", "some ids unknown", "cut short", "every rollout failed"])
def test_a_failed_repeat_leaves_the_old_output(cli, tmp_path, command, slip):
    cli(*GENERATE, "--out", tmp_path / "tasks")
    rows = [{"id": row["id"], "completion": row["reference"]} for row in read_lines(tmp_path / "tasks")]
    if slip == "some ids unknown":
        rows += read_lines(replies(tmp_path / "in", tasks("train")[:2]))
    path, given, out = write_lines(tmp_path / "in", rows), ["--tasks", tmp_path / "tasks"], tmp_path / "kept" / "out"
    assert cli(command, path, *given, "--out", out)[0] == 0
    before = contents(out.parent)
    if slip == "cut short":
        path.write_bytes(path.read_bytes()[:-20])
    elif slip == "every rollout failed":
        write_lines(path, [row | {"error": "HTTP 500"} for row in rows])
    else:
        given = []
    status, output = cli(command, path, *given, "--out", out)
    assert contents(out.parent) == before
    assert (status, "Nothing was written" in output, "Wrote" in output) == (1, True, False)


def test_admit_on_a_full_disk_replaces_no_file(cli, tmp_path):
    """A size limit stands in for the disk. It is met only when the last buffer is written, after the smaller files."""
    task, out = tasks("train")[0], tmp_path / "out"
    assert cli("admit", replies(tmp_path / "in", [task]), "--out", out)[0] == 0
    before = contents(out)
    cli("export", "-n", 1, "--out", tmp_path / "tasks")
    record = json.dumps(read_lines(tmp_path / "tasks")[0], separators=(",", ":"))
    rows = [{"answer": record, "completion": f"Try {number}. {reference_reply(task)}"} for number in range(8)]
    limit = 5 * len(before[out / "sft.jsonl"])
    command = [sys.executable, "-m", "market_structure_missing_facts", "admit", write_lines(tmp_path / "in", rows)]
    ran = subprocess.run(
        [*command, "--out", out],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)),
    )
    assert (ran.returncode, "File too large" in ran.stderr) == (2, True)
    assert contents(out) == before


@pytest.mark.parametrize("link", [None, os.symlink, os.link])
@pytest.mark.parametrize("command", [GENERATE, ["export", "-n", 4]])
def test_a_rule_file_is_not_overwritten(cli, tmp_path, command, link):
    cli("init", tmp_path / "rules")
    out = rule = next((tmp_path / "rules").iterdir())
    if link:
        link(rule, out := tmp_path / "out")
    before = contents(tmp_path)
    status, output = cli(*command, "--rules", tmp_path / "rules", "--out", out)
    assert (status, "also an input" in output, contents(tmp_path) == before) == (2, True, True)


@pytest.mark.parametrize("link", [os.symlink, os.link])
@pytest.mark.parametrize("source", ["in", "tasks"])
@pytest.mark.parametrize("command", ["admit", "score", "report"])
def test_results_and_tasks_are_not_overwritten(cli, tmp_path, command, source, link):
    cli("export", "-n", 1, "--out", tmp_path / "tasks")
    path = replies(tmp_path / "in", tasks("train")[:1])
    link(tmp_path / source, tmp_path / "sft.jsonl")
    before, out = contents(tmp_path), tmp_path if command == "admit" else tmp_path / "sft.jsonl"
    status, output = cli(command, path, "--tasks", tmp_path / "tasks", "--out", out)
    assert (status, "also an input" in output, contents(tmp_path) == before) == (2, True, True)


@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_replaced_file_keeps_its_mode(cli, tmp_path, mode):
    (out := tmp_path / "out").write_text("old")
    out.chmod(mode)
    assert cli(*GENERATE, "--out", out)[0] == 0
    assert (len(read_lines(out)), out.stat().st_mode & 0o777) == (4, mode)


@pytest.mark.parametrize("command", [GENERATE, ["export", "-n", 4], ["score", "in"], ["report", "in"]])
def test_a_dash_is_standard_output(cli, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    replies(tmp_path / "in", tasks()[:4])
    arguments = [sys.executable, "-m", "market_structure_missing_facts", *map(str, command), "--out", "-"]
    printed = subprocess.run(arguments, check=True, capture_output=True).stdout
    cli(*command, "--out", "file")
    assert (printed == (tmp_path / "file").read_bytes(), (tmp_path / "-").exists()) == (True, False)


def test_a_dash_is_no_folder(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, output = cli("admit", replies(tmp_path / "in", tasks()[:1]), "--out", "-")
    assert (status, "must name a folder" in output, (tmp_path / "-").exists()) == (2, True, False)
