"""The solver against an enumerator that shares no code with it."""

from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from market_structure_missing_facts.solver import logic as nodes
from market_structure_missing_facts.solver.relevance import entangled_facts, has_dead_branch, possible_outcomes, solve


def holds(node, logic, world):
    if isinstance(node, nodes.Test):
        return bool(node.cells >> world[node.fact] & 1)
    if isinstance(node, nodes.Ref):
        return holds(logic.definitions[node.definition], logic, world) != node.negated
    count = sum(holds(part, logic, world) for part in node.parts)
    return count >= node.need if node.need else count == 0


def enumerate_outcomes(logic, known):
    domains = [[known[fact]] if fact in known else range(size) for fact, size in enumerate(logic.sizes)]
    return {
        world: logic.outcomes[next((at for at, case in enumerate(logic.cases) if holds(case, logic, world)), -1)]
        for world in product(*domains)
        if not any(holds(node, logic, world) for node in logic.never)
    }


@st.composite
def problems(draw):
    sizes = draw(st.lists(st.integers(2, 4), min_size=2, max_size=6))

    def node(depth, definitions):
        kind = draw(st.integers(0, 5 if depth else 1))
        if kind == 1 and definitions:
            return nodes.Ref(draw(st.integers(0, definitions - 1)), draw(st.booleans()))
        if kind <= 1:
            fact = draw(st.integers(0, len(sizes) - 1))
            return nodes.Test(fact, draw(st.integers(1, 2 ** sizes[fact] - 2)))
        parts = tuple(node(depth - 1, definitions) for _ in range(draw(st.integers(1, 4))))
        return nodes.Group(draw(st.integers(0, len(parts))), parts)

    definitions = tuple(node(1, at) for at in range(draw(st.integers(0, 2))))
    cases = tuple(node(2, len(definitions)) for _ in range(draw(st.integers(1, 3))))
    outcomes = (*(draw(st.integers(1, 2)) for _ in cases), draw(st.sampled_from([0, 0, 1])))
    never = tuple(nodes.Group(2, (node(0, 0), node(0, 0))) for _ in range(draw(st.integers(0, 1))))
    known = {fact: draw(st.integers(0, size - 1)) for fact, size in enumerate(sizes) if draw(st.integers(0, 2)) == 2}
    return nodes.Logic(tuple(sizes), cases, outcomes, definitions, never), known


@settings(max_examples=600)
@given(problems())
def test_solver_agrees_with_naive_enumeration(problem):
    logic, known = problem
    table = enumerate_outcomes(logic, known)
    needed = {
        fact
        for world, outcome in table.items()
        for fact, size in enumerate(logic.sizes)
        for cell in range(size)
        if table.get((*world[:fact], cell, *world[fact + 1 :]), outcome) != outcome
    }
    solution = solve(logic, known)
    assert solution.outcomes == set(table.values())
    assert set(solution.needed) == needed
    assert set(possible_outcomes(logic, known, entangled_facts(logic))) == set(table.values())
    for fact, witness in solution.needed.items():
        worlds = [known | witness.others | {fact: cell} for cell in witness.cells]
        found = tuple(table[tuple(world[at] for at in range(len(logic.sizes)))] for world in worlds)
        assert found == witness.outcomes
        assert found[0] != found[1]


def test_a_fact_that_cancels_out_is_not_needed():
    x, not_x, a, b = nodes.Test(0, 2), nodes.Test(0, 1), nodes.Test(1, 2), nodes.Test(2, 2)
    logic = nodes.Logic((2, 2, 2), (nodes.Group(1, (nodes.Group(2, (x, a)), nodes.Group(2, (not_x, b)))),), (0, 1))
    assert solve(logic, {1: 1, 2: 1}).needed == {}
    assert list(solve(logic, {1: 1, 2: 0}).needed) == [0]
    assert not has_dead_branch(logic)
    assert has_dead_branch(nodes.Logic((2, 2), (nodes.Group(1, (nodes.Group(2, (x, not_x)), a)),), (0, 1)))
