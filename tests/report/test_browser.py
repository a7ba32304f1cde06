"""The page in Chromium, used as a researcher would use it."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from market_structure_missing_facts import grade_reply, reference_reply
from market_structure_missing_facts.cli.app import run
from market_structure_missing_facts.writing.reference import item
from tests.judge.server import FAIL, NO, judging
from tests.support import edited, tasks, write_lines

HOSTILE = '</pre><script>document.title = "run"</script><img src=x onerror="document.title = 1">{{ 7 * 7 }}' + "x" * 500
CHOSEN = tasks()[:32]


def muddled(task):
    """The answer is far from both ends of the reply."""
    answer = edited(task, missing_facts=[HOSTILE, item(task, 0)]) if task.level > 1 else reference_reply(task)
    return f"{'Let me think. ' * 600}{answer}{' That is all.' * 600}\n{HOSTILE}."


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    right = [{"id": task.id, "completion": reference_reply(task)} for task in CHOSEN]
    write_lines(folder / "right", right)
    write_lines(folder / "<b>halved", [*right[:16], *(row | {"error": HOSTILE} for row in right[16:])])
    write_lines(folder / "muddled", [{"id": t.id, "completion": muddled(t), "is_truncated": False} for t in CHOSEN])
    with judging(FAIL, NO) as judge:
        flags = [f"--{name.replace('_', '-')}={value}" for name, value in judge.options.items()]
        flags += ["--judge-votes=1", "--judge-max-retries=0"]
        assert run(["score", str(folder / "right"), "--out", str(folder / "judged"), *flags]) == 0
    files = [str(folder / name) for name in ("muddled", "judged", "<b>halved")]
    assert run(["report", *files, "--out", str(folder / "report.html")]) == 0
    return folder / "report.html"


@pytest.fixture(scope="module")
def browser(report):
    """After the report, whose judge cannot run inside Playwright's event loop."""
    path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not path and not os.environ.get("CI"):
        pytest.skip("needs Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=path, args=["--disable-background-networking", "--disable-quic"]
        )


@pytest.fixture(scope="module", params=[1280, 360])
def opened(request, browser, report):
    page, requests = browser.new_page(viewport={"width": request.param, "height": 700}), []
    page.on("request", lambda sent: requests.append(sent.url))
    page.goto(report.as_uri())
    yield page
    assert requests == [report.as_uri()]
    page.close()


@pytest.fixture
def page(opened):
    opened.evaluate("location.hash = 'top'; document.querySelectorAll('details').forEach(row => row.open = false)")
    return opened


def follow(page, row, run_name):
    """The two clicks, and the failure that they lead to."""
    row.locator("summary").click()
    row.locator(f"p:has-text('{run_name}') + ul a").first.click()
    return page.locator(".failure:visible")


def test_the_weakest_rule_leads_to_its_own_failure_with_the_graded_answer_in_view(page):
    row = page.locator("#rule .row").first
    rule = row.locator(".title").inner_text()
    failure = follow(page, row, "muddled")
    task = next(task for task in CHOSEN if task.id in failure.locator(".about").inner_text())
    assert task.rule_id == rule
    answer = failure.locator(".answer")
    assert all(text in answer.inner_text() for text in (HOSTILE, task.name_of(0)))
    assert 0 <= answer.bounding_box()["y"] < 300
    assert failure.locator(".reply").text_content().endswith(f"{HOSTILE}.")
    lit = page.locator(".case:visible pre mark").evaluate_all(
        "marks => marks.filter(m => getComputedStyle(m).backgroundColor != 'rgba(0, 0, 0, 0)').map(m => m.textContent)"
    )
    quoted = (task.statements[at] for at in grade_reply(task, muddled(task), False).quoted)
    assert set(lit) == {task.scenario[statement.start : statement.end] for statement in quoted} != set()
    assert page.locator(".case:visible").evaluate("view => view.scrollWidth <= view.clientWidth")
    failure.get_by_text("Back to the charts").click()
    assert (failure.count(), 0 <= row.locator("ul").last.bounding_box()["y"] < 700) == (0, True)


def test_every_row_is_in_order_and_links_to_failures_of_its_own(page):
    rows = page.locator(".row").evaluate_all("""rows => rows.map(row => ({
        chart: row.closest('section').id,
        title: row.querySelector('.title').textContent,
        means: [...row.querySelectorAll('.mean')].map(mean => +mean.textContent),
        linked: [...row.querySelectorAll('a')].map(a => document.querySelector(a.hash + ' .about').textContent),
    }))""")
    by_id, strengths = {task.id: task for task in CHOSEN}, {}
    for row in rows:
        perfect = 0 if row["chart"] in ("errors", "reasons") else 1
        assert bool(row["linked"]) == (set(row["means"]) != {perfect}), row
        strengths.setdefault(row["chart"], []).append(-abs(perfect - sum(row["means"]) / len(row["means"])))
        if field := {"rule": "rule_id", "area": "area", "cue": "cue", "rule_style": "rule_style"}.get(row["chart"]):
            assert {getattr(by_id[about.split(",")[0]], field) for about in row["linked"]} <= {row["title"]}
    assert len(strengths) == 13
    assert all(found == pytest.approx(sorted(found), abs=0.002) for found in strengths.values())


def test_the_best_run_is_named_and_its_lost_rollouts_follow_it(page):
    best = page.locator("#best").inner_text()
    assert all(text in best for text in ("Best run: <b>halved", "the next, judged", "16 shared tasks", "lost 16 of 32"))
    assert "lost 16 of 32 rollouts" in page.locator("#reward .bar").first.inner_text()
    assert "lost 16 of 32 rollouts" in page.locator("#level .bar").first.inner_text()
    muddle = page.locator(".standing").last.inner_text()
    assert all(text in muddle for text in ("Best shortcut", "no better than a shortcut", "On its 32 tasks"))


def test_a_judged_run_shows_what_the_judge_removed_and_where_it_failed(page):
    assert "the judge failed on 1 of the 16" in page.locator(".standing").nth(1).inner_text()
    row = page.locator("#reasons .row", has=page.locator(".title", has_text="judge_removed"))
    failure = follow(page, row, "judged")
    assert "Reward 0.71" in failure.locator("h2").inner_text()
    assert "judge_removed" in failure.locator(".reasons").inner_text()


def test_every_bar_names_its_run_and_the_terms_are_explained(page):
    names = page.locator(".row .bar").evaluate_all("bars => bars.map(bar => bar.querySelector('.name').innerText)")
    assert {name.split()[0] for name in names} == {"1<b>halved", "2judged", "3muddled"}
    assert all(
        f"{name}:" in page.locator("#parts .note").inner_text() for name in ("Recall", "conclusion", "asking", "1/7")
    )
    assert all(text in page.locator("main").inner_text() for text in ("A family is", "A composed rule is"))


def test_nothing_covers_the_row_that_has_the_focus(page):
    page.locator("#level summary").last.focus()
    for _ in range(8):
        page.keyboard.press("Shift+Tab")
        assert page.evaluate("""() => {
            const title = document.activeElement.querySelector('.title');
            title.scrollIntoView();
            const box = title.getBoundingClientRect();
            return document.elementFromPoint(box.x + 4, box.y + 4) == title;
        }""")


def test_text_stays_text_and_the_page_fits_the_window(page):
    page.evaluate("document.querySelectorAll('details').forEach(row => row.open = true)")
    assert (page.title(), page.locator("script, img").count()) == ("Missing facts report", 0)
    assert page.locator("#reward svg").first.bounding_box()["width"] > 80
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
