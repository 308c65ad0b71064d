from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import chromium, exports, servers
from tests.browser.static_visitor import StaticVisitor
from tests.browser.visitor import Visitor


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with servers.site(tmp_path_factory.mktemp("site") / "log") as server:
        yield server


@pytest.fixture(scope="session")
def export(tmp_path_factory):
    return exports.exported(tmp_path_factory)


@pytest.fixture(scope="session")
def static_site(export):
    with exports.FileHost(export) as host:
        yield host


# By module: Playwright keeps an event loop running, which other tests would trip over.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@contextmanager
def _visiting(kind, browser, usual_address):
    visitors = []

    def open_page(page, address=usual_address, **options):
        visitors.append(kind(browser, address, **options))
        return visitors[-1].open(page)

    yield open_page
    faults = [fault for visitor in visitors for fault in visitor.faults]
    for visitor in visitors:
        visitor.leave()
    assert faults == []


@pytest.fixture
def visit(browser, site):
    """Opens a page as a new visitor. Any console error or outside request fails the test."""
    with _visiting(Visitor, browser, site.address) as open_page:
        yield open_page
        print(site.log.read_text()[-3000:])  # pytest shows it if the test has failed


@pytest.fixture
def visit_static(browser, static_site):
    """The same, on the exported site."""
    with _visiting(StaticVisitor, browser, static_site.address) as open_page:
        yield open_page


@pytest.fixture(params=["visit", "visit_static"], ids=["voila", "static"])
def visit_both(request):
    """Runs the test once on each host."""
    return request.getfixturevalue(request.param)
