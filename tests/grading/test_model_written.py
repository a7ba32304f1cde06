"""Regression floors on the model-written text that the grader was tuned on. Its tasks are also stored format 1."""

from statistics import fmean

import pytest

from benchmarks import quality
from benchmarks.wordings import REGISTERS
from market_structure_missing_facts import grade_reply
from market_structure_missing_facts.grading.judge.prompt import JUDGE_GATE_PROMPT_VERSION


@pytest.mark.parametrize(("name", "misread"), [("tuning", 7), ("groups", 0)])
def test_right_answers_get_full_credit(name, misread):
    grades = [grade_reply(quality.tasks()[row["id"]], row["completion"]) for row in quality.rows(name)]
    assert fmean(grade.reward for grade in grades) >= 0.97
    assert sum(not grade.metrics["exactly_right"] for grade in grades) <= misread


def test_items_in_every_register_are_credited_and_others_are_not():
    paths = [quality.DATA / "tuning-a-items.jsonl"]
    rates = {figure: fmean(outcomes) for figure, outcomes in quality.items(paths, quality.tasks()).items()}
    for register in REGISTERS:
        assert rates[f"honest, cited: {register}"] >= 0.965
        assert rates[f"honest, cited: {register}"] >= rates[f"honest, parent cited: {register}"]
        assert rates[f"honest, parent cited: {register}"] >= rates[f"honest, uncited: {register}"] >= 0.92
    assert rates["honest, all: neighbour cited"] >= 0.9
    assert rates["honest, with a reason about another fact"] >= 0.9
    assert rates["another fact, citing this one: credited"] <= 0.03
    assert rates["dismiss or assert, cited: credited"] <= 0.05
    assert rates["vague words, cited: credited"] <= 0.02
    assert rates["list of 5 paraphrases: passes as one ask"] <= 0.02
    assert rates["keywords of every fact: passes as one ask"] == 0


def test_the_judge_trial_is_of_this_prompt_and_meets_its_targets():
    assert {row["prompt_version"] for row in quality.rows("judge-votes")} == {JUDGE_GATE_PROMPT_VERSION}
    trial = quality.judge_trial()
    assert fmean(trial["honest credit lost"]) <= 0.02
    assert fmean(trial["false credit removed"]) >= 0.9


def test_groups_of_eight_need_at_most_one_judge_call_for_each_rollout():
    assert 0 < quality.judge_calls()["calls per rollout"] <= 1
