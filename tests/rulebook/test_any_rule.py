"""Any sensible rule works as written, from two facts to a hundred."""

import pytest
from ruamel.yaml import YAML

from market_structure_missing_facts import grade_reply, load_tasks, reference_reply
from market_structure_missing_facts.catalog.building import load_rulebook
from tests.support import ROOT

GIFTS = (ROOT / "docs/rules.md").read_text().split("```")[1].removeprefix("yaml")


def test_a_short_flat_policy_needs_each_fact_and_reaches_both_outcomes(tmp_path):
    (tmp_path / "gifts.yaml").write_text(GIFTS)
    made = list(load_tasks(rules=tmp_path, max_examples=64))
    assert {task.conclusion for task in made} == {None, "declare it", "no declaration"}
    assert {task.name_of(fact) for task in made for fact in task.needed_facts} == {
        "whether the employee is a senior manager",
        "the giver of the gift",
        "the value of the gift",
        "whether the gift was returned",
    }
    assert {grade_reply(task, reference_reply(task)).reward for task in made} == {1}
    assert any(
        "the value of the gift is more than $150; unless the gift was returned" in t.rule.replace("(3) ", "")
        for t in made
    )


@pytest.mark.parametrize(
    ("threshold", "unit", "step", "highest"),
    [
        ("150", "${}", "1", "750"),
        ("3", "{} day(s)", "1", "15"),
        ("0.25", "{}%", "0.001", "1.25"),
        ("60", "{}%", "1", "100"),
    ],
)
def test_a_numbers_range_and_step_follow_its_threshold(tmp_path, threshold, unit, step, highest):
    (tmp_path / "gifts.yaml").write_text(GIFTS.replace("150", threshold).replace("${}", unit))
    entry = load_rulebook(tmp_path).files["gifts"].facts["value"]
    assert (f"{entry.step:f}", f"{entry.range[1]:f}") == (step, highest)


def big_rule(path, count, condition):
    names = [f"thing{chr(97 + number % 26)}{chr(97 + number // 26)}x" for number in range(count)]
    facts = {name: {"yes": f"{{firm}} has {name}", "no": f"{{firm}} lacks {name}"} for name in names}
    rule = {
        "title": "Big",
        "question": "Well?",
        "cases": [{"outcome": "in", "when": condition(names)}],
        "otherwise": "out",
    }
    YAML().dump({"names": {"firm": "{word}"}, "facts": facts, "rule": rule}, path)
    return path


SHAPES = {
    "all": lambda names: {"all": names},
    "any": lambda names: {"any": names},
    "most": lambda names: {"at_least": len(names) - 1, "of": names},
    "routes": lambda names: {"any": [{"all": names[at : at + 2]} for at in range(0, len(names), 2)]},
}


@pytest.mark.parametrize("count", [2, 100])
@pytest.mark.parametrize("shape", SHAPES)
def test_rules_of_any_size(tmp_path, count, shape):
    made = list(load_tasks(rules=big_rule(tmp_path / "big.yaml", count, SHAPES[shape]), max_examples=16))
    assert {task.conclusion for task in made} == {None, "in", "out"}
    assert {grade_reply(task, reference_reply(task)).reward for task in made} == {1}


def test_a_rule_past_the_size_limit_is_refused(cli, tmp_path):
    status, output = cli("check", big_rule(tmp_path / "huge.yaml", 101, SHAPES["all"]))
    assert status == 2
    assert "at most 100" in output
