"""The exported site where people put it, and on an iPad."""

import json
import threading

import pytest
from playwright.sync_api import expect

from tests.browser import mock_hosts
from tests.browser.exports import USES_WASM_GC, FileHost, holding_back
from tests.browser.static_visitor import StaticVisitor
from tests.browser.test_static_site import SEEDED_GAMES

AN_IPAD = {
    "user_agent": "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.5 Safari/605.1.15",
    "has_touch": True,
}


@pytest.mark.parametrize("host", [mock_hosts.netlify, mock_hosts.cloudflare_pages])
def test_with_pretty_addresses_python_lasts_and_it_works_offline(browser, export, host):
    with FileHost(export, top="/", seeded=False) as files:
        # Or the later clicks would be answered by the service worker, and not by the host.
        wait = holding_back("service-worker.js", has_clicked := threading.Event())
        files.mishap = lambda request: wait(request) or host(request)
        visitor = StaticVisitor(browser, files.address, service_workers="allow")
        page = visitor.open("rules?rule=pullover.shift").page
        (worker,) = page.workers
        expect(visitor.follow("Learn").page).to_have_url(f"{files.address}learn/")
        expect(visitor.follow("Rules").page).to_have_url(f"{files.address}rules")
        page.go_back()
        visitor.follow("Roll and drive").sees("Roll and drive")
        assert page.workers == [worker]
        has_clicked.set()
        page.wait_for_function("navigator.serviceWorker.controller")

    expect(visitor.follow("Playground").page.get_by_role("heading", level=1)).to_be_focused()
    assert page.workers == [worker]
    expect(visitor.open("learn?a=b").page).to_have_url(f"{files.address}learn/?a=b")
    assert visitor.faults == []
    page.goto(f"{files.address}learn/no-such-lesson")
    visitor.sees("Dead end")
    visitor.leave()


def test_a_missing_page_at_any_depth_leads_back_to_the_site(browser, export):
    with FileHost(export) as files:
        files.mishap = mock_hosts.github_pages
        visitor = StaticVisitor(browser, files.address, phone=True)
        for missing in ("nowhere", "rules/", "learn/a/b/c.html?d=e/f#g"):
            assert visitor.page.goto(files.address + missing).status == 404
            for link, page in (("the start", "index.html"), ("Learn", "learn/index.html")):
                found = visitor.page.get_by_role("link", name=link)
                expect(found).to_have_attribute("href", files.address + page)
        assert visitor.barriers() == []
        assert not visitor.scrolls_sideways()

        wait = holding_back("parts/icon.", has_pointed := threading.Event())
        files.mishap = lambda request: wait(request) or mock_hosts.github_pages(request)
        visitor.page.goto(f"{files.address}nowhere", wait_until="commit")
        (start := visitor.page.get_by_role("link", name="the start")).hover()
        has_pointed.set()
        expect(start).to_have_attribute("href", f"{files.address}index.html")
        start.focus()
        assert start.get_attribute("href") == f"{files.address}index.html"
        visitor.leave()


def test_scripts_that_are_sent_as_plain_text_are_named_as_the_cause(browser, export):
    with FileHost(export) as files:
        files.mishap = mock_hosts.scripts_as_plain_text
        visitor = StaticVisitor(browser, files.address)
        visitor.page.goto(files.address)
        visitor.sees("doesn't send .js files as JavaScript")
        visitor.sees("It sends text/plain.")
        visitor.leave()


def test_an_ipad_runs_nothing_that_crashes_ios_18_and_plays_the_same_games(visit_static):
    mac = visit_static("learn/index.ipynb", user_agent=AN_IPAD["user_agent"])
    assert mac.page.workers[0].evaluate(USES_WASM_GC) == [True, True]
    ipad = visit_static("index.ipynb", **AN_IPAD)
    assert ipad.page.workers[0].evaluate(USES_WASM_GC) == [False, False]
    ipad.press("move:2")
    exec(SEEDED_GAMES, here := {})
    assert json.loads(ipad.python(SEEDED_GAMES)) == json.loads(here["played"])
