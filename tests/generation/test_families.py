import os
import subprocess
import sys
from collections import defaultdict
from functools import cache
from itertools import islice

import pytest

from market_structure_missing_facts import load_tasks
from market_structure_missing_facts.audit.view import View
from market_structure_missing_facts.solver.relevance import solve
from tests.support import tasks


@cache
def families():
    grouped = defaultdict(list)
    for task in (*tasks("eval"), *tasks("train")):
        grouped[task.family].append(task)
    return list(grouped.values())


def test_labels_are_what_the_solver_finds_from_the_statements_alone():
    for task in (task for family in families() for task in family):
        solution = solve(task.logic, task.known)
        outcomes = [task.options[outcome] for outcome in solution.outcomes]
        assert tuple(solution.needed) == task.needed_facts
        assert (outcomes == [task.conclusion]) if task.all_present else (len(outcomes) > 1 and task.needed_facts)
        assert (
            set(task.needed_facts)
            < {fact for fact, _ in task.open_facts}
            == set(range(len(task.facts))) - set(task.known)
        )


def test_siblings_differ_only_in_stated_values():
    for family in families():
        assert len(family) == 4
        assert len({(t.rule, t.question, t.options, t.names, t.open_facts) for t in family}) == 1
        assert len({tuple(s.fact for s in t.statements) for t in family}) == 1
        assert len({sum(bool(c.holds) for c in View(t).conditions) for t in family}) == 1
        assert len({t.conclusion for t in family if t.all_present}) == 2
        first, second = (set(t.needed_facts) for t in family if not t.all_present)
        assert not first & second


def test_decoys_stand_beside_settled_immaterial_and_needed_facts():
    rates = defaultdict(list)
    for task in (task for task in tasks("train") if task.level > 1):
        decoyed = {s.fact for s in task.statements if s.cell is None}
        for fact in range(len(task.facts)):
            rates["needed" if fact in task.needed_facts else fact in task.known].append(fact in decoyed)
    needed, settled, immaterial = (sum(rates[key]) / len(rates[key]) for key in ("needed", True, False))
    assert abs(needed - immaterial) < 0.04
    assert settled > 0.25


def test_composed_rules_are_fresh_for_each_family():
    rules = [family[0].rule for family in families() if family[0].composed]
    assert len(set(rules)) == len(rules)


def test_level_4_is_long_and_needs_case_analysis():
    from market_structure_missing_facts.solver.relevance import possible_outcomes

    for family in (family for family in families() if family[0].level == 4):
        assert 20 <= len(family[0].facts) <= 40
        assert any(len(possible_outcomes(t.logic, t.known, frozenset())) > 1 for t in family if t.all_present)


def generated(path, *arguments, hash_seed="0"):
    command = [sys.executable, "-m", "market_structure_missing_facts", "generate", "--seed", "7", "--out", path]
    subprocess.run([*command, *arguments], check=True, env=os.environ | {"PYTHONHASHSEED": hash_seed})
    return path.read_bytes().splitlines()


def test_a_stream_is_the_same_across_processes_workers_and_shards(tmp_path):
    whole = generated(tmp_path / "a", "--count", "200")
    assert len(whole) == 200
    assert generated(tmp_path / "b", "--count", "200", "--workers", "2", hash_seed="1") == whole
    assert generated(tmp_path / "c", "--start", "70", "--count", "20", hash_seed="2") == whole[70:90]
    assert [task.id.encode() for task in islice(load_tasks(seed=7), 200)] == [line[7:23] for line in whole]


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_neighbouring_seeds_share_no_task(level):
    first, second = (list(load_tasks(seed=seed, level=level, max_examples=8)) for seed in (1, 2))
    assert {task.level for task in first} == {level}
    assert not {task.scenario for task in first} & {task.scenario for task in second}
