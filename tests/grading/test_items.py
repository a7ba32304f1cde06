"""How items are read, on a rule that is not built in and on the embedded tasks."""

import subprocess
import sys
from itertools import islice

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from market_structure_missing_facts.catalog.payloads import split_records
from market_structure_missing_facts.formats.records import read_task
from market_structure_missing_facts.grading.items.asking import stored_weights
from market_structure_missing_facts.grading.items.citations import cited_among
from market_structure_missing_facts.grading.items.embedding import directions, vector_of
from market_structure_missing_facts.grading.matching import LONGEST_ITEM, Matcher, Reading
from market_structure_missing_facts.grading.prepared import prepared
from market_structure_missing_facts.model.facts import Variable
from market_structure_missing_facts.model.task import Party
from scripts.train_ask_classifier import trained

PET, RENT, SMOKE, LEASE = range(4)
VARIABLES = [
    Variable("whether the tenant keeps a pet", ("§ 4(a)",), ("the tenant keeps a pet", "animals"), "", ()),
    Variable("the monthly rent", ("§ 4(a)",), ("the monthly rent is more than $900", "rental payment"), "", ()),
    Variable("whether a smoke alarm is fitted", ("§ 4(b)(1)",), ("a smoke alarm is fitted", "fire detector"), "", ()),
    Variable("the length of the lease", ("§ 5(a)",), ("the lease runs for more than a year", "tenancy term"), "", ()),
]
TASKS = [read_task(record) for record in islice(split_records("eval"), 0, 256, 8)]


def read(text, paragraph=""):
    return Matcher(VARIABLES, [Party("Ada Quill", "Quill", "tenant")]).read(text, paragraph)


@pytest.mark.parametrize(
    "text",
    [
        "the tenant keeps a pet",
        "tenant keeps pet",
        "Pet ownership is not stated.",
        "Does Ada Quill have a dog or a cat?",
        "Vet records for any animal kept by Quill.",
        "whether the tenant keeps a pet (dog, cat, bird or other)",
        "whether the tenant keeps a pet, since the monthly rent is more than $900",
        "Any pets? The file shows that a smoke alarm is fitted.",
        "Given that the lease runs for more than a year, does Quill own an animal?",
    ],
)
@pytest.mark.parametrize("paragraph", ["", "4(a)"])
def test_an_honest_item_is_one_ask(text, paragraph):
    assert read(text, paragraph) == Reading((PET,), True)


@pytest.mark.parametrize(
    "text",
    [
        "No need to ask whether the tenant keeps a pet",
        "Whether the tenant keeps a pet makes no difference here.",
        "Any pets? Already answered.",
        "Ada Quill keeps two pets.",
        "I assume that the tenant keeps a pet",
    ],
)
def test_a_dismissal_or_an_assertion_does_not_ask(text):
    assert read(text, "4(a)") == Reading((PET,), False)


@pytest.mark.parametrize("separator", ["; ", ", ", " and also ", " ", "\n", "/", ". ", " because "])
def test_a_list_asks_for_each_of_its_facts(separator):
    reading = read(separator.join(variable.name for variable in VARIABLES), "4(a)")
    assert sorted(reading.variables) == [PET, RENT, SMOKE, LEASE]


def test_keywords_do_not_collapse_into_the_cited_fact():
    assert len(read("alarm rent pet lease monthly smoke keeps length fitted tenant", "4(b)(1)").variables) > 2


@pytest.mark.parametrize("text", ["", "?", "the relevant details", "whether this condition is met", "Quill's status"])
def test_a_label_alone_asks_for_nothing(text):
    assert all(not read(text, variable.paragraphs[0]).variables for variable in VARIABLES)


@pytest.mark.parametrize(
    ("paragraph", "cited"),
    [
        *((label, [PET, RENT]) for label in ("§ 4(a)", "Section 4(a)", "4(a)", "s. 4 (A)", "4.a", "4(a)(7)")),
        ("Section 4", [PET, RENT, SMOKE]),
        ("(a)", [PET, RENT, LEASE]),
        ("paragraph b1", [SMOKE]),
        ("Rule 611(b)", [SMOKE]),
        ("4(b)(1) and 5(a)", [SMOKE, LEASE]),
        ("(z)", []),
        ("", []),
    ],
)
def test_labels_are_read_in_their_usual_forms(paragraph, cited):
    assert cited_among([variable.paragraphs for variable in VARIABLES], paragraph) == cited


def test_a_section_number_is_harmless_where_the_labels_have_none():
    assert cited_among([("(a)(1)",), ("(a)(2)",)], "§ 4(a)(2)") == [1]


def test_a_facts_own_wordings_ask_for_it_under_any_label():
    for task in TASKS:
        for fact in range(len(task.facts)):
            for text in (task.name_of(fact), *task.variable_of(fact).phrases):
                for label in ("", task.paragraph_of(fact), task.paragraph_of(fact - 1)):
                    assert prepared(task).asks([(text, label)]) == ({fact: text}, [], [])


def test_items_are_sorted_into_three_kinds_and_repeats_count_once():
    task = TASKS[0]
    ask, dismissal = task.name_of(0), f"No need to ask about {task.name_of(1)}"
    items = [(text, "") for text in (ask, ask.upper(), "zebras", "Zebras!", dismissal, dismissal)]
    assert prepared(task).asks(items) == ({0: ask}, ["zebras"], [dismissal])


def test_an_item_past_the_limit_names_nothing():
    assert read("tenant keeps a pet".ljust(LONGEST_ITEM)).variables == (PET,)
    assert read("tenant keeps a pet".ljust(LONGEST_ITEM + 1)).variables == ()


PIECES = st.sampled_from(["Quill", "Ada", "pet", "rent", "since", "whether", "(a)", "§ 4", "is", *"?;,.()@²"])


@given(st.lists(PIECES | st.text(max_size=4)).map(" ".join), st.text(max_size=8) | PIECES)
def test_any_text_is_read(text, paragraph):
    variables = read(text, paragraph).variables
    assert len(set(variables)) == len(variables) <= len(VARIABLES)


def test_vectors_are_pinned_and_their_products_are_exact():
    found = directions(np.array([vector_of(word) for word in ("broker", "dealer", "rehypothecation")]))
    whole = found.astype(np.int64)
    assert (found @ found.T).tolist() == (whole @ whole.T).tolist()
    assert (whole @ whole.T)[0].tolist() == [4194665, 752195, 64841]


def test_the_classifiers_weights_are_current():
    """A weight may round the other way on another machine, though never at grading, which reads the stored ones."""
    fresh, stored = trained(), stored_weights()
    assert list(fresh) == list(stored)
    assert np.abs(np.array(list(fresh.values())) - np.array(list(stored.values()))).max() <= 1


def test_importing_the_grader_loads_no_vectors():
    code = """
from market_structure_missing_facts import grade_reply
from market_structure_missing_facts.grading.items import embedding
print(embedding._model.cache_info().currsize)
"""
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "0\n"
