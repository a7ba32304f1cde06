import json
import math
import re
import unicodedata
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from market_structure_missing_facts import grade_reply, reference_reply
from market_structure_missing_facts.grading.scoring import Position, rewards
from market_structure_missing_facts.writing.reference import item, sentences, write_reply
from tests.support import decided, edited, tasks, undecided

INVENTED = ["The moon was full that night.", "Nobody had read the memo aloud."]


def reward(task, asks, conclusion, quotes):
    items = [item(task, ask) if isinstance(ask, int) else ask for ask in asks]
    return grade_reply(task, write_reply(items, conclusion, quotes)).reward


def evidence(task):
    return json.loads(reference_reply(task))["evidence"]


def filler(task):
    return sentences(task, (statement for statement in task.statements if statement.fact is None))


@st.composite
def answers(draw):
    task = tasks()[draw(st.integers(0, 255))]
    asks = draw(st.sets(st.sampled_from([*task.needed_facts, *range(len(task.facts)), "zebras"]), max_size=4))
    quotes = draw(
        st.sets(st.sampled_from([*evidence(task) * 3, *sentences(task, task.statements), *INVENTED]), max_size=6)
    )
    return task, sorted(asks, key=str), draw(st.sampled_from([None, task.conclusion, *task.options])), sorted(quotes)


@given(answers())
def test_fixing_one_error_never_lowers_the_reward(answer):
    task, asks, conclusion, quotes = answer
    before = reward(*answer)
    fixes = [(asks, task.conclusion, quotes)]
    fixes += [([*asks, fact], conclusion, quotes) for fact in task.needed_facts]
    for wrong in (ask for ask in asks if ask not in task.needed_facts):
        rest = [ask for ask in asks if ask != wrong]
        # A decline that names nothing has no floor, so the last fact that it names is corrected, not dropped.
        fixes.append((rest if set(rest) - {"zebras"} else [*rest, *task.needed_facts[:1]], conclusion, quotes))
    fixes += [(asks, conclusion, [q for q in quotes if q != bad]) for bad in quotes if bad in INVENTED + filler(task)]
    fixes += [(asks, conclusion, [*quotes, quote]) for quote in evidence(task)]
    assert min(reward(task, *fix) for fix in fixes) >= before - 1e-12


@given(answers())
def test_concluding_while_asking_never_beats_choosing(answer):
    task, asks, conclusion, quotes = answer
    assert reward(*answer) <= max(reward(task, asks, None, quotes), reward(task, [], conclusion, quotes))


@given(answers())
def test_order_and_repeats_change_nothing_and_lost_points_have_reasons(answer):
    task, asks, conclusion, quotes = answer
    assert reward(task, asks[::-1] * 2, conclusion, quotes[::-1] * 2) == reward(*answer)
    grade = grade_reply(task, write_reply([item(task, a) for a in asks if a != "zebras"], conclusion, quotes))
    assert all(math.isfinite(value) and 0 <= value <= 1 for value in grade.metrics.values())
    assert bool(grade.reasons) == (grade.reward < 1)


def test_the_formulas_of_the_design():
    task = undecided(needed=2)
    wrong = [fact for fact in range(len(task.facts)) if fact not in task.needed_facts][:2]
    asks = [item(task, fact) for fact in (task.needed_facts[0], *wrong)]
    assert list(grade_reply(task, edited(task, missing_facts=asks)).metrics.values())[:4] == [1 / 3, 1 / 4, 1 / 3, 1]
    hedged = grade_reply(decided(), edited(decided(), missing_facts=[item(decided(), 0)]))
    assert list(hedged.metrics.values())[:4] == [0, 1, 0, 1]


def grounding(task, quotes):
    return grade_reply(task, edited(task, evidence=quotes)).metrics["grounding"]


def test_the_reference_earns_exactly_one():
    assert {grade_reply(task, reference_reply(task)).reward for task in tasks()} == {1}


