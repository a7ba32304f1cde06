"""All that stands under "Rule" in a prompt: the rule, provisions that do not apply, and a note on dates."""

from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from market_structure_missing_facts.model.task import RuleStyle
from market_structure_missing_facts.rulebook.rule import Rule
from market_structure_missing_facts.rulebook.topics import HOLDS, WayToTest
from market_structure_missing_facts.writing.dates import WINDOW_NOTE, spell_date
from market_structure_missing_facts.writing.outline import write_outline
from market_structure_missing_facts.writing.prose import Scopes, write_prose
from market_structure_missing_facts.writing.rule_text import RuleText, mark


@dataclass(frozen=True)
class RuleLayout:
    """The choices that a family makes once, so that twins differ in their one change alone."""

    style: RuleStyle
    seed: int
    has_window: bool
    scopes: Scopes | None = None
    neighbour: Rule | None = None
    """Another rule, printed as the section before or after."""

    def page_for(self, rule: Rule) -> RuleText:
        page = RuleText(rule)
        if self.style == "outline":
            write_outline(page)
        else:
            self._write_sections(page, Random(self.seed))
        page.write(f"\n\n{WINDOW_NOTE}" * self.has_window)
        return page

    def _write_sections(self, page: RuleText, rng: Random) -> None:
        section, step = rng.randint(2, 24), rng.choice([-1, 1])
        before = after = ""
        if self.neighbour:
            write_prose(other := RuleText(self.neighbour), section + step, rng)
            before, after = (f"{other.text}\n\n", "") if step < 0 else ("", f"\n\n{other.text}")
        page.write(before)
        write_prose(page, section, rng, self.scopes)
        page.write(after)


def draw_scopes(rule: Rule, spare: list[WayToTest], today: date, rng: Random) -> Scopes | None:
    """A made-up case that the file's date puts out of reach. Either kind of scope is as likely to be the true one."""
    if len(spare) < 2:
        return None

    def scope(applies: bool) -> str:
        days = rng.choice([-1, 1]) * rng.randint(45, 700)
        boundary = spell_date((today + timedelta(days)).replace(day=1))
        return f"on or after {boundary}" if (days < 0) == applies else f"before {boundary}"

    first, second = (way.clauses[HOLDS] for way in rng.sample(spare, 2))
    condition = f"{mark(1, 0)} {first}; {rng.choice(['and', 'or'])} {mark(1, 1)} {second}"
    return Scopes(scope(True), scope(False), f'the outcome is "{rng.choice(rule.outcomes)}" if {condition}')
