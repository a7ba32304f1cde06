"""A rule's text, rendered from its logic so that the two cannot disagree. Every condition gets its own label."""

from itertools import count
from string import ascii_lowercase

from market_structure_missing_facts.model.conditions import Group, Node, Ref, Test, tests_in
from market_structure_missing_facts.model.task import TaskFact
from market_structure_missing_facts.rulebook.rule import Rule

_ROMAN = (("x", 10), ("ix", 9), ("v", 5), ("iv", 4), ("i", 1))


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def _mark(depth: int, position: int) -> str:
    """(a), (1), (A), (i), and round again."""
    if depth % 4 == 1:
        return f"({position + 1})"
    if depth % 4 == 3:
        text, left = "", position + 1
        for numeral, value in _ROMAN:
            text, left = text + numeral * (left // value), left % value
        return f"({text})"
    letter = ascii_lowercase[position % 26] * (position // 26 + 1)
    return f"({letter.upper() if depth % 4 else letter})"


def render_rule(rule: Rule, title: str) -> tuple[str, tuple[TaskFact, ...]]:
    """The text, and each fact with the paragraphs in which it appears."""
    logic = rule.logic
    lines = [sentence_case(title)]
    tested: list[list[str]] = [[] for _ in logic.sizes]
    referred: list[list[str]] = [[] for _ in logic.sizes]
    clauses: list[list[str]] = [[] for _ in logic.sizes]
    term_labels = [_mark(0, len(logic.cases) + 1 + at) for at in range(len(rule.terms))]

    def write(node: Node, label: str, depth: int, lead: str = "") -> None:
        start = f"{'  ' * depth}{label} {lead}"
        if isinstance(node, Group) and len(node.parts) == 1 and isinstance(node.parts[0], Test):
            write(node.parts[0], label, depth, f"{lead}it is not the case that ")
        elif isinstance(node, Test):
            clause = rule.clauses[node.fact, node.cells]
            tested[node.fact].append(label)
            clauses[node.fact].append(clause)
            lines.append(start + clause)
        elif isinstance(node, Ref):
            term = rule.terms[node.definition]
            for test in tests_in(node, logic.definitions):
                referred[test.fact].append(label)
            lines.append(f"{start}{term.fails if node.negated else term.holds}, under {term_labels[node.definition]}")
        else:
            lines.append(start + _opening(node.need, len(node.parts)))
            for position, part in enumerate(node.parts):
                write(part, label + _mark(depth + 1, position), depth + 1)

    labels = (_mark(0, position) for position in count())
    if len(logic.cases) > 1:
        lines.append(f"Read (a) to {_mark(0, len(logic.cases))} in order. The first that applies gives the outcome.")
    for position, node in enumerate(logic.cases):
        opening = (
            "Under the firm's own written policy (fictional, not law), the" if position in rule.firm_policy else "The"
        )
        write(node, next(labels), 0, f'{opening} outcome is "{rule.outcomes[logic.outcomes[position]]}" if ')
    lines.append(f'{next(labels)} Otherwise, the outcome is "{rule.outcomes[logic.outcomes[-1]]}".')
    heading = ""
    for term, node in zip(rule.terms, logic.definitions, strict=True):
        if term.heading != heading:
            lines.append(heading := term.heading)
        write(node, next(labels), 0, f"{sentence_case(term.holds)} if, and only if, ")
    facts = tuple(
        TaskFact(
            variable.fact.name,
            tuple(dict.fromkeys(tested[fact] + referred[fact])),
            (*dict.fromkeys(clauses[fact]), *variable.fact.aliases),
            variable.fact.hints,
            variable.cell_names,
        )
        for fact, variable in enumerate(rule.variables)
    )
    return "\n".join(lines), facts


def _opening(need: int, parts: int) -> str:
    if need == 0:
        return "none of the following holds:" if parts > 1 else "the following does not hold:"
    if need == parts:
        return "both of the following hold:" if parts == 2 else "all of the following hold:"
    return "at least one of the following holds:" if need == 1 else f"at least {need} of the following hold:"
