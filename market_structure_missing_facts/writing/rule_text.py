"""A rule's text as it is written, with a record of where each test stands. The outline and the prose both use it."""

from string import ascii_lowercase

from market_structure_missing_facts.model.conditions import Ref, Test, facts_in
from market_structure_missing_facts.model.facts import Variable
from market_structure_missing_facts.model.task import Provision
from market_structure_missing_facts.rulebook.rule import Rule

FIRM_POLICY = "under the firm's own written policy (fictional, not law), "
_ROMAN = (("c", 100), ("xc", 90), ("l", 50), ("xl", 40), ("x", 10), ("ix", 9), ("v", 5), ("iv", 4), ("i", 1))


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def mark(depth: int, position: int) -> str:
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


class RuleText:
    def __init__(self, rule: Rule) -> None:
        self.rule = rule
        self.text = ""
        self.provisions: list[Provision] = []
        self.out_of_scope: list[str] = []
        self._referred: list[list[str]] = [[] for _ in rule.facts]

    def write(self, text: str) -> None:
        self.text += text

    def write_test(self, test: Test, paragraph: str) -> None:
        clause = self.rule.clauses[test]
        self.provisions.append(Provision(len(self.text), len(self.text) + len(clause), paragraph, test))
        self.text += clause

    def write_reference(self, ref: Ref, paragraph: str) -> None:
        for fact in facts_in(ref, definitions=self.rule.logic.definitions):
            self._referred[fact].append(paragraph)
        term = self.rule.terms[ref.definition]
        self.text += term.fails if ref.negated else term.holds

    def variables(self) -> tuple[Variable, ...]:
        tested: list[list[Provision]] = [[] for _ in self.rule.facts]
        for provision in self.provisions:
            tested[provision.test.fact].append(provision)
        return tuple(
            Variable(
                name=fact.entry.name,
                paragraphs=tuple(dict.fromkeys([*(provision.paragraph for provision in own), *referred])),
                phrases=(*dict.fromkeys(self.rule.clauses[provision.test] for provision in own), *fact.entry.aliases),
                hints=fact.entry.hints,
                bands=fact.examples,
            )
            for fact, own, referred in zip(self.rule.facts, tested, self._referred, strict=True)
        )
