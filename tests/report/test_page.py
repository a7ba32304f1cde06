import os
import re
import shutil
from itertools import cycle

import pytest
from playwright.sync_api import sync_playwright

from market_structure_missing_facts import grade_reply, reference_reply
from market_structure_missing_facts.results.intervals import cautious_estimate, estimate
from market_structure_missing_facts.results.reading import Rollout
from market_structure_missing_facts.results.regrading import grade_rollouts
from market_structure_missing_facts.results.report.run import collect
from market_structure_missing_facts.results.report.summary import paired_difference, summarise
from market_structure_missing_facts.writing.reference import item
from tests.support import OTHER, edited, tasks, write_lines

HOSTILE = '</pre><script>document.title = "run"</script><img src=x onerror="document.title = 1">{{ 7 * 7 }}' + "x" * 500


def run_of(policy):
    rollouts = [Rollout(1, "scored", task.id, task, policy(task)) for task in tasks()[:64]]
    return collect("run", [(rollout, grade_reply(rollout.task, rollout.reply)) for rollout in rollouts])


def test_the_figures_of_a_model_that_always_concludes():
    run = run_of(
        lambda task: (
            reference_reply(task) if task.all_present else edited(task, missing_facts=[], conclusion=task.options[0])
        )
    )
    summary = summarise(run)
    assert summary.reward.mean == pytest.approx(4 / 7)
    assert [figure.mean for figure in summary.errors.values()] == [1, 0, 0, 0, 0]
    assert [figure and figure.mean for figure in summary.skill.values()] == [0, None, 0, 0.5, 0]
    assert summary.skill["Families wholly right"].high > 0.1
    assert paired_difference(run, run_of(reference_reply)).mean == pytest.approx(-3 / 7)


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
    run = collect("run", grade_rollouts(Rollout(1, "scored", task.id, task, reference_reply(task)) for task in pair))
    whole = summarise(run).skill["Families wholly right"]
    assert (whole and whole.mean) == counted


@pytest.mark.parametrize("width", [1280, 360])
def test_the_page_in_a_browser(cli, tmp_path, width):
    browser_path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not browser_path and not os.environ.get("CI"):
        pytest.skip("needs Chromium on the PATH")
    good = [{"id": task.id, "completion": reference_reply(task)} for task in tasks()[:16]]
    bad = [{"id": t.id, "completion": HOSTILE + edited(t, missing_facts=[item(t, 0), HOSTILE])} for t in tasks()[:16]]
    files = write_lines(tmp_path / "<b>good", good), write_lines(tmp_path / "bad", [*bad, good[0] | {"error": HOSTILE}])
    assert cli("report", *files, "--out", tmp_path / "report.html")[0] == 0

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=browser_path, args=["--disable-background-networking", "--disable-quic"]
        )
        page = browser.new_page(viewport={"width": width, "height": 800})
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto((tmp_path / "report.html").as_uri())
        for summary in page.locator("summary").all():
            summary.click()
        assert page.title() == "Missing facts report"
        assert (page.locator("script, img").count(), len(requests)) == (0, 1)
        assert page.locator("pre.reply").first.inner_text().startswith(HOSTILE)
        assert page.locator("pre mark.quoted").first.is_visible()
        assert all(
            text in page.locator("#reward").inner_text() for text in ("<b>good", "Best shortcut", "16 shared tasks")
        )
        assert page.locator("#reward svg").first.bounding_box()["width"] > 80
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        browser.close()
