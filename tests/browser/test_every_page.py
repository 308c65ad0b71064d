import pytest

from humorcity.site.places import is_read_only, notebooks, pages
from tests.browser.visitor import Visitor

# Lessons share one widget. test_both_hosts and test_joyride_course each inspect one of them.
PAGES = [page for page in pages() if "Lesson(" not in (notebooks() / page).read_text("utf-8")]


@pytest.fixture(scope="module")
def visitor(browser, site):
    """One for all the pages, since a browser with the scripts in its cache is twice as quick."""
    visitor = Visitor(browser, site.address)
    yield visitor
    visitor.leave()


@pytest.mark.parametrize("page", PAGES)
def test_a_page_passes_inspection(visitor, page):
    visitor.faults.clear()
    if is_read_only(page):
        visitor.page.goto(visitor.address_of(page))
    else:
        visitor.open(page)
    visitor.inspect()
    assert visitor.faults == []
