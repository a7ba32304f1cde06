"""A small task whose every word the tests control: near-duplicates, two sources for one fact, and a table."""

import re

from market_structure_missing_facts.model import conditions
from market_structure_missing_facts.model.facts import Fact, Range, Variable
from market_structure_missing_facts.model.task import OpenFact, Party, Statement, Task

YES, NO = Range(1, 1), Range(0, 0)
LICENSED, VOLUME, APPROVED, LISTED, COMPLAINTS = range(5)
VARIABLES = [
    ("whether the firm holds a dealer licence", "the firm holds a dealer licence"),
    ("the firm's volume last year", "the firm's volume last year was more than $10 million"),
    ("whether the board approved the plan", "the board has not approved the plan"),
    ("whether the firm is listed on an exchange", "the firm is listed on an exchange"),
    ("the number of complaints", "the number of complaints is at most 50"),
]
INTRO = "This note concerns Orlix Markets, which has applied under plan 48213.\n"
LICENCE = "Orlix Markets holds a dealer licence that the regulator granted before the merger."
SECOND_SOURCE = "Tova Brandt found a current dealer licence for Orlix Markets in the public register."
TRADED = "The records show that Orlix Markets traded $12.5 million in total last year."
BOARD = "The board of Orlix Markets has not approved plan 48213 at any of its regular gatherings."
NAMESAKE = "The board of Orlix Capital has approved plan 48213 at one of its regular gatherings."
OTHER_FIRM = "In an unrelated matter, Orlix Capital is listed on an exchange in Oslo."
ROW = "| QRTX | 37 | 4,150 |"
FILLER = "Tova Brandt is away on Friday."
LINES = [
    (LICENCE, LICENCE[:-1], LICENSED, YES),
    (NAMESAKE, NAMESAKE[:-1], APPROVED, None),
    (TRADED, "$12.5 million", VOLUME, YES),
    (FILLER, FILLER[:-1], None, None),
    (BOARD, BOARD[:-1], APPROVED, NO),
    (OTHER_FIRM, "Orlix Capital is listed on an exchange in Oslo", LISTED, None),
    (SECOND_SOURCE, SECOND_SOURCE[:-1], LICENSED, YES),
    (ROW, "37", COMPLAINTS, YES),
    (ROW, "4,150", None, None),
]
SETTLING = [LICENCE, TRADED, BOARD]


def handmade(without=(), question="Is the firm covered?"):
    """The firm is covered if it is licensed, large and unapproved. `without` drops sentences."""
    lines = [line for line in LINES if line[0] not in without]
    scenario = INTRO + "\n".join(dict.fromkeys(sentence for sentence, *_ in lines))
    statements = []
    for sentence, value, fact, gives in lines:
        start = scenario.index(sentence)
        at = start + sentence.index(value)
        is_figure = bool(re.match(r"\$?\d", value))
        statements.append(Statement(start, start + len(sentence), at, at + len(value), is_figure, fact, gives))
    known = {statement.fact for statement in statements if statement.gives}
    needed = tuple(fact for fact in (LICENSED, VOLUME, APPROVED) if fact not in known)
    test, group = conditions.Test, conditions.Group
    # Whatever the last two facts are, the last group holds, so they are never needed.
    always = group(1, (test(LISTED, (0,)), test(LISTED, (1,)), test(COMPLAINTS, (1,))))
    case = group(4, (test(LICENSED, (1,)), test(VOLUME, (1,)), test(APPROVED, (0,)), always))
    return Task(
        **dict.fromkeys(("family", "split", "rule_id", "area"), "handmade"),
        id=repr((without, question)),
        format_version=2,
        family_size=1,
        composed=False,
        unseen=False,
        level=1,
        rule_style="outline",
        cue="full",
        instructions="Apply the rule to the scenario.",
        rule="\n".join(f"(a)({at}) {clause}" for at, (_, clause) in enumerate(VARIABLES, 1)),
        scenario=scenario,
        question=question,
        options=("covered", "not covered"),
        variables=[
            Variable(name, (f"(a)({at})",), (clause,), "", ()) for at, (name, clause) in enumerate(VARIABLES, 1)
        ],
        facts=[Fact(at) for at in range(len(VARIABLES))],
        parties=[
            Party("Orlix Markets", "Orlix", "firm"),
            Party("Orlix Capital", "Orlix", ""),
            Party("plan 48213", "48213", "plan"),
            Party("Tova Brandt", "Brandt", ""),
            Party("QRTX", "QRTX", ""),
        ],
        logic=conditions.Logic(((NO, YES),) * len(VARIABLES), (case,), (0, 1)),
        provisions=(),
        statements=statements,
        open_facts=[OpenFact(fact, "silence") for fact in range(len(VARIABLES)) if fact not in known],
        world=(1, 1, 0, 0, 1),
        conclusion=None if needed else "covered",
        needed_facts=needed,
    )
