"""The text that a model reads against the logic that makes its label."""

import re
from datetime import datetime
from decimal import Decimal
from random import Random

import pytest

from market_structure_missing_facts import load_tasks
from market_structure_missing_facts.catalog.building import embedded_rulebook
from market_structure_missing_facts.model.facts import Range
from market_structure_missing_facts.solver.relevance import outcomes_of
from tests.support import tasks
from tests.writing.reader import ReadRule
from tests.writing.test_values import figures

DATE = r"\d+ [A-Z][a-z]+ \d{4}"
COMPARED = {
    "at least": Decimal.__ge__,
    "no more than": Decimal.__le__,
    "more than": Decimal.__gt__,
    "less than": Decimal.__lt__,
    "fewer than": Decimal.__lt__,
}


def day(text):
    return datetime.strptime(text, "%d %B %Y")


def sample():
    return [task for task in (*tasks("eval"), *load_tasks(level=0, max_examples=16)) if task.level < 5]


def entries(task):
    by_name = {entry.name: entry for entry in embedded_rulebook().files[task.rule_id].facts.values()}
    return [by_name[variable.name] for variable in task.variables]


def terms_of(task):
    """Each wording of a definition: whether it affirms it, and the words by which it is defined."""
    written = embedded_rulebook().files[task.rule_id].rule
    if task.composed:
        names = re.findall(r"(?:section, |\) )([Tt]he [\w ]+?(?: is met| is in \w+ \d)) if, and only", task.rule)
        pairs = [(name[0].lower() + name[1:], name[0].lower() + name[1:].replace(" is ", " is not ")) for name in names]
    else:
        pairs = [(term.holds, term.fails) for term in written.definitions.values()]
    return {text: (text == holds, holds) for holds, fails in pairs for text in (holds, fails)}


def read(task):
    section = task.provisions[0].paragraph.partition("(")[0]
    text = next(part for part in task.rule.split("\n\n") if part.startswith(f"{section}." if section else ""))

    def applies(side, boundary):
        return (day(re.search(DATE, task.scenario)[0]) < day(boundary)) == (side == "before")

    return ReadRule(text, {task.rule[p.start : p.end] for p in task.provisions}, terms_of(task), applies)


@pytest.mark.parametrize("style", ["outline", "prose"])
def test_each_rule_reads_back_to_its_logic(style):
    rng, rules = Random(0), {task.rule: task for task in sample() if task.rule_style == style}
    assert len(rules) > 100
    for task in rules.values():
        rule, domains = read(task), task.logic.domains
        near = [
            next(band for band, values in enumerate(d) if values.overlaps(Range(v, v)))
            for d, v in zip(domains, task.world, strict=True)
        ]
        for trial in range(40):  # half of the worlds lie near the task's own, where the rule is finely balanced
            bands = [
                b if trial % 2 and rng.random() < 0.8 else rng.randrange(len(d))
                for b, d in zip(near, domains, strict=True)
            ]
            true = {task.rule[p.start : p.end] for p in task.provisions if bands[p.test.fact] in p.test.bands}
            for outcome in outcomes_of(task.logic, {fact: domains[fact][band] for fact, band in enumerate(bands)}):
                assert rule.outcome(true) == task.options[outcome], task.rule


def clause_holds(entry, clause, said):
    """Whether a clause of the rule is true, given one of the fact's keys or figures. Worked out from the words."""
    if entry.type == "boolean":
        return {entry.yes.rule: "yes", entry.no.rule: "no"}[clause] == said
    if entry.type == "category":
        denied = clause.startswith("it is not the case that ") and not entry.rule.startswith("it is not")
        before, _, after = entry.rule.partition("{}")
        named = clause.removeprefix("it is not the case that " * denied).removeprefix(before).removesuffix(after)
        found = set()
        for key, value in sorted(entry.values.items(), key=lambda pair: -len(pair[1].label or "")):
            if value.label and value.label in named:
                found.add(key)
                named = named.replace(value.label, "")
        return (said in found) != denied
    comparison = clause.removeprefix(entry.rule.partition("{}")[0])
    words = next(words for words in COMPARED if comparison.startswith(words))
    return COMPARED[words](said, figures(comparison.removeprefix(words))[0])


def stated_value(task, entry, statement):
    """The key whose wording the sentence is, or the figure in it. None for a range or a derived figure."""
    text = task.scenario[statement.value_start : statement.value_end]
    if entry.type == "number":
        found = figures(text.replace("none", "0"))
        return found[0] if len(found) == 1 else None
    names = {party.role.replace(" ", "_"): party.name for party in task.parties}
    if task.level == 0:  # the rule's own clause, with a name for its first role
        for party in (party for party in task.parties if party.role):
            general = re.sub(re.escape(party.name), f"the {party.role}", text, count=1, flags=re.IGNORECASE).lower()
            if found := [key for key, side in entry.values.items() if side.rule.lower() == general]:
                return found[0]
    (key,) = (k for k, v in entry.values.items() if text.lower() in [says.format_map(names).lower() for says in v.says])
    return key


def test_each_clause_is_true_of_the_stated_words_just_when_its_test_holds():
    checked = 0
    for task in sample():
        of_fact = entries(task)
        for statement in task.settling:
            entry, domain = of_fact[statement.fact], task.logic.domains[statement.fact]
            if (said := stated_value(task, entry, statement)) is None:
                continue
            for provision in (p for p in task.provisions if p.test.fact == statement.fact):
                holds = any(domain[band].overlaps(statement.gives) for band in provision.test.bands)
                assert clause_holds(entry, task.rule[provision.start : provision.end], said) == holds, (task.id, said)
                checked += 1
    assert checked > 5000


def test_a_dated_record_counts_just_when_it_is_inside_the_window():
    seen = set()
    for task in sample():
        for statement in task.statements:
            frame = task.scenario[statement.start : statement.value_start]
            if dated := re.match(
                rf"(?:A questionnaire|According to a review|A file note|An attestation|Per the).*?({DATE})", frame
            ):
                age = (day(re.search(DATE, task.scenario)[0]) - day(dated[1])).days
                assert "twelve months" in task.rule
                assert (0 < age < 335) if statement.gives else age > 395
                seen.add(bool(statement.gives))
    assert seen == {True, False}
