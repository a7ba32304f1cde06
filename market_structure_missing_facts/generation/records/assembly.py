"""One level 5 family, from its rule to two finished tasks."""

import hashlib
import re
from dataclasses import replace
from random import Random
from typing import NamedTuple

from market_structure_missing_facts.formats.records import with_id
from market_structure_missing_facts.generation.assembly import question_for
from market_structure_missing_facts.generation.records.pairs import Pair, find_pair
from market_structure_missing_facts.interview.opening import NOT_FOUND_CHANCE
from market_structure_missing_facts.model.facts import Fact, Variable
from market_structure_missing_facts.model.levels import RECORDS
from market_structure_missing_facts.model.task import Cue, Limb, Measure, OpenFact, RuleStyle, Task, Withheld
from market_structure_missing_facts.rulebook.frames import Frames
from market_structure_missing_facts.rulebook.records.binding import Tabled
from market_structure_missing_facts.rulebook.records.clauses import window_note
from market_structure_missing_facts.rulebook.records.expansion import Grid, expand
from market_structure_missing_facts.rulebook.records.schema import Flag, RecordsFile
from market_structure_missing_facts.writing.dates import file_date
from market_structure_missing_facts.writing.prompt import instructions_for_records
from market_structure_missing_facts.writing.records.files import write_file
from market_structure_missing_facts.writing.records.saying import disclosure
from market_structure_missing_facts.writing.records.sheet import Namer, Sheet, dated
from market_structure_missing_facts.writing.rule_page import RuleLayout
from market_structure_missing_facts.writing.rule_text import RuleText

_GAP_SHARES: dict[Withheld, float] = {"silence": 0.7, "unconfirmed": 0.15, "withdrawn": 0.15}
_LONG_WINDOW = 6


class RecordsDraft(NamedTuple):
    rule_id: str
    rule: Tabled
    size: int
    outcome: int
    """Of the decided task, if the search can find it."""


def assemble_records(
    draft: RecordsDraft, style: RuleStyle, cue: Cue, split: str, frames: Frames, rng: Random
) -> list[Task]:
    rule, file, size = draft.rule, draft.rule.file, draft.size
    frame_set = frames.held_out if file.held_out else frames.seen
    earlier = rng.randint(1, 1 if file.window and file.window.length >= _LONG_WINDOW else 2)
    grid = expand(rule, size, earlier)
    pair = find_pair(rule, grid, size, draft.outcome, rng)
    namer = Namer(frames, rng)
    sheet = _sheet(file, grid, pair, size, earlier, namer, rng)
    page = RuleLayout(style, rng.getrandbits(32), has_window=False).page_for(rule.outline)
    page.write(f"\n{window_note(file.window)}" if file.window else "")
    order = rng.sample(range(len(file.rule.outcomes)), len(file.rule.outcomes))
    question = question_for(rule.outline, file.names, cue, frame_set, rng)
    seed = rng.getrandbits(32)
    sheets = sheet if pair.decided_has_gaps else replace(sheet, gaps={}), sheet
    files = [
        write_file(own, rule.always, world, frame_set, seed) for own, world in zip(sheets, pair.worlds, strict=True)
    ]
    variables, measures, facts = _columns(rule, page, sheet)
    limbs = (Limb(p.start, p.end, p.paragraph, grid.limbs.get(p.test.fact)) for p in page.provisions)
    family = Task.model_construct(
        id="",
        format_version=2,
        family=hashlib.sha256(repr((split, question, [each.text for each in files])).encode()).hexdigest()[:12],
        family_size=2,
        split=split,
        rule_id=draft.rule_id,
        area=file.area,
        composed=False,
        unseen=file.held_out,
        level=RECORDS,
        rule_style=style,
        cue=cue,
        instructions=instructions_for_records(cue),
        rule=page.text,
        scenario="",
        question=question,
        options=tuple(file.rule.outcomes[outcome] for outcome in order),
        variables=variables,
        facts=facts,
        parties=tuple(namer.parties),
        logic=replace(pair.logic, outcomes=tuple(map(order.index, pair.logic.outcomes))),
        provisions=(),
        statements=(),
        open_facts=(),
        world=(),
        conclusion=None,
        needed_facts=(),
        measures=measures,
        limbs=tuple(limbs),
        turning=pair.turning,
    )
    luck = Random(f"client/{seed}")  # its own, and once for the family, so that it is blind to the label
    findable = [fact for fact in sheet.gaps if luck.random() >= NOT_FOUND_CHANCE]
    own = (
        {
            "scenario": written.text,
            "statements": tuple(written.statements),
            "open_facts": tuple(map(OpenFact._make, shown.gaps.items())),
            "world": world,
            "conclusion": None if outcome is None else file.rule.outcomes[outcome],
            "needed_facts": needed,
            "client": tuple(disclosure(family, fact, world[fact]) for fact in findable),
        }
        for shown, written, world, (outcome, needed) in zip(sheets, files, pair.worlds, pair.labels, strict=True)
    )
    return [with_id(family.model_copy(update=fields)) for fields in own]


