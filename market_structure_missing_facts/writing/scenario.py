"""A family's files. Siblings share the order, frames, decoys and filler, and differ in what they state."""

from collections.abc import Collection, Sequence
from itertools import cycle
from typing import NamedTuple

from market_structure_missing_facts.model.facts import World
from market_structure_missing_facts.model.task import Disclosure, OpenFact, Statement
from market_structure_missing_facts.rulebook.rule import Quantity, RuleFact
from market_structure_missing_facts.rulebook.schema import RuleFile
from market_structure_missing_facts.writing.accounts import Account
from market_structure_missing_facts.writing.dates import spell_date
from market_structure_missing_facts.writing.rule_text import sentence_case
from market_structure_missing_facts.writing.sentences import Sentence, Voice, sentence
from market_structure_missing_facts.writing.values import Clause, pick_value

FILLER_FOR_EACH_FACT = 0.55
"""Filler is what makes copying the whole scenario a poor answer."""


class Scenario(NamedTuple):
    text: str
    statements: tuple[Statement, ...]
    open_facts: tuple[OpenFact, ...]
    world: World
    client: tuple[Disclosure, ...]


class Narrator:
    def __init__(self, file: RuleFile, facts: Sequence[RuleFact], spare: Sequence[RuleFact], voice: Voice) -> None:
        self._voice, rng = voice, voice.rng
        values = _values_by_band(facts, voice)
        self._accounts = [Account(number, fact, values[number], voice) for number, fact in enumerate(facts)]
        count = 0 if voice.level.warm_up else max(3, round(FILLER_FOR_EACH_FACT * len(facts)))
        self._filler = [(rng.random(), filler) for filler in _filler(count, spare, file.background, voice)]
        self._style = rng.choice([style for style in voice.frames.styles if style.matter in (None, file.matter)])
        self._intro = sentence_case(rng.choice(file.intro).format_map(voice.cast.matter)) + "."
        paragraphs = [["\n\n", *[" "] * rng.randint(2, 4)] for _ in range(5)]
        self._breaks = (
            [f"\n{self._style.bullet}"] if self._style.bullet else [gap for gaps in paragraphs for gap in gaps]
        )

    def scenario(self, bands: Sequence[int], hidden: Collection[int]) -> Scenario:
        placed, world = list(self._filler), []
        for number, (account, band) in enumerate(zip(self._accounts, bands, strict=True)):
            sentences, value = account.when_hidden(band) if number in hidden else account.when_stated(band)
            placed += zip(account.places, sentences, strict=False)
            world.append(value)
        sentences = [said for _, said in sorted(placed, key=lambda pair: pair[0])]
        text, statements = self._head(sentences), []
        for gap, said in zip(cycle(self._breaks), sentences):
            start = len(text) + len(gap)
            text += gap + said.text
            value_span = start + said.value_start, start + said.value_end
            statements.append(Statement(start, len(text), *value_span, said.is_figure, said.fact, said.gives))
        open_facts = tuple(OpenFact(fact, self._accounts[fact].withheld) for fact in sorted(hidden))
        client = tuple(filter(None, (self._accounts[fact].when_asked(world[fact]) for fact in sorted(hidden))))
        return Scenario(text + self._filled(self._style.foot), tuple(statements), open_facts, tuple(world), client)

    def _head(self, sentences: list[Sentence]) -> str:
        head, namesake = self._filled(self._style.head) + self._intro, self._voice.cast.namesake
        if namesake and any(namesake.name in said.text for said in sentences):
            head += " " + self._voice.frames.namesake.format(namesake.name)
        return head

    def _filled(self, text: str) -> str:
        voice = self._voice
        people = {"author": voice.cast.author, "reader": voice.cast.reader}
        return "" if voice.level.warm_up else text.format(**people, date=spell_date(voice.today))


def _values_by_band(facts: Sequence[RuleFact], voice: Voice) -> list[list[int]]:
    """For each fact, a value in each band. Within a band, linked numbers keep their order."""
    values = [[pick_value(fact, band, voice.level, voice.rng) for band in range(len(fact.domain))] for fact in facts]
    links = {number: fact.link for number, fact in enumerate(facts) if isinstance(fact, Quantity) and fact.link}
    for largest in {link.largest for link in links.values()}:
        group = sorted((number for number in links if links[number].largest == largest), key=links.__getitem__)
        rising = [sorted(in_band) for in_band in zip(*(values[number] for number in group), strict=True)]
        for rank, number in enumerate(group):
            values[number] = [in_band[rank] for in_band in rising]
    return values


def _filler(count: int, spare: Sequence[RuleFact], background: Sequence[str], voice: Voice) -> list[Sentence]:
    """The topic's unused facts, then the file's background."""
    rng = voice.rng
    clauses = [voice.clause(fact, voice.any_value(fact)) for fact in rng.sample(spare, min(len(spare), count // 2))]
    chosen = rng.sample(background, min(len(background), count - len(clauses)))
    clauses += [Clause(text.format_map(voice.cast.matter)) for text in chosen]
    return [sentence(voice.frame(voice.frames.stated), clause, None) for clause in clauses]
