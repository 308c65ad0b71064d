import pytest

from humorcity.site.places import pages
from tests.browser.visitor import PHONE

PAGES = pages()
_LINKS = "(links) => links.filter((a) => a.host === location.host).map((a) => a.pathname)"


@pytest.mark.parametrize("page", PAGES)
def test_a_page_is_accessible_fits_a_phone_shows_no_code_and_links_to_real_pages(visit, page):
    visitor = visit(page)
    assert visitor.barriers() == []
    assert "humorcity_widgets" not in visitor.page.inner_text("body")
    assert visitor.page.get_by_role("navigation", name="Site").is_visible()
    linked = {
        path.partition("/render/")[2] for path in visitor.page.eval_on_selector_all("a", _LINKS)
    }
    assert linked <= set(PAGES)
    visitor.page.set_viewport_size(PHONE["viewport"])
    assert not visitor.scrolls_sideways()
