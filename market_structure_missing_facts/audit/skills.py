"""Policies that do apply the rule, but imperfectly. They show that reward rises with skill."""

from market_structure_missing_facts.audit.exploits import Policy
from market_structure_missing_facts.audit.view import View
from market_structure_missing_facts.solver.relevance import solve

MISREAD_RATES = (0.0, 0.05, 0.15, 0.30)


def misreading(rate: float) -> Policy:
    def policy(view: View) -> str:
        rng, sizes = view.random(), view.task.logic.sizes
        read = {}
        for fact, cell in view.known.items():  # the same draws at every rate, so that errors only accumulate
            luck, shift = rng.random(), rng.randrange(1, sizes[fact])
            read[fact] = (cell + shift) % sizes[fact] if luck < rate else cell
        solution = solve(view.task.logic, read)
        decided = len(solution.outcomes) == 1
        return view.reply(solution.needed, view.task.options[min(solution.outcomes)] if decided else None)

    return policy


def _never_asks(view: View) -> str:
    return view.reply(conclude=view.task.options[min(solve(view.task.logic, view.known).outcomes)])


def _asks_too_much(view: View) -> str:
    return view.reply(view.open) if solve(view.task.logic, view.known).needed else _never_asks(view)


HALF_SKILLS: dict[str, Policy] = {
    "apply the rule, but always conclude": _never_asks,
    "apply the rule, but ask for every open fact when undecided": _asks_too_much,
}
