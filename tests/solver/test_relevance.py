"""The solver against an enumerator that shares no code with it."""

from itertools import combinations, pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from market_structure_missing_facts.model import conditions as c
from market_structure_missing_facts.model.facts import Range
from market_structure_missing_facts.solver import bounded, relevance
from market_structure_missing_facts.solver.bounded import has_dead_branch, possible_outcomes, reread_facts
from market_structure_missing_facts.solver.relevance import first_world, solve, would_settle
from tests.support import tasks

YES_OR_NO = (Range(0, 0), Range(1, 1))


def holds(node, logic, world):
    if isinstance(node, c.Test):
        return any(
            low <= world[node.fact] <= high for low, high in map(logic.domains[node.fact].__getitem__, node.bands)
        )
    if isinstance(node, c.Ref):
        return holds(logic.definitions[node.definition], logic, world) != node.negated
    if isinstance(node, c.Comparison):
        counted = (a for a in node.addends if a.when is None or holds(a.when, logic, world))
        return sum(a.weight * world[a.fact] for a in counted) >= node.at_least
    count = sum(holds(part, logic, world) for part in node.parts)
    return count >= node.need if node.need else count == 0


def outcome_in(logic, world):
    """None if the world is impossible."""
    if not any(holds(node, logic, world) for node in logic.never):
        return logic.outcomes[next((at for at, case in enumerate(logic.cases) if holds(case, logic, world)), -1)]


def enumerate_outcomes(logic, knowledge):
    ranges = [knowledge.get(fact, (min(domain).low, max(domain).high)) for fact, domain in enumerate(logic.domains)]
    worlds = product(*(range(low, high + 1) for low, high in ranges))
    return {world: outcome for world in worlds if (outcome := outcome_in(logic, world)) is not None}


def turns_on(table, facts):
    seen = {}
    return any(
        seen.setdefault(tuple(v for fact, v in enumerate(world) if fact not in facts), outcome) != outcome
        for world, outcome in table.items()
    )


@st.composite
def problems(draw, comparing=False):
    domains = []
    for _ in range(draw(st.integers(2, 5))):
        cuts = sorted(draw(st.sets(st.integers(-1, 3), min_size=3, max_size=4)))
        domains.append(tuple(draw(st.permutations([Range(a, b - 1) for a, b in pairwise(cuts)]))))
    facts = st.integers(0, len(domains) - 1)

    def node(depth, definitions):
        kind = draw(st.integers(0, 5 if depth else 1))
        if kind == 1 and definitions:
            return c.Ref(draw(st.integers(0, definitions - 1)), draw(st.booleans()))
        if kind <= 1:
            bands = range(len(domains[fact := draw(facts)]))
            return c.Test(fact, tuple(draw(st.sets(st.sampled_from(bands), min_size=1, max_size=len(bands) - 1))))
        if kind <= 3 and comparing:
            whens = [node(0, definitions) if draw(st.booleans()) else None for _ in range(draw(st.integers(1, 3)))]
            return c.Comparison(
                tuple(c.Addend(draw(facts), draw(st.integers(-3, 3)), w) for w in whens), draw(st.integers(-3, 4))
            )
        parts = tuple(node(depth - 1, definitions) for _ in range(draw(st.integers(1, 4))))
        return c.Group(draw(st.integers(0, len(parts))), parts)

    definitions = tuple(node(1, at) for at in range(draw(st.integers(0, 2))))
    cases = tuple(node(2, len(definitions)) for _ in range(draw(st.integers(1, 3))))
    outcomes = (*(draw(st.integers(1, 2)) for _ in cases), draw(st.sampled_from([0, 0, 1])))
    never = tuple(c.Group(2, (node(int(comparing), 0), node(0, 0))) for _ in range(draw(st.integers(0, 1))))
    knowledge = {}
    for fact, domain in enumerate(domains):
        if draw(st.integers(0, 2)) == 2:
            low = draw(st.integers(min(domain).low, max(domain).high))
            knowledge[fact] = Range(low, draw(st.sampled_from([low, low, max(domain).high])))
    return c.Logic(tuple(domains), cases, outcomes, definitions, never), knowledge


def check(logic, knowledge):
    table, facts = enumerate_outcomes(logic, knowledge), range(len(logic.domains))
    outcomes, needed = solve(logic, knowledge)
    assert list(outcomes) == sorted(set(table.values()))
    assert list(needed) == [fact for fact in facts if turns_on(table, {fact})]
    assert would_settle(logic, knowledge, needed) != turns_on(table, set(facts) - set(needed))
    return table