def _sheet(file: RecordsFile, grid: Grid, pair: Pair, size: int, earlier: int, namer: Namer, rng: Random) -> Sheet:
    names = {key: namer.draw(patterns, key.replace("_", " ")) for key, patterns in file.names.items()}
    members = [namer.draw(file.members.names, file.members.one) for _ in range(size)] if file.members else []
    colleagues = [namer.draw(("{person}",), "") for _ in range(3)]
    today, periods = dated(file.window, earlier, file_date(rng))
    tabled = [fact for fact, (key, *place) in enumerate(grid.cells) if key in file.amounts and place != [None, None]]
    implied = {part for total in pair.totals if total.exact for part in total.parts}
    gaps: dict[int, Withheld] = {}
    for gap in pair.gaps:
        neighbours = sum(grid.cells[other].member == grid.cells[gap].member for other in pair.gaps)
        (kind,) = rng.choices(list(_GAP_SHARES), list(_GAP_SHARES.values()))
        gaps[gap] = "implied" if gap in implied else kind if gap in tabled and neighbours < 3 else "silence"
    given = [fact for fact in tabled if fact not in gaps and fact not in implied]
    turning = [fact for fact in pair.turning if fact in given]
    restated = [*rng.sample(turning, min(len(turning), rng.randint(0, 1))), *rng.sample(given, min(len(given), 1))]
    wrong = [*restated, *(gap for gap, kind in gaps.items() if kind == "withdrawn")]
    errors = {fact: rng.choice([rng.uniform(0.5, 0.9), rng.uniform(1.1, 1.4)]) for fact in wrong}
    measures = {key: _measure(file, key, names) for key in file.facts}
    return Sheet(file, grid.cells, pair.totals, names, members, colleagues, today, periods, measures, gaps, errors)


def _measure(file: RecordsFile, key: str, names: dict[str, str]) -> Measure:
    slots = names | {slot: f"{{{slot}}}" for slot in ("entity", "period", "value")}
    wordings = tuple(wording.format_map(slots) for wording in file.wordings_of(key))
    amount = file.amounts.get(key)
    return Measure(wordings, amount.unit, f"{amount.step:f}") if amount else Measure(wordings, "", "1")


def _columns(
    rule: Tabled, page: RuleText, sheet: Sheet
) -> tuple[tuple[Variable, ...], tuple[Measure, ...], tuple[Fact, ...]]:
    """The file's own variables come first, and then one for each kind of total."""
    file, printed = rule.file, list(zip(rule.uses, page.variables(), strict=True))
    variables: dict[object, Variable] = {}
    measures: list[Measure] = list(sheet.measures.values())
    for key, column in file.facts.items():
        readers = sorted((pair for pair in printed if key in pair[0].reads), key=lambda pair: len(pair[0].reads))
        paragraphs = tuple(dict.fromkeys(paragraph for _, line in readers for paragraph in line.paragraphs))
        sides = (column.no.rule, column.yes.rule) if isinstance(column, Flag) else ()
        phrases = (*(sides[::-1] or [column.name]), *filter(None, [column.heading]), *column.aliases)
        hints = " ".join(re.findall(r"(?<!\{)\b[^\W\d_]{4,}", " ".join(file.wordings_of(key))))
        variables[key] = Variable(column.name, paragraphs, phrases, hints, sides)
    for key, exact in dict.fromkeys((total.key, total.exact) for total in sheet.totals):
        name = f"the {'exact' if exact else 'control'} total of {file.facts[key].name}"
        variables[key, exact] = Variable(name, variables[key].paragraphs, (name,), "", ())
        wording = f"for {sheet.subject}{' in {period}' * file.by_period(key)}, {name} is {{value}}"
        measures.append(sheet.measures[key]._replace(wordings=(wording,)))
    places = [*sheet.cells, *(((total.key, total.exact), None, total.period) for total in sheet.totals)]
    numbers = {key: number for number, key in enumerate(variables)}
    facts = tuple(
        Fact(
            numbers[key],
            None if member is None else sheet.members[member],
            None if at is None else sheet.periods[at].name,
        )
        for key, member, at in places
    )
    return tuple(variables.values()), tuple(measures), facts
