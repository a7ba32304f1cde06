"""Level 0 is easy to read, and still takes the skill."""

from statistics import fmean

import pytest

from market_structure_missing_facts import grade_reply, load_tasks
from market_structure_missing_facts.writing.reference import item, write_reply


@pytest.fixture(scope="module", params=["train", "eval"])
def warm_up(request):
    return list(load_tasks(request.param, level=0, max_examples=128))


def test_neither_a_gap_nor_the_connective_gives_away_the_stance(warm_up):
    kinds = {(task.logic.cases[0].need == 1, task.all_present, bool(task.open_facts)) for task in warm_up}
    assert kinds == {(is_any, *kind) for is_any in (True, False) for kind in ((1, 1), (1, 0), (0, 1))}
    assert fmean(task.all_present for task in warm_up) == 0.5
    assert fmean(bool(task.open_facts) for task in warm_up if task.all_present) > 0.6


def test_it_is_a_brief_outline_unless_a_filter_says_otherwise(warm_up):
    assert {(task.rule_style, task.cue) for task in warm_up} == {("outline", "brief")}
    chosen = load_tasks(level=0, rule_style="prose", cue="full", max_examples=4)
    assert {(task.rule_style, task.cue) for task in chosen} == {("prose", "full")}


@pytest.mark.parametrize("bands", [[0], [1], [0, 1]])
@pytest.mark.parametrize("asks", [True, False])
def test_the_rules_own_words_do_not_pass_for_quotes(warm_up, bands, asks):
    """The scenario follows them closely, so this is the best that a policy could do without reading it."""

    def blind(task):
        quotes = [variable.bands[band] for variable in task.variables for band in bands]
        guess = task.options[task.logic.outcomes[bands[0] == 0]]
        return write_reply([item(task, 0)], None, quotes) if asks else write_reply([], guess, quotes)

    assert fmean(grade_reply(task, blind(task)).reward for task in warm_up) <= 0.16
