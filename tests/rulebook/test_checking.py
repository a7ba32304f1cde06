from itertools import product

import pytest

from market_structure_missing_facts import load_tasks
from market_structure_missing_facts.catalog.building import embedded_rulebook, load_rulebook
from market_structure_missing_facts.rulebook.binding import bind
from market_structure_missing_facts.solver.relevance import solve
from tests.support import ROOT


@pytest.fixture
def starter():
    """A file in format 1 writes out every key, so there are more places for a fault."""
    return (ROOT / "tests/formats/written_by_0_1_2/rules/error-trades.yaml").read_text()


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
    "twin facts": ("\nrule:\n", "\n" + SPARE.format(name="settlement status"), "  spare:", "cannot tell"),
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
    "later format": ("format: 1", "format: 3", "format: 3", "format"),
    "tiny step": ("step: 50", "step: 1e-30", "1e-30", "decimal places"),
    "huge range": ("400000]", "4e99]", "4e99", "less than"),
    "wrong tag": ("step: 50", "step: !!int abc", "!!int", "cannot read 'abc'"),
    "wrong boolean": ("step: 50", "step: !!bool abc", "!!bool", "cannot read 'abc'"),
    "5,000 digits": ("step: 50", "step: " + "9" * 5000, "9999", "cannot read"),
    "5,000 hex digits": ("step: 50", "step: 0x" + "f" * 5000, "0xfff", "too large"),
    "5,000 digits in a condition": ("loss > 25000", "loss > " + "9" * 5000, "9999", "outside"),
    "cut at a hash": (
        "rule: the trade has settled",
        "rule: the trade has settled under rule #4 of the book",
        "#4",
        "Quote",
    ),
    "cut at a spaced hash": ("title: Trade error policy", "title: Trade error policy # 4", "# 4", "Quote"),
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
    "comments": lambda text: (
        text.replace("step: 50", "step: 50 #cents").replace("error policy", "error policy # mine").encode()
    ),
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
    day, fact = next((at, f.entry) for at, f in enumerate(bound.rule.facts) if getattr(f.entry, "at_most", None))
    month, (bottom, *_, top) = bound.ids.index(fact.at_most), bound.rule.logic.domains[day]
    assert not solve(bound.rule.logic, {day: top, month: bottom}).outcomes
    assert solve(bound.rule.logic, {day: bottom, month: top}).outcomes


def test_facts_that_must_change_together_never_give_a_wrong_label(tmp_path, starter):
    never = "never: [{all: [manual, settled]}, {none: [manual, settled, supervisor]}]"
    (tmp_path / "tied.yaml").write_text(f"{starter.partition('  examples:')[0]}  version: 2024-06-31\n{never}\n")
    for task in load_tasks(rules=tmp_path, seed=1, level=3, max_examples=512):
        for cells in product(*(task.logic.domains[fact] for fact in task.needed_facts)):
            assert (
                len(solve(task.logic, task.knowledge | dict(zip(task.needed_facts, cells, strict=True))).outcomes) <= 1
            )


def test_the_book_has_40_real_rules_with_sources_and_examples():
    real = [file for file in embedded_rulebook().files.values() if file.rule]
    assert len(real) >= 40
    assert len({file.area for file in real}) == 4
    assert all(file.rule.status != "policy" and len(file.rule.examples) >= 4 for file in real)
