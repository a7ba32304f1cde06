"""A derivation is read back from its text alone, and checked in every world that fits the file."""

import re
from dataclasses import replace
from itertools import product
from math import prod

import pytest

from market_structure_missing_facts import derivation, grade_reply, load_tasks, reference_reply
from market_structure_missing_facts.catalog.export import read_tasks
from market_structure_missing_facts.model import conditions
from market_structure_missing_facts.model.conditions import Addend, Comparison, Group, Ref
from tests.support import ROOT, tasks

STEP = re.compile(r"(\d+)\. (.*) (Holds|Fails|Unknown)\.")
COUNT = re.compile(r'(?:This|"(.*)") needs (all|any|none|at least \d+) of: ([^.]*)\.(.*)')
GAP = re.compile(r"(.*?)(?: \((\w+ .*)\))? (matters|does not matter): (.*)\.")
MOST_WORLDS = 600


@pytest.fixture(scope="module")
def sample():
    fresh = [task for level in range(5) for task in load_tasks(seed=5, level=level, max_examples=32)]
    return [*fresh, *tasks()[:128], *read_tasks(ROOT / "tests/formats/written_by_0_1_2/tasks.jsonl")]


def holds(condition, logic, world):
    if isinstance(condition, Ref):
        return holds(logic.definitions[condition.definition], logic, world) != condition.negated
    if isinstance(condition, Group):
        count = sum(holds(part, logic, world) for part in condition.parts)
        return count >= condition.need if condition.need else count == 0
    return world[condition.fact] in condition.bands


def possible_bands(task):
    known = task.knowledge
    return [
        [
            band
            for band, (low, high) in enumerate(domain)
            if fact not in known or (low <= known[fact].high and known[fact].low <= high)
        ]
        for fact, domain in enumerate(task.logic.domains)
    ]


def read_steps(task, lines, worlds):
    """Each step's truth in each world, and the outcome that it leads to, if any."""
    truth, verdicts, leads = {}, {}, {}
    for number, text, verdict in (step.groups() for step in map(STEP.fullmatch, lines) if step):
        if count := COUNT.fullmatch(text):
            outcome, quantity, listed, rest = count.groups()
            parts = dict(part.split() for part in listed.split(", "))
            assert parts == {part: verdicts[part] for part in parts}
            for word, named in re.findall(r"(Holding|Failing): ([^.]*)", rest):
                wanted = {"Holding": "holds", "Failing": "fails"}[word]
                assert set(named.split(", ")) - {"none"} == {part for part in parts if parts[part] == wanted}
            columns = [truth[part.split()[0]] for part in listed.split(", ")]
            need = {"all": len(columns), "any": 1, "none": 1}.get(quantity) or int(quantity.split()[-1])
            truth[number] = [(sum(row) >= need) != (quantity == "none") for row in zip(*columns, strict=True)]
            if outcome:
                leads[number] = outcome
        else:
            test = next(p.test for p in task.provisions if f"{p.paragraph} {task.rule[p.start : p.end]}: " in text)
            said = [task.scenario[s.start : s.end] for s in task.statements if s.fact == test.fact]
            assert any(f'"{sentence}"' in text for sentence in said) if said else text.endswith(": not stated.")
            truth[number] = [world[test.fact] in test.bands for world in worlds]
        verdicts[number] = verdict.lower()
        assert verdicts[number] == ("holds" if all(truth[number]) else "unknown" if any(truth[number]) else "fails")
    return truth, verdicts, leads


def turns_on(fact, worlds, values):
    seen = {}
    return any(
        seen.setdefault(world[:fact] + world[fact + 1 :], value) != value
        for world, value in zip(worlds, values, strict=True)
    )


def check(task):
    logic, lines = task.logic, derivation(task).splitlines()
    worlds = [w for w in product(*possible_bands(task)) if not any(holds(never, logic, w) for never in logic.never)]
    truth, verdicts, leads = read_steps(task, lines, worlds)
    default = task.options[logic.outcomes[-1]]
    outcomes = [next((leads[step] for step in leads if truth[step][at]), default) for at in range(len(worlds))]
    for world, outcome in zip(worlds, outcomes, strict=True):
        case = next((at for at, case in enumerate(logic.cases) if holds(case, logic, world)), -1)
        assert outcome == task.options[logic.outcomes[case]]
    assert lines[-1] == (f'So the outcome is "{outcomes[0]}".' if len(set(outcomes)) == 1 else "So I cannot conclude.")

    gaps = [GAP.fullmatch(line) for line in lines[len(task.out_of_scope) + len(truth) : -1]]
    for (fact, _), gap in zip(task.open_facts, gaps, strict=True):
        assert gap[0].startswith(task.paragraph_of(fact))
        assert (gap[3] == "matters") == turns_on(fact, worlds, outcomes)
        for step in re.findall(r"could decide step (\d+)", gap[4]):
            assert step in leads
            assert turns_on(fact, worlds, truth[step])
        for step, verdict in re.findall(r"step (\d+) (\w+) either way", gap[4]):
            assert verdicts[step] == verdict != "unknown"


def test_every_step_gap_and_result_is_true(sample):
    checked = [task for task in sample if task.level < 5 and prod(map(len, possible_bands(task))) <= MOST_WORLDS]
    for task in checked:
        check(task)
    assert {task.level for task in checked} == {0, 1, 2, 3, 4}
    text = "\n".join(map(derivation, checked))
    for kind in ("needs at least 2", "needs none", "whatever the unknowns are", "§ ", "two sources conflict"):
        assert kind in text


def test_a_paragraph_that_the_date_rules_out_is_set_aside(sample):
    scoped = [task for task in sample if task.out_of_scope]
    assert scoped
    for task in scoped:
        (paragraph,) = task.out_of_scope
        assert derivation(task).startswith(f"{paragraph} does not apply")
        assert not any(provision.paragraph.startswith(paragraph) for provision in task.provisions)
        assert re.search(rf"(?im)^{re.escape(paragraph[-3:])} .*for a file dated", task.rule)


def test_the_derivation_then_the_answer_earns_exactly_1(sample):
    for task in sample:
        working, answer = derivation(task), reference_reply(task)
        for reply in (f"{working}\n\n{answer}", f"<think>\n{working}\n</think>\n\n{answer}"):
            assert grade_reply(task, reply).reward == 1


def test_a_comparison_is_given_its_figures_and_the_right_verdict():
    """Counting the facts that hold is the same rule, as a sum."""
    for task in load_tasks(seed=5, level=0, max_examples=32):
        (case,) = task.logic.cases
        assert all(test == conditions.Test(test.fact, (1,)) for test in case.parts)
        summed = Comparison(tuple(Addend(test.fact) for test in case.parts), case.need)
        lines = derivation(task.model_copy(update={"logic": replace(task.logic, cases=(summed,))})).splitlines()
        verdict = derivation(task).splitlines()[len(case.parts)].split()[-1]
        assert [line.split()[-1] for line in lines[:2]] == [verdict, verdict]
        assert all(task.scenario[statement.start : statement.end] in lines[0] for statement in task.statements)
        assert [" matters: " in line for line in lines[2:-1]] == [f in task.needed_facts for f, _ in task.open_facts]
