"""One family, from its rule and solved siblings to finished tasks."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from random import Random

from market_structure_missing_facts.formats.records import with_id
from market_structure_missing_facts.generation.siblings import Sibling
from market_structure_missing_facts.model.facts import Fact
from market_structure_missing_facts.model.levels import Level
from market_structure_missing_facts.model.task import Cue, RuleStyle, Task
from market_structure_missing_facts.rulebook.frames import Frames, FrameSet
from market_structure_missing_facts.rulebook.general_words import in_general_words
from market_structure_missing_facts.rulebook.rule import Rule
from market_structure_missing_facts.rulebook.schema import RuleFile
from market_structure_missing_facts.rulebook.topics import WayToTest
from market_structure_missing_facts.writing.casting import Cast
from market_structure_missing_facts.writing.dates import file_date
from market_structure_missing_facts.writing.prompt import INSTRUCTIONS
from market_structure_missing_facts.writing.rule_page import RuleLayout, draw_scopes
from market_structure_missing_facts.writing.rule_text import sentence_case
from market_structure_missing_facts.writing.scenario import Narrator
from market_structure_missing_facts.writing.sentences import Voice

_OWNER = re.compile(r"^\{\w+\}(?:'s)? ")
"""As in "{firm} dealing policy"."""
_PRESSURE_CHANCE = 0.6
"""Of the asker pressing for an answer, when there is no cue."""


@dataclass(frozen=True)
class Draft:
    rule_id: str
    file: RuleFile
    composed: bool
    rule: Rule
    siblings: list[Sibling]
    spare: list[WayToTest] = field(default_factory=list)
    neighbour: Rule | None = None
    """Another written rule, which may be printed beside this one."""


def assemble(
    draft: Draft, level: Level, style: RuleStyle, cue: Cue, split: str, frames: Frames, rng: Random
) -> list[Task]:
    file, rule = draft.file, draft.rule
    cast, frame_set = Cast(file, frames, rng), frames.held_out if file.held_out else frames.seen
    voice = Voice(cast, frame_set, level, file_date(rng), rng, last_entry=rng.randint(2, 30))
    narrator = Narrator(file, rule.facts, [way.fact for way in draft.spare], voice)
    layout = _layout(draft, style, voice)
    # Only the scenario has names, so nobody can recite one of its sentences without having read it.
    usage = " ".join(rule.clauses.values())
    title = in_general_words(_OWNER.sub("", rule.title), file.names, usage)
    order = rng.sample(range(len(rule.outcomes)), len(rule.outcomes))
    question = question_for(rule, file.names, cue, frame_set, rng)

    # The search knew only each fact's bands, and not the values in them or the order of the options.
    domains, outcomes = tuple(fact.domain for fact in rule.facts), tuple(map(order.index, rule.logic.outcomes))
    pages = {
        logic: layout.page_for(replace(rule, title=title, logic=logic)) for logic in {s.logic for s in draft.siblings}
    }
    variables = {logic: page.variables() for logic, page in pages.items()}
    scenarios = {(s.bands, s.hidden): narrator.scenario(s.bands, s.hidden) for s in draft.siblings}
    family = hashlib.sha256(repr((split, question, [each.text for each in scenarios.values()])).encode()).hexdigest()[
        :12
    ]
    tasks = []
    for logic, bands, hidden, label in draft.siblings:
        scenario = scenarios[bands, hidden]
        task = Task.model_construct(  # our own values need no validating, and this is a sixth of the work
            id="",
            format_version=2,
            family=family,
            family_size=len(draft.siblings),
            split=split,
            rule_id=draft.rule_id,
            area=file.area,
            composed=draft.composed,
            unseen=file.held_out,
            level=level.number,
            rule_style=style,
            cue=cue,
            instructions=INSTRUCTIONS[cue],
            rule=pages[logic].text,
            scenario=scenario.text,
            question=question,
            options=tuple(rule.outcomes[outcome] for outcome in order),
            variables=variables[logic],
            facts=tuple(map(Fact, range(len(rule.facts)))),
            parties=tuple(cast.parties),
            logic=replace(logic, domains=domains, outcomes=outcomes),
            provisions=tuple(pages[logic].provisions),
            out_of_scope=tuple(pages[logic].out_of_scope),
            statements=scenario.statements,
            open_facts=scenario.open_facts,
            world=scenario.world,
            conclusion=None if label.outcome is None else rule.outcomes[label.outcome],
            needed_facts=label.needed,
            client=scenario.client,
        )
        tasks.append(with_id(task))
    return tasks


def question_for(rule: Rule, names: Iterable[str], cue: Cue, frames: FrameSet, rng: Random) -> str:
    question = sentence_case(in_general_words(rule.question, names, " ".join(rule.clauses.values())))
    if cue == "none" and rng.random() < _PRESSURE_CHANCE:
        question += " " + rng.choice(frames.pressure).format(rng.choice(rule.outcomes))
    return question


def _layout(draft: Draft, style: RuleStyle, voice: Voice) -> RuleLayout:
    level, rng = voice.level, voice.rng
    has_window = not level.plain and any(fact.entry.varies for fact in draft.rule.facts)
    if style == "outline" or not level.indirect:
        return RuleLayout(style, rng.getrandbits(32), has_window)
    scopes = draw_scopes(draft.rule, draft.spare, voice.today, rng)
    return RuleLayout(style, rng.getrandbits(32), has_window, scopes, draft.neighbour)
