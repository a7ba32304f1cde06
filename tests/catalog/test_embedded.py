from collections import Counter

import pytest

from market_structure_missing_facts import grade_reply, load_tasks, messages, reference_reply
from market_structure_missing_facts.catalog.building import build_payloads, embedded_rulebook
from market_structure_missing_facts.catalog.payloads import open_payload
from tests.support import ROOT, tasks


def test_the_payload_is_current():
    stale = [name for name, payload in build_payloads(ROOT / "data") if payload != open_payload(name).read()]
    assert not stale, "run `missing-facts build`"


@pytest.mark.parametrize(("split", "size"), [("train", 4096), ("eval", 1024)])
def test_a_split_is_balanced(split, size):
    found = tasks(split)
    missing = [task for task in found if not task.all_present]
    assert len({task.id for task in found}) == len({(task.rule, task.scenario) for task in found}) == size
    assert len(missing) == size / 2
    assert sum(len(task.needed_facts) > 1 for task in missing) >= 0.4 * len(missing)
    assert sum(task.composed for task in found) >= size / 2
    assert Counter(task.level for task in found) == dict.fromkeys((1, 2, 3, 4), size * 7 / 32) | {5: size / 8}
    assert sum(len(task.open_facts) > len(task.needed_facts) for task in found) >= 0.85 * size
    assert sum(task.cue == "full" for task in found) >= size / 2
    assert {task.cue for task in found} == {"full", "brief", "none"}
    for kind in ([task for task in found if task.composed == composed] for composed in (True, False)):
        assert sum(task.rule_style == "prose" for task in kind) >= 0.4 * len(kind)


def test_every_reference_answer_earns_exactly_one():
    assert {grade_reply(task, reference_reply(task)).reward for task in tasks("train") + tasks("eval")} == {1.0}


@pytest.mark.parametrize("count", [8, 12, 20, 50, 100])
def test_any_prefix_is_a_fair_sample(count):
    prefix = list(load_tasks("eval", max_examples=count))
    assert {task.level for task in prefix} == {1, 2, 3, 4, 5}
    assert abs(sum(task.all_present for task in prefix) - count / 2) <= 1
    assert abs(sum(task.unseen for task in prefix) - count / 2) <= 2
    assert len({task.rule_id for task in prefix}) >= min(count, 16) / 2


def test_half_of_eval_is_held_out_from_train_and_from_fresh_tasks():
    book = embedded_rulebook()
    unseen = [task for task in tasks("eval") if task.unseen]
    training = [*tasks("train"), *load_tasks(seed=1, max_examples=256)]
    assert len(unseen) == 512
    assert len({task.rule_id for task in unseen if not task.composed}) >= 8
    assert not {task.rule_id for task in unseen} & {task.rule_id for task in training}
    assert not {task.family for task in tasks("eval")} & {task.family for task in training}
    wordings = {True: set(), False: set()}
    for file in book.files.values():
        wordings[file.held_out].update(text for _, text, _ in file.wordings())
    for held, frames in ((True, book.frames.held_out), (False, book.frames.seen)):
        wordings[held].update(text for key, texts in frames if key not in ("styles", "namesake") for text in texts)
    assert wordings[True] & wordings[False] == {"{}."}


def test_the_prompt_does_not_depend_on_the_label():
    for task in tasks()[:64]:
        blank = task.model_copy(
            update=dict.fromkeys(["id", "turning", "conclusion", "needed_facts", "open_facts", "world", "logic"])
        )
        assert messages(blank) == messages(task)
