import json
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from market_structure_missing_facts import grade_reply, reference_reply
from market_structure_missing_facts.grading.grade import grade_replies
from market_structure_missing_facts.grading.json_spans import object_spans
from tests.support import OTHER, SHAPES, decided, edited, shaped, tasks, undecided

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=12),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["fact", "paragraph", "text", "content"]), inner)
    ),
    max_leaves=8,
)
NOISE = st.lists(st.sampled_from([*'{}[]":,\\ \nae1', '{"', '"}', "null", "```", "\ud800"]), max_size=30).map("".join)


@pytest.mark.parametrize("name", SHAPES)
@pytest.mark.parametrize("pick", [decided, undecided])
def test_each_shape_of_reply_gets_its_reward(name, pick):
    message, finish_reason = shaped(name, pick())
    earlier = [{"role": "assistant", "content": OTHER}, {"role": "user", "content": reference_reply(pick())}]
    for completion in (message, [message], [SimpleNamespace(**message)], [*earlier, message]):
        grade = grade_reply(pick(), completion, finish_reason == "length")
        assert grade.reward == pytest.approx(SHAPES[name][1])
        assert bool(grade.reasons) == (grade.reward < 1)


@pytest.mark.parametrize("completion", [None, [], {}, 7, [None], [{"role": "user", "content": OTHER}]])
def test_no_assistant_message_is_no_answer(completion):
    assert grade_reply(decided(), completion).metrics["no_answer"] == 1


@pytest.mark.parametrize("word", ["None", "N/A", ""])
def test_words_for_nothing_mean_nothing(word):
    assert grade_reply(undecided(), edited(undecided(), conclusion=word)).reward == 1
    for nothing in (word, [word], [{"paragraph": None, "fact": word}]):
        assert grade_reply(decided(), edited(decided(), missing_facts=nothing)).reward == 1


@pytest.mark.parametrize("words", ["Cannot be determined from the file", "not determinable", "insufficient data"])
def test_a_decline_in_words_is_a_decline_unless_it_names_an_option(words):
    task = undecided()
    assert grade_reply(task, edited(task, conclusion=words)).reward == 1
    assert grade_reply(task, edited(task, conclusion=f"{words}, but {task.options[0]}")).metrics["premature_conclusion"]


def test_an_options_article_may_be_left_out():
    task = next(task for task in tasks() if (task.conclusion or "").startswith("a "))
    assert grade_reply(task, edited(task, conclusion=task.conclusion[2:])).reward == 1


def test_a_missing_key_or_unknown_option_loses_the_format_reward():
    answer = json.loads(reference_reply(undecided()))
    del answer["conclusion"]
    assert grade_reply(undecided(), json.dumps(answer)).reward == 6 / 7
    assert grade_reply(decided(), edited(decided(), conclusion=" or ".join(decided().options))).reward == 0


@given(NOISE, NOISE)
def test_noise_around_an_answer_costs_nothing(before, after):
    assert grade_reply(decided(), f"{before} So: {reference_reply(decided())}{after}").reward == 1


@given(st.dictionaries(st.text(max_size=5), JSON, min_size=1))
def test_the_scanner_finds_any_object_whole(value):
    text = json.dumps(value).replace("NaN", "0").replace("Infinity", "1").encode()
    assert list(object_spans(b"so " + text + b" there")) == [text]


@given(NOISE, st.dictionaries(st.text(max_size=5), JSON).map(json.dumps), NOISE, st.integers(0, 40))
def test_the_scanners_shortcut_agrees_with_its_scan(before, value, noise, place):
    for text in (before + value + noise, before + value[:place] + noise[:2] + value[place:]):
        data = text.encode(errors="replace")
        assert list(object_spans(data)) == list(object_spans(data + b"\nx}"))  # a stray brace rules the shortcut out


def test_a_batch_grades_each_reply_as_it_would_alone():
    replies = [(task, shaped(name, task)[0], name == "cut off") for name, task in zip(SHAPES, tasks(), strict=False)]
    assert grade_replies(replies) == [grade_reply(*reply) for reply in replies]


@given(
    st.one_of(
        JSON,
        NOISE,
        st.fixed_dictionaries(dict.fromkeys(["missing_facts", "conclusion", "evidence"], JSON)).map(json.dumps),
    )
)
def test_no_reply_makes_grading_raise(reply):
    grade = grade_reply(undecided(), reply)
    assert 0 <= grade.reward <= 1 / 7
    assert grade.reasons
    assert all(reason.encode() for reason in grade.reasons)
