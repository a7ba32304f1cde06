"""Fictional names for one family. No name is used twice, so a decoy's names never point at the matter itself."""

import re
from random import Random
from typing import NamedTuple

from market_structure_missing_facts.model.task import Party
from market_structure_missing_facts.rulebook.frames import Frames
from market_structure_missing_facts.rulebook.schema import RuleFile

_CONSONANTS = "BCDFGHJKLMNPQRSTVWXZ"
_COMPANY = re.compile(r"\{word\} [A-Z]")


class Namesake(NamedTuple):
    """Another company, whose name begins like that of the party with this key."""

    key: str
    name: str


class Cast:
    def __init__(self, file: RuleFile, frames: Frames, rng: Random) -> None:
        self._file, self._frames, self._rng = file, frames, rng
        self._taken: set[str] = set()
        self.parties: list[Party] = []
        self.matter = self._draw_all(inside=True)
        self.unrelated = self._draw_all(inside=False)
        self.author, self.reader, *self.colleagues = (self._draw("{person}", "") for _ in range(4))
        self.namesake = self._draw_namesake()

    def _draw_all(self, inside: bool) -> dict[str, str]:
        return {
            key: self._draw(self._rng.choice(patterns), key.replace("_", " ") if inside else "")
            for key, patterns in self._file.names.items()
        }

    def _draw_namesake(self) -> Namesake | None:
        companies = [key for key, patterns in self._file.names.items() if all(map(_COMPANY.match, patterns))]
        if not companies:
            return None
        key = self._rng.choice(companies)
        core, _, suffix = self.matter[key].partition(" ")
        name = f"{core} {self._rng.choice([other for other in self._frames.namesakes if other not in suffix])}"
        self.parties.append(Party(name, core, ""))
        return Namesake(key, name)

    def _draw(self, pattern: str, role: str) -> str:
        rng, frames = self._rng, self._frames
        before, _, rest = pattern.partition("{")
        kind, _, after = rest.partition("}")
        while True:
            if kind == "number":
                core = str(rng.randrange(1001, 9999, 2) + 10000 * rng.randint(1, 9))
            elif kind == "ticker":
                core = "".join(rng.choices(_CONSONANTS, k=4))
            else:
                core = rng.choice(frames.words if kind == "word" else frames.surnames)
            if core not in self._taken:
                break
        self._taken.add(core)
        name = f"{before}{rng.choice(frames.given_names) + ' ' if kind == 'person' else ''}{core}{after}"
        self.parties.append(Party(name, core, role))
        return name
