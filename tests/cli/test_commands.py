import json
import subprocess
import sys

import pytest

from market_structure_missing_facts import reference_reply
from market_structure_missing_facts.catalog.selection import count_tasks, select_tasks
from market_structure_missing_facts.options import TaskOptions
from tests.support import ROOT, SHAPES, decided, read_lines, shaped, undecided, write_lines

FIELDS = {"id", "family", "rule_id", "composed", "level", "prompt", "scenario", "options", "all_present", "conclusion"}


def test_exported_and_generated_tasks_score_their_own_references(cli, tmp_path):
    file, out = tmp_path / "tasks", tmp_path / "out"
    for command in (["export", "--split", "eval", "-n", 8], ["generate", "--seed", 3, "--count", 8]):
        assert cli(*command, "--out", file)[0] == 0
        rows = read_lines(file)
        assert all(FIELDS | {"needed", "open", "reference", "format_version"} <= row.keys() for row in rows)
        assert all(need in row["open"] for row in rows for need in row["needed"])
        replies = write_lines(tmp_path / "in", [{"id": row["id"], "completion": row["reference"]} for row in rows])
        assert cli("score", replies, "--tasks", file, "--out", out)[0] == 0
        assert [(line["id"], line["reward"]) for line in read_lines(out)] == [(row["id"], 1) for row in rows]
    status, output = cli("score", replies, "--out", out)
    assert status == 1
    assert "pass --tasks" in output


def test_score_reads_every_shape(cli, tmp_path):
    task = undecided()
    shapes = [shaped(name, task) for name in SHAPES]
    rows = [{"id": task.id, "completion": [message], "finish_reason": finish} for message, finish in shapes]
    assert cli("score", write_lines(tmp_path / "in", rows), "--out", tmp_path / "out")[0] == 0
    assert [line["reward"] for line in read_lines(tmp_path / "out")] == pytest.approx([r for _, r in SHAPES.values()])


@pytest.mark.parametrize(
    "save",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "\n" + text.replace("\n", "\n \n"),
        str.rstrip,
        lambda text: text.replace(decided().id, decided().id.upper()),
    ],
)
def test_score_reads_files_as_people_save_them(cli, tmp_path, save):
    rows = [{"id": task.id, "completion": reference_reply(task)} for task in (decided(), undecided())]
    path = write_lines(tmp_path / "in", rows)
    path.write_bytes(save(path.read_text()).encode())
    assert cli("score", path, "--out", tmp_path / "out")[0] == 0
    assert [(line["id"], line["reward"]) for line in read_lines(tmp_path / "out")] == [(row["id"], 1) for row in rows]


def test_broken_lines_are_named_and_the_rest_are_scored(cli, tmp_path):
    good = json.dumps({"id": decided().id, "completion": reference_reply(decided())}).encode()
    no_reply = json.dumps({"id": decided().id}).encode()
    (tmp_path / "in").write_bytes(b"\n".join([good, b"", good[:-9], b"[1]", no_reply, good[:-2] + b'\xff"}', good]))
    status, output = cli("score", tmp_path / "in", "--out", tmp_path / "out")
    assert status == 1
    assert all(f"line {number}:" in output for number in (3, 4, 5, 6))
    assert [line["reward"] for line in read_lines(tmp_path / "out")] == [1, None, None, None, None, 1]


def test_unusable_input_is_explained_and_loses_nothing(cli, tmp_path):
    out = write_lines(tmp_path / "out", [{"id": "x", "completion": ""}])
    before = out.read_bytes()
    (tmp_path / "wide").write_text(out.read_text(), encoding="utf-16")
    (tmp_path / "empty").touch()
    for arguments, cause in [
        (["score", tmp_path / "wide"], "UTF-16"),
        (["score", tmp_path / "absent"], "No such file"),
        (["score", tmp_path / "empty"], "no rollouts"),
        (["score", out], "also an input"),
        (["export", "--split", "test"], "eval"),
        (["export", "--split", "eval", "--format", "sft"], "never enter a training file"),
        (["generate", "--seed", 1, "--count", 4, "--level", 6], "level"),
    ]:
        status, output = cli(*arguments, "--out", out)
        assert (status, cause in output, out.read_bytes()) == (2, True, before), output


def test_show_gives_two_outcomes_for_each_needed_fact(cli):
    task = undecided(needed=2)
    status, output = cli("show", task.id)
    assert status == 0
    assert task.scenario in output
    assert (output.count("Needed: "), output.count("    If ")) == (2, 4)


def test_tasks_grading_and_trainers_need_neither_verifiers_nor_openai():
    code = (
        f"import runpy, sys; runpy.run_path({str(ROOT / 'examples/grade.py')!r})\n"
        "from market_structure_missing_facts import load_grpo; load_grpo(max_examples=4)\n"
        "print('imported', {'verifiers', 'openai', 'trl'} & set(sys.modules))"
    )
    output = subprocess.run([sys.executable, "-c", code], check=True, capture_output=True, text=True).stdout
    assert "  1.000\n  0.143" in output
    assert output.endswith("imported set()\n")


@pytest.mark.parametrize("own", ["qa", 7, 10**30, None, [1], {"data": [1]}, {"data": {"answer": 1}}])
def test_a_line_may_have_a_task_field_of_its_own(cli, tmp_path, own):
    row = {"id": decided().id, "completion": reference_reply(decided()), "task": own}
    rows = [row, {"task": own, "traces": []}]
    status, output = cli("score", write_lines(tmp_path / "in", rows), "--out", tmp_path / "out")
    assert [line["reward"] for line in read_lines(tmp_path / "out")] == [1, None]
    assert (status, "from another environment" in output) == (1, True)


@pytest.mark.parametrize("options", [{"max_examples": 5}, {"level": 2}, {"seed": 1, "level": 1, "max_examples": 70}])
def test_eval_counts_the_tasks_that_it_will_run(options):
    chosen = TaskOptions(**options)
    assert count_tasks(chosen) == len(list(select_tasks(chosen)))
