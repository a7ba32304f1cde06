"""Saved lines: which are the model's answer, which are set apart, and what a judge's failure does to the figures."""

import json
import math

import pytest

from market_structure_missing_facts import reference_reply
from tests.cli.faults import MODEL_KEY, echo, figures, shown_of
from tests.judge.server import NO, YES, judging
from tests.support import decided, edited, read_lines, tasks, undecided, write_lines

TASK = undecided(split="train")
RIGHT = reference_reply(TASK)
GOOD = {"id": TASK.id, "completion": RIGHT}
SAID = {"role": "assistant", "content": RIGHT}
OLD_ERROR = {"recall_post_gate": 0, "judge_gated": 1, "judge_error": 1}


@pytest.fixture
def score(cli, tmp_path):
    """The line that `score` writes for a row, which must not change when it is scored again."""

    def scored(row):
        cli("score", write_lines(tmp_path / "in", [row, GOOD]), "--out", tmp_path / "once")
        cli("score", tmp_path / "once", "--out", tmp_path / "twice")
        once, twice = (read_lines(tmp_path / name)[0] for name in ("once", "twice"))
        assert (once["status"], once["reward"]) == (twice["status"], twice["reward"])
        return once

    return scored


@pytest.fixture
def trace_line(cli, tmp_path):
    """Makes a line as v1 saves it, for a task that is not `TASK`."""
    cli("export", "-n", 64, "--out", tmp_path / "tasks")
    task = next(row for row in read_lines(tmp_path / "tasks") if row["needed"])

    def line(**changes):
        nodes = [{"sampled": True, "message": {"role": "assistant", "content": task["reference"]}}]
        trace = {"nodes": nodes, "calls": [{"node": 0, "finish_reason": "stop"}], "stop_condition": "agent_completed"}
        return {"task": {"data": {"answer": json.dumps(task)}}, "ok": True, "traces": [trace | changes]}

    return line


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"completion": [], "stop_condition": "prompt_too_long", "is_truncated": True}, "too long"),
        ({"completion": [], "stop_condition": "timeout_reached"}, "timed out"),
        ({"completion": "", "finish_reason": "content_filter"}, "content_filter"),
        ({"finish_reason": "abort"}, "abort"),
        ({"finish_reason": "ERROR"}, "error"),
        ({"finish_reason": {"type": "abort"}}, "abort"),
        ({"finish_reason": "insufficient_system_resource"}, "insufficient_system_resource"),
        ({"completion": "", "status": "timeout"}, "timeout"),
        ({"completion": [SAID | {"finish_reason": "abort"}]}, "abort"),
        ({"completion": {"choices": [{"message": SAID, "finish_reason": "content_filter"}]}}, "content_filter"),
        ({"completion": {"candidates": [{"finishReason": "SAFETY"}]}}, "safety"),
        ({"completion": {"error": {"message": "overloaded"}}}, "overloaded"),
    ],
)
def test_a_failure_around_the_model_is_set_apart(score, fields, cause):
    line = score(GOOD | fields)
    assert (line["status"], line["reward"]) == ("failed", None)
    assert cause in line["error"]


@pytest.mark.parametrize(
    "fields",
    [
        {"completion": ""},
        {"completion": None, "finish_reason": "length"},
        {"completion": [{"role": "assistant", "content": None}]},
        {"completion": {"choices": [{"message": {"reasoning_content": RIGHT}, "finish_reason": "length"}]}},
        {"completion": [], "stop_condition": "has_error", "error": {"error_chain_repr": "Model returned no content"}},
    ],
)
def test_the_models_own_silence_scores_0(score, fields):
    assert score(GOOD | fields)["reward"] == 0


@pytest.mark.parametrize(
    "completion",
    [
        {"choices": [{"message": SAID, "finish_reason": "stop", "stop_reason": "</s>"}], "error": None},
        {"choices": [{"text": RIGHT}]},
        {"text": RIGHT},
        [{"generated_text": RIGHT}],
        [{"generated_text": [{"role": "user", "content": "?"}, SAID]}],
        [{"role": "model", "content": RIGHT}],
        {"role": "model", "parts": [{"text": "{}", "thought": True}, {"text": RIGHT}]},
        {"candidates": [{"content": {"role": "model", "parts": [{"text": RIGHT}]}, "finishReason": "STOP"}]},
        {"object": "response", "status": "completed", "text": {}, "output": [{"type": "reasoning"}, SAID]},
        {"message": SAID, "done_reason": "stop"},
    ],
)
def test_whole_responses_are_read(score, completion):
    assert score(GOOD | {"completion": completion})["reward"] == 1


@pytest.mark.parametrize(
    "completion",
    [
        *(None, 7, True, {}, [], [None], json.loads(RIGHT), {"result": RIGHT}, {"choices": []}),
        {"result": RIGHT, "finish_reason": "stop"},
        {"choices": [{"message": SAID}] * 2},
        [{"role": "user", "content": RIGHT}],
        [{"role": "assistant", "value": RIGHT}],
        [{"role": "assistant", "content": [{"value": RIGHT}]}],
    ],
)
def test_a_shape_that_cannot_be_read_is_broken(score, completion):
    line = score(GOOD | {"completion": completion})
    assert (line["status"], line["reward"]) == ("broken", None)
    assert "completion" in line["error"]


@pytest.mark.parametrize(
    "fields",
    [
        {"logprob": -math.inf, "score": math.nan},
        {"errors": None, "ok": None, "traces": None},
        {"error": math.nan, "finish_reason": math.nan, "is_truncated": math.nan},
        {"is_truncated": 0},
        {"metrics": {"judge_error": math.nan}},
        {"metrics": [1], "errors": 3, "ok": "fine", "traces": ["a"], "status": 200, "answer": {}},
    ],
)
def test_unused_and_blank_fields_change_nothing(score, fields):
    assert score(GOOD | fields)["reward"] == 1


