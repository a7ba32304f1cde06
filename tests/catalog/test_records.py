import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from market_structure_missing_facts.catalog.export import exported_line, read_tasks
from market_structure_missing_facts.catalog.payloads import split_records
from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.formats.decoding import decode_record, decode_task
from market_structure_missing_facts.formats.records import checked_record, content_id
from market_structure_missing_facts.model.task import encode
from tests.support import REPLIES, decided, tasks

SAVES = {
    "record": encode,
    "exported": exported_line,
    "CRLF": lambda task: exported_line(task).replace(b"\n", b"\r\n"),
    "spaced and escaped": lambda task: json.dumps(json.loads(exported_line(task))).encode(),
    "sorted": lambda task: encode(dict(sorted(json.loads(exported_line(task)).items()))),
    "with the user's own field": lambda task: encode(json.loads(exported_line(task)) | {"mine": {"a": {}}}),
}


@pytest.mark.parametrize("save", SAVES)
def test_a_task_is_read_however_it_was_saved_unless_it_was_edited(save):
    task = next(task for task in tasks() if task.all_present and "€" in task.scenario)
    assert encode(decode_task(SAVES[save](task))) == encode(task)
    other = next(option for option in task.options if option != task.conclusion)
    with pytest.raises(InputError, match="was changed"):
        decode_task(SAVES[save](structs.replace(task, conclusion=other)))


@given(st.data())
def test_no_damage_to_a_line_gives_another_task(data):
    line = exported_line(decided())
    at = data.draw(st.integers(0, len(line)))
    damaged = line[:at] + data.draw(st.binary(max_size=2)) + line[at + data.draw(st.integers(0, 2)) :]
    try:
        task = decode_task(damaged)
    except InputError:
        return
    assert encode(task) == encode(decided())


def test_cut_joined_and_later_format_lines_are_refused():
    line, later = exported_line(decided()).rstrip(), structs.replace(decided(), format_version=2)
    for text in (line[:-20], line + line, encode(structs.replace(later, id=content_id(later)))):
        with pytest.raises(InputError, match="not a task in format 1"):
            checked_record(text)


def test_embedded_and_stored_records_match_their_ids():
    for record in (*split_records("train"), *split_records("eval")):
        assert checked_record(record) == record == encode(decode_record(record))
    assert all(content_id(task) == task.id for task in read_tasks(REPLIES / "tasks.jsonl"))
