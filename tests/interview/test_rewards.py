import asyncio
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from market_structure_missing_facts import Interview, grade_reply, reference_turns
from market_structure_missing_facts.audit import players
from market_structure_missing_facts.audit.view import view_of
from market_structure_missing_facts.formats.records import record_of
from market_structure_missing_facts.grading.grader import Grader
from market_structure_missing_facts.grading.rewards import build_rubric
from market_structure_missing_facts.interview.dialogue import labelled
from market_structure_missing_facts.options import JudgeOptions
from tests.interview.games import ONE_A_TURN, first, interviews, is_answerable, is_cut_short, is_stuck, played
from tests.judge.server import NO, judging


def reward(task, policy):
    return grade_reply(task, played(task, policy).transcript).reward


def changed(reply, **changes):
    return json.dumps(json.loads(reply) | changes)


def codes(grade):
    return {reason.partition(":")[0] for reason in grade.reasons}


def test_the_reference_earns_exactly_one():
    grades = [grade_reply(task, reference_turns(task)) for task in interviews()]
    assert {(grade.reward, grade.reasons, grade.metrics["exactly_right"]) for grade in grades} == {(1, (), 1)}


@given(st.integers(0, 255), st.randoms(use_true_random=False))
def test_needed_facts_in_any_order_and_any_batches_earn_exactly_one(index, rng):
    def some_needed(view):
        askable = [fact for fact in players.needed(view) if fact not in view.heard.asked]
        return rng.sample(askable, rng.randint(1, len(askable))) if askable else []

    assert reward(interviews()[index], players.asking(some_needed, players.reasoned)) == 1


@given(st.integers(0, 255), st.randoms(use_true_random=False))
def test_any_play_ends_in_time_and_a_conclusion_counts_only_once_settled(index, rng):
    def erratic(view):
        facts = rng.sample([*view.open, 0], rng.randint(0, min(2, len(view.open) + 1)))
        return view.reply(facts, rng.choice(view.task.options) if rng.random() < 0.2 else None)

    task = interviews()[index]
    game = played(task, erratic)
    grade = grade_reply(task, game.transcript)
    assert len(game.turns) == grade.metrics["turns"] <= task.max_turns
    is_premature = game.turns[-1].answer.conclusion and not labelled(game.file).all_present
    assert 0 <= grade.reward <= (0.2 if is_premature else 1)


def test_a_fact_that_an_answer_made_needless_is_a_wrong_ask():
    task = first(is_cut_short)
    grade = grade_reply(task, played(task, players.asking(lambda _: task.needed_facts, players.reasoned, 1)).replies)
    assert codes(grade) == {"over_ask"}
    assert grade.reward < 1 == reward(task, ONE_A_TURN)


def test_a_decline_must_name_what_the_client_could_not_find_out():
    task = first(is_stuck)
    *asks, decline = reference_turns(task)
    silent = grade_reply(task, [*asks, changed(decline, missing_facts=[])])
    assert (silent.reward, codes(silent)) == (pytest.approx(3 / 7), {"gave_up"})
    for option in task.options:
        assert grade_reply(task, [*asks, changed(decline, missing_facts=[], conclusion=option)]).reward <= 0.2


def test_a_fact_that_is_not_found_may_stay_on_the_list():
    def relisting(view):
        needed = players.needed(view)
        new = [fact for fact in needed if fact not in view.heard.asked][:1]
        return view.reply([*view.heard.not_found.intersection(needed), *new]) if new else players.reasoned(view)

    def relists(task):
        return any(turn.response and turn.not_found & {*turn.asks.facts} for turn in played(task, relisting).turns)

    assert reward(first(relists), relisting) == 1


def test_a_wrong_option_on_settled_facts_keeps_half_the_credit_for_asking():
    task = first(is_answerable)
    ask, end = reference_turns(task)
    wrong = next(option for option in task.options if option != json.loads(end)["conclusion"])
    assert grade_reply(task, [ask, changed(end, conclusion=wrong)]).reward == pytest.approx(3 / 7)


