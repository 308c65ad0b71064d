"""Every link in the manual, and every mention of it in the code, leads somewhere."""

import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from markdown_it import MarkdownIt

CHECKOUT = Path(__file__).parents[1]
README = CHECKOUT / "README.md"
DOCS = sorted(CHECKOUT.glob("docs/*.md"))


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def links(page):
    inline = [child for token in tokens(page) for child in token.children or ()]
    found = [token.attrGet("href") or token.attrGet("src") for token in inline]
    return [link for link in found if link and not urlsplit(link).scheme]


def anchors(page):
    """The anchors that GitHub gives to a page's headings."""
    parsed = tokens(page)
    headings = [parsed[n + 1].content for n, t in enumerate(parsed) if t.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def resolves(link, source):
    path, _, anchor = link.partition("#")
    target = source.parent / path if path else source
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", [README, *DOCS], ids=lambda page: page.name)
def test_a_pages_links_resolve(page):
    assert [link for link in links(page) if not resolves(link, page)] == []


def test_the_readme_links_to_every_page():
    assert {CHECKOUT / link for link in links(README)} >= set(DOCS)


def test_the_code_names_only_pages_that_exist():
    folders = ("benchmarks", "binder", "humorcity", "notebooks", "tests", "widgets")
    kinds = {".py", ".js", ".mjs", ".yaml", ".ipynb"}
    files = [f for name in folders for f in (CHECKOUT / name).rglob("*") if f.suffix in kinds]
    named = {
        (link, file.name)
        for file in [*files, CHECKOUT / "Makefile"]
        for link in re.findall(r"docs/[\w-]+\.md(?:#[\w-]+)?", file.read_text("utf-8", "replace"))
    }
    assert named
    assert [(link, name) for link, name in named if not resolves(link, README)] == []
