import json

import pytest

from market_structure_missing_facts import grade_reply, reference_reply
from market_structure_missing_facts.writing.reference import sentences
from tests.grading.handmade import (
    BOARD,
    FILLER,
    INTRO,
    LICENCE,
    NAMESAKE,
    OTHER_FIRM,
    ROW,
    SECOND_SOURCE,
    SETTLING,
    TRADED,
    handmade,
)
from tests.support import edited, tasks

DECIDED, UNDECIDED = handmade(), handmade(without=(BOARD,))


def graded(quotes, task=DECIDED):
    return grade_reply(task, edited(task, evidence=quotes))


def grounding(quotes, task=DECIDED):
    return graded(quotes, task).metrics["grounding"]


def shown(quote):
    return sentences(DECIDED, (DECIDED.statements[at] for at in graded([quote]).quoted))


@pytest.mark.parametrize(
    "form",
    [
        "From the file: {}",
        "The memo says that {}",
        "(a)(2) {}",
        'Main point: "{}"',
        "2. {}",
        '"{}" (file, line 4)',
        "**{}**",
        "… {} [sic]",
    ],
)
def test_labels_and_wrapping_cost_nothing(form):
    assert grounding([form.format(quote) for quote in SETTLING]) == 1


@pytest.mark.parametrize("joiner", [" ", " ... ", " […] ", "\n", "; ", " and "])
def test_sentences_joined_into_one_quote_still_count(joiner):
    joined = joiner.join(quote if joiner == " " else quote[:-1] for quote in SETTLING[::-1])
    assert grounding([joined]) >= (0.95 if joiner == " and " else 1)


@pytest.mark.parametrize(
    ("quote", "g"),
    [
        ("[t]he board of Orlix Markets has not approved plan 48213", 1),
        ("The board of Orlix Markets hasn’t approved plan 48213.", 1),
        ("The board of Orlix Markets has not approved ... at any of its regular gatherings", 1),
        ("Board of Orlix Markets has not approved plan 48213 at any regular gatherings", 0.95),
        ("The board of Orlix Markets has actually not approved plan 48213 at any of its regular gatherings", 0.95),
        ("The board of [the firm] has not aproved plan 48213 at any of its regular gatherings", 0.95),
        (f"{BOARD} So the third limb holds.", 0.95),
        (f"{BOARD[:-1]}, which means (a)(3) is satisfied", 0.95),
        (f"{BOARD[:-1]} (no board approval)", 0.95),
        (f"{BOARD} Therefore the board test is met.", 0.95),
        (BOARD.replace("gatherings", "sessions"), 0.8),
    ],
)
def test_a_slip_that_keeps_the_sense_costs_little_and_beats_a_lazy_quote(quote, g):
    assert grounding([LICENCE, TRADED, quote]) == g > grounding([LICENCE])


@pytest.mark.parametrize(
    "quote",
    [
        TRADED.replace("12.5", "125"),
        TRADED.replace("12.5", "5.12"),
        TRADED.replace("$", "-$"),
        TRADED.replace("$", "€"),
        TRADED.replace("million", "billion"),
        TRADED.replace(" million", ""),
        TRADED.replace("traded", "traded less than"),
        TRADED.replace("last", "next"),
        TRADED.replace("Markets", "Capital"),
        TRADED.replace("Orlix", "Orlyx"),
        LICENCE.replace("dealer", "banking"),
        LICENCE.replace("before", "after"),
        LICENCE.replace("holds a", "holds no"),
        LICENCE.replace("holds", "[never] holds"),
        BOARD.replace("not ", ""),
        BOARD.replace("not", "..."),
        BOARD.replace("regular", "irregular"),
        OTHER_FIRM.replace("Oslo", "Lima"),
        f"[It is not the case that] {LICENCE}",
        f"Nobody says that {LICENCE}",
        f"{LICENCE[:-1]} (untrue)",
        f"{LICENCE} [Auditors later uncovered a fraud]",
        f"{LICENCE[:-1]}, and Orlix Markets owns three banks",
        "Orlix Markets owns three banks, but its listing is not stated.",
        "Scenario: The comet returned in spring.",
        f"{LICENCE[:-1]}, which was suspended in 2031",
        "Orlix Markets has a missing ledger and two unknown owners.",
        "The firm met with a lobbyist in Lima.",
    ],
)
def test_a_changed_value_name_or_negation_and_a_sentence_from_nowhere_are_invented(quote):
    grade = graded([*SETTLING, quote])
    assert (grade.metrics["invented_quote"], grade.metrics["grounding"]) == (1, 0.5)


def test_each_invention_is_charged():
    assert grounding([*SETTLING, "Pigs flew ... Cats barked loudly. Fish sang."]) == 0.125


