"""Reads a rendered rule back into a function, as a careful person would. It shares no code with the renderers.

Its only dictionary is the rule's clauses, as text. A world is the set of clauses that are true.
"""

import re

OPENING = r"(none|both|all|at least one|at least \d+) of the following holds?:|(the following does not hold):"
LEAD = re.compile(
    r"(?:(?P<order>subject to|despite) paragraphs? (?P<others>(?:\(\w+\)(?:, | and )?)+), )?"
    r"(?:for a file dated (?P<side>on or after|before) (?P<date>\d+ \w+ \d+), )?"
    r"(?:under the firm's own written policy \(fictional, not law\), )?"
    r'the outcome is "(?P<outcome>[^"]+)" if (?P<body>.*)',
    re.IGNORECASE,
)
DEFAULT = re.compile(
    r'(?:Otherwise|In any other case|Except as this section otherwise provides), the outcome is "(.+)"\.'
)
DEFINITION = re.compile(r"(?:For the purposes of this section, )?(.*?) if, and only if, (.*)")


def listed(word, parts):
    def holds(world):
        count = sum(part(world) for part in parts)
        if word in ("none", "the following does not hold"):
            return count == 0
        if word in ("both", "all", "and"):
            return count == len(parts)
        return count >= (1 if word in ("at least one", "or") else int(word.split()[-1]))

    return holds


class ReadRule:
    def __init__(self, text, clauses, terms, applies=None):
        """`terms` maps a definition's wording to whether it affirms it. `applies` judges a paragraph's date limit."""
        self.clauses, self.terms, self.applies = sorted(clauses, key=len, reverse=True), terms, applies
        self.defined, self.cases = {}, {}
        self.lines = dict(re.findall(r"^ *((?:\(\w+\))+) (.*)$", text, re.MULTILINE))
        prose = text.startswith("§")
        for label, line in self.lines.items():
            if label.count("(") > 1:
                continue
            if found := DEFAULT.fullmatch(line):
                self.default = found[1]
            elif found := LEAD.fullmatch(line):
                if not found["side"] or applies(found["side"], found["date"]):
                    body = self.prose(found["body"]) if prose else self.outline(label, found["body"])
                    self.cases[label] = found, body
            else:
                body = DEFINITION.fullmatch(line)[2]
                self.defined[label] = self.prose(body) if prose else self.outline(label, body)
        self.in_order = "in order. The first that applies gives the outcome." in text

    def outcome(self, world):
        holding = [label for label, (_, body) in self.cases.items() if body(world)]
        if self.in_order:
            holding = holding[:1]
        winners = [one for one in holding if all(self.prevails(one, other) for other in holding if other != one)]
        assert len(winners) == bool(holding), "the text must say which paragraph prevails"
        return self.cases[winners[0]][0]["outcome"] if winners else self.default

    def prevails(self, one, other):
        def says(label, order, about):
            lead = self.cases[label][0]
            return (lead["order"] or "").lower() == order and about in lead["others"]

        return says(one, "despite", other) or says(other, "subject to", one)

    def clause(self, text):
        if text in self.clauses:
            return lambda world: text in world
        if text.startswith("it is not the case that "):
            return listed("none", [self.clause(text.removeprefix("it is not the case that "))])
        if found := re.fullmatch(r"the condition in paragraph (\(\w+\)) is met", text):
            return lambda world: self.defined[found[1]](world)
        found = re.fullmatch(r"(.*)(?:, under (\(\w+\))| \(see paragraph (\(\w+\))\))", text)
        label = found[2] or found[3]
        affirms, defined_as = self.terms[found[1]]
        assert defined_as.lower() in self.lines[label].lower()
        return lambda world: self.defined[label](world) == affirms

    def outline(self, label, text):
        if not (found := re.fullmatch(OPENING, text)):
            return self.clause(text)
        below = [other for other in self.lines if re.fullmatch(re.escape(label) + r"\(\w+\)", other)]
        return listed(found[1] or found[2], [self.outline(other, self.lines[other]) for other in below])

    def prose(self, text):
        main, *tail = re.split(r"; (unless|provided that) ", text.removesuffix("."))
        body = self.run_in(main, r"\d+")
        if not tail:
            return body
        last = self.run_in(tail[1], r"[A-Z]+")
        return listed("and", [body, listed("none", [last]) if tail[0] == "unless" else last])

    def run_in(self, text, marks):
        """A list whose items are marked (1), or (A), or that is short and has no marks."""
        opening = re.match(rf"(?:{OPENING}) (?=\({marks}\))|(?:both|either) (?=\({marks}\))", text)
        rest = text[opening.end() :] if opening else text
        if re.match(rf"\({marks}\) ", rest):
            pieces = re.split(rf"(?:^|[;,] (?:(and|or) )?)\({marks}\) ", rest)
            word = (opening and (opening[1] or opening[2])) or pieces[-2]
            read = self.clause if marks != r"\d+" else lambda item: self.run_in(item, r"[A-Z]+")
            return listed(word, [read(item) for item in pieces[2::2]])
        if any(text.removeprefix("it is not the case that ") == known for known in self.clauses) or "paragraph" in text:
            return self.clause(text)
        pieces = re.split(r"(,? and |,? or |, )", text if text in self.clauses else text.removeprefix("either "))
        assert not text.startswith("either ") or pieces[-2] == " or "
        return listed(pieces[-2].strip(", "), [self.clause(piece) for piece in pieces[::2]])
