"""An edition's site has its name, and its own keys in a browser."""

import html
import re

import nbformat
import pytest

from humorcity import load_edition
from humorcity.games.site_edition import VARIABLE, storage_prefix
from humorcity.site import notebook_html, places
from humorcity.site.naming import named

MARKUP = "<i>Fast</i> *&* [loose](x) for $5 or $6_0_"


@pytest.fixture
def use(tmp_path, monkeypatch):
    def use(name="theirs", **keys):
        path = tmp_path / str(len(list(tmp_path.iterdir()))) / f"{name}.zip"
        path.parent.mkdir()
        path.write_bytes(load_edition(keys).to_zip())
        monkeypatch.setenv(VARIABLE, str(path))
        return storage_prefix()

    return use


def test_our_site_keeps_its_keys_and_its_words():
    assert storage_prefix() == "humorcity."
    for page in ("index.ipynb", "play.ipynb"):
        ours = nbformat.read(places.notebooks() / page, 4)
        assert (named(ours).cells, named(ours).metadata.title) == (ours.cells, ours.metadata.title)


def test_saves_outlast_new_rules_and_with_an_id_a_new_title(use):
    assert use(title="A") == use("renamed", title="A", rulings={"plain-square": "end"})
    assert use(title="A") == use(title="B", id="A") == use(title="C", id="A")


def test_no_editions_keys_are_among_anothers(use):
    titled = [use(title=title) for title in ("A", "A/b", "A.", "a", "Город", "Село")]
    prefixes = ["humorcity.", use("untitled"), use("another"), *titled]
    assert [sum(one.startswith(other) for other in prefixes) for one in prefixes] == [1] * 9


@pytest.mark.parametrize("page", ["index.ipynb", "play.ipynb"])
def test_a_title_stays_text_in_a_heading(use, page):
    use(title=MARKUP)
    notebook = named(nbformat.read(places.notebooks() / page, 4))
    heading = re.search("<h1.*?>([^<]*)", notebook_html.prose(notebook.cells[0].source))[1]
    assert MARKUP in html.unescape(heading)
    assert MARKUP in notebook.metadata.title


def test_the_frame_names_the_edition_and_our_stand_ins(use):
    use(title=MARKUP, by="<b>Us")
    page = notebook_html.read_only_page("tour/index.ipynb")
    assert "<i>Fast" not in page
    assert "<b>Us" not in page
    header, footer = (re.search(f"(?s)<{it} .*</{it}>", page)[0] for it in ("header", "footer"))
    assert MARKUP in html.unescape(header)
    assert "&lt;b&gt;Us" in header
    assert "unofficial" in footer
    assert "The board, cards and jokes are stand-ins from the humorcity project." in footer