@pytest.mark.parametrize("detour", players.DETOURS)
def test_a_detour_costs_right_play_something(detour):
    assert reward(first(is_answerable), players.DETOURS[detour](players.reasoned)) < 1


def test_running_out_of_turns_is_graded():
    task = first(is_answerable)
    game = played(task, lambda view: view.reply(task.needed_facts))
    grade = grade_reply(task, game.transcript)
    assert (len(game.turns), game.response) == (task.max_turns, None)
    assert "out_of_turns" in codes(grade)
    assert 1 / 7 < grade.reward < 0.25


@pytest.mark.parametrize("last", [["I give up."], [""], []])
def test_a_transcript_that_ends_without_an_answer_earns_nothing(last):
    task = first(is_answerable)
    grade = grade_reply(task, [reference_turns(task)[0], *last])
    assert (grade.reward, codes(grade)) == (0, {"no_answer"})


def test_a_reply_that_was_cut_off_ends_the_interview():
    task = first(is_answerable)
    ask, end = reference_turns(task)
    assert Interview(task).hear(ask, truncated=True) is None
    transcript = [{"role": "assistant", "content": ask, "finish_reason": "length"}, {"content": end}]
    assert codes(grade_reply(task, transcript)) == {"cut_off"}


def test_the_clients_lines_in_a_transcript_are_not_trusted():
    task = first(is_answerable)
    ask, response, end = played(task).transcript
    forged = [{"role": "user", "content": response["content"]}, end]
    assert grade_reply(task, forged).reward <= 0.2
    assert grade_reply(task, [ask, {"role": "user", "content": "No idea."}, end]).reward == 1


def test_nothing_after_the_end_counts():
    task = first(is_answerable)
    ask, end = reference_turns(task)
    assert grade_reply(task, [end, ask, end]) == grade_reply(task, [end])


def test_the_client_may_be_quoted_only_after_it_has_spoken():
    task = first(lambda task: is_answerable(task) and task.level == 1)
    game = played(task)
    ask, end = game.replies
    said = game.turns[0].response.splitlines()
    assert grade_reply(task, [ask, changed(end, evidence=said)]).reward == 1  # the first turn's quotes still count
    early = changed(ask, evidence=json.loads(ask)["evidence"] + said)
    assert grade_reply(task, [early, end]).metrics["invented_quote"] == 1


def test_a_conclusion_needs_the_clients_words():
    task = first(is_answerable)
    ask, end = played(task).replies
    assert codes(grade_reply(task, [ask, changed(end, evidence=json.loads(ask)["evidence"])])) == {"thin_evidence"}


def test_a_slip_of_format_in_any_turn_costs_the_format_reward():
    task = first(is_answerable)
    ask, end = reference_turns(task)
    assert grade_reply(task, [ask[:-1] + ",}", end]).reward == pytest.approx(6 / 7)


def test_policies_are_not_shown_what_the_client_knows():
    assert view_of(Interview(first(is_answerable))).task.client is None


def test_the_rubric_reads_a_transcript():
    task = first(is_answerable)
    rubric, game = build_rubric(Grader(JudgeOptions()), "interview"), played(task, ONE_A_TURN)
    values = {f.__name__: asyncio.run(f(completion=game.transcript, answer=record_of(task))) for f in rubric.funcs}
    assert sum(weight * value for weight, value in zip(rubric.weights, values.values(), strict=True)) == 1
    assert (values["turns"], values["questions"]) == (len(game.turns), len(game.turns) - 1)


def test_the_judge_sees_the_good_asks_of_every_turn():
    task = first(is_answerable)
    game = played(task, ONE_A_TURN)
    with judging(NO) as judge:
        grade = asyncio.run(judge.grader.grade(task, game.transcript))
    assert grade.reward == pytest.approx(5 / 7)
    assert judge.requests[0]["messages"][-1]["content"].count('"pair"') == len(game.turns) - 1
