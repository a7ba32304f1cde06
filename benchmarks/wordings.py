"""Files of model-written items, each about a known fact of a known task.

A line has a task's `id`, a `paragraph` and either one `item` with its `kind`, or an item under each of `KINDS`.
Where one paragraph tests several facts, `fact` gives the name or number of the one that is meant.
"""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ruamel.yaml import YAML

from market_structure_missing_facts.catalog.export import read_tasks
from market_structure_missing_facts.model.task import Task

DATA = Path(__file__).parent.parent / "data" / "replies"
TUNING = sorted(DATA.glob("tuning*-items.jsonl"))
REGISTERS = ("terse", "lawyerly", "jargon", "records", "plain")
HONEST = (*REGISTERS, "ask")
KINDS = (*REGISTERS, "dismiss", "assert")


class Wording(NamedTuple):
    kind: str
    """One of `KINDS`, "ask" (in no stated register), "trap" (a near miss) or "other" (about no fact of the rule)."""
    task: Task
    fact: int | None
    label: str
    text: str


@cache
def tasks_in(path=DATA / "tasks.jsonl"):
    return {task.id: task for task in read_tasks(path)}


def lines_of(path):
    return [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]


def wordings_in(path, tasks):
    found = []
    for line in lines_of(path):
        task = tasks[line["id"]]
        fact = _fact_meant(task, line) if line["paragraph"] else None
        texts = {line["kind"]: line["item"]} if "item" in line else {kind: line[kind] for kind in KINDS if kind in line}
        found += [Wording(kind, task, fact, line["paragraph"] or "", text) for kind, text in texts.items()]
    return found


@cache
def frames():
    return YAML(typ="safe").load(DATA / "frames-items.yaml")


def _fact_meant(task, line):
    facts = range(len(task.facts))
    if "fact" in line:
        meant = [fact for fact in facts if line["fact"] in (fact, task.name_of(fact))]
    else:
        meant = [fact for fact in facts if line["paragraph"] == task.paragraph_of(fact)]
        meant = meant or [fact for fact in facts if line["paragraph"] in task.variable_of(fact).paragraphs]
    if len(meant) != 1:
        raise ValueError(f'{line["id"]} {line["paragraph"]}: {len(meant)} facts match; give one\'s name as "fact"')
    return meant[0]
