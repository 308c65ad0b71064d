import pytest

from humorcity.site.pagers import LISTS, pager, up_to_date
from humorcity.site.places import notebooks
from humorcity.teaching.contents import series


def test_each_notebook_has_the_heading_and_pager_of_its_list():
    stale = [path.name for path, text in up_to_date() if path.read_text("utf-8") != text]
    assert not stale, "Run python -m humorcity.site.pagers"


@pytest.mark.parametrize("file", LISTS)
def test_a_list_leads_to_pages_that_exist(file):
    pages = series(file)
    assert (notebooks() / pages.index.page).is_file()
    assert (notebooks() / pages.then.page).is_file()


def test_a_pager_leads_back_and_on_from_one_part_to_the_next():
    pages = series("course.yaml")
    first, seventh, last = (list(pages.listings.values())[n] for n in (0, 6, -1))
    assert pager(pages, first).startswith("[← All lessons](index.ipynb) · [Jokes")
    assert pager(pages, seventh).startswith("[← Shopping and gas](shopping-and-gas.ipynb) · [All")
    assert pager(pages, last).endswith("[The driving test →](test.ipynb)")
