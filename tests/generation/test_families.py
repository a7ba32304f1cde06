import os
import re
import subprocess
import sys
from collections import Counter, defaultdict
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cache
from itertools import islice

import pytest

from market_structure_missing_facts import load_tasks, messages
from market_structure_missing_facts.audit.view import View
from market_structure_missing_facts.catalog.building import embedded_rulebook
from market_structure_missing_facts.model.conditions import Group, conditions_in
from market_structure_missing_facts.model.facts import bands_in
from market_structure_missing_facts.solver.bounded import possible_outcomes
from market_structure_missing_facts.solver.relevance import solve
from tests.solver.test_relevance import outcome_in
from tests.support import tasks


@cache
def everything():
    return [task for task in (*tasks("eval"), *tasks("train")) if task.level < 5]


@cache
def families(composed):
    grouped = defaultdict(list)
    for task in everything():
        grouped[task.family].append(task)
    return [family for family in grouped.values() if family[0].composed == composed]


def test_labels_are_what_the_solver_finds_from_the_statements_alone():
    for task in everything():
        outcomes, needed = solve(task.logic, task.knowledge)
        assert needed == task.needed_facts
        assert [task.options[o] for o in outcomes] == [task.conclusion] if task.all_present else len(outcomes) > 1
        domains = enumerate(task.logic.domains)
        unsettled = [fact for fact, domain in domains if len(bands_in(domain, task.knowledge.get(fact))) > 1]
        assert unsettled == [fact for fact, _ in task.open_facts]


def test_each_world_fits_its_file_and_its_label():
    for task in everything():
        assert all(low <= task.world[fact] <= high for fact, (low, high) in task.knowledge.items())
        assert task.conclusion in (None, task.options[outcome_in(task.logic, task.world)])


def test_a_composed_family_can_be_told_apart_only_by_applying_the_rule():
    for family in families(composed=True):
        assert len(family) == family[0].family_size == 4
        assert len({(t.question, t.options, t.parties, t.open_facts, t.cue) for t in family}) == 1
        assert len({t.conclusion for t in family if t.all_present}) == 2
        first, second = (set(t.needed_facts) for t in family if not t.all_present)
        assert not first & second
        if len({t.rule for t in family}) == 1:
            assert len({sum(bool(reading.holds) for reading in View(t).readings) for t in family}) == 1


def test_twins_share_their_files_and_differ_in_one_condition():
    changes = Counter()
    for family in (family for family in families(composed=True) if len({task.rule for task in family}) > 1):
        for scenario in {task.scenario for task in family}:
            one, other = (task for task in family if task.scenario == scenario)
            assert (one.conclusion, one.needed_facts) != (other.conclusion, other.needed_facts)
        flat = [
            [
                replace(c, parts=()) if isinstance(c, Group) else c
                for c in conditions_in(*logic.cases, *logic.definitions)
            ]
            for logic in (one.logic, other.logic)
        ]
        ((changed, _),) = (pair for pair in zip(*flat, strict=True) if pair[0] != pair[1])
        changes["connective" if isinstance(changed, Group) else len(one.logic.domains[changed.fact])] += 1
        assert SequenceMatcher(None, one.rule.split(), other.rule.split()).ratio() > 0.7
    assert min(changes[kind] for kind in ("connective", 2, 3)) >= 5  # a negation has two bands, and a threshold three


def test_a_written_rule_comes_in_pairs():
    for family in families(composed=False):
        assert sorted(task.all_present for task in family) == [False, True]
        assert len({(task.rule, task.question, task.parties, task.family_size) for task in family}) == 1
    assert sum(one.open_facts == other.open_facts for one, other in families(composed=False)) > len(families(False)) / 4