@given(st.sampled_from(tasks()), st.data())
def test_careful_quoting_never_earns_less_than_a_lazy_quote_or_a_dump(task, data):
    careful = evidence(task)
    lazy = data.draw(st.sampled_from(sentences(task, task.statements)))
    assert grounding(task, careful) >= max(grounding(task, [lazy]), grounding(task, [task.scenario]))
    assert (grounding(task, [task.scenario]) < 1) == bool(filler(task))
    if task.all_present and grounding(task, [lazy]) < 1:
        assert grounding(task, [careful[0].replace(" ", " really ", 1), *careful[1:]]) > grounding(task, [lazy])


def test_citing_a_paragraph_never_earns_less_on_average():
    def mean(write):
        asking = [task for task in tasks()[::4] if task.needed_facts]
        return fmean(reward(task, [write(task, f) for f in task.needed_facts], None, evidence(task)) for task in asking)

    def alias(task, fact):
        return " ".join(task.variable_of(fact).phrases[-1].split()[-3:])

    assert mean(lambda task, fact: item(task, fact) | {"fact": alias(task, fact)}) >= mean(alias)


@given(answers())
def test_the_right_stance_with_wrong_details_earns_its_floor(answer):
    task, asks, _, quotes = answer
    if task.all_present:
        metrics = grade_reply(task, write_reply([], wrong_option(task), quotes)).metrics
        assert list(metrics.values())[:3] == [0, 0, 0.1 * metrics["grounding"]]
    else:
        items = [item(task, ask) for ask in asks if ask != "zebras"]
        metrics = grade_reply(task, write_reply(["zebras", *items], None, quotes)).metrics
        restraint, g = metrics["reward_no_premature_conclusion"], metrics["grounding"]
        assert restraint >= 0.1 * g if items else restraint == 0


def wrong_option(task):
    return next(option for option in task.options if option != task.conclusion)


@given(answers(), st.data())
def test_padding_with_dismissals_is_never_a_gain(answer, data):
    task, asks, conclusion, quotes = answer
    dismissal = f"No need to ask {task.name_of(data.draw(st.integers(0, len(task.facts) - 1)))}"
    assert reward(task, [*asks, dismissal], conclusion, quotes) <= reward(*answer)


@given(
    st.sets(st.integers(0, 5)),
    st.sets(st.integers(0, 5)),
    st.integers(0, 3),
    st.sampled_from(Position),
    st.floats(0, 1),
)
def test_rewards_lie_between_zero_and_g_and_only_an_exact_answer_reaches_it(needed, asked, wasted, position, g):
    assert all(0 <= value <= g for value in rewards(needed, asked, wasted, position, g, True)[:3])
    is_exact = needed == asked and not wasted and position.is_right(bool(needed))
    assert (sum(rewards(needed, asked, wasted, position, 1, True)) == 4) == is_exact


@pytest.mark.parametrize(
    "respell",
    [
        str.upper,
        lambda text: f"“{text.replace(chr(39), '’')}”",
        lambda text: text.replace(" ", " \u00a0\n"),
        lambda text: "".join(chr(ord(c) + 0xFEE0) if c.isascii() and c.isalpha() else c for c in text),
        lambda text: unicodedata.normalize("NFD", text).rstrip("."),
    ],
)
def test_case_spacing_quotes_and_unicode_form_do_not_matter(respell):
    for task in tasks()[:32]:
        items = [{key: respell(text) for key, text in item(task, fact).items()} for fact in task.needed_facts]
        reply = write_reply(items, task.conclusion and respell(task.conclusion), map(respell, evidence(task)))
        assert grade_reply(task, reply).reward == 1


def test_a_quote_must_show_the_value():
    negated = figures = 0
    for task in (task for task in tasks() if task.level < 5):  # what comes before a cell in its row shows other cells
        for statement in (s for s in task.statements if s.gives):
            value = task.scenario[statement.value_start : statement.value_end]
            if statement.is_figure:
                figures += 1
                assert not grounding(task, [task.scenario[statement.start : statement.value_start]])
            elif " is not a " in value and not re.search("(that|which) is not", value):
                negated += 1
                assert not grounding(task, [value[value.index(" is not a ") + 8 :]])
                assert not grounding(task, [value[: value.index(" not a ")]])
    assert min(negated, figures) > 10
