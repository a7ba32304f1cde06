import json

import pytest

from market_structure_missing_facts.audit.fitted import embedded_policies
from market_structure_missing_facts.audit.forest import forests_of
from market_structure_missing_facts.audit.learned import learned_policies
from market_structure_missing_facts.audit.shapes import ShapeGuesser, fit_connectives, lists_in
from market_structure_missing_facts.audit.view import View
from market_structure_missing_facts.model.levels import RECORDS
from tests.support import tasks, write_lines


@pytest.fixture(scope="module")
def replies():
    """Of each learned shortcut, fitted afresh as the audit fits it."""
    found = {}
    for composed in (True, False):
        sets = (tasks("train"), tasks()[:128])
        train, test = ([t for t in some if t.composed == composed and t.level != RECORDS] for some in sets)
        policies = learned_policies(train, test) | {"guess connectives from shape": ShapeGuesser(train, test).policy()}
        for name, policy in policies.items():
            found.setdefault(name, {}).update({task: policy(View(task)) for task in test})
    return found


def test_a_run_of_our_own_learned_shortcut_is_no_better(cli, tmp_path, replies):
    files = [
        write_lines(tmp_path / f"run-{number}", [{"id": t.id, "completion": reply} for t, reply in by_task.items()])
        for number, by_task in enumerate(replies.values())
    ]
    status, output = cli("report", *files, "--out", tmp_path / "page", "--json", tmp_path / "json")
    assert status == 0
    assert [text.count("is no better than a shortcut") for text in (output, (tmp_path / "page").read_text())] == [3, 3]
    best = json.loads((tmp_path / "json").read_text())["runs"][0]
    assert best["shortcut"]["name"].startswith("learned")
    assert best["shortcut"]["reward"]["mean"] == pytest.approx(best["reward"]["mean"], abs=0.05)


def test_the_embedded_shortcuts_are_current(replies):
    """Releases of scikit-learn fit slightly different trees, so the bytes cannot be compared."""
    for name, by_task in replies.items():
        agreed = sum(embedded_policies()[name](View(task)) == reply for task, reply in by_task.items())
        assert agreed >= 0.8 * len(by_task), "run `missing-facts build`"


def test_saved_trees_score_as_the_fitted_ones_do():
    model = fit_connectives(tasks()[:64])
    places = [place for task in tasks()[64:72] for _, place in lists_in(task)]
    forests = forests_of(model)
    scores = [forest.score(place) for place in places for forest in forests]
    assert scores == pytest.approx(list(model.decision_function(places).ravel()), abs=1e-4)
