"""Sentences about a fact that settle nothing. Their values are drawn blind, so they fit any world."""

import re

from market_structure_missing_facts.model.task import Withheld
from market_structure_missing_facts.rulebook.rule import RuleFact
from market_structure_missing_facts.rulebook.schema import SLOT
from market_structure_missing_facts.writing.dates import record_date
from market_structure_missing_facts.writing.sentences import BARE, Sentence, Voice, sentence
from market_structure_missing_facts.writing.values import Clause, exact_clause, wordings_of

_ABOUT_A_GROUP = re.compile(r"affiliat|group|parent|subsidiar|control|\bown(?:s|ed|er)|consolidat")
"""What is true of a namesake may then bear on the party too."""


def decoy_kinds(fact: RuleFact, voice: Voice) -> list[Withheld]:
    """A kind that is listed twice is drawn twice as often. Those that do not announce themselves are."""
    entry = fact.entry
    kinds: list[Withheld] = ["other_entity", "unconfirmed"]
    kinds += ["other_period", "stale", "stale"] if entry.varies else []
    kinds += ["withdrawn"] if voice.level.indirect else []
    kinds += ["near", "near"] if entry.near else []
    kinds += ["planned", "planned"] if entry.planned else []
    if all(_namesake_wordings(fact, band.low, voice) for band in fact.domain):
        kinds += ["namesake", "namesake"]
    return kinds


def decoy(kind: Withheld, number: int, fact: RuleFact, voice: Voice) -> list[Sentence]:
    frames, cast, rng = voice.frames, voice.cast, voice.rng
    value = voice.any_value(fact)
    match kind:
        case "unconfirmed":
            said = [(voice.frame(frames.unconfirmed), Clause(fact.entry.name))]
        case "other_entity":
            said = [(voice.frame(frames.other_entity), voice.clause(fact, value, cast.unrelated))]
        case "other_period":
            said = [(voice.frame(frames.other_period), voice.clause(fact, value))]
        case "stale":
            said = [(voice.frame(frames.dated, date=record_date(voice.today, True, rng)), voice.clause(fact, value))]
        case "near" | "planned":
            wording = rng.choice(fact.entry.near if kind == "near" else fact.entry.planned)
            said = [(voice.frame(frames.stated), exact_clause(fact, value, wording, cast.matter, rng))]
        case "namesake" if cast.namesake:
            value = value if _namesake_wordings(fact, value, voice) else rng.choice(fact.domain).low
            wording, names = rng.choice(_namesake_wordings(fact, value, voice)), dict([cast.namesake])
            said = [(voice.frame(frames.stated), exact_clause(fact, value, wording, names, rng))]
        case "withdrawn":
            entry = voice.next_entry()
            withdrawal = Clause(voice.frame(frames.withdrawal, entry=entry))
            said = [(voice.frame(frames.superseded, entry=entry), voice.clause(fact, value)), (BARE, withdrawal)]
        case _:
            said = []
    return [sentence(frame, clause, number) for frame, clause in said]


def _namesake_wordings(fact: RuleFact, value: int, voice: Voice) -> list[str]:
    """Those that name the one company and nothing else in the matter."""
    if not voice.cast.namesake or _ABOUT_A_GROUP.search(f"{fact.entry.name} {fact.entry.hints}"):
        return []
    return [text for text in wordings_of(fact, value) if {*SLOT.findall(text)} - {"value"} == {voice.cast.namesake.key}]