@pytest.mark.parametrize(
    "changes", [{"calls": [{"node": 0}]}, {"stop_condition": "agent_timeout"}, {"stop_condition": "context_length"}]
)
def test_a_trace_that_did_not_finish_is_set_apart(score, trace_line, changes):
    assert score(trace_line(**changes))["status"] == "failed"


@pytest.mark.parametrize("changes", [{"stop_condition": "scoring_timeout"}, {"rewards": {"reward_format": None}}])
def test_a_scoring_timeout_is_a_judge_error(cli, score, trace_line, tmp_path, changes):
    assert score(trace_line(**changes))["metrics"].get("judge_error") == 1
    rows = [trace_line(**changes), *[trace_line()] * 30]
    assert cli("admit", write_lines(tmp_path / "in", rows), "--out", tmp_path / "out")[0] == 0
    assert [label["verdict"] for label in read_lines(tmp_path / "out/labels.jsonl")] == ["ABSTAIN"] + ["ACCEPT"] * 30


@pytest.mark.parametrize(
    ("stored", "reward"),
    [
        ({"metrics": {"recall_post_gate": 0, "judge_gated": 1, "judge_error": 0}}, 5 / 7),
        ({"recorded_judge": {"recall_post_gate": 0, "judge_gated": 1, "judge_error": None}}, 5 / 7),
        ({"metrics": {"recall_post_gate": 0, "judge_gated": 1, "judge_removed": 1}}, 5 / 7),
        ({"metrics": {"recall_post_gate": 1, "judge_gated": 1, "judge_removed": 0}}, 1),
        ({"metrics": {"recall_post_gate": 1, "judge_gated": 0, "judge_error": 0}}, 1),
    ],
)
def test_the_commands_agree_on_a_judged_file_of_either_version(cli, tmp_path, stored, reward):
    path = write_lines(tmp_path / "in", [GOOD | stored])
    steps = [("score", path), ("report", path), ("report", tmp_path / "0"), ("admit", tmp_path / "0")]
    found = [figures(cli(*step, "--out", tmp_path / str(at))[1]) for at, step in enumerate(steps)]
    assert found == [(round(reward, 3), 0)] * 4
    assert len(read_lines(tmp_path / "3/sft.jsonl")) == (reward == 1)


def judge_flags(judge):
    return ["--judge-model", judge.options["judge_model"], "--judge-base-url", judge.options["judge_base_url"]]


def test_a_live_judges_verdict_carries_through_score_to_report(cli, tmp_path):
    with judging(NO) as judge:
        scored = cli("score", write_lines(tmp_path / "in", [GOOD]), "--out", tmp_path / "out", *judge_flags(judge))[1]
    assert figures(scored) == figures(cli("report", tmp_path / "out", "--out", tmp_path / "page")[1]) == (0.714, 0)


def test_a_judges_outage_changes_no_figure(cli, tmp_path):
    rash = GOOD | {"completion": edited(TASK, missing_facts=[], conclusion=TASK.options[0])}
    tables = []
    for rows in ([GOOD, rash], [GOOD | {"metrics": OLD_ERROR}, rash]):
        output = cli("report", write_lines(tmp_path / "in", rows), "--out", tmp_path / "page")[1]
        tables.append(next(line for line in output.splitlines() if "%" in line and "Reward" not in line))
    assert tables[0] == tables[1]
    for text in (output, (tmp_path / "page").read_text()):
        assert "WARNING: the judge failed on 1 of the 1 replies" in text
        assert "as low as 0.429" in text


@pytest.mark.parametrize("live", [True, False])
def test_admit_fails_on_a_dead_judge_and_leaves_the_old_files(cli, tmp_path, live):
    settled = {"id": decided("train").id, "completion": reference_reply(decided("train"))}
    out, rows = tmp_path / "out", [settled] * 40
    assert cli("admit", write_lines(tmp_path / "in", [GOOD, *rows]), "--out", out)[0] == 0
    before = {path: path.read_bytes() for path in out.iterdir()}
    path = write_lines(tmp_path / "in", [GOOD | {"metrics": OLD_ERROR}, *rows])
    with judging(lambda _: "") as judge:
        for folder in (out, tmp_path / "new"):
            status, output = cli("admit", path, "--out", folder, *(judge_flags(judge) if live else ()))
            assert (status, "the judge failed" in output) == (1, True)
    assert {path: path.read_bytes() for path in out.iterdir()} == before
    assert not any((tmp_path / "new").iterdir())
    with judging(YES) as judge:
        for way_out in (judge_flags(judge), ["--no-judge-gate"]):
            assert cli("admit", path, "--out", out, *way_out)[0] == 0
            assert len(read_lines(out / "sft.jsonl")) == 2


@pytest.mark.parametrize("command", ["score", "admit", "report"])
def test_the_commonest_cause_is_given_without_the_key(cli, tmp_path, monkeypatch, command):
    monkeypatch.setenv("MODEL_API_KEY", MODEL_KEY)
    errors = ["HTTP 500: oops", "HTTP 502: oops", *(f"request r{n}x: {echo(MODEL_KEY)}" for n in range(2))]
    rows = [GOOD, *({"id": task.id, "error": error} for task, error in zip(tasks(), errors, strict=False))]
    output = cli(command, write_lines(tmp_path / "in", rows), "--out", tmp_path / "out")[1]
    assert "Commonest cause (2): request r0x: Wrong key" in output
    assert (figures(output), shown_of(MODEL_KEY, output)) == ((1.0, 4), [])
