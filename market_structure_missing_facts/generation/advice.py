"""What is weak in a valid rule file: parts that its tasks never test, and facts that are hard to recognise."""

from collections.abc import Iterator
from itertools import cycle, islice
from random import Random

from market_structure_missing_facts.generation.families import WRITTEN_LANES, FamilySearch
from market_structure_missing_facts.rulebook.binding import bind
from market_structure_missing_facts.rulebook.schema import Rulebook

_DRAWS = 500


def advice(book: Rulebook, name: str) -> Iterator[str]:
    file = book.files[name]
    if bare := [key for key, fact in file.facts.items() if len(fact.aliases) < 2]:
        yield f"add aliases to {', '.join(bare)}, or a right answer in other words will earn nothing"
    if not file.rule:
        return
    bound, rng = bind(file, file.rule), Random(0)
    search = FamilySearch(bound.rule.logic, WRITTEN_LANES)
    siblings = [s for hidden in islice(cycle(book.hidden_sets[name]), _DRAWS) for s in search.find(hidden, rng) or ()]
    needed, reached = {fact for s in siblings for fact in s.needed}, {s.outcome for s in siblings}
    fix = "A fact is tested best as one of a pair, in an `any` beside other pairs"
    if facts := [key for number, key in enumerate(bound.ids) if number not in needed]:
        yield f"no sampled task needs {', '.join(facts)}. {fix}"
    if outcomes := [f'"{text}"' for number, text in enumerate(bound.rule.outcomes) if number not in reached]:
        yield f"no sampled task concludes {' or '.join(outcomes)}. More routes to an outcome make it likelier"
