"""Regression floors on text that models wrote from the prompt alone. The tasks are also format 1 as it was stored."""

from statistics import fmean

import pytest

from benchmarks import quality
from market_structure_missing_facts import grade_reply
from market_structure_missing_facts.grading.judge.prompt import JUDGE_GATE_PROMPT_VERSION


@pytest.mark.parametrize(("name", "underpaid"), [("tuning", 5), ("measured", 0), ("groups", 0)])
def test_right_answers_get_full_credit(name, underpaid):
    rewards = [grade_reply(quality.tasks()[row["id"]], row["completion"]).reward for row in quality.rows(name)]
    assert fmean(rewards) >= 0.97
    assert sum(reward < 1 for reward in rewards) <= underpaid


@pytest.mark.parametrize("name", ["tuning-items", "measured-items"])
def test_paraphrases_resolve_and_other_facts_do_not(name):
    rates = {figure: fmean(outcomes) for figure, outcomes in quality.items(name).items()}
    assert rates["uncited: right fact"] >= 0.9
    assert rates["cited: right fact"] >= 0.97
    assert rates["about another fact, citing this one: credited"] <= 0.01
    assert rates["about another fact, uncited: credited"] <= 0.01


def test_the_judge_trial_is_of_this_prompt_and_meets_its_targets():
    assert {row["prompt_version"] for row in quality.rows("judge-votes")} == {JUDGE_GATE_PROMPT_VERSION}
    trial = quality.judge_trial()
    assert fmean(trial["honest credit lost"]) <= 0.02
    assert fmean(trial["false credit removed"]) >= 0.9


def test_groups_of_eight_need_at_most_one_judge_call_for_each_rollout():
    assert 0 < quality.judge_calls()["calls per rollout"] <= 1
