import pytest
from playwright.sync_api import sync_playwright

from tests.browser import chromium, servers
from tests.browser.visitor import Visitor


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with servers.site(tmp_path_factory.mktemp("site") / "log") as server:
        yield server


# By module: Playwright keeps an event loop running, which other tests would trip over.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def visit(browser, site):
    """Opens a page as a new visitor. Any console error or outside request fails the test."""
    visitors = []

    def open_page(page, address=site.address, **options):
        visitors.append(Visitor(browser, address, **options))
        return visitors[-1].open(page)

    yield open_page
    print(site.log.read_text()[-3000:])  # pytest shows it if the test has failed
    faults = [fault for visitor in visitors for fault in visitor.faults]
    for visitor in visitors:
        visitor.leave()
    assert faults == []
