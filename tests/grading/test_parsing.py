import json
import re
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from market_structure_missing_facts import grade_reply, reference_reply
from market_structure_missing_facts.grading.json_spans import object_spans
from tests.support import OTHER, SHAPES, decided, edited, shaped, undecided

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
        for finished in (False, None):
            grade = grade_reply(pick(), completion, finish_reason == "length" or finished)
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


@pytest.mark.parametrize(
    ("opening", "closing"),
    [
        ("<Reasoning>", "</Reasoning>"),
        ("<scratchpad>", "</scratchpad>"),
        ("[THINK]", "[/THINK]"),
        ("◁think▷", "◁/think▷"),
        ("<seed:think>", "</seed:think>"),
        ("<|begin_of_thought|>", "<|end_of_thought|>"),
        ("<|channel|>analysis<|message|>", "<|channel|>final<|message|>"),
        ("<thinking><reflection>hm</reflection>", "</thinking>"),
    ],
)
def test_thinking_in_any_usual_tag_is_no_answer(opening, closing):
    right = reference_reply(decided())
    replies = (opening + OTHER + closing + right, OTHER + closing + right, opening + right, opening + right + closing)
    assert [grade_reply(decided(), reply).reward for reply in replies] == [1, 1, 0, 0]
    assert grade_reply(decided(), right + opening + OTHER + closing).reward == 1


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: re.sub(r'"(missing_facts|conclusion|evidence|fact|paragraph)":', r"\1:", text),
        lambda text: re.sub(r'"([^"]*)"', r"“\1”", text),
        lambda text: text.replace(', "evidence"', ', // what I rely on\n"evidence"'),
        lambda text: text.replace(', "evidence"', '\n"evidence"'),
        lambda text: text.replace('": ', '":\u2003'),
        lambda text: text.replace("missing_facts", "missingFacts").replace('"evidence"', '"quotes"'),
        lambda text: f'{{"result": [{text}]}}',
        lambda text: f"```json\n{text[:-1]}\n```",
    ],
)
@pytest.mark.parametrize("pick", [decided, undecided])
def test_near_json_costs_only_the_format_reward(spoil, pick):
    assert grade_reply(pick(), spoil(reference_reply(pick()))).reward == 6 / 7


def test_near_shapes_cost_only_the_format_reward():
    task = undecided()
    answer = json.loads(reference_reply(task))
    label, fact = answer["missing_facts"][0].values()
    for items in ({label: fact}, [[label, fact]], [{"section": label, "question": fact}], {"fact": fact}, [fact, None]):
        assert grade_reply(task, edited(task, missing_facts=items)).reward == 6 / 7
    quotes = answer["evidence"]
    for evidence in ([{"why": "it is key", "text": q} for q in quotes], dict(enumerate(quotes)), [quotes]):
        assert grade_reply(task, edited(task, evidence=evidence)).reward == 6 / 7
    for conclusion in ([decided().conclusion], {"reason": "plain", "outcome": decided().conclusion}):
        assert grade_reply(decided(), edited(decided(), conclusion=conclusion)).reward == 6 / 7


def test_a_later_answer_replaces_an_earlier_one_however_it_is_written():
    right = reference_reply(decided())
    assert grade_reply(decided(), f"{right} No: {json.loads(OTHER)}").reward == 0
    assert grade_reply(decided(), f"{OTHER} No: {json.loads(right)}").reward == 6 / 7
    assert grade_reply(decided(), f"{right}\nIn short, conclusion: see above.").reward == 1


def test_a_missing_key_or_unknown_option_loses_the_format_reward():
    answer = json.loads(reference_reply(undecided()))
    del answer["conclusion"]
    assert grade_reply(undecided(), json.dumps(answer)).reward == 6 / 7
    assert grade_reply(decided(), edited(decided(), conclusion=" or ".join(decided().options))).reward == 0


@given(NOISE, NOISE)
def test_noise_around_an_answer_costs_nothing(before, after):
    assert grade_reply(decided(), f"{before} So: {reference_reply(decided())}{after}", False).reward == 1


@given(st.dictionaries(st.text(max_size=5), JSON, min_size=1))
def test_the_scanner_finds_any_object_whole(value):
    text = json.dumps(value).replace("NaN", "0").replace("Infinity", "1")
    assert list(object_spans(f"so {text} there")) == [text]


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


@given(
    st.lists(
        st.one_of(NOISE, st.sampled_from(["...", "n't", " not ", " but ", ". ", "\n", *undecided().scenario.split()]))
    )
)
def test_no_quote_or_conclusion_makes_grading_raise(pieces):
    text = " ".join(pieces)
    for reply in (edited(undecided(), conclusion=text, evidence=[text]), f'{{"conclusion": {text}}}'):
        grade = grade_reply(undecided(), reply)
        assert 0 <= grade.reward <= 1
        assert all(reason.encode() for reason in grade.reasons)
