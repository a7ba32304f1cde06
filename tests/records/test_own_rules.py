"""The guide's example, used as a newcomer would use it."""

import re
from itertools import product

import pytest

from market_structure_missing_facts import grade_reply, load_tasks, reference_reply
from market_structure_missing_facts.catalog.building import load_rulebook
from market_structure_missing_facts.catalog.export import read_tasks
from market_structure_missing_facts.rulebook.records.binding import bind_records
from market_structure_missing_facts.rulebook.records.expansion import expand
from tests.records.test_tasks import check_label
from tests.solver.test_relevance import outcome_in
from tests.support import ROOT

GUIDE = (ROOT / "docs" / "records.md").read_text()
POLICY = re.search(r"```yaml\n(.*?)```", GUIDE, re.DOTALL)[1]
LINE = "own + related > 20000 in at least 2 months"


def saved(tmp_path, text=POLICY):
    (tmp_path / "policies").mkdir(exist_ok=True)
    (tmp_path / "policies" / "escalation.yaml").write_text(text)
    return tmp_path / "policies"


def test_the_guides_commands_make_sound_tasks(cli, tmp_path, monkeypatch):
    file = load_rulebook(saved(tmp_path)).records["escalation"]
    monkeypatch.chdir(tmp_path)
    for command in re.findall(r"^missing-facts (.*policies.*)", GUIDE, re.MULTILINE):
        assert cli(*command.split())[0] == 0
    made = list(read_tasks(tmp_path / "escalation.jsonl"))
    assert {task.conclusion for task in made} == {None, "escalate", "do not escalate"}
    assert len({task.facts[fact].variable for task in made for fact in task.needed_facts}) == 4
    for task in made:
        check_label(task, file)
        assert grade_reply(task, reference_reply(task)).reward == 1
    status, shown = cli("show", "--tasks", "escalation.jsonl")
    assert status == 0
    assert "in the latest month of the window, the amount paid into the client's own account, plus" in shown


def test_the_logic_is_the_policy(tmp_path):
    grid = expand(bind_records(load_rulebook(saved(tmp_path)).records["escalation"]), size=1)
    for *amounts, regulated, approved in product(*[(0, 20_000, 30_001)] * 6, (0, 1), (0, 1)):
        months = [own + related for own, related in zip(amounts[:3], amounts[3:], strict=True)]
        is_large = months[2] > 50_000 or sum(month > 20_000 for month in months) >= 2
        escalates = outcome_in(grid.logic, (*amounts, regulated, approved)) == 0
        assert escalates == (is_large and not regulated and not approved)


@pytest.mark.parametrize(
    ("comparator", "words"), [(">", "more than"), (">=", "at least"), ("<", "less than"), ("<=", "no more than")]
)
def test_a_plain_sum_needs_no_sets_and_reads_as_it_computes(tmp_path, comparator, words):
    folder = saved(
        tmp_path,
        f"""
level: 5
names: {{client: "{{word}} Trading"}}
facts:
  own: {{name: the own balance, unit: "${{}}"}}
  related: {{name: the related balance, unit: "${{}}"}}
rule:
  title: Balances
  question: Is it caught?
  cases: [{{outcome: caught, when: own + related {comparator} 50000}}]
  otherwise: clear
""",
    )
    made = list(load_tasks(rules=folder, seed=1, max_examples=8))
    assert {task.conclusion for task in made} == {None, "caught", "clear"}
    for task in made:
        check_label(task, load_rulebook(folder).records["escalation"])
        assert f"the own balance, plus the related balance, is {words} $50,000" in task.rule
        assert grade_reply(task, reference_reply(task)).reward == 1
        caught = [task.options[outcome_in(task.logic, (30_000, r))] == "caught" for r in (19_999, 20_000, 20_001)]
        assert caught == ["<" in comparator, "=" in comparator, ">" in comparator]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (LINE, "own + related > $20,000", "cannot read"),
        (LINE, "own + relatd > 20000", "'relatd' is not a number"),
        (LINE, "own > 20000 in at least 4 months", "must be from 1"),
        (LINE, "own > 20000 for any related account", "no fact in this line has a value for each member"),
        (LINE, "own where regulated > 20000", "`where` picks members"),
        (LINE, "own", "is a number, so compare it"),
        ("none: [regulated, approved]", "none: [regulated, aproved, approved]", "unknown fact 'aproved'"),
        ("per: [related account, month]", "per: [account, month]", "unknown set 'account'"),
        ("length: 3,", "length: 30,", "less than or equal to 12"),
        ("total: true", "totals: true", "unknown key"),
        ("{own: [15000, 15000, null],", "{own: [15000, 15000],", "needs 3 values"),
        ("{own: [15000, 15000, null],", "{own: [15000, lots, null],", "is not a number"),
        (
            "- why: One month",
            "- given: {}\n      outcome: escalate\n      why: x\n    - why: One month",
            "example failed",
        ),
    ],
)
def test_check_names_the_file_line_and_cause(cli, tmp_path, old, new, cause):
    status, output = cli("check", saved(tmp_path, POLICY.replace(old, new)))
    assert status
    assert f"escalation.yaml:{POLICY[: POLICY.index(old)].count(chr(10)) + 1}: " in output
    assert cause in output
