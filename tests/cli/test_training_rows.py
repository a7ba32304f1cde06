"""What `export`, `generate`, `score` and `admit` hand to a trainer."""

import json

import pytest
from jsonschema import Draft202012Validator
from pyarrow.parquet import read_table

from market_structure_missing_facts import (
    answer_schema,
    compute_score,
    derivation,
    grade_reply,
    load_tasks,
    messages,
    reference_reply,
)
from market_structure_missing_facts.errors import InputError
from tests.support import decided, edited, read_lines, tasks, undecided, write_lines


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ([], {"content": "{working}\n\n{answer}"}),
        (["--derivation", "think"], {"content": "<think>\n{working}\n</think>\n\n{answer}"}),
        (["--derivation", "field"], {"content": "{answer}", "reasoning_content": "{working}"}),
        (["--derivation", "none"], {"content": "{answer}"}),
    ],
)
def test_where_an_sft_row_has_its_derivation(cli, tmp_path, flags, message):
    assert cli("export", "--format", "sft", "-n", 1, *flags, "--out", tmp_path / "sft")[0] == 0
    task = next(load_tasks())
    filled = {key: text.format(working=derivation(task), answer=reference_reply(task)) for key, text in message.items()}
    completion = [{"role": "assistant", **filled}]
    row = {"id": task.id, "family": task.family, "prompt": messages(task), "completion": completion}
    assert read_lines(tmp_path / "sft") == [row]
    assert grade_reply(task, completion).reward == 1


def test_show_and_export_give_the_derivation(cli, tmp_path):
    task = tasks()[0]
    assert derivation(task) in cli("show", task.id)[1]
    assert cli("export", "--split", "eval", "-n", 1, "--out", tmp_path / "tasks")[0] == 0
    assert read_lines(tmp_path / "tasks")[0]["derivation"] == derivation(task)
    assert cli("export", "--derivation", "none", "--out", tmp_path / "tasks")[0] == 2


@pytest.mark.parametrize("shape", ["tasks", "sft", "verl"])
@pytest.mark.parametrize("command", [["export", "-n", 6], ["generate", "--seed", 3, "--count", 6]])
def test_every_format_takes_level_lists_filters_and_no_system_role(cli, tmp_path, command, shape):
    flags = ["--level", 1, 2, "--rule-style", "prose", "--cue", "brief", "none", "--composed"]
    assert cli(*command, *flags, "--no-system-role", "--format", shape, "--out", tmp_path / "out")[0] == 0
    rows = read_table(tmp_path / "out").to_pylist() if shape == "verl" else read_lines(tmp_path / "out")
    options = {"level": [1, 2], "rule_style": "prose", "cue": ["brief", "none"], "composed": True, "max_examples": 6}
    wanted = list(load_tasks(seed=3 if "--seed" in command else None, **options))
    assert [row["prompt"] for row in rows] == [messages(task, system_role=False) for task in wanted]
    assert {(task.level, task.rule_style, task.composed) for task in wanted} == {(1, "prose", True), (2, "prose", True)}


def test_without_a_system_role_the_user_is_told_the_same():
    system, user = messages(decided())
    assert messages(decided(), False) == [{"role": "user", "content": f"{system['content']}\n\n{user['content']}"}]


def test_verl_rows_are_graded_by_compute_score(cli, tmp_path):
    flags = ["--seed", 3, "--level", 1, "--start", 2, "--count", 3, "--format", "verl"]
    assert cli("generate", *flags, "--out", tmp_path / "out")[0] == 0
    rows = read_table(tmp_path / "out").to_pylist()
    assert [row["extra_info"]["index"] for row in rows] == [2, 3, 4]
    for row, task in zip(rows, list(load_tasks(seed=3, level=1, max_examples=5))[2:], strict=True):
        right, idle = reference_reply(task), edited(task, missing_facts=[], conclusion=None)
        replies = [right, idle, f"{right} But wait, the second"]
        scores = [compute_score(row["data_source"], reply, row["reward_model"]["ground_truth"]) for reply in replies]
        assert scores == [1, 1 / 7, 0]
    with pytest.raises(InputError, match="gsm8k"):
        compute_score("gsm8k", "#### 4", "4")


def test_the_schema_admits_reference_answers_and_refuses_others():
    Draft202012Validator.check_schema(answer_schema())
    for task in tasks()[:128]:
        for schema in (answer_schema(), answer_schema(task)):
            Draft202012Validator(schema).validate(json.loads(reference_reply(task)))
    strict = Draft202012Validator(answer_schema(task))
    for change in ({"conclusion": "maybe"}, {"missing_facts": ["bare"]}, {"evidence": "one"}, {"note": ""}):
        assert not strict.is_valid(json.loads(edited(task, **change)))


def test_the_schema_does_not_show_the_label():
    task = undecided()
    twin = task.model_copy(update={"conclusion": task.options[0], "needed_facts": ()})
    assert answer_schema(task) == answer_schema(twin)


@pytest.mark.parametrize("scored_first", [False, True])
def test_admit_keeps_the_reasoning_and_pairs_replies_to_the_same_prompt(cli, tmp_path, scored_first):
    task = undecided(split="train")
    usual, own = messages(task), [{"role": "system", "content": "Be brief."}, messages(task)[1]]
    good, bad = reference_reply(task), edited(task, conclusion=task.options[0])

    def said(content, reasoning):
        return [{"role": "assistant", "content": content, "reasoning_content": reasoning}]

    rows = [
        {"prompt": own, "completion": said(good, "First.")},
        {"prompt": own, "completion": {"content": good, "reasoning": "Second."}},
        {"prompt": own, "completion": bad, "reasoning": "Rash."},
        {"prompt": messages(task, False), "completion": said(bad, "Under another prompt.")},
        {"prompt": 7, "completion": said("", good)},
    ]
    results = write_lines(tmp_path / "in", [{"id": task.id} | row for row in rows])
    if scored_first:
        assert cli("score", results, "--out", results := tmp_path / "scored")[0] == 0
    assert cli("admit", results, "--out", tmp_path)[0] == 0
    assert [(row["prompt"], row["completion"]) for row in read_lines(tmp_path / "sft.jsonl")] == [
        (own, said(good, "First.")),
        (own, said(good, "Second.")),
        (usual, [{"role": "assistant", "content": good}]),
    ]
    pair = {"id": task.id, "prompt": own, "chosen": said(good, "First."), "rejected": said(bad, "Rash.")}
    assert read_lines(tmp_path / "dpo.jsonl") == [pair]


def test_admit_can_be_told_that_there_was_no_system_role(cli, tmp_path):
    task = decided("train")
    results = write_lines(tmp_path / "in", [{"id": task.id, "completion": reference_reply(task)}])
    assert cli("admit", results, "--no-system-role", "--out", tmp_path)[0] == 0
    assert read_lines(tmp_path / "sft.jsonl")[0]["prompt"] == messages(task, False)
