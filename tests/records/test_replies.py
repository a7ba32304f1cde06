import json
import re
from functools import cache

import pytest

from market_structure_missing_facts import (
    grade_reply,
    load_environment,
    load_grpo,
    load_tasks,
    messages,
    reference_reply,
)
from market_structure_missing_facts.grading.prepared import prepared
from market_structure_missing_facts.writing.reference import sentences
from tests.records.test_tasks import records
from tests.support import edited


@cache
def task_with(rule_id, *periods):
    found = load_tasks(seed=1, rule_id=rule_id, max_examples=200)
    return next(task for task in found if set(periods) <= {fact.period for fact in task.facts})


def asked(task, text):
    """As (variable, member, period), with members lettered and periods cut to three letters."""
    members = list(dict.fromkeys(fact.entity for fact in task.facts if fact.entity))
    cores = {party.name: party.core for party in task.parties}
    names = {"A": members[0], "B": members[1], "a": cores[members[0]], "us": task.parties[0].name}
    asks = prepared(task).asks([(text.format(**names), "")])
    letters = {members[0]: "A", members[1]: "B", None: ""}
    cells = (task.facts[fact] for fact in asks.facts)
    return " ".join(sorted(f"{v}{letters[e]}{(p or '')[:3].strip()}" for v, e, p in cells)), len(asks.unresolved)


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("our volume in {A} for May", "0AMay"),
        ("{A} 2026-05 ATS volume", "0AMay"),
        ("{us}'s average daily volume in {A} in May 2026", "0AMay"),
        ("consolidated volume for {A} (05/2026)", "1AMay"),
        ("The whole market's ADV in {A}, May-26", "1AMay"),
        ("April and July ATS volume in {A}", "0AApr 0AJul"),
        ("ATS volume in {A}, April to June", "0AApr 0AJun 0AMay"),
        ("ATS volume in {A} and {B} for April", "0AApr 0BApr"),
        ("ATS volume: {A} in April and July, and {B} in May", "0AApr 0AJul 0BMay"),
        ("ATS volume in {A} for April, since May, June and July are already over 5%", "0AApr"),
        ("What was the ATS volume in {A} for April? It may exceed 5%, unlike {B} in June.", "0AApr"),
        ("Market volume in {A} for July (the cell is blank, and the April and May shares are over 5%)", "1AJul"),
        ("Market volume in {A} for May: needed to see whether the ATS's 101,000 shares reach 5%", "1AMay"),
        ("The ATS's May volume in {A} and the market's June volume in {B}", "0AMay 1BJun"),
        ("ATS volume in {A} for May is irrelevant", ""),
        ("whether {us} holds an exemption order for {A}", "2A"),
        ("whether {A} is exempt, and the market volume in {B} for June", "1BJun 2A"),
    ],
)
def test_items_are_matched_however_the_cell_is_written(text, cells):
    assert asked(task_with("fair-access-volumes", "April 2026", "July 2026"), text) == (cells, 0)


@pytest.mark.parametrize(
    ("rule_id", "period", "text", "cells"),
    [
        ("swap-dealer-group", None, "the dealing notional of the {a} sub", "1A"),
        ("swap-dealer-group", None, "Is {A} a registered swap dealer?", "3A"),
        ("swap-dealer-group", None, "{us}'s own dealing notional over the last 12 months", "0"),
        ("swap-dealer-group", None, "{A}'s dealing notional and whether it is under common control", "1A 2A"),
        ("emir-group-positions", "May 2026", "{us}'s month-end position for May 2026", "0May"),
        ("emir-group-positions", "May 2026", "{a}'s position at 31 May 2026", "1AMay"),
        ("internaliser-turnover", "Q2 2026", "EU-wide turnover in {A} for the second quarter", "2AQ2"),
        ("net-short-group", None, "The issued share capital, needed to size {A}'s short", "3"),
    ],
)
def test_items_of_other_rules(rule_id, period, text, cells):
    assert asked(task_with(rule_id, period), text) == (cells, 0)


@pytest.mark.parametrize(
    "text", ["the ATS's volume", "ATS volume for May", "ATS volume in every stock", "ATS volume in {A} for May 2019"]
)
def test_an_item_that_names_no_cell_is_a_wrong_ask(text):
    assert asked(task_with("fair-access-volumes", "April 2026", "July 2026"), text) == ("", 1)


def test_a_member_alone_stands_for_its_whole_row():
    cells, _ = asked(task_with("fair-access-volumes", "April 2026", "July 2026"), "ATS volume in {A}")
    assert len(cells.split()) == 6


def test_the_right_variable_for_another_member_or_period_earns_nothing():
    for task in (task for task in records() if task.needed_facts):
        variable = task.facts[task.needed_facts[0]].variable
        others = [at for at, fact in enumerate(task.facts) if fact.variable == variable and at not in task.needed_facts]
        items = [f"Please provide {task.name_of(fact)}" for fact in others]
        assert not grade_reply(task, edited(task, missing_facts=items)).hits


def test_a_lazy_quote_or_a_dump_earns_less_than_a_few_rows():
    for task in records():
        rows = json.loads(reference_reply(task))["evidence"]
        assert grade_reply(task, edited(task, evidence=[row.strip("| ") for row in rows])).reward > 0.95
        assert grade_reply(task, edited(task, evidence=[task.scenario])).reward < 0.85
        assert grade_reply(task, edited(task, evidence=sentences(task, task.statements))).reward < 0.85
        if task.needed_facts:
            assert grade_reply(task, edited(task, evidence=rows[:1])).reward < 0.8


def test_a_row_with_a_changed_figure_is_invented():
    for task in records()[:32]:
        _, end, start, *_ = figure = next(
            s for s in task.statements if s.gives and task.measures[task.facts[s.fact].variable].unit
        )
        row = task.scenario[figure.start : start] + re.sub(r"\d", r"7\g<0>", task.scenario[start:end], count=1)
        assert grade_reply(task, edited(task, evidence=[row])).metrics["invented_quote"]


def test_level_and_size_reach_the_trainers():
    options = {"level": 5, "size": 12, "max_examples": 2}
    expected = [messages(task)[-1]["content"] for task in load_tasks(**options)]
    assert expected != [messages(task)[-1]["content"] for task in load_tasks(level=5, max_examples=2)]
    for dataset in (load_environment(**options).dataset, load_grpo(**options)[0]):
        assert [row["prompt"][-1]["content"] for row in dataset] == expected
