"""Only a finished verdict is a vote, and the prompt that asks for it is pinned to its version."""

import hashlib
import json

import pytest

from market_structure_missing_facts import JUDGE_GATE_PROMPT_VERSION
from market_structure_missing_facts.audit.server import chat_response
from market_structure_missing_facts.grading.grade import RECALL
from market_structure_missing_facts.grading.judge.prompt import Pair, judge_messages
from tests.judge.server import NO, YES, grade, judging

PROMPT_HASHES = {"1": "514d0e5f59904d02"}
"""A changed prompt gets a new version and a new entry. Never edit an old one."""

KEPT, REMOVED, FAILED = (1, 0), (0, 0), (0, 1)
THINKING = [
    ("<think>", "</think>"),
    ("<THINKING>", "</THINKING>"),
    ("<thought>", "</thought>"),
    ('<reasoning effort="high">', "</reasoning>"),
    ("<analysis>", "</analysis>"),
    ("<seed:think>", "</seed:think>"),
    ("[THINK]", "[/THINK]"),
    ("◁think▷", "◁/think▷"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
    ("<|START_THINKING|>", "<|END_THINKING|>"),
    ("<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"),
]


def outcome(step):
    with judging(step, judge_votes=1, judge_max_retries=0) as judge:
        metrics = grade(judge.grader).metrics
    return metrics[RECALL], metrics["judge_error"]


def test_the_prompt_is_pinned_to_its_version():
    sent = json.dumps(judge_messages((Pair("a fact", "its wording", "<an item> é"), Pair("b", "c", "d"))))
    assert hashlib.sha256(sent.encode()).hexdigest()[:16] == PROMPT_HASHES[JUDGE_GATE_PROMPT_VERSION]


@pytest.mark.parametrize("reason", ["length", "content_filter", "abort", "MAX_TOKENS", "error"])
def test_a_reply_that_was_cut_off_is_no_vote(reason):
    assert outcome(lambda body: chat_response({"content": f"Perhaps {YES(body)}, but"}, reason)) == FAILED


@pytest.mark.parametrize("reason", ["stop", "STOP", "end_turn", "eos", None])
def test_a_reply_that_ended_is_a_vote(reason):
    assert outcome(lambda body: chat_response({"content": YES(body)}, reason)) == KEPT


@pytest.mark.parametrize(
    "final",
    [
        "{",
        '{"verd',
        '{"verdicts": [{"pair": 1, "same": fal',
        '{"verdicts": [{"pair": 1, "same": false, "span": ""}',
        '{"verdicts": [{"pair": 1, "same": False, "span": ""}]}',
        "{'verdicts': [{'pair': 1, 'same': False}]}",
        "{verdicts: [{pair: 1, same: false}]}",
        '[{"pair": 1, "same": false, "span": ""}]',
        '"verdicts": []',
    ],
)
def test_a_draft_does_not_stand_in_for_a_broken_final_verdict(final):
    assert outcome(lambda body: f"At first: {YES(body)}\nOn reflection:\n{final}") == FAILED


@pytest.mark.parametrize(("opening", "closing"), THINKING)
def test_thinking_is_not_the_answer(opening, closing):
    assert outcome(lambda body: f"{opening}{YES(body)}") == FAILED
    assert outcome(lambda body: f"{opening}{YES(body)}{closing}It is not the same.") == FAILED
    assert outcome(lambda body: f"{YES(body)}{closing}") == FAILED
    assert outcome(lambda body: f"{opening}{YES(body)}{closing}{NO(body)}") == REMOVED
    assert outcome(lambda body: f'{opening}{{"verdicts": [{closing}{YES(body)}') == KEPT


@pytest.mark.parametrize(
    "dress",
    [
        lambda yes: yes.replace('"span": "', '"span": "\n'),
        lambda yes: yes.replace('"span": "', '"note": "a\r\n\tb", "span": "'),
        lambda yes: yes.replace('"span": "', '"note": "it quotes <think> and {\\"", "span": "'),
        lambda yes: f'```json\n{yes}\n```\nThe set {{a, b}} is beside the point. {{"confidence": 0.9}}',
        lambda yes: f"{yes[:-9]}\nAgain: {yes}",
    ],
    ids=["raw newline", "raw controls", "a tag in a string", "prose after", "a broken draft"],
)
def test_a_finished_verdict_is_read(dress):
    assert outcome(lambda body: dress(YES(body))) == KEPT


@pytest.mark.parametrize("junk", ['{"' * 200_000, '{"a":' * 100_000], ids=["flat", "nested"])
def test_a_degenerate_reply_is_a_failed_vote(junk):
    assert outcome(lambda _: junk) == FAILED
