import pytest

from humorcity.site.places import pages
from tests.browser.visitor import DESKTOP, PHONE, Visitor

PAGES = pages()
_LINKS = "(links) => links.filter((a) => a.host === location.host).map((a) => a.pathname)"


@pytest.fixture(scope="module")
def visitor(browser, site):
    """One for all the pages, since a browser with the scripts in its cache is twice as quick."""
    visitor = Visitor(browser, site.address)
    yield visitor
    visitor.leave()


@pytest.mark.parametrize("page", PAGES)
def test_a_page_is_accessible_fits_a_phone_shows_no_code_and_links_to_real_pages(visitor, page):
    visitor.faults.clear()
    visitor.page.set_viewport_size(DESKTOP["viewport"])
    visitor.open(page)
    assert visitor.barriers() == []
    assert "humorcity_widgets" not in visitor.page.inner_text("body")
    assert visitor.page.get_by_role("navigation", name="Site").is_visible()
    linked = {
        path.partition("/render/")[2] for path in visitor.page.eval_on_selector_all("a", _LINKS)
    }
    assert linked <= set(PAGES)
    visitor.page.set_viewport_size(PHONE["viewport"])
    assert not visitor.scrolls_sideways()
    assert visitor.faults == []