@settings(max_examples=400)
@given(problems())
def test_truth_tables_agree_with_enumeration(problem):
    logic, knowledge = problem
    table = check(logic, knowledge)
    assert set(possible_outcomes(logic, knowledge, reread_facts(logic))) == set(table.values())
    assert not table or first_world(logic, knowledge) == min(table)


@settings(max_examples=200)
@given(problems(comparing=True))
def test_z3_agrees_with_enumeration(problem):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(relevance, "MAX_TABLE", 0)
        check(*problem)


def test_z3_agrees_with_the_labels_that_truth_tables_made(monkeypatch):
    monkeypatch.setattr(relevance, "MAX_TABLE", 0)
    for task in tasks()[:64]:
        outcomes, needed = solve(task.logic, task.knowledge)
        assert needed == task.needed_facts
        assert [task.options[outcome] for outcome in outcomes] == [task.conclusion] or len(outcomes) > 1 <= len(needed)


@settings(max_examples=300)
@given(problems(comparing=True), st.sampled_from([1, 4, 1 << 16]))
def test_the_bounded_solver_rules_out_nothing_possible_and_gains_from_knowledge(problem, limit):
    logic, knowledge = problem
    reread = reread_facts(logic)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(bounded, "MAX_WORLDS", limit)
        found = set(possible_outcomes(logic, knowledge, reread))
        assert found >= set(enumerate_outcomes(logic, knowledge).values())
        for fewer in combinations(knowledge.items(), max(0, len(knowledge) - 1)):
            assert found <= set(possible_outcomes(logic, dict(fewer), reread))


@given(problems(comparing=True), st.data())
def test_the_bounded_solver_is_exact_when_all_is_known(problem, data):
    logic, _ = problem
    world = [data.draw(st.integers(min(domain).low, max(domain).high)) for domain in logic.domains]
    found = possible_outcomes(logic, {fact: Range(v, v) for fact, v in enumerate(world)}, reread_facts(logic))
    assert found == [outcome for outcome in [outcome_in(logic, world)] if outcome is not None]


def test_a_hundred_unknowns_that_are_each_read_twice():
    yes, no = ([c.Test(fact, (band,)) for fact in range(100)] for band in (1, 0))
    logic = c.Logic((YES_OR_NO,) * 100, (c.Group(100, tuple(yes)), c.Group(100, tuple(no))), (0, 1, 2))
    assert possible_outcomes(logic, {}, reread_facts(logic)) == [0, 1, 2]  # enumerating them all would never end
    assert solve(logic, {}).needed == tuple(range(100))
    assert solve(logic, {0: Range(0, 0), 1: Range(1, 1)}) == ((2,), ())


def test_a_total_bounds_an_unknown():
    own, related, total = range(3)
    over = c.Comparison((c.Addend(own), c.Addend(related)), 50_001)
    exceeds_total = c.Comparison((c.Addend(own), c.Addend(related), c.Addend(total, -1)), 1)
    logic = c.Logic(((Range(0, 10**6),),) * 3, (over,), (1, 0), never=(exceeds_total,))
    stated = {own: Range(30_000, 30_000)}
    assert solve(logic, stated | {total: Range(50_000, 50_000)}) == ((0,), ())
    assert solve(logic, stated | {total: Range(50_001, 50_001)}) == ((0, 1), (related,))


def test_a_fact_that_cancels_out_is_not_needed():
    x, not_x, a, b = c.Test(0, (1,)), c.Test(0, (0,)), c.Test(1, (1,)), c.Test(2, (1,))
    logic = c.Logic((YES_OR_NO,) * 3, (c.Group(1, (c.Group(2, (x, a)), c.Group(2, (not_x, b)))),), (0, 1))
    assert solve(logic, {1: Range(1, 1), 2: Range(1, 1)}).needed == ()
    assert solve(logic, {1: Range(1, 1), 2: Range(0, 0)}).needed == (0,)
    assert not has_dead_branch(logic)
    assert has_dead_branch(c.Logic((YES_OR_NO,) * 2, (x, c.Group(2, (x, a))), (0, 1, 2)))
    for need in (1, 2):  # always true, and never true
        assert has_dead_branch(c.Logic((YES_OR_NO,) * 2, (c.Group(need, (x, not_x)), a), (0, 1, 2)))
