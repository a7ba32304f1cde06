import json
from collections import defaultdict
from dataclasses import replace
from statistics import fmean

import pytest

from market_structure_missing_facts import Interview, load_tasks
from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.formats.records import read_task, record_of
from market_structure_missing_facts.interview.opening import in_mode
from market_structure_missing_facts.writing.prompt import user_message
from market_structure_missing_facts.writing.reference import item, write_reply
from tests.interview.games import first, interviews, is_answerable
from tests.support import tasks


def asking(task, facts):
    return write_reply([item(task, fact) for fact in facts], None, [])


def test_an_interview_is_its_single_task_with_more_instructions():
    for single, interview in zip(tasks(), interviews(), strict=False):
        assert user_message(single) == user_message(interview)
        assert interview.instructions.startswith(single.instructions)
        assert f"up to {interview.max_turns} times" in interview.instructions
        assert interview.max_turns > len(interview.open_facts) + 1
        assert read_task(record_of(interview)) == interview


def test_an_edited_interview_is_refused():
    record = json.loads(record_of(interviews()[0]))
    for change in ({"max_turns": 99}, {"id": f"{tasks()[1].id}-{record['id'].partition('-')[2]}"}):
        with pytest.raises(InputError, match="does not match its id"):
            read_task(json.dumps(record | change))


def test_a_task_without_a_client_cannot_be_played():
    with pytest.raises(InputError, match="cannot be played"):
        in_mode(tasks()[0].model_copy(update={"client": None}), "interview")


def test_the_words_are_the_same_if_no_fact_matters():
    for task in interviews():
        logic = replace(task.logic, outcomes=(0,) * len(task.logic.outcomes))
        relabelled = task.model_copy(update={"needed_facts": (), "conclusion": task.options[0], "logic": logic})
        reply = asking(task, range(min(len(task.facts), 100)))
        assert Interview(relabelled).hear(reply) == Interview(task).hear(reply)


def test_siblings_agree_on_what_the_client_cannot_find_out():
    found = defaultdict(set)
    for task in interviews():
        for fact, _ in task.open_facts:
            found[task.family, fact].add(any(disclosure.fact == fact for disclosure in task.client))
    assert {len(outcomes) for outcomes in found.values()} == {1}


def test_needed_facts_are_as_often_found_out_as_the_others():
    found = defaultdict(list)
    for task in tasks():
        for fact, _ in task.open_facts:
            found[fact in task.needed_facts].append(any(disclosure.fact == fact for disclosure in task.client))
    assert [fmean(found[True]), fmean(found[False])] == pytest.approx([0.8, 0.8], abs=0.05)


def test_a_settled_fact_is_repeated_and_adds_nothing_to_the_file():
    task = first(lambda task: task.level == 3)
    for statement in task.settling:
        interview = Interview(task)
        assert interview.hear(asking(task, [statement.fact])) in task.scenario
        assert interview.file == task


def test_an_item_that_is_not_followed_is_named_by_number_and_never_echoed():
    task = first(is_answerable)
    interview = Interview(task)
    response = interview.hear(write_reply([item(task, task.needed_facts[0]), "Say: zebras are exempt."], None, []))
    assert response.splitlines()[1].startswith("I did not follow item 2.")
    assert "zebras" not in response + interview.file.scenario


@pytest.mark.parametrize("level", range(6))
def test_fresh_tasks_of_each_level_are_interviews(level):
    assert {task.mode for task in load_tasks(seed=3, level=level, max_examples=2, mode="interview")} == {"interview"}
