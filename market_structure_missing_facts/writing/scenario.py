"""A family's scenarios as sentences. Siblings share the order, frames, decoys and filler; only stated values differ."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from market_structure_missing_facts.generation.families import Sibling
from market_structure_missing_facts.generation.levels import Level
from market_structure_missing_facts.model.task import Withheld
from market_structure_missing_facts.rulebook.rule import Quantity, Variable
from market_structure_missing_facts.rulebook.schema import FrameSet
from market_structure_missing_facts.writing.casting import Cast
from market_structure_missing_facts.writing.outline import sentence_case
from market_structure_missing_facts.writing.values import (
    Clause,
    derived_clause,
    exact_clause,
    pick_number,
    plain_clause,
    range_clause,
)

FILLER_SHARE = 0.45
"""Filler per sentence that bears on the rule. It is what makes copying the whole scenario a poor answer."""


class Sentence(NamedTuple):
    text: str
    value_start: int
    value_end: int
    whole: bool
    fact: int | None
    cell: int | None

    @property
    def value(self) -> str:
        return self.text[self.value_start : self.value_end]


class Narrator:
    """Collects the lines of one family. A line is one sentence for each sibling."""

    def __init__(self, siblings: list[Sibling], cast: Cast, frames: FrameSet, level: Level, rng: Random) -> None:
        self._siblings, self._cast, self._frames, self._level, self._rng = siblings, cast, frames, level, rng
        self._lines: list[tuple[float, Sequence[Sentence]]] = []
        self._entry = rng.randint(2, 30)
        self._linked: dict[tuple[int, int], list[int]] = {}
        self.withheld: list[tuple[int, Withheld]] = []

    def tell(self, fact: int, variable: Variable) -> None:
        """Add all that is said about one fact. Each decoy appears beside settled facts as well as open ones."""
        rng, level = self._rng, self._level
        kinds: list[Withheld] = ["other_entity", "unconfirmed"]
        kinds += ["other_period"] if variable.fact.varies else []
        kinds += ["withdrawn"] if level.indirect else []
        if fact not in self._siblings[0].known:
            kinds += ["silence", "silence"]
            kinds += ["range", "range"] if isinstance(variable, Quantity) and not variable.link else []
            kind = "silence" if level.plain else rng.choice(kinds)
            lines = self._decoy(kind, fact, variable)
            self.withheld.append((fact, kind if lines else "silence"))
        elif level.indirect and rng.random() < 0.15:
            lines = self._correction(fact, variable)
        else:
            settled = self._settle(self._frame(self._frames.stated), fact, variable)
            lines = self._decoy(rng.choice(kinds), fact, variable) if not level.plain and rng.random() < 0.3 else []
            if lines and any(sentence.value[1:] in lines[0][0].text for sentence in settled):
                lines = []  # a quote of the value would match in two places
            lines.append(settled)
        self._lines += zip(sorted([rng.random() for _ in lines]), lines, strict=True)

    def pad(self, spare: list[Variable], background: Sequence[str]) -> None:
        """Add filler: the topic's unused facts, the file's background, then office routine."""
        rng, names = self._rng, self._cast.matter
        count = max(3, round(FILLER_SHARE * len(self._lines)))
        clauses = [
            plain_clause(variable, rng.randrange(2), names, self._level, rng)
            for variable in rng.sample(spare, min(len(spare), count // 2))
        ]
        on_topic = rng.sample(background, min(len(background), (count - len(clauses) + 1) // 2))
        clauses += [Clause(text.format_map(names)) for text in on_topic]
        routine = rng.sample(self._frames.filler, min(len(self._frames.filler), count - len(clauses)))
        lines = [self._shared(self._frame(self._frames.stated), clause, None) for clause in clauses]
        lines += [self._shared(("", "."), Clause(text.replace("{who}", self._who())), None) for text in routine]
        self._lines += [(rng.random(), line) for line in lines]

    def scenarios(self) -> list[tuple[Sentence, ...]]:
        return list(zip(*[line for _, line in sorted(self._lines, key=lambda line: line[0])], strict=True))

    def _decoy(self, kind: Withheld, fact: int, variable: Variable) -> list[Sequence[Sentence]]:
        rng, frames, names = self._rng, self._frames, self._cast.matter
        if kind == "silence":
            return []
        if kind == "unconfirmed":
            return [self._shared(self._frame(frames.unconfirmed), Clause(variable.fact.name), fact)]
        if kind == "range" and isinstance(variable, Quantity):
            cells = sorted(range(len(variable.cells)), key=variable.cells.__getitem__)
            straddle = range_clause(variable, cells, names, self._level, rng)
            return [self._shared(self._frame(frames.stated), straddle, fact)] if straddle else []
        about = self._cast.unrelated if kind == "other_entity" else names
        clause = plain_clause(variable, rng.randrange(len(variable.cells)), about, self._level, rng)
        if kind != "withdrawn":
            return [self._shared(self._frame(getattr(frames, kind)), clause, fact)]
        self._entry += rng.randint(1, 9)
        withdrawal = Clause(rng.choice(frames.withdrawal).replace("{entry}", str(self._entry)))
        return [
            self._shared(self._frame(frames.superseded), clause, fact),
            self._shared(("", "."), withdrawal._replace(text=withdrawal.text.replace("{who}", self._who())), fact),
        ]

    def _correction(self, fact: int, variable: Variable) -> list[Sequence[Sentence]]:
        rng = self._rng
        self._entry += rng.randint(1, 9)
        frame, size = self._frame(self._frames.superseded), len(variable.cells)
        cells = [sibling.known[fact] for sibling in self._siblings]
        wrong = {
            cell: plain_clause(variable, (cell + rng.randrange(1, size)) % size, self._cast.matter, self._level, rng)
            for cell in dict.fromkeys(cells)
        }
        first = [_sentence(frame, wrong[cell], fact, None) for cell in cells]
        return [first, self._settle(self._frame(self._frames.correction), fact, variable)]

    def _settle(self, frame: tuple[str, str], fact: int, variable: Variable) -> list[Sentence]:
        cells = [sibling.known[fact] for sibling in self._siblings]
        form = self._rng.random()
        said = {cell: _sentence(frame, self._value(variable, cell, form), fact, cell) for cell in dict.fromkeys(cells)}
        return [said[cell] for cell in cells]

    def _value(self, variable: Variable, cell: int, form: float) -> Clause:
        rng, level, names = self._rng, self._level, self._cast.matter
        if not isinstance(variable, Quantity):
            return plain_clause(variable, cell, names, level, rng)
        if variable.link:
            # Linked numbers in the same cell take their values from one rising list, so they keep their order.
            group, rank = variable.link
            if (group, cell) not in self._linked:
                self._linked[group, cell] = sorted(pick_number(variable, cell, level, rng) for _ in range(3))
            value = self._linked[group, cell][min(rank, 2)]
        elif form < 0.25 and not level.plain and (clause := range_clause(variable, [cell], names, level, rng)):
            return clause
        else:
            value = pick_number(variable, cell, level, rng)
        derived = derived_clause(variable.fact, value, names, rng) if level.indirect and form > 0.35 else None
        return derived or exact_clause(variable.fact, value, names, rng)

    def _who(self) -> str:
        return self._rng.choice(self._cast.colleagues[2:])

    def _frame(self, frames: Sequence[str]) -> tuple[str, str]:
        frame = self._rng.choice(frames)
        if frame != "{}.":
            frame = frame.replace("{who}", self._who()).replace("{entry}", str(self._entry))
        before, _, after = frame.partition("{}")
        return before, after

    def _shared(self, frame: tuple[str, str], clause: Clause, fact: int | None) -> list[Sentence]:
        return [_sentence(frame, clause, fact, None)] * len(self._siblings)


def _sentence(frame: tuple[str, str], clause: Clause, fact: int | None, cell: int | None) -> Sentence:
    before, after = frame
    start, end = clause.figures or (0, len(clause.text))
    text = sentence_case(before + clause.text + after)
    return Sentence(text, len(before) + start, len(before) + end, clause.figures is not None, fact, cell)
