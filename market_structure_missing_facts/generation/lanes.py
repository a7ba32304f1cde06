"""Many random files that hide the same facts, solved side by side. A set of files is a bitmask, one lane for each."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_
from random import Random

from market_structure_missing_facts.generation.siblings import Label
from market_structure_missing_facts.model.conditions import Logic, Test
from market_structure_missing_facts.model.facts import Domain
from market_structure_missing_facts.solver.truth_table import Column, Truth, Worlds, repeated, set_twice


class Lanes:
    def __init__(self, domains: Sequence[Domain], hidden: Sequence[int], count: int, rng: Random) -> None:
        self.all = (1 << count) - 1
        self._worlds = worlds = Worlds({fact: range(len(domains[fact])) for fact in sorted(hidden)}, count)
        self._stated = {fact: self._draw(len(domain), rng) for fact, domain in enumerate(domains) if fact not in hidden}
        self._columns = worlds.columns | {
            fact: {band: repeated(files, count, count * worlds.count) for band, files in column.items()}
            for fact, column in self._stated.items()
        }

    def by_label(self, logic: Logic) -> dict[Label, int]:
        """The files that have each label under this rule."""
        worlds = self._worlds
        by_outcome = Truth(logic, {}, self._columns, worlds.all).by_outcome()
        reaching = [worlds.lanes_of(reached) for reached in by_outcome]
        undecided = set_twice(reaching)
        by_needed: dict[tuple[int, ...], int] = {(): undecided}
        for fact in worlds.columns:
            needing = worlds.lanes_of(worlds.turning_on([fact], by_outcome))
            by_needed = {
                facts: files
                for needed, alike in by_needed.items()
                for facts, files in ((needed, alike & ~needing), ((*needed, fact), alike & needing))
                if files
            }
        decided = {Label(outcome): files & ~undecided for outcome, files in enumerate(reaching) if files & ~undecided}
        return decided | {Label(None, needed): files for needed, files in by_needed.items()}

    def seeming_undecided(self, logic: Logic) -> int:
        """The files that look undecided if each mention of a hidden fact is taken as a separate unknown."""
        return set_twice(Truth(logic, {}, self._stated, self.all).by_outcome())

    def by_count(self, tests: Iterable[Test]) -> list[int]:
        """The files that state none of the tests to hold, then exactly one, and so on."""
        counts = [self.all]
        for test in tests:
            if column := self._stated.get(test.fact):
                holds = reduce(or_, [column[band] for band in test.bands])
                counts = [same & ~holds | less & holds for same, less in zip([*counts, 0], [0, *counts], strict=True)]
        return counts

    def stated_bands(self, files: int) -> dict[int, int]:
        """Of one of the files. They are random, so the first is as good as any."""
        lane = files & -files
        return {fact: band for fact, column in self._stated.items() for band, some in column.items() if some & lane}

    def _draw(self, bands: int, rng: Random) -> Column:
        shares = [self.all]
        while len(shares) < bands:
            share, coins = shares.pop(0), rng.getrandbits(self.all.bit_length())
            shares += [share & coins, share & ~coins]
        return dict(enumerate(shares))
