import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from humorcity.site import places
from humorcity.site.notebook_html import prose, read_only_page


@pytest.fixture
def page_of(tmp_path, monkeypatch):
    def render(*cells, ending=".ipynb"):
        (tmp_path / "tour").mkdir()
        nbformat.write(new_notebook(cells=list(cells)), tmp_path / "tour" / "one.ipynb")
        return read_only_page("tour/one.ipynb", ending)

    monkeypatch.setattr(places, "notebooks", lambda: tmp_path)
    return render


@pytest.mark.parametrize(
    ("data", "shown"),
    [
        ({"image/svg+xml": '<svg id="#"/>'}, "data:image/svg+xml,%3Csvg%20id%3D%22%23%22/%3E"),
        ({"image/png": "aGk=\n"}, 'src="data:image/png;base64,aGk="'),
        ({"text/html": "<table><td>7</td></table>"}, "<table><td>7</td></table>"),
        ({"text/markdown": "**bold**"}, "<strong>bold</strong>"),
        ({"application/vnd.jupyter.widget-view+json": {}}, "A live board appears here"),
    ],
)
def test_the_richest_form_of_an_output_is_shown(page_of, data, shown):
    output = new_output("display_data", {"text/plain": "the plain form", **data})
    page = page_of(new_code_cell("x", outputs=[output]))
    assert shown in page
    assert "the plain form" not in page


def test_code_and_text_stay_text(page_of):
    outputs = [
        new_output("stream", text="\x1b[1m<b>printed"),
        new_output("execute_result", {"text/plain": "<b>result"}),
        new_output("error", ename="Refused", evalue="<b>why", traceback=[]),
    ]
    page = page_of(new_code_cell("'<b>code'", outputs=outputs))
    assert all(f"&lt;b&gt;{word}" in page for word in ("code", "printed", "result", "why"))
    assert "<b>" not in page and "\x1b" not in page and "<script" not in page.partition("<main")[2]


def test_the_frame_and_the_prose_link_with_the_ending_asked_for(page_of):
    page = page_of(new_markdown_cell("[Next](two.ipynb#end)"), ending=".html")
    assert 'href="two.html#end"' in page and 'href="../rules.html"' in page
    assert ".ipynb" not in page


def test_a_link_to_another_site_keeps_its_ending():
    assert "https://example.org/a.ipynb" in prose("[a](https://example.org/a.ipynb)", ".html")
