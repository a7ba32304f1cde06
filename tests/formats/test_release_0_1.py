"""Files that release 0.1.2 wrote open whole, and what its docs show still works."""

import json
from pathlib import Path

import pytest

from market_structure_missing_facts import grade_reply, load_tasks, messages, reference_reply
from market_structure_missing_facts.catalog.export import read_tasks
from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.formats.records import read_task
from market_structure_missing_facts.model.facts import Range
from market_structure_missing_facts.solver.relevance import outcomes_of, solve
from market_structure_missing_facts.writing.reference import item
from tests.support import REPLIES, read_lines

OLD = Path(__file__).parent / "written_by_0_1_2"


def test_exported_tasks_keep_their_ids_prompts_and_labels():
    rows = read_lines(OLD / "tasks.jsonl")
    for row, task in zip(rows, read_tasks(OLD / "tasks.jsonl"), strict=True):
        for field in ("id", "family", "split", "rule_id", "area", "composed", "unseen", "level", "conclusion"):
            assert getattr(task, field) == row[field]
        assert messages(task) == row["prompt"]
        assert [item(task, fact) for fact in task.needed_facts] == row["needed"]
        assert [item(task, fact) for fact, _ in task.open_facts] == row["open"]
        assert grade_reply(task, row["reference"]).reward == 1
        assert read_task(json.dumps(row, sort_keys=True, indent=1)) == task
    with pytest.raises(InputError, match="was changed"):
        read_task(json.dumps(rows[0] | {"needed_facts": [0, 1, 2]}))


def test_a_migrated_task_has_the_logic_and_a_world_that_give_its_label():
    for task in read_tasks(REPLIES / "tasks.jsonl"):
        outcomes, needed = solve(task.logic, task.knowledge)
        assert needed == task.needed_facts
        assert not task.all_present or [task.options[outcome] for outcome in outcomes] == [task.conclusion]
        world = {fact: Range(value, value) for fact, value in enumerate(task.world)}
        assert task.knowledge.items() <= world.items()
        assert len(outcomes_of(task.logic, world)) == 1
        assert all(task.rule[p.start : p.end] in task.variable_of(p.test.fact).phrases for p in task.provisions)
        assert grade_reply(task, reference_reply(task)).reward == 1


@pytest.mark.parametrize("name", ["scored.jsonl", "results.jsonl", "traces.jsonl"])
def test_results_open_whole(cli, tmp_path, name):
    """`score`'s output holds only ids of 0.1's built-in splits. The others are from `vf-eval` 0.3.1 and 0.4.0."""
    assert cli("score", OLD / name, "--out", tmp_path / "scored")[0] == 0
    lines = read_lines(tmp_path / "scored")
    assert len(lines) == len(read_lines(OLD / name))
    assert [line["reward"] for line in lines] == [line["level"] % 2 for line in lines]  # as the scripted model answered
    assert cli("admit", OLD / name, "--out", tmp_path / "admitted")[0] == 0
    assert cli("report", OLD / name, "--out", tmp_path / "report.html")[0] == 0


def test_a_rule_folder_opens_and_may_still_give_any_number_as_a_range(cli):
    assert cli("check", OLD / "rules")[0] == 0
    made = list(load_tasks(rules=OLD / "rules", seed=1, level=2, max_examples=128))
    assert {grade_reply(task, reference_reply(task)).reward for task in made} == {1}
    assert "range" in {withheld for task in made for _, withheld in task.open_facts}


def test_the_task_in_its_readme_is_still_shown(cli):
    status, output = cli("show", "1804347b186fa918")
    assert status == 0
    assert "Needed: (b)(4)(C)" in output
