"""Policies that do apply the rule, but imperfectly. They show that reward rises with skill."""

from market_structure_missing_facts.audit.view import Policy, View
from market_structure_missing_facts.model.conditions import Logic
from market_structure_missing_facts.model.facts import Knowledge, Range, bands_in
from market_structure_missing_facts.solver.relevance import outcomes_of, solve

MISREAD_RATES = (0.0, 0.05, 0.15, 0.30)


def solved_reply(view: View, logic: Logic, knowledge: Knowledge) -> str:
    outcomes, needed = solve(logic, knowledge)
    return view.reply(needed, view.task.options[outcomes[0]] if len(outcomes) == 1 else None)


def misreading(rate: float) -> Policy:
    def policy(view: View) -> str:
        rng, read = view.random(), view.task.knowledge
        for fact, values in view.settled.items():  # the same draws at every rate, so that errors only accumulate
            domain = view.task.logic.domains[fact]
            luck, shift = rng.random(), rng.randrange(1, max(2, len(domain)))
            if luck < rate and len(domain) == 1:  # a table's figure, which has no bands
                read[fact] = Range(values.low // 2, values.high // 2)
            elif luck < rate:
                read[fact] = domain[(bands_in(domain, values)[0] + shift) % len(domain)]
        return solved_reply(view, view.task.logic, read)

    return policy


def _never_asks(view: View) -> str:
    return view.reply(conclude=view.task.options[outcomes_of(view.task.logic, view.task.knowledge)[0]])


def _asks_too_much(view: View) -> str:
    return view.reply(view.open) if solve(view.task.logic, view.task.knowledge).needed else _never_asks(view)


HALF_SKILLS: dict[str, Policy] = {
    "apply the rule, but always conclude": _never_asks,
    "apply the rule, but ask for every open fact": _asks_too_much,
}
