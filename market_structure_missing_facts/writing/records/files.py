"""A level 5 file: a cover note that says how to read it, the exhibits, and later notes that amend them."""

from collections.abc import Iterator, Sequence
from random import Random

from market_structure_missing_facts.model.facts import World
from market_structure_missing_facts.rulebook.frames import FrameSet
from market_structure_missing_facts.rulebook.records.clauses import clause_of
from market_structure_missing_facts.rulebook.records.lines import Line
from market_structure_missing_facts.writing.dates import spell_date
from market_structure_missing_facts.writing.records.exhibits import Exhibits
from market_structure_missing_facts.writing.records.page import Page
from market_structure_missing_facts.writing.records.saying import FIGURE, clause, figure
from market_structure_missing_facts.writing.records.sheet import Sheet
from market_structure_missing_facts.writing.rule_text import sentence_case

_FILLER_COUNT = 3
Note = tuple[str, int | None, int | None, str]


def write_file(sheet: Sheet, always: Sequence[Line], world: World, frames: FrameSet, seed: int) -> Page:
    """The same seed lays out both files of a family alike."""
    page, rng = Page(), Random(seed)
    author, reader, sender = sheet.colleagues
    style = rng.choice([style for style in frames.styles if style.matter is None])
    page.write(style.head.format(author=author, reader=reader, date=spell_date(sheet.today)))
    page.write(sentence_case(rng.choice(sheet.file.intro).format_map(sheet.names)) + ". ")
    page.write(" ".join(_conventions(sheet, always)))
    exhibits = Exhibits(sheet, world, page, rng)
    exhibits.write()
    page.write(f"\n\nEmail from {sender}" + ", sent after the exhibits were drawn up" * bool(exhibits.numbers))
    notes = [*_notes(sheet, world, exhibits.numbers, frames, rng), *_filler(sheet, frames, rng)]
    for note in rng.sample(notes, len(notes)):
        page.sentence(*note)
    return page


def _conventions(sheet: Sheet, always: Sequence[Line]) -> Iterator[str]:
    """What a reader would otherwise have to assume."""
    if members := sheet.file.members:
        *others, last = sheet.members
        yield f"The {members.many} to consider are {', '.join(others)} and {last}, and no others."
    has_flags = any(sheet.file.by_member(key) for key in sheet.file.facts if key not in sheet.file.amounts)
    yield "An amount can be nil but not negative. A nil is always entered as 0" + ', and a no as "no"' * has_flags + "."
    if sheet.file.window and sheet.file.window.current:
        yield f"The current {sheet.file.window.unit} has closed."
    if always:
        yield f"In any event, {'; and '.join(clause_of(sheet.file, line, frozenset()) for line in always)}."
    if members and not all(total.exact for total in sheet.totals):
        yield (
            f"Control totals are final and correct. Each covers all of these {members.many}, and may also take in "
            "unlisted items that do not count under the rule."
        )


def _notes(sheet: Sheet, world: World, exhibits: dict[str, int], frames: FrameSet, rng: Random) -> Iterator[Note]:
    for fact, (key, member, period) in enumerate(sheet.cells):
        if key in exhibits and fact not in sheet.wrong:
            continue
        measure, value = sheet.measures[key], world[fact]
        entity = None if member is None else sheet.members[member]
        when = None if period is None else sheet.periods[period].name
        said, shown = clause(measure, entity, when, value), figure(measure, value, rng.randrange(2))
        if fact in sheet.wrong and fact in sheet.gaps:
            heading = sheet.file.facts[key].heading or sheet.file.facts[key].name.removeprefix("the ")
            entry = f"the {when or heading} figure for {entity or sheet.subject} in Exhibit {exhibits[key]}"
            yield rng.choice(frames.placeholder).format(entry), fact, None, ""
        elif fact in sheet.wrong:
            yield rng.choice(frames.restated).format(said, exhibit=exhibits[key]), fact, value, shown
        elif fact not in sheet.gaps:
            yield said, fact, value, shown
    for total in sheet.totals:
        if total.exact and sheet.file.members:
            when = "" if total.period is None else f" for {sheet.periods[total.period].name}"
            figures = f"the {sheet.file.members.many}' figures{when} in Exhibit {exhibits[total.key]}"
            if not sheet.file.by_period(total.key):
                figures = f"the {sheet.file.members.many}' figures for {sheet.file.facts[total.key].name}"
            said = rng.choice(frames.reconciled).format(figures, name=sheet.subject, value=FIGURE)
            yield said, total.fact, world[total.fact], figure(sheet.measures[total.key], world[total.fact])


def _filler(sheet: Sheet, frames: FrameSet, rng: Random) -> Iterator[Note]:
    own = [text.format_map(sheet.names) for text in sheet.file.background]
    anyone = [sheet.subject, *sheet.members]
    common = [
        text.format(name=rng.choice(anyone), who=rng.choice(sheet.colleagues[:2])) for text in frames.housekeeping
    ]
    for text in rng.sample(own + common, _FILLER_COUNT):
        yield text, None, None, ""
