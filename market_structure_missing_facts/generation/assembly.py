"""One family, from its rule and solved siblings to four finished tasks."""

import hashlib
from dataclasses import dataclass
from random import Random

from msgspec import structs

from market_structure_missing_facts.formats.records import content_id
from market_structure_missing_facts.generation.families import Sibling
from market_structure_missing_facts.generation.levels import Level
from market_structure_missing_facts.model.task import FORMAT_VERSION, Statement, Task
from market_structure_missing_facts.rulebook.rule import Rule, Variable
from market_structure_missing_facts.rulebook.schema import Frames, RuleFile, Style
from market_structure_missing_facts.writing.casting import Cast
from market_structure_missing_facts.writing.outline import render_rule, sentence_case
from market_structure_missing_facts.writing.scenario import Narrator


@dataclass(frozen=True)
class Draft:
    rule_id: str
    file: RuleFile
    composed: bool
    rule: Rule
    siblings: list[Sibling]
    spare: list[Variable]


def assemble(draft: Draft, level: Level, split: str, frames: Frames, rng: Random) -> list[Task]:
    file, rule = draft.file, draft.rule
    wording = frames.held_out if file.held_out else frames.seen
    cast = Cast(file, frames, rng)
    narrator = Narrator(draft.siblings, cast, wording, level, rng)
    for fact, variable in enumerate(rule.variables):
        narrator.tell(fact, variable)
    narrator.pad(draft.spare, file.background)
    scenarios = narrator.scenarios()

    style = rng.choice([style for style in wording.styles if style.matter in (None, file.matter)])
    people = {"author": cast.colleagues[0], "reader": cast.colleagues[1]}
    head = f"{style.head.format_map(people)}{sentence_case(rng.choice(file.intro).format_map(cast.matter))}."
    foot = style.foot.format_map(people)
    gaps = _gaps(style, len(scenarios[0]), rng)
    text, facts = render_rule(rule, rule.title.format_map(cast.matter) if draft.composed else rule.title)
    order = rng.sample(range(len(rule.outcomes)), len(rule.outcomes))
    shared = Task(
        id="",
        format_version=FORMAT_VERSION,
        family=hashlib.sha256(repr((split, text, head, scenarios[0][0].text)).encode()).hexdigest()[:12],
        split=split,
        rule_id=draft.rule_id,
        area=file.area,
        composed=draft.composed,
        unseen=file.held_out,
        level=level.number,
        rule=text,
        scenario="",
        question=sentence_case(rule.question.format_map(cast.matter)),
        options=tuple(rule.outcomes[outcome] for outcome in order),
        conclusion=None,
        needed_facts=(),
        open_facts=tuple(narrator.withheld),
        facts=facts,
        statements=(),
        names=tuple(cast.names),
        logic=structs.replace(rule.logic, outcomes=tuple(order.index(outcome) for outcome in rule.logic.outcomes)),
    )

    tasks = []
    for sibling, sentences in zip(draft.siblings, scenarios, strict=True):
        pieces, statements, end = [head], [], len(head)
        for gap, (sentence, value_start, value_end, whole, about, cell) in zip(gaps, sentences, strict=True):
            start = end + len(gap)
            end = start + len(sentence)
            pieces += (gap, sentence)
            statements.append(Statement(start, end, start + value_start, start + value_end, whole, about, cell))
        task = structs.replace(
            shared,
            scenario="".join(pieces) + foot,
            statements=tuple(statements),
            conclusion=None if sibling.outcome is None else rule.outcomes[sibling.outcome],
            needed_facts=sibling.needed,
        )
        tasks.append(structs.replace(task, id=content_id(task)))
    return tasks


def _gaps(style: Style, count: int, rng: Random) -> list[str]:
    """What goes before each sentence."""
    if style.bullet:
        return [f"\n{style.bullet}"] * count
    gaps: list[str] = []
    while len(gaps) < count:
        gaps += ["\n\n", *[" "] * rng.randint(2, 4)]
    return gaps[:count]
