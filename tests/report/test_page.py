import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from market_structure_missing_facts import grade_reply, reference_reply
from market_structure_missing_facts.results.intervals import estimate
from market_structure_missing_facts.results.reading import JudgeRecord, Rollout
from market_structure_missing_facts.results.report.run import collect
from market_structure_missing_facts.results.report.summary import paired_difference, summarise
from market_structure_missing_facts.writing.reference import item
from tests.support import edited, tasks, write_lines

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


def test_failed_rollouts_and_judge_errors_are_in_no_figure():
    task = tasks()[1]
    grade = grade_reply(task, reference_reply(task))
    judged = [Rollout(2, "scored", task.id, task, judge=JudgeRecord(0, 1, error)) for error in (1, 0)]
    run = collect("run", [(Rollout(1, "failed", task.id, task, error="HTTP 500"), None), *((r, grade) for r in judged)])
    assert run.apart == {"failed": 1, "judge_error": 1}
    assert [row.reward for row in run.rows] == [5 / 7]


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
