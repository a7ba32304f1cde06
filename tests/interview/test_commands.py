import asyncio
import html
import json

import pytest

from market_structure_missing_facts import compute_score, grade_reply, load_grpo, messages, reference_turns
from market_structure_missing_facts.audit import players
from market_structure_missing_facts.audit.interviews import lucky_guesses
from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.formats.records import record_of
from market_structure_missing_facts.interview.dialogue import labelled
from market_structure_missing_facts.interview.grade import Close
from tests.interview.games import ONE_A_TURN, first, interviews, is_answerable, played
from tests.support import read_lines, write_lines

WASTEFUL = players.asking(players.every_fact, players.reasoned)


def test_score_finds_built_in_interviews_and_can_read_its_own_output(cli, tmp_path):
    task = first(is_answerable)
    game = played(task, ONE_A_TURN)
    rows = [{"id": task.id, "completion": each} for each in (game.transcript, game.replies, game.replies[-1])]
    assert cli("score", write_lines(tmp_path / "in", rows), "--out", tmp_path / "once")[0] == 0
    assert cli("score", tmp_path / "once", "--out", tmp_path / "twice")[0] == 0
    assert read_lines(tmp_path / "once") == read_lines(tmp_path / "twice")
    *whole, last_alone = (line["reward"] for line in read_lines(tmp_path / "once"))
    assert (whole, last_alone <= 0.2) == ([1, 1], True)


def test_an_id_with_another_hash_is_unknown_and_its_transcript_is_kept(cli, tmp_path):
    task = first(is_answerable)
    rows = [{"id": f"{task.id[:-4]}0000", "completion": reference_turns(task)}]
    assert cli("score", write_lines(tmp_path / "in", rows), "--out", tmp_path / "out")[0] == 1
    [line] = read_lines(tmp_path / "out")
    assert (line["status"], [turn["content"] for turn in line["completion"]]) == ("unknown_task", reference_turns(task))


def test_a_turn_that_the_provider_did_not_finish_sets_the_interview_apart(cli, tmp_path):
    task = first(is_answerable)
    ask, *rest = played(task).transcript
    rows = [{"id": task.id, "completion": [ask | {"finish_reason": "content_filter"}, *rest]}]
    cli("score", write_lines(tmp_path / "in", rows), "--out", tmp_path / "out")
    assert read_lines(tmp_path / "out")[0]["status"] == "failed"


@pytest.mark.parametrize("tasks_mode", ["interview", "single"])
def test_generated_interviews_are_graded_from_a_file_in_either_mode(cli, tmp_path, tasks_mode):
    for mode in ("interview", "single"):
        assert (
            cli("generate", "--seed", 5, "--count", 4, "--level", 1, "--mode", mode, "--out", tmp_path / mode)[0] == 0
        )
    rows = [{"id": task["id"], "completion": task["reference_turns"]} for task in read_lines(tmp_path / "interview")]
    arguments = ("--tasks", tmp_path / tasks_mode, "--out", tmp_path / "out")
    assert cli("score", write_lines(tmp_path / "in", rows), *arguments)[0] == 0
    assert [line["reward"] for line in read_lines(tmp_path / "out")] == [1] * 4


def test_sft_rows_hold_the_reference_dialogue_one_reply_at_a_time(cli, tmp_path):
    status, output = cli("export", "--mode", "interview", "--format", "sft", "-n", 32, "--out", tmp_path / "sft")
    rows = read_lines(tmp_path / "sft")
    assert (status, f"Wrote {len(rows)} lines" in output) == (0, True)
    assert {tuple(message["role"] for message in row["completion"]) for row in rows} == {("assistant",)}
    for task in interviews("train")[:32]:
        own = [row for row in rows if row["id"] == task.id]
        whole = own[-1]["prompt"] + own[-1]["completion"]
        assert (len(own), whole[:2]) == (1 if task.all_present else 2, messages(task))
        assert grade_reply(task, whole).reward == 1


def test_admission_keeps_whole_interviews_with_our_own_clients_lines(cli, tmp_path):
    task = first(is_answerable, "train")
    good, bad = played(task, ONE_A_TURN).transcript, played(task, WASTEFUL).transcript
    forged = [message | {"content": "It is exempt."} if message["role"] == "user" else message for message in good]
    rows = [{"id": task.id, "completion": completion} for completion in (forged, good, bad)]
    assert cli("admit", write_lines(tmp_path / "in", rows), "--out", tmp_path)[0] == 0
    assert [line["verdict"] for line in read_lines(tmp_path / "labels.jsonl")] == ["ACCEPT", "ACCEPT", "REJECT_POISON"]
    [pair], sft = read_lines(tmp_path / "dpo.jsonl"), read_lines(tmp_path / "sft.jsonl")
    assert (pair["chosen"], pair["rejected"]) == (good, bad)
    assert [row["completion"][0] for row in sft] == good[::2]
    assert sft[-1]["prompt"] == messages(task) + good[:-1]


def test_every_reference_interview_is_admitted(cli, tmp_path):
    rows = [{"id": task.id, "completion": reference_turns(task)} for task in interviews("train")[:96]]
    assert cli("admit", write_lines(tmp_path / "in", rows), "--out", tmp_path)[0] == 0
    assert json.loads((tmp_path / "acceptance.json").read_text())["adjudicate_accepted"] == 96


def test_trainers_that_would_grade_one_reply_refuse_an_interview(cli, tmp_path):
    dataset, funcs, _ = load_grpo(mode="interview", max_examples=1)
    with pytest.raises(InputError, match="InterviewRollouts"):
        asyncio.run(funcs[0]([], ["reply"], dataset["answer"]))
    with pytest.raises(InputError, match="transcript"):
        compute_score("ours", "reply", record_of(interviews()[0]))
    assert cli("export", "--mode", "interview", "--format", "verl", "--out", tmp_path / "out")[0] == 2


def test_the_report_shows_each_turn_with_what_was_still_needed(cli, tmp_path):
    task = first(is_answerable)
    game = played(task, players.DETOURS["ask for the outcome"](ONE_A_TURN))
    rows = [{"id": task.id, "completion": game.transcript}]
    outputs = ("--out", tmp_path / "report.html", "--json", tmp_path / "report.json")
    assert cli("report", write_lines(tmp_path / "in", rows), *outputs)[0] == 0
    turns = html.unescape((tmp_path / "report.html").read_text()).split('<div class="turn">')[1:]
    assert len(turns) == len(game.turns)
    for shown, turn in zip(turns[:-1], game.turns, strict=False):
        assert all(task.name_of(fact) in shown.partition("</p>")[0] for fact in labelled(turn.file).needed_facts)
        assert turn.response.splitlines()[0] in shown
    assert "Nothing is needed" in turns[-1]
    [run] = json.loads((tmp_path / "report.json").read_text())["runs"]
    assert (run["turns"], run["questions"]) == (len(game.turns), len(game.turns))
    assert run["charts"]["skill"]["Fact recall"]["mean"] == 1


def test_the_audit_fails_if_a_lucky_guess_is_paid(monkeypatch):
    def failed():
        return [finding.name for finding in lucky_guesses({"some": interviews()[:16]}) if finding.failed]

    assert failed() == []
    monkeypatch.setattr(Close.PREMATURE, "_value_", 0.5)
    assert "list the needed facts and guess right" in failed()
