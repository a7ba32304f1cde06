import json
import re
from itertools import cycle

import pytest

from market_structure_missing_facts import reference_reply
from market_structure_missing_facts.audit.bar import Bar
from market_structure_missing_facts.audit.skills import misreading
from market_structure_missing_facts.audit.view import View
from market_structure_missing_facts.results.intervals import cautious_estimate, estimate
from market_structure_missing_facts.results.reading import Rollout
from market_structure_missing_facts.results.regrading import grade_rollouts
from market_structure_missing_facts.results.report import layout
from market_structure_missing_facts.results.report.charts import WHOLE_FAMILIES
from market_structure_missing_facts.results.report.comparison import paired_difference
from market_structure_missing_facts.results.report.page import render_page
from market_structure_missing_facts.results.report.run import collect
from market_structure_missing_facts.results.report.summary import best_run, standings
from tests.support import OTHER, edited, tasks, write_lines

BAR = Bar()


def run_of(policy, chosen=None, name="run"):
    rollouts = (Rollout(at, "scored", t.id, t, policy(t)) for at, t in enumerate(chosen or tasks()[:64], 1))
    return collect(name, grade_rollouts(rollouts), BAR.best_shortcut)


def means(run, chart):
    return {row.name: figure.mean for row, figure in run.figures.items() if row.chart == chart}


def test_the_figures_of_a_model_that_always_concludes():
    run = run_of(
        lambda task: (
            reference_reply(task) if task.all_present else edited(task, missing_facts=[], conclusion=task.options[0])
        )
    )
    assert run.reward.mean == pytest.approx(4 / 7)
    assert {name: mean for name, mean in means(run, "errors").items() if mean} == {
        "Concluded while facts were missing": 1
    }
    assert means(run, "skill") == {"Fact recall": 0, "Fact F2": 0, "Exactly right": 0.5, "Families wholly right": 0}
    assert means(run, "reasons") == {"premature": 0.5, "missed": 0.5}
    assert run.figures[WHOLE_FAMILIES].high > 0.1
    assert paired_difference(run.rewards, run_of(reference_reply).rewards).mean == pytest.approx(-3 / 7)


def test_intervals_resample_families_and_not_rollouts():
    samples = [(str(number), number % 2) for number in range(20)]
    once, repeated = estimate(samples), estimate(samples * 50)
    assert (once.low, once.high) == (repeated.low, repeated.high)
    assert 0.2 < once.low < 0.4


@pytest.mark.parametrize("families", [[[0, 1, 0, 1]], [[1, 1, 1, 1]], [[0, 1], [1, 0]], [[1], [1], [6 / 7]]])
def test_a_few_families_give_a_wide_interval(cli, tmp_path, families):
    by_family = {}
    for task in tasks():
        by_family.setdefault(task.family, []).append(task)
    replies = {0: lambda _: "", 1: reference_reply, 6 / 7: lambda task: OTHER + reference_reply(task)}
    rows = [
        {"id": task.id, "completion": replies[reward](task)}
        for siblings, rewards in zip(by_family.values(), families, strict=False)
        for task, reward in zip(cycle(siblings), rewards)
    ]
    output = cli("report", write_lines(tmp_path / "in", rows), "--out", tmp_path / "page")[1]
    low, high = map(float, re.search(r"(\d\.\d\d)-(\d\.\d\d)", output).groups())
    assert high - low > 0.5


def test_an_interval_on_alike_families_narrows_as_they_grow_many():
    few, many = (cautious_estimate((str(number), 1) for number in range(count)) for count in (16, 256))
    assert (few.low, few.high, many.low) == pytest.approx((0.806, 1, 0.985), abs=0.001)
    assert cautious_estimate([("a", 0.0)], lowest=-1).low < -0.5


@pytest.mark.parametrize(("size", "counted"), [(2, 1), (4, None)])
def test_a_family_counts_as_whole_at_its_own_size(size, counted):
    family = next(task.family for task in tasks() if task.family_size == size)
    pair = [task for task in tasks() if task.family == family][:2]
    whole = run_of(reference_reply, pair).figures.get(WHOLE_FAMILIES)
    assert (whole and whole.mean) == counted


def test_the_order_of_files_and_lines_changes_nothing(cli, tmp_path):
    """The runs are on different tasks, so each has a shortcut of its own."""
    rates = {"base": (0.5, tasks()[32:96]), "step-1": (0.02, tasks()[:64]), "step-2": (0, tasks()[:64])}
    said = []
    for step in (1, -1):
        for name, (rate, chosen) in rates.items():
            rows = [{"id": t.id, "completion": misreading(rate)(View(t)), "is_truncated": t.level == 1} for t in chosen]
            write_lines(tmp_path / name, rows[::step])
        files = [tmp_path / name for name in rates][::step]
        said.append(cli("report", *files, "--out", tmp_path / "page", "--json", tmp_path / "json"))
    assert said[0] == said[1]
    assert re.search(r"Best run: step-2\. Against the next, step-1: .* 64 shared tasks; the lead could be", said[0][1])
    cut_off = sum(task.level == 1 for task in tasks()[:64]) / 64
    assert re.search(rf"Cut off.*\n.*\n step-2 .* {cut_off:.0%} +64 ", said[0][1])
    summary = json.loads((tmp_path / "json").read_text())
    best, second, base = summary["runs"]
    assert (summary["best"], best["cut_off"]["mean"], best["charts"]["cue"]["full"]["mean"]) == ("step-2", cut_off, 1)
    assert [run["next"] and run["next"]["beaten"] for run in (best, second, base)] == [False, True, None]
    assert [run["shortcut"]["beaten"] for run in (best, second, base)] == [True, True, False]
    assert best["shortcut"]["reward"] == second["shortcut"]["reward"] != base["shortcut"]["reward"]


def test_a_run_that_tops_the_chart_on_easier_tasks_is_said_to_be_behind():
    easy = tasks()[:48]
    partial = run_of(lambda task: OTHER + reference_reply(task), easy, "partial")
    whole = run_of(lambda task: reference_reply(task) if task in easy else "", name="whole")
    assert re.match(r"Best run: partial\..*-0\.143 .* it is behind", best_run(standings([whole, partial])))
    apart = run_of(lambda _: "", tasks()[48:52], "apart")
    assert "no task in common" in best_run(standings([apart, partial]))


def test_the_summary_replaces_neither_the_page_nor_an_input(cli, tmp_path):
    results = write_lines(tmp_path / "in", [{"id": tasks()[0].id, "completion": ""}])
    for target in (results, tmp_path / "page"):
        assert cli("report", results, "--out", tmp_path / "page", "--json", target)[0] == 2
    assert [path.name for path in tmp_path.iterdir()] == ["in"]


def test_the_page_stops_growing_with_runs_rules_and_replies(monkeypatch):
    monkeypatch.setattr(layout, "CHARTED_RUNS", 2)
    monkeypatch.setattr(layout, "CHARTED_ROWS", 12)
    monkeypatch.setattr(layout, "SHOWN_FAILURES", 30)

    def page(runs, count, words):
        chosen = [task.model_copy(update={"rule_id": task.id}) for task in tasks()[:count]]
        run = run_of(lambda task: "word " * words + edited(task, evidence=["word " * words]), chosen)
        return render_page(standings([run] * runs))

    small, large = page(2, 16, 1000), page(8, 64, 5000)
    assert len(large) < 1.5 * len(small)
    assert "The 52 strongest rows are left out" in large
    assert large.count('class="standing"') == 8
