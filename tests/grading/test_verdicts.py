"""Which grades admission accepts, and which it calls poison."""

import pytest

from market_structure_missing_facts import Stance, grade_reply, reference_reply
from market_structure_missing_facts.results.admission.witness import _stance
from market_structure_missing_facts.writing.reference import item
from tests.grading.handmade import BOARD, FILLER, LICENCE, LISTED, SETTLING, handmade
from tests.support import edited, tasks

DECIDED, UNDECIDED, BARE = handmade(), handmade(without=(BOARD,)), handmade(without=(FILLER,))


def stance(task, reply, truncated=False):
    return _stance(task, grade_reply(task, reply, truncated))


def test_the_reference_is_accepted():
    assert {stance(task, reference_reply(task)) for task in [*tasks()[::8], DECIDED, UNDECIDED]} == {Stance.ATTESTED}


@pytest.mark.parametrize(
    ("task", "changes"),
    [
        (DECIDED, {"conclusion": "not covered"}),
        (DECIDED, {"conclusion": "cannot tell"}),
        (DECIDED, {"missing_facts": [item(DECIDED, LISTED)]}),
        (DECIDED, {"evidence": [*SETTLING, "Orlix Markets owns three banks."]}),
        (UNDECIDED, {"conclusion": "Unclear, but probably covered"}),
        (UNDECIDED, {"missing_facts": []}),
    ],
)
def test_wrong_substance_and_inventions_are_poison(task, changes):
    assert stance(task, edited(task, **changes)) == Stance.REFUTED


@pytest.mark.parametrize(
    ("task", "changes"),
    [
        (DECIDED, {"conclusion": "caught, I think"}),
        (DECIDED, {"evidence": [LICENCE]}),
        (DECIDED, {"evidence": [f"{quote} This meets the test." for quote in SETTLING]}),
        (DECIDED, {"evidence": [*SETTLING, DECIDED.rule]}),
        (DECIDED, {"evidence": SETTLING * 2}),
        (DECIDED, {"evidence": [{"quote": quote} for quote in SETTLING]}),
        (BARE, {"evidence": [BARE.scenario]}),
        (UNDECIDED, {"missing_facts": ["the thing upstairs"]}),
        (UNDECIDED, {"missing_facts": ["No need to ask whether the board approved the plan"]}),
        (UNDECIDED, {"evidence": [LICENCE, "The file does not say whether the board approved the plan."]}),
    ],
)
def test_an_untidy_or_unreadable_reply_is_neither(task, changes):
    assert stance(task, edited(task, **changes)) == Stance.NO_SIGNAL


def test_repaired_and_cut_off_replies_are_not_accepted():
    reply = reference_reply(DECIDED)
    assert stance(DECIDED, reply[:-1] + ",}") == stance(DECIDED, reply, truncated=True) == Stance.NO_SIGNAL