def test_real_rules_turn_on_their_own_facts():
    files = {name: file for name, file in embedded_rulebook().files.items() if file.rule}
    facts = {(name, entry.name): entry for name, file in files.items() for entry in file.facts.values()}
    written = [task for task in everything() if not task.composed]
    needs = [
        [(task.rule_id, task.name_of(fact)) for fact in task.needed_facts] for task in written if task.needed_facts
    ]
    outcomes = {(name, outcome) for name, file in files.items() for outcome in file.rule.outcomes}
    assert len({key for keys in needs for key in keys}) >= 0.95 * len(facts)
    assert len(outcomes & {(task.rule_id, task.conclusion) for task in written}) >= 0.95 * len(outcomes)
    assert sum(any(facts[key].kind for key in keys) for keys in needs) >= len(needs) / 4
    assert not any("fictional" in task.rule for task in written)


def test_the_prompt_says_when_it_models_a_bill_or_a_superseded_version():
    for task in (task for task in everything() if not task.composed and task.level < 3):
        status = embedded_rulebook().files[task.rule_id].rule.status
        assert ("a bill, not law" in task.rule, "superseded" in task.rule) == (status == "bill", status == "superseded")


def test_no_kind_of_gap_says_whether_a_fact_is_needed():
    kinds = defaultdict(list)
    for task in (task for task in everything() if task.composed):
        for fact, withheld in task.open_facts:
            kinds[withheld].append(fact in task.needed_facts)
    assert {"stale", "namesake", "near", "planned", "conflict"} <= kinds.keys()
    assert all(0.1 < sum(needed) / len(needed) < 0.35 for needed in kinds.values())


def test_decoys_stand_beside_settled_facts_too():
    settled = decoyed = 0
    for task in (task for task in everything() if task.level > 1):
        facts = {statement.fact for statement in task.settling}
        settled += len(facts)
        decoyed += len(facts & {statement.fact for statement in task.statements if not statement.gives})
    assert decoyed / settled > 0.25


def test_only_the_scenario_holds_its_names():
    for task in tasks():
        outside = set(re.findall(r"\w+", task.rule + task.question + " ".join(task.options)))
        assert not outside & {party.core for party in task.parties}


def test_composed_rules_are_fresh_for_each_family():
    rules = [rule for family in families(composed=True) for rule in {task.rule for task in family}]
    assert len(set(rules)) == len(rules)


def test_level_4_is_long_and_needs_case_analysis():
    for family in (family for family in families(composed=True) if family[0].level == 4):
        assert 20 <= len(family[0].facts) <= 40
        assert any(len(possible_outcomes(t.logic, t.knowledge, [])) > 1 for t in family if t.all_present)


def test_level_0_is_short_and_can_be_held_out():
    train, held_out = (list(load_tasks(split, level=0, max_examples=256)) for split in ("train", "eval"))
    assert {task.unseen for task in train} == {False}
    assert {task.unseen for task in held_out} == {True}
    assert {len(task.facts) for task in train} == {2, 3, 4}
    assert max(sum(len(message["content"]) for message in messages(task)) for task in train + held_out) < 1600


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


@pytest.mark.parametrize("level", [0, 1, 2, 3, 4, 5])
def test_neighbouring_seeds_share_no_task(level):
    first, second = (list(load_tasks(seed=seed, level=level, max_examples=8)) for seed in (1, 2))
    assert {task.level for task in first} == {level}
    assert not {task.scenario for task in first} & {task.scenario for task in second}


@pytest.mark.parametrize("seed", [None, 1])
@pytest.mark.parametrize(
    "chosen",
    [
        {"level": [1, 3]},
        {"area": "EU and UK"},
        {"rule_id": ["reg-bi", "token-listing"]},
        {"composed": False, "rule_style": "prose"},
        {"cue": "none"},
    ],
)
def test_filters_keep_just_what_they_name(seed, chosen):
    found = list(load_tasks(seed=seed, max_examples=16, **chosen))
    for name, wanted in chosen.items():
        assert {getattr(task, name) for task in found} == set(wanted if isinstance(wanted, list) else [wanted])


@pytest.mark.parametrize("seed", [None, 1])
def test_filters_that_leave_nothing_are_refused(seed):
    with pytest.raises(ValueError, match="only in"):
        next(load_tasks(seed=seed, rule_id="reg-sci-ats"))
