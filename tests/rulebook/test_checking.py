from itertools import product

import pytest
from ruamel.yaml import YAML

from market_structure_missing_facts import load_tasks
from market_structure_missing_facts.catalog.building import embedded_rulebook, load_rulebook
from market_structure_missing_facts.rulebook.binding import bind
from market_structure_missing_facts.solver.relevance import solve

SPARE = """  spare:
    type: boolean
    name: {name}
    yes: {{rule: the moon is full, says: ["{{firm}} saw a full moon"]}}
    no: {{rule: the moon is new, says: ["{{firm}} saw a new moon"]}}

rule:
"""

# What to replace, its replacement, the text of the line that must be named, and words from the cause.
FAULTS = {
    "unknown fact": ("[repeat, manual]", "[repeat, manul]", "manul", "unknown fact 'manul'"),
    "duplicate key": ("  status: policy\n", "  status: policy\n  title: Again\n", "Again", 'duplicate key "title"'),
    "duplicate key in another case": ("  status: policy\n", "  status: policy\n  Title: Again\n", "Again", "duplicate"),
    "unknown key": ("  otherwise:", "  colour: red\n  otherwise:", "colour", "unknown key"),
    "unused fact": ("\nrule:\n", "\n" + SPARE.format(name="the moon's phase"), "spare:", "can never matter"),
    "absorbed fact": ("all: [repeat, manual]", "any: [repeat, all: [repeat, manual]]", "  manual:", "can never matter"),
    "twin facts": ("\nrule:\n", "\n" + SPARE.format(name="settlement status"), "  settled:", "cannot tell"),
    "failed example": ("loss: 30000", "loss: 20000", "why: A settled loss", "worked example failed"),
    "bad value": ("settled: yes}", "settled: maybe}", "maybe", "Valid: no, yes"),
    "unknown slot": ("{trade} has already settled", "{trade.__class__} settled", "__class__", "unknown slot"),
    "no name": ('"{trade} has already settled"', '"it has settled"', "it has settled", "needs one of the file's names"),
    "off-step threshold": ("loss > 25000", "loss > 25010", "25010", "not a multiple"),
    "uncompared number": ("loss > 25000", "loss", "[loss, settled]", "is a number"),
    "unquoted brace": ('- "the error in {trade} cost {value}"', "- {trade} cost {value}", "{trade} cost", "quot"),
    "circle": ("charity, complained]", "charity, complained, sensitive]", "    sensitive:", "circle"),
    "slot in a rule": (
        "rule: the trade has settled",
        'rule: "{trade} has settled"',
        "{trade} has settled",
        "general words",
    ),
    "later format": ("format: 1", "format: 2", "format: 2", "format"),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_named_with_its_file_and_line(cli, tmp_path, starter, name):
    old, new, marker, cause = FAULTS[name]
    assert old in starter
    text = starter.replace(old, new)
    path = tmp_path / "policy.yaml"
    path.write_text(text)
    line = next(number for number, content in enumerate(text.splitlines(), 1) if marker in content)
    status, output = cli("check", tmp_path)
    assert status == 2
    assert any(fault.startswith(f"{path}:{line}: ") and cause in fault for fault in output.splitlines()), output


def flat_rule(path, count):
    names = [f"thing{chr(97 + number % 26)}{chr(97 + number // 26)}x" for number in range(count)]
    facts = {
        name: {"type": "boolean", "name": name}
        | {side: {"rule": f"{side} {name}", "says": [f"{{firm}} has {side} {name}"]} for side in ("yes", "no")}
        for name in names
    }
    cases = [{"outcome": "in", "when": {"all": names}}]
    rule = {"title": "Flat", "status": "policy", "question": "Well?", "cases": cases, "otherwise": "out"}
    YAML().dump(
        {"format": 1, "names": {"firm": "{word}"}, "intro": ["{firm} asks"], "facts": facts, "rule": rule}, path
    )
    return path


def test_a_flat_rule_is_told_what_to_add(cli, tmp_path):
    status, output = cli("check", flat_rule(tmp_path / "flat.yaml", 6))
    assert status == 2
    assert "no family of four is feasible" in output
    assert "any: [all: [a, b], all: [c, d]]" in output


def test_check_notes_what_the_tasks_never_test(cli, tmp_path, starter):
    gate = "  cases:\n    - outcome: nobody\n      when: spare\n"
    text = starter.partition("  examples:")[0].replace("\nrule:\n", "\n" + SPARE.format(name="the moon's phase"))
    (tmp_path / "policy.yaml").write_text(text.replace("  cases:\n", gate))
    status, output = cli("check", tmp_path)
    assert status == 0
    assert "add aliases to spare" in output
    assert "no sampled task needs spare" in output


def test_a_rule_past_the_size_limit_is_refused(cli, tmp_path):
    status, output = cli("check", flat_rule(tmp_path / "huge.yaml", 60))
    assert status == 2
    assert "The limit is 5,000,000" in output


def test_nested_aliases_are_refused(cli, tmp_path):
    levels = [f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]" for n in range(12)]
    (tmp_path / "bomb.yaml").write_text("\n".join(["a0: &a0 [x]", *levels]))
    status, output = cli("check", tmp_path)
    assert status == 2
    assert "too large" in output


VARIANTS = {
    "bom": lambda text: ("\ufeff" + text).encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "markers and blank lines": lambda text: f"\n---\n# mine\n{text}\n\n...\n".encode(),
    "true and false": lambda text: (
        text.replace("yes:", "true:").replace(" no:", " false:").replace(": yes", ": true").encode()
    ),
    "letter case": lambda text: (
        text.replace("yes:", "Yes:").replace(": boolean", ": Boolean").replace("all:", "ALL:").encode()
    ),
    "a sentence, not a list": lambda text: text.replace('sums:\n      - "the loss', 'sums: "The loss').encode(),
    "full stops": lambda text: text.replace('already settled"', 'already settled."').encode(),
    "underscored digits": lambda text: text.replace("400000", "400_000").encode(),
    "anchors": lambda text: (
        text.replace("outcome: the risk committee\n      when", "outcome: &c the risk committee\n      when")
        .replace("outcome: the risk committee", "outcome: *c")
        .encode()
    ),
}


@pytest.mark.parametrize("name", VARIANTS)
def test_ordinary_yaml_variants_load_alike(tmp_path, starter, name):
    (tmp_path / "policy.yaml").write_text(starter)
    clean = load_rulebook(tmp_path).files
    (tmp_path / "policy.yaml").unlink()
    (tmp_path / "policy.YML").write_bytes(VARIANTS[name](starter))
    assert load_rulebook(tmp_path).files == clean


def test_a_day_over_the_monthly_limit_settles_the_month():
    file = embedded_rulebook().files["large-trader-13h-1"]
    bound = bind(file, file.rule)
    day, fact = next((at, v.fact) for at, v in enumerate(bound.rule.variables) if getattr(v.fact, "at_most", None))
    month, top = bound.ids.index(fact.at_most), bound.rule.logic.sizes[day] - 1
    assert not solve(bound.rule.logic, {day: top, month: 0}).outcomes
    assert solve(bound.rule.logic, {day: 0, month: top}).outcomes


def test_facts_that_must_change_together_never_give_a_wrong_label(tmp_path, starter):
    never = "never: [{all: [manual, settled]}, {none: [manual, settled, supervisor]}]"
    (tmp_path / "tied.yaml").write_text(f"{starter.partition('  examples:')[0]}  version: 2024-06-31\n{never}\n")
    for task in load_tasks(rules=tmp_path, seed=1, level=3, max_examples=512):
        for cells in product(*(range(task.logic.sizes[fact]) for fact in task.needed_facts)):
            assert len(solve(task.logic, task.known | dict(zip(task.needed_facts, cells, strict=True))).outcomes) <= 1


def test_the_book_has_40_real_rules_with_sources_and_examples():
    real = [file for file in embedded_rulebook().files.values() if file.rule]
    assert len(real) >= 40
    assert len({file.area for file in real}) == 4
    assert all(file.rule.status != "policy" and len(file.rule.examples) >= 4 for file in real)
