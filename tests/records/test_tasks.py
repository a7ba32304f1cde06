import json
import re
from collections import Counter, defaultdict
from datetime import datetime
from functools import cache
from statistics import fmean

import pytest
from hypothesis import given

from market_structure_missing_facts import grade_reply, load_tasks, messages, reference_reply
from market_structure_missing_facts.audit.exploits import rewards_of
from market_structure_missing_facts.audit.tables import TABLE_SHORTCUTS
from market_structure_missing_facts.catalog.building import embedded_rulebook
from market_structure_missing_facts.formats.records import read_task, record_of
from market_structure_missing_facts.model.conditions import facts_in
from market_structure_missing_facts.model.facts import Range
from market_structure_missing_facts.solver import evaluation
from market_structure_missing_facts.solver.folding import folded
from market_structure_missing_facts.solver.limits import limited
from market_structure_missing_facts.solver.relevance import solve
from market_structure_missing_facts.writing.explanation import explain
from market_structure_missing_facts.writing.records.saying import say
from tests.records.table_reader import read_file
from tests.solver.test_relevance import enumerate_outcomes, outcome_in, problems
from tests.support import tasks


@cache
def records(split="eval"):
    return [task for task in tasks(split) if task.level == 5]


def knowledge_read_back(task, file):
    keys, knowledge = list(file.facts), {}
    values = read_file(task, file)
    for fact, (variable, entity, period) in enumerate(task.facts):
        if variable < len(keys):
            key = keys[variable]
        else:
            kind, name = re.fullmatch(r"the (\w+) total of (.+)", task.variables[variable].name).groups()
            key = next(key for key in keys if file.facts[key].name == name)
            entity = "exact" if kind == "exact" else "ceiling"
        if (value := values.pop((key, entity, period), None)) is not None:
            steps = value / getattr(file.facts[key], "step", 1)
            assert steps == int(steps)
            knowledge[fact] = Range(int(steps), int(steps))
    assert not values
    return knowledge


def check_label(task, file):
    knowledge = knowledge_read_back(task, file)
    assert knowledge == task.knowledge
    assert set(range(len(task.facts))) - knowledge.keys() == {fact for fact, _ in task.open_facts}
    outcomes, needed = solve(task.logic, knowledge)
    assert needed == task.needed_facts
    assert [task.options[o] for o in outcomes] == [task.conclusion] if task.all_present else len(outcomes) > 1
    assert all(task.world[fact] == low for fact, (low, _) in knowledge.items())
    assert outcome_in(task.logic, task.world) in outcomes


def test_labels_are_what_the_solver_finds_from_the_text():
    for task in records() + records("train")[:128]:
        check_label(task, embedded_rulebook().records[task.rule_id])


@pytest.mark.parametrize("size", [2, 200])
def test_any_size_is_sound_and_needs_ten_quotes_at_most(size):
    for task in load_tasks("eval", level=5, size=size, max_examples=8):
        assert len({fact.entity for fact in task.facts} - {None}) == size
        check_label(task, embedded_rulebook().records[task.rule_id])
        assert len(json.loads(reference_reply(task))["evidence"]) <= 10
        assert grade_reply(read_task(record_of(task)), reference_reply(task)).reward == 1


def test_a_size_past_the_limit_is_refused(cli, tmp_path):
    with pytest.raises(ValueError, match=r"size.*200"):
        load_tasks(level=5, size=201)
    status, output = cli("export", "--level", 5, "--size", 201, "--out", tmp_path / "out")
    assert status and "200" in output


def test_the_window_in_the_logic_is_the_one_that_the_rule_and_date_give():
    for task in records():
        read = {task.facts[fact].period for fact in facts_in(*task.logic.cases, *task.logic.definitions)} - {None}
        expected = set()
        if window := re.search(r"The window is the (\w+) calendar (month|quarter)s before", task.rule):
            today = datetime.strptime(re.search(r"\d+ \w+ \d{4}", task.scenario)[0], "%d %B %Y")
            for back in range(1, 1 + {"two": 2, "three": 3, "six": 6, "twelve": 12}[window[1]]):
                year, month = divmod(12 * today.year + today.month - 1 - back * (1 if window[2] == "month" else 3), 12)
                name = datetime(year, month + 1, 1).strftime("%B") if window[2] == "month" else f"Q{month // 3 + 1}"
                expected.add(f"{name} {year}")
        assert read == expected


def test_partners_have_the_same_gaps_and_differ_in_a_few_lines():
    families = defaultdict(list)
    for task in records():
        families[task.family].append(task)
    for one, other in families.values():
        assert one.all_present != other.all_present
        assert (one.rule, one.open_facts) == (other.rule, other.open_facts)
        assert 0 < sum(a != b for a, b in zip(one.scenario.splitlines(), other.scenario.splitlines(), strict=True)) <= 8


def test_the_rules_turn_on_their_facts_and_reach_each_outcome():
    files, everything = embedded_rulebook().records, records() + records("train")
    assert len(files) >= 8
    assert (
        {task.rule_id for task in records()} - {task.rule_id for task in records("train")}
        == {name for name, file in files.items() if file.held_out}
        != set()
    )
    for name, file in files.items():
        own = [task for task in everything if task.rule_id == name]
        assert {task.conclusion for task in own} == {None, *file.rule.outcomes}
    needed = {(task.rule_id, task.facts[fact].variable) for task in everything for fact in task.needed_facts}
    assert len(needed) >= 0.95 * sum(len(file.facts) for file in files.values())
    kinds = Counter(kind for task in everything for _, kind in task.open_facts)
    assert kinds.keys() == {"silence", "unconfirmed", "withdrawn", "implied"}
    assert kinds["silence"] > kinds.total() / 2


def test_prompts_are_no_longer_than_at_level_4():
    def lengths(level):
        return [sum(len(m["content"]) for m in messages(task)) for task in tasks() if task.level == level]

    assert fmean(lengths(5)) <= fmean(lengths(4))
    assert max(lengths(5)) <= max(lengths(4))


def test_every_statement_holds_a_drawn_name():
    for task in records():
        for statement in task.statements:
            assert any(party.core in task.scenario[statement.start : statement.end] for party in task.parties)


def test_any_fact_can_be_said_and_any_task_explained():
    for task in records()[:32]:
        assert sum(line.startswith("Needed") for line in explain(task)) == len(task.needed_facts)
        for fact, (_, entity, period) in enumerate(task.facts):
            said = say(task, fact)
            assert (entity or "") in said and (period or "") in said and "{" not in said
            assert said != say(task, fact, int(not task.world[fact]))


def test_no_table_shortcut_earns_more_than_half():
    assert all(fmean(rewards) <= 0.5 for rewards in rewards_of(TABLE_SHORTCUTS, records()).values())


@given(problems(comparing=True))
def test_evaluation_folding_and_limits_agree_with_enumeration(problem):
    logic, knowledge = problem
    limits = [part for condition in logic.never for part in condition.parts]
    logic = type(logic)(logic.domains, logic.cases, logic.outcomes, logic.definitions, tuple(limits[:1]))
    smaller = folded(logic, {fact: low for fact, (low, high) in knowledge.items() if low == high})
    assert enumerate_outcomes(smaller, knowledge) == enumerate_outcomes(logic, knowledge)
    narrowed = limited(logic, knowledge, logic.never)
    for world, outcome in enumerate_outcomes(logic, knowledge).items():
        assert evaluation.outcome_in(logic, world) == outcome
        assert all(low <= world[fact] <= high for fact, (low, high) in narrowed.items())
