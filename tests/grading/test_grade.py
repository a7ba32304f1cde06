import json
import math
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from market_structure_missing_facts import grade_reply, reference_reply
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
    fixes += [([a for a in asks if a != wrong], conclusion, quotes) for wrong in asks if wrong not in task.needed_facts]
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


def test_the_factors_of_grounding():
    task = next(task for task in tasks() if task.all_present and len(evidence(task)) > 2)
    quotes = evidence(task)
    assert grounding(task, []) == grounding(task, filler(task)) == grounding(task, [task.rule]) == 0
    assert grounding(task, [*quotes, task.rule, task.question]) == 1
    assert grounding(task, [*quotes, INVENTED[0]]) == 0.5
    assert grounding(task, [*quotes, " ... ".join(INVENTED)]) == 0.25
    assert grounding(task, quotes[1:]) == 0.7
    assert grounding(task, [*quotes, filler(task)[0]]) == len(quotes) / (len(quotes) + 1)


def test_a_fragment_counts_but_needs_a_name_somewhere():
    task = undecided()
    firm = next(name.name for name in task.parties if name.role and name.core.isalpha())
    values = (task.scenario[s.value_start : s.value_end] for s in task.statements if s.gives)
    clause = next(v for v in values if v.startswith(firm) and sum(name.core in v for name in task.parties) == 1)
    assert (grounding(task, [clause]), grounding(task, [clause.removeprefix(firm)])) == (1, 0.1)


def test_a_label_in_an_items_reasoning_does_not_misdirect_it():
    task = undecided()
    needed = task.facts[task.needed_facts[0]]
    other = next(fact for fact in task.facts if fact != needed).paragraphs[0]
    assert (
        grade_reply(task, edited(task, missing_facts=[f"{needed.name}, since {other} does not settle it"])).reward == 1
    )
    assert not grade_reply(task, edited(task, missing_facts=[{"paragraph": other, "fact": needed.name}])).hits


def test_copying_the_scenario_scores_clearly_lower():
    assert max(grounding(task, [task.scenario]) for task in tasks()) < 0.75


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


@pytest.mark.parametrize("joiner", [" ", " ... ", " […] "])
def test_sentences_joined_into_one_quote_still_count(joiner):
    assert {grounding(task, [joiner.join(evidence(task)[::-1])]) for task in tasks()[:64]} == {1}


def test_a_quote_must_show_the_value():
    negated = figures = 0
    for task in tasks():
        for statement in (s for s in task.statements if s.gives):
            value = task.scenario[statement.value_start : statement.value_end]
            if statement.is_figure:
                figures += 1
                assert not grounding(task, [task.scenario[statement.start : statement.value_start]])
            elif " is not a " in value:
                negated += 1
                assert not grounding(task, [value[value.index(" is not a ") + 8 :]])
                assert not grounding(task, [value[: value.index(" not a ")]])
    assert min(negated, figures) > 10
