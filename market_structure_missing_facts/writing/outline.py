"""A rule as an outline, rendered from its logic. Every condition has a line and a label of its own."""

from market_structure_missing_facts.model.conditions import Condition, Group, Ref, Test
from market_structure_missing_facts.writing.rule_text import FIRM_POLICY, RuleText, mark, sentence_case


def write_outline(page: RuleText) -> None:
    rule, logic = page.rule, page.rule.logic
    default = len(logic.cases)
    page.write(sentence_case(rule.title))
    if default > 1:
        page.write(f"\nRead (a) to {mark(0, default)} in order. The first that applies gives the outcome.")
    for position, case in enumerate(logic.cases):
        outcome = rule.outcomes[logic.outcomes[position]]
        lead = f'{FIRM_POLICY * (position in rule.firm_policy)}the outcome is "{outcome}" if '
        _write(page, case, mark(0, position), 0, sentence_case(lead))
    page.write(f'\n{mark(0, default)} Otherwise, the outcome is "{rule.outcomes[logic.outcomes[-1]]}".')
    heading = ""
    for number, (term, definition) in enumerate(zip(rule.terms, logic.definitions, strict=True)):
        if term.heading != heading:
            page.write(f"\n{(heading := term.heading)}")
        _write(page, definition, mark(0, default + 1 + number), 0, f"{sentence_case(term.holds)} if, and only if, ")


def opening_of(group: Group) -> str:
    need, parts = group.need, len(group.parts)
    if need == 0:
        return "none of the following holds:" if parts > 1 else "the following does not hold:"
    if need == parts:
        return "both of the following hold:" if parts == 2 else "all of the following hold:"
    return "at least one of the following holds:" if need == 1 else f"at least {need} of the following hold:"


def _write(page: RuleText, condition: Condition, label: str, depth: int, lead: str = "") -> None:
    page.write(f"\n{'  ' * depth}{label} {lead}")
    match condition:
        case Test():
            page.write_test(condition, label)
        case Ref(definition):
            page.write_reference(condition, label)
            page.write(f", under {mark(0, len(page.rule.logic.outcomes) + definition)}")
        case Group(0, [Test() as test]):
            page.write("it is not the case that ")
            page.write_test(test, label)
        case Group(_, parts):
            page.write(opening_of(condition))
            for position, part in enumerate(parts):
                _write(page, part, label + mark(depth + 1, position), depth + 1)
