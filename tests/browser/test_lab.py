import json
import re

import psutil
from playwright.sync_api import expect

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
    with page.expect_download() as saved:
        visitor.press("json")
    assert 0 < json.loads(saved.value.path().read_text())["games"] < 20_000
    page.set_viewport_size(PHONE["viewport"])
    assert not visitor.scrolls_sideways()

    visitor.press("open:store.buy")
    expect(page.locator(".hc-story .fresh").filter(has_text="pays $")).to_have_count(1)
    expect(page.locator(".hc-lab-moment")).to_be_in_viewport()
    visitor.wait_for_page()
    page.get_by_role("link", name="Open in the builder").click()
    page.wait_for_url(re.compile("playground"))
    visitor.wait_for_page().sees("pays $")
