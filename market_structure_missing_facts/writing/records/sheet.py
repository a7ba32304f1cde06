"""What a family's two files share: the names, the dates, and how each cell appears."""

from dataclasses import dataclass
from datetime import date, timedelta
from itertools import chain, count
from random import Random
from typing import NamedTuple

from market_structure_missing_facts.model.task import Measure, Party, Withheld
from market_structure_missing_facts.rulebook.frames import Frames
from market_structure_missing_facts.rulebook.records.expansion import Cell
from market_structure_missing_facts.rulebook.records.schema import RecordsFile, Window
from market_structure_missing_facts.writing.dates import spell_date

_CONSONANTS = "BCDFGHJKLMNPQRSTVWXZ"
_TRIES = 6
_SPLICE = 4
"""Once the stock of names runs low, a name is spliced from this many letters of two others."""


class Total(NamedTuple):
    fact: int
    key: str
    period: int | None
    parts: tuple[int, ...]
    exact: bool
    """Whether it covers the parts and nothing else. Otherwise it is only a ceiling on their sum."""


class Period(NamedTuple):
    name: str
    """As in "May 2026" or "Q2 2026"."""
    short: str
    code: str


@dataclass(frozen=True)
class Sheet:
    file: RecordsFile
    cells: tuple[Cell, ...]
    totals: tuple[Total, ...]
    names: dict[str, str]
    members: list[str]
    colleagues: list[str]
    today: date
    periods: dict[int, Period]
    measures: dict[str, Measure]
    gaps: dict[int, Withheld]
    wrong: dict[int, float]
    """Cells whose figure a note restates or withdraws, with how far off the table is."""

    @property
    def subject(self) -> str:
        return next(iter(self.names.values()))


class Namer:
    """Draws names whose cores all differ, for any number of members."""

    def __init__(self, frames: Frames, rng: Random) -> None:
        self._frames, self._rng = frames, rng
        self._taken: set[str] = set()
        self.parties: list[Party] = []

    def draw(self, patterns: tuple[str, ...], role: str) -> str:
        rng, frames = self._rng, self._frames
        before, _, rest = rng.choice(patterns).partition("{")
        kind, _, after = rest.partition("}")
        stock = frames.words if kind == "word" else frames.surnames
        whole = (rng.choice(stock) for _ in range(_TRIES))
        spliced = (rng.choice(stock)[:_SPLICE] + rng.choice(frames.words)[-_SPLICE:].lower() for _ in count())
        cores = (self._core(kind) or word for word in chain(whole, spliced))
        core = next(core for core in cores if core not in self._taken)
        self._taken.add(core)
        name = f"{before}{rng.choice(frames.given_names) + ' ' if kind == 'person' else ''}{core}{after}"
        self.parties.append(Party(name, core, role))
        return name

    def _core(self, kind: str) -> str:
        if kind == "number":
            return str(self._rng.randrange(10_001, 99_999, 2))
        return "".join(self._rng.choices(_CONSONANTS, k=4)) if kind == "ticker" else ""


def dated(window: Window | None, earlier: int, day: date) -> tuple[date, dict[int, Period]]:
    """The file's date and its periods. A window that takes in the file's own period is reviewed as that closes."""
    if window is None:
        return day, {}
    months = 1 if window.unit == "month" else 3
    now = (12 * day.year + day.month - 1) // months
    first = now - window.length + window.current
    periods = {at: _period((first + at) * months, window.unit) for at in range(-earlier, window.length)}
    return _start((now + 1) * months) - timedelta(1) if window.current else day, periods


def _start(month: int) -> date:
    return date(month // 12, month % 12 + 1, 1)


def _period(month: int, unit: str) -> Period:
    start = _start(month)
    if unit == "quarter":
        quarter = f"Q{start.month // 3 + 1}"
        return Period(f"{quarter} {start.year}", f"{quarter} {start.year}", f"{start.year}-{quarter}")
    name = spell_date(start).partition(" ")[2]
    return Period(name, f"{name[:3]} {start.year}", f"{start.year}-{start.month:02}")
