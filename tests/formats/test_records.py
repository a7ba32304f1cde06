import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from market_structure_missing_facts.catalog.export import exported_line
from market_structure_missing_facts.catalog.lookup import TaskIndex
from market_structure_missing_facts.catalog.payloads import split_records
from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.formats.records import read_task, record_of
from tests.support import decided, tasks

SAVES = {
    "record": record_of,
    "exported": exported_line,
    "CRLF": lambda task: exported_line(task).replace(b"\n", b"\r\n"),
    "spaced and escaped": lambda task: json.dumps(json.loads(exported_line(task))),
    "sorted": lambda task: json.dumps(json.loads(exported_line(task)), sort_keys=True),
    "with the user's own field": lambda task: json.dumps(json.loads(exported_line(task)) | {"mine": {"a": {}}}),
}


@pytest.mark.parametrize("save", SAVES)
def test_a_task_is_read_however_it_was_saved_unless_it_was_edited(save):
    task = next(task for task in tasks() if task.all_present and "€" in task.scenario)
    assert read_task(SAVES[save](task)) == task
    other = next(option for option in task.options if option != task.conclusion)
    with pytest.raises(InputError, match="was changed"):
        read_task(SAVES[save](task.model_copy(update={"conclusion": other})))


@given(st.data())
def test_no_damage_to_a_line_gives_another_task(data):
    line = exported_line(decided())
    at = data.draw(st.integers(0, len(line)))
    damaged = line[:at] + data.draw(st.binary(max_size=2)) + line[at + data.draw(st.integers(0, 2)) :]
    try:
        task = read_task(damaged)
    except InputError:
        return
    assert task == decided()


def test_cut_joined_and_later_format_lines_are_refused():
    line = record_of(decided())
    for text in (line[:-20], line + line):
        with pytest.raises(InputError, match="not a task"):
            read_task(text)
    with pytest.raises(InputError, match="later release"):
        read_task(json.dumps(json.loads(line) | {"format_version": 3}))


def test_embedded_records_match_their_ids():
    assert all(record_of(read_task(record)).encode() == record for record in split_records("eval"))


def test_the_index_finds_a_task_again_after_reading_past_it():
    index = TaskIndex()
    assert [index.find(task.id.upper()) for task in (tasks()[300], tasks()[5])] == [tasks()[300], tasks()[5]]
