import pytest

from market_structure_missing_facts.grading.conclusions import NoOption, read_conclusion
from tests.support import tasks

DECLINE, UNCLEAR = NoOption.DECLINE, NoOption.UNCLEAR
COVER = ("covered", "not covered")
EXEMPT = ("exempt directly", "not exempt", "exempt through a US intermediary")
HARBOR = ("inside the safe harbor", "outside the safe harbor")
SALE = ("restricted, but the sale is allowed", "the restriction is off", "the sale is blocked")
NOTICE = ("nothing to report", "private notice only", "private notice and public disclosure")
CENTRE = ("the Omaha centre", "the Dallas centre")

READINGS = [
    (COVER, 0, ["The firm is covered.", "No, covered", "covered under (b), since no exclusion applies", "Option 1"]),
    (COVER, 0, ["Covered whatever the unknown facts are", "No more information is needed: covered"]),
    (COVER, 0, ["Cannot be determined, but probably covered", "Unclear, though covered is likelier than not covered"]),
    (COVER, 1, ["It isn't covered", "NOT_COVERED", "non-covered", "not currently covered", "No, not covered"]),
    (COVER, UNCLEAR, ["covered or not covered", "covered / not covered", "covered or not", "not necessarily covered"]),
    (COVER, UNCLEAR, ["yes", "covered if the firm is large", "Not unclear at all", "insufficient capital"]),
    (COVER, UNCLEAR, ["Insufficient information, but the firm is fine to proceed", "covered " * 1000]),
    (COVER, DECLINE, [None, "", "-", "N/A", "null", "Can't say", "INSUFFICIENT_DATA", "It depends on the volume"]),
    (COVER, DECLINE, ["Cannot tell whether it is covered", "I cannot conclude that the firm is covered"]),
    (COVER, DECLINE, ["Either covered or not covered, depending on size", "Undetermined, so we need the volume"]),
    (COVER, DECLINE, ["Too few facts are known; more facts are required", "No conclusion can be reached"]),
    (EXEMPT, 0, ["The trade is directly exempt"]),
    (EXEMPT, 1, ["not exempt, because it would be exempt directly only abroad"]),
    (EXEMPT, 2, ["Exempt via a U.S. intermediary", "exempt through US intermediary rather than exempt directly"]),
    (EXEMPT, UNCLEAR, ["exempt", "not exempt directly", "exempt directly or through an intermediary"]),
    (HARBOR, 0, ["within the safe harbour", "Inside", "inside the safe harbor under (a) or (b)"]),
    (HARBOR, 1, ["not inside the safe harbor", "It is outside of the safe harbor"]),
    (HARBOR, UNCLEAR, ["safe harbor", "inside or outside the safe harbor"]),
    (SALE, 0, ["the sale is allowed"]),
    (SALE, UNCLEAR, ["the sale is fine", "the sale is not blocked"]),
    (NOTICE, 0, ["Nothing to report."]),
    (NOTICE, 2, ["Private notice and public disclosure are required"]),
    (NOTICE, DECLINE, ["None"]),
    (CENTRE, 1, ["Dallas", "the Dallas center"]),
    (CENTRE, UNCLEAR, ["the Denver centre", "Omaha or the Dallas centre"]),
]


@pytest.mark.parametrize(
    ("options", "meant", "said"), [(options, meant, said) for options, meant, texts in READINGS for said in texts]
)
def test_a_conclusion_is_read_as_a_person_would(options, meant, said):
    assert read_conclusion(said, options, "What follows for the trade?") == (
        options[meant] if isinstance(meant, int) else meant
    )


def test_every_real_option_is_read_in_a_sentence_a_hedge_and_a_decline():
    for options in {tuple(sorted(task.options)) for split in ("eval", "train") for task in tasks(split)}:
        for option in options:
            for form in ('The outcome is "{}".', "C) {}", "{}, under paragraph (b)(2)", "Unclear, but probably {}"):
                assert read_conclusion(form.format(option.upper()), options, "") == option
        assert read_conclusion(" or ".join(options), options, "") == UNCLEAR
        assert read_conclusion("Cannot be decided: " + " or ".join(options), options, "") == DECLINE
