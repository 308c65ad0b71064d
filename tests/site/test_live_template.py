"""The template of a live page, given cells that have already run."""

import asyncio

import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output
from voila.exporter import VoilaExporter

from humorcity.site import places


@pytest.fixture
def page_of(monkeypatch):
    async def render(*cells):
        exporter = VoilaExporter(template_name="humorcity", template_paths=[str(places.TEMPLATES)])
        voila = {"kernel_start": lambda _: "id", "cell_generator": lambda nb, _: nb.cells}
        pieces = exporter.generate_from_notebook_node(new_notebook(cells=list(cells)), {}, voila)
        return "".join([piece async for piece, _ in pieces])

    monkeypatch.setenv("JUPYTER_PATH", "")
    places.put_ours_first_on_jupyter_path()
    return lambda *cells: asyncio.run(render(*cells))


def test_only_a_tagged_cell_has_its_code_shown_folded_above_its_output(page_of):
    printed = [new_output("stream", text="<its output>")]
    tagged = new_code_cell("on_show", metadata={"tags": ["show-code"]}, outputs=printed)
    page = page_of(new_code_cell("kept_back"), tagged)
    parts = ['<details class="site-show-code">', "on_show", "</details>", "&lt;its output&gt;"]
    assert sorted(parts, key=page.index) == parts
    assert "kept_back" not in page


def test_a_cell_that_fails_gives_a_notice_and_no_traceback(page_of):
    error = new_output("error", ename="KeyError", evalue="private", traceback=["private"])
    page = page_of(new_code_cell("x", outputs=[error]))
    assert "This page met an error as it started" in page
    assert "private" not in page