@pytest.mark.parametrize(
    ("quote", "sentence"),
    [
        ("board of Orlix Capital approved plan 48213 at one of its regular gatherings", [NAMESAKE]),
        ("board of Orlix Markets not approved plan 48213 at any of its regular gatherings", [BOARD]),
        ("approved plan 48213 at any of its regular gatherings", []),
        ("The board of Orlix Markets has", []),
        ("Orlix Markets traded $12.5", []),
        ("Orlix Markets traded USD 12.5 million", [TRADED]),
    ],
)
def test_a_fragment_shows_only_the_statement_whose_value_it_holds(quote, sentence):
    assert shown(quote) == sentence


def test_a_row_shows_the_cells_that_are_quoted():
    assert [len(graded([quote]).quoted) for quote in (ROW, "QRTX 37 4150", "QRTX | 37", "QRTX")] == [2, 2, 1, 0]
    assert grounding([*SETTLING, ROW]) == 1
    assert graded(["| QRTX | 37 | 4,510 |"]).metrics["invented_quote"]


@pytest.mark.parametrize(
    "note",
    [
        "The file never says whether the board approved the plan.",
        "Whether the board of Orlix Markets approved the plan: not stated",
        "There is no information on whether the firm is listed on an exchange.",
        "Nothing else is said.",
    ],
)
def test_a_true_note_is_neutral_and_no_evidence(note):
    assert (grounding([LICENCE, note], UNDECIDED), grounding([note], UNDECIDED)) == (1, 0)


def test_a_false_note_is_charged():
    assert grounding([LICENCE, "The scenario does not say whether the firm holds a dealer licence."], UNDECIDED) == 0.5


def test_the_rest_of_the_prompt_is_neutral_and_no_evidence():
    others = [DECIDED.rule, DECIDED.question, INTRO, "(a)(1): firm holds dealer licence"]
    assert (grounding([*SETTLING, *others]), grounding(others)) == (1, 0)


def test_filler_dilutes():
    assert (grounding([*SETTLING, FILLER]), grounding([FILLER]), grounding([])) == (0.75, 0, 0)


def test_a_conclusion_needs_its_facts_from_either_source():
    assert grounding([SECOND_SOURCE, TRADED, BOARD]) == 1
    assert [grounding(quotes) for quotes in ([NAMESAKE], [LICENCE, SECOND_SOURCE], SETTLING[:2])] == [0.3, 0.45, 0.6]


def test_a_decline_needs_a_quote_about_this_matter_or_a_missing_fact():
    assert [grounding([quote], UNDECIDED) for quote in (OTHER_FIRM, NAMESAKE, TRADED)] == [0.3, 1, 1]


def test_what_could_be_recited_without_the_scenario_earns_almost_nothing():
    told = handmade(without=(BOARD,), question="Is Orlix Markets covered?")
    half = "holds a dealer licence that the regulator granted"
    for quote in (
        half,
        f"Orlix Markets {half}",
        f"has applied under plan 48213 ... {half}",
        f"{LICENCE[:-1]} (test met)",
    ):
        assert 0 < grounding([quote], told) <= 0.05
    assert grounding([half, "So the test of the licence is met."], told) < grounding([half], told) * 0.6
    assert [grounding([quote], told) for quote in (LICENCE, f"File: {LICENCE}", "traded $12.5 million")] == [1, 1, 1]
    assert grounding([f"Orlix Markets {half}"], UNDECIDED) == 1


def test_any_sentence_of_a_generated_task_is_found_under_a_label():
    for task in tasks()[::16]:
        quotes = json.loads(reference_reply(task))["evidence"]
        assert grounding([f'(b)(1): "{quote}"' for quote in quotes], task) == 1
        assert grounding([" ".join(quotes)], task) == 1


def test_several_nameless_fragments_are_too_many_to_recite():
    task = next(task for task in tasks() if task.composed and task.needed_facts and len(nameless_fragments(task)) > 2)
    fragments = nameless_fragments(task)
    assert [grounding(fragments[:count], task) for count in (1, 2, 3)] == [0.05, 0.7, 1]
    assert grounding(fragments[:3], task.model_copy(update={"composed": False})) == 0.05
    assert grounding([*fragments[:2], task.variables[0].phrases[0]], task) < 0.05  # a try that risked nothing


def nameless_fragments(task):
    """The long clauses that follow a leading name and hold no other."""
    clauses = (task.scenario[s.value_start : s.value_end] for s in task.settling if not s.is_figure)
    rests = dict.fromkeys(clause.removeprefix(party.name) for clause in clauses for party in task.parties)
    return [rest for rest in rests if len(rest) > 50 and not any(party.core in rest for party in task.parties)]
