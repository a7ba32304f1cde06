"""Fictional names for one family. No name is used twice, so a decoy's names never point at the matter itself."""

from random import Random

from market_structure_missing_facts.model.task import Name
from market_structure_missing_facts.rulebook.schema import Frames, RuleFile

_CONSONANTS = "BCDFGHJKLMNPQRSTVWXZ"


class Cast:
    def __init__(self, file: RuleFile, frames: Frames, rng: Random) -> None:
        self._file, self._frames, self._rng = file, frames, rng
        self._taken: set[str] = set()
        self.names: list[Name] = []
        self.matter = self._draw_all(inside=True)
        self.unrelated = self._draw_all(inside=False)
        self.colleagues = [self._draw("{person}", "") for _ in range(4)]

    def _draw_all(self, inside: bool) -> dict[str, str]:
        return {
            role: self._draw(self._rng.choice(patterns), role.replace("_", " ") if inside else "")
            for role, patterns in self._file.names.items()
        }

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
        text = f"{before}{rng.choice(frames.given_names) + ' ' if kind == 'person' else ''}{core}{after}"
        self.names.append(Name(text, core, role))
        return text
