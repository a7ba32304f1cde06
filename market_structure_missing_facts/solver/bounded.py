"""Which outcomes may be possible, at a cost that is linear in the rule. Grading uses no other solving.

It never rules out a possible outcome. It is exact for a rule that has no comparison, while the unknown facts that are
read twice combine in at most `MAX_WORLDS` ways. More knowledge never gives more outcomes.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from market_structure_missing_facts.model.conditions import Group, Logic, Ref, conditions_in, facts_in
from market_structure_missing_facts.model.facts import Knowledge, bands_in
from market_structure_missing_facts.solver.truth_table import Truth, Worlds

MAX_WORLDS = 1 << 16


def reread_facts(logic: Logic) -> list[int]:
    """The facts that are read twice or by a constraint. Any other can be taken at its best or worst where it stands."""
    definitions = logic.definitions
    read = conditions_in(*logic.cases, definitions=definitions)
    uses = Counter(condition.definition for condition in read if isinstance(condition, Ref))
    reused = [definitions[definition] for definition, count in uses.items() if count > 1]
    twice = [fact for fact, count in Counter(facts_in(*logic.cases, definitions=definitions)).items() if count > 1]
    return sorted({*twice, *facts_in(*reused, *logic.never, definitions=definitions)})


def possible_outcomes(logic: Logic, knowledge: Knowledge, reread: Sequence[int]) -> list[int]:
    truth, _ = _truth(logic, knowledge, reread)
    return [outcome for outcome, reaching in enumerate(truth.by_outcome()) if reaching]


def has_dead_branch(logic: Logic) -> bool:
    """Whether some group of conditions can never hold or never fail, or some case can never be the one to apply."""
    by_case = replace(logic, outcomes=tuple(range(len(logic.outcomes))))
    truth, all_worlds = _truth(by_case, {}, reread_facts(logic))
    if not all(truth.by_outcome()):
        return True
    groups = [part for part in conditions_in(*logic.cases, *logic.definitions) if isinstance(part, Group)]
    return any(not truth.holds(group, at_best=True) or truth.holds(group) == all_worlds for group in groups)


def _truth(logic: Logic, knowledge: Knowledge, reread: Sequence[int]) -> tuple[Truth, int]:
    enumerated, count = {}, 1
    for fact in reread:
        bands = bands_in(logic.domains[fact], knowledge.get(fact))
        count *= len(bands)
        if count > MAX_WORLDS:
            break
        if len(bands) > 1:
            enumerated[fact] = bands
    worlds = Worlds(enumerated)
    return Truth(logic, knowledge, worlds.columns, worlds.all), worlds.all
