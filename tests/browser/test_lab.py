import json
import re

import psutil
from playwright.sync_api import expect

from humorcity.files import links
from humorcity.games.presets import load_preset
from tests.browser.servers import wait_until
from tests.browser.visitor import PHONE


def workers_of(site):
    family = psutil.Process(site.process.pid).children(recursive=True)
    return [p for p in family if "LokyProcess" in " ".join(p.as_dict(["cmdline"])["cmdline"] or ())]


def test_results_come_in_a_run_is_cancelled_and_a_rule_opens_its_game(visit, site):
    visitor = visit("design/lab.ipynb")
    page = visitor.page
    visitor.choose("Players", "2")
    visitor.type("Games", "20000")
    visitor.press("run")
    visitor.sees("A typical game lasts")
    visitor.sees("No verdict after")
    assert max(worker.nice() for worker in workers_of(site)) >= 10
    visitor.press("Cancel")
    visitor.sees("Cancelled.")
    wait_until(lambda: not workers_of(site))

    page.get_by_text("Every rule", exact=True).click()
    assert visitor.barriers() == []
    games = json.loads(visitor.download("json").read_text())["games"]
    assert 0 < games < 20_000
    page.set_viewport_size(PHONE["viewport"])
    assert not visitor.scrolls_sideways()

    visitor.press("open:store.buy")
    expect(page.locator(".hc-story .fresh").filter(has_text="pays $")).to_have_count(1)
    expect(page.locator(".hc-lab-moment")).to_be_in_viewport()
    visitor.wait_for_page()
    page.get_by_role("link", name="Open in the builder").click()
    page.wait_for_url(re.compile("playground"))
    visitor.wait_for_page().sees("pays $")
    page.go_back()
    for arrive in (visitor.wait_for_page, visitor.reload):
        arrive().sees(f"No verdict after {games:,} of 20,000 games")
        expect(visitor.control("Players")).to_have_value("2")


def test_with_no_server_it_plays_in_the_browser_and_keeps_its_results(visit_static):
    quick = links.fragment(load_preset("quick", ["Ann", "Bo"]).to_yaml())
    visitor = visit_static(f"design/lab.ipynb{quick}")
    visitor.press("Experiment:compare")
    visitor.choose("Change something in B", "stop-short")
    visitor.type("Games of each", "2")
    visitor.press("run")
    visitor.sees("2 games are too few to tell. Play at least 30. B is A with stop-short=true.")
    visitor.sees("many times slower")
    visitor.sees("Intervals of averages use Student's t")
    figures = visitor.page.locator(".versus").inner_text()

    visitor.press("open:shortest-game")
    visitor.follow("Open in the builder")
    visitor.sees("and wins!")
    visitor.page.go_back()
    visitor.wait_for_page().sees("B is A with stop-short=true.")
    assert visitor.page.locator(".versus").inner_text() == figures
