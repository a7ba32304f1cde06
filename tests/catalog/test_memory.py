from operator import length_hint

import pytest

from market_structure_missing_facts.catalog import lookup
from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.formats import memory
from market_structure_missing_facts.formats.decoding import decode_task, remembered_task
from market_structure_missing_facts.model.task import encode
from market_structure_missing_facts.results.reading import Rollout
from market_structure_missing_facts.results.regrading import grade_rollouts
from tests.support import tasks


def test_both_embedded_splits_fit():
    assert sum(len(task.facts) for task in tasks("train") + tasks("eval")) <= memory.REMEMBERED_FACTS


def test_a_cache_forgets_by_size_and_not_by_count():
    made = []
    remembered = memory.remembering(lambda size: made.append(size) or range(size), lambda _, facts: facts)
    large = memory.REMEMBERED_FACTS - 1
    for size in (1, 2, 1, 2, large, large, 2):
        assert remembered(size) == range(size)
    assert made == [1, 2, large, 2]


@pytest.mark.parametrize("room", [50, 10**6])
def test_a_tasks_file_gives_the_same_tasks_whatever_the_caches_hold(room, tmp_path, monkeypatch):
    monkeypatch.setattr(memory, "REMEMBERED_FACTS", room)
    records = {task.id: encode(task) for task in tasks("train")[:20]}
    (tmp_path / "tasks").write_bytes(b"\n".join(records.values()))
    monkeypatch.setattr(lookup, "split_records", lambda split: iter(()))
    index = lookup.TaskIndex(tmp_path / "tasks")
    for _ in range(2):
        assert {task_id: encode(index.find(task_id)) for task_id in records} == records
    assert index.find(tasks()[0].id) is None


def test_long_replies_are_graded_a_few_at_a_time():
    rollouts = iter([Rollout(line, "scored", task=tasks()[0], reply="x" * 1_000_000) for line in range(20)])
    graded = grade_rollouts(rollouts)
    next(graded)
    assert length_hint(rollouts) > 10
    assert [rollout.line for rollout, _ in graded] == list(range(1, 20))


@pytest.mark.parametrize("decode", [decode_task, remembered_task])
def test_a_remembered_sibling_does_not_vouch_for_an_edited_task(decode):
    task, sibling = tasks()[0], tasks()[16]
    assert decode(encode(task)).facts is decode(encode(sibling)).facts
    with pytest.raises(InputError, match="was changed"):
        decode(encode(task).replace(encode(task.facts[0].name), b'"something else"'))
