"""Puts the site's edition in the header, the footer and the titles of its pages."""

import re
from copy import deepcopy
from typing import Any, TypedDict

from nbconvert.preprocessors.base import Preprocessor
from nbformat import NotebookNode

from humorcity.games.credits import credits
from humorcity.games.edition import OUR_TITLE
from humorcity.games.edition_addresses import query_pattern
from humorcity.games.site_edition import site_edition

_PRACTICE_BOARD = "The practice board below is a stand-in. This edition's own game is under Play."


class SiteName(TypedDict):
    """What frame.html shows. The first three are blank on our own site."""

    title: str
    by: str
    credits: str
    edition_query: str  # a pattern, for edition-links.js


def site_name() -> SiteName:
    edition = site_edition()
    title = "" if edition.title == OUR_TITLE else edition.title
    return {
        "title": title,
        "by": edition.by or "",
        "credits": credits(edition),
        "edition_query": query_pattern(),
    }


def named(notebook: NotebookNode) -> NotebookNode:
    """A copy that has the edition's title for ours, in its own title and its top heading."""
    name, notebook = site_name(), deepcopy(notebook)
    title = name["title"] or OUR_TITLE
    notebook.metadata["title"] = notebook.metadata.get("title", OUR_TITLE).replace(OUR_TITLE, title)
    notebook.metadata["site_name"] = name
    for cell in notebook.cells[:1]:
        if cell.cell_type != "markdown" or not cell.source.startswith("# "):
            continue
        heading, newline, rest = cell.source.partition("\n")
        if (name["title"] or name["by"]) and "hero" in cell.metadata.get("tags", ()):
            maker = name["by"] and f"**By {_as_text(name['by'].rstrip('.'))}.** "
            heading = f"# {_as_text(title)}\n\n{maker}{_PRACTICE_BOARD}"
        else:
            heading = heading.replace(OUR_TITLE, _as_text(title))
        cell.source = heading + newline + rest
    return notebook


def _as_text(words: str) -> str:
    """So that Markdown finds no markup, HTML or mathematics in them."""
    return re.sub(r"[^\w ]|_", lambda mark: f"&#{ord(mark[0])};", " ".join(words.split()))


class Naming(Preprocessor):
    """Voilà's way to `named`. The template's conf.json asks for it."""

    def preprocess(self, nb: NotebookNode, resources: Any) -> tuple[NotebookNode, Any]:
        return named(nb), resources
