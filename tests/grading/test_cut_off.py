import pytest

from market_structure_missing_facts import grade_reply, reference_reply
from market_structure_missing_facts.grading.cut_off import cut_off_flags
from tests.support import decided

REMARKS = [
    "\n```\nThat is my answer.",
    "\n\nLet me know if you need more",
    " Wait, is that right? Yes, it is.",
    "\nFinal answer: as above",
]
DRAFTS = [" But the second limb", " Hmm, wait.", "\nLet me check (b) again.", ' No: {"miss', " Unless..."]


def rewards(tail):
    reply = reference_reply(decided()) + tail
    return [grade_reply(decided(), reply, truncated).reward for truncated in (False, None, True)]


@pytest.mark.parametrize("tail", ["", "\n```\n", "</answer>", "}$$"])
def test_an_answer_that_is_the_last_thing_counts_whatever_the_flag(tail):
    assert rewards(tail) == [1, 1, 1]


@pytest.mark.parametrize("tail", REMARKS)
def test_a_closing_remark_is_free_unless_the_reply_was_cut_off(tail):
    assert rewards(tail) == [1, 1, 0]


@pytest.mark.parametrize("tail", DRAFTS)
def test_a_draft_earns_nothing_even_without_a_flag(tail):
    assert rewards(tail) == [1, 0, 0]


def test_json_that_stops_anywhere_is_never_repaired():
    reply = reference_reply(decided())
    for truncated in (False, None, True):
        assert not any(grade_reply(decided(), reply[:end], truncated).reward for end in range(len(reply)))


@pytest.mark.parametrize(
    ("batch", "flags"),
    [
        ([[5, 0], [5, 6, 7], [5, 6, 0]], [False, True, False]),
        ([[5, 0], [6, 1], [5, 6, 1], []], [False, False, False, False]),
        ([[5, 6, 7], [5, 6, 8]], [True, True]),
        ([[7, 6, 7], [5, 6, 7]], [True, True]),
        ([[5, 6, 0], [6, 5, 0]], [None, None]),
        ([[5, 6, 0]], [None]),
        ([], []),
    ],
)
def test_token_ids_show_which_replies_hit_the_limit(batch, flags):
    assert cut_off_flags(batch) == flags
