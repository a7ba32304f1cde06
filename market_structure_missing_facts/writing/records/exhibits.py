"""A file's tables, as firms keep them: a grid by period, a long extract, or a register with a column for each fact."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from random import Random

from market_structure_missing_facts.model.facts import World
from market_structure_missing_facts.rulebook.records.expansion import Cell
from market_structure_missing_facts.writing.records.page import Entry, Page
from market_structure_missing_facts.writing.records.saying import figure
from market_structure_missing_facts.writing.records.sheet import Sheet
from market_structure_missing_facts.writing.rule_text import sentence_case

_SCALES = {10**6: "millions", 10**3: "thousands"}
_MOST_IN_EXTRACT = 8
"""Periods. A longer table would take too many lines."""
_EXTRACT_CHANCE = 0.35
_FLAGS = ("awaited", "pending", "tbc")


class Exhibits:
    def __init__(self, sheet: Sheet, world: World, page: Page, rng: Random) -> None:
        self._sheet, self._world, self._page, self._rng = sheet, world, page, rng
        self._facts = {cell: fact for fact, cell in enumerate(sheet.cells)}
        self._noun = sentence_case(sheet.file.members.one) if sheet.file.members else ""
        self._flag = rng.choice(_FLAGS)
        self.numbers: dict[str, int] = {}
        """The exhibit in which each tabled fact stands."""

    def write(self) -> None:
        file = self._sheet.file
        if standing := [key for key in file.facts if file.by_member(key) and not file.by_period(key)]:
            self._register(standing)
        for key in filter(file.by_period, file.facts):
            self._series(key)

    def _register(self, keys: list[str]) -> None:
        sheet, rng = self._sheet, self._rng
        separator = rng.choice([" | ", " | ", ","]) if sum(key in sheet.file.amounts for key in keys) < 2 else " | "
        columns = {key: self._column(key, separator, may_mix=True) for key in keys}
        self._start(keys, f"{self._noun} register of {sheet.subject}")
        self._head([self._noun, *(heading for heading, _ in columns.values())], separator)
        for member in self._members():
            cells = [self._entry(self._facts[Cell(key, member, None)], show) for key, (_, show) in columns.items()]
            if any(cell.text for cell in cells):
                self._page.row([Entry(sheet.members[member]), *cells], separator)
        ceilings = {total.key: total.fact for total in sheet.totals if not total.exact and total.key in keys}
        if ceilings:
            totals = [self._entry(ceilings[key], columns[key][1]) if key in ceilings else Entry("") for key in keys]
            self._page.row([Entry(f"Control total for {sheet.subject}"), *totals], separator)

    def _series(self, key: str) -> None:
        sheet, page, periods = self._sheet, self._page, self._sheet.periods
        is_short = len(periods) <= _MOST_IN_EXTRACT and len(self.numbers) < len(sheet.file.facts) / 2
        separator = "," if self._rng.random() < _EXTRACT_CHANCE and is_short else " | "
        heading, show = self._column(key, separator, may_mix=False)
        owners: Sequence[int | None] = self._members() if sheet.file.by_member(key) else [None]
        rows = {
            sheet.subject if owner is None else sheet.members[owner]: [
                self._facts[Cell(key, owner, at)] for at in periods
            ]
            for owner in owners
        }
        if ceilings := [total.fact for total in sheet.totals if total.key == key and not total.exact]:
            rows[f"Control total for {sheet.subject}"] = ceilings
        table = {name: [self._entry(fact, show) for fact in facts] for name, facts in rows.items()}
        noun = self._noun if sheet.file.by_member(key) else "Prepared for"
        self._start([key], heading + ", CSV extract" * (separator == ","))
        if separator == ",":
            self._head(["period", noun.lower(), "value"], separator)
            for at, period in enumerate(periods.values()):
                for name, cells in table.items():
                    if cells[at].text:
                        page.row([Entry(period.code), Entry(name), cells[at]], separator)
        else:
            coded = self._rng.random() < 0.3
            self._head([noun, *(period.code if coded else period.short for period in periods.values())], separator)
            for name, cells in table.items():
                if any(cell.text for cell in cells):
                    page.row([Entry(name), *cells], separator)

    def _column(self, key: str, separator: str, may_mix: bool) -> tuple[str, Callable[[int, int], str]]:
        """Its heading, and how it shows a fact's value."""
        column, measure, rng = self._sheet.file.facts[key], self._sheet.measures[key], self._rng
        heading = sentence_case(column.heading or column.name.removeprefix("the "))
        if not measure.unit:
            return heading, lambda _, value: figure(measure, value)
        if may_mix and separator != "," and rng.random() < 0.5:
            return heading, lambda fact, value: figure(measure, value, style=fact % 3)
        step = Decimal(measure.step)
        scale = rng.choice([scale for scale in _SCALES if step >= scale / 10] or [1])
        unit = measure.unit.replace("{}", "").replace("(s)", "s").strip()
        units = ", ".join(filter(None, [unit, _SCALES.get(scale)]))
        form = "f" if separator == "," else ",f"
        return heading + f" ({units})" * bool(units), lambda _, value: f"{(value * step / scale).normalize():{form}}"

    def _entry(self, fact: int, show: Callable[[int, int], str]) -> Entry:
        sheet, value = self._sheet, self._world[fact]
        if fact in sheet.wrong:
            wrong = round(value * sheet.wrong[fact])
            return Entry(show(fact, wrong + (wrong == value)), fact)
        if fact in sheet.gaps:
            return Entry(self._flag * (sheet.gaps[fact] == "unconfirmed"), fact)
        return Entry(show(fact, value), fact, value)

    def _members(self) -> list[int]:
        """Exhibits come from different systems, so each has its own order."""
        members = range(len(self._sheet.members))
        return self._rng.sample(members, len(members))

    def _start(self, keys: list[str], title: str) -> None:
        number = len(set(self.numbers.values())) + 1
        self.numbers |= dict.fromkeys(keys, number)
        self._page.write(f"\n\nExhibit {number}. {title}")

    def _head(self, headings: list[str], separator: str) -> None:
        self._page.row([Entry(heading) for heading in headings], separator)
