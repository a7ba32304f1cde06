import pytest
from hypothesis import given
from hypothesis import strategies as st

from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.formats.packing import pack_record, unpack_record
from market_structure_missing_facts.formats.records import record_of
from market_structure_missing_facts.writing.prompt import user_message
from tests.support import tasks, write_lines


@given(st.text(), st.text())
def test_any_record_comes_back_whatever_the_prompt(record, prompt):
    assert unpack_record(pack_record(record, prompt), prompt) == record


def test_a_packed_record_is_about_a_third_of_its_size():
    packed = sum(len(pack_record(record_of(task), user_message(task))) for task in tasks()[:64])
    assert packed < 0.36 * sum(len(record_of(task)) for task in tasks()[:64])


def test_a_result_whose_task_was_changed_is_broken(cli, tmp_path):
    record, prompt = record_of(tasks()[0]), user_message(tasks()[0])
    answer = pack_record(record, prompt)
    with pytest.raises(InputError, match="answer or prompt was changed"):
        unpack_record(answer, prompt + " ")
    changed = pack_record(record.replace('"split":"eval"', '"split":"train"'), prompt)
    data = [(answer, prompt), (record, None), (answer, None), (answer[:-400], prompt), (changed, prompt)]
    trace = {"nodes": [{"sampled": True, "message": {"role": "assistant", "content": "No idea."}}]}
    rows = [{"task": {"data": {"answer": saved, "prompt": text}}, "traces": [trace]} for saved, text in data]
    status, output = cli("score", write_lines(tmp_path / "in", rows), "--out", tmp_path / "out")
    assert status == 1
    assert all(text in output for text in ("Scored 2 replies", "Broken lines: 3", "does not match its id"))
