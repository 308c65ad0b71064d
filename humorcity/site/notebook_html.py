"""Notebooks as HTML with no kernel: the tour's pages, and the prose and code of any other."""

import re

import nbformat
from jinja2 import Environment, FileSystemLoader
from nbconvert.filters.ansi import strip_ansi
from nbconvert.filters.highlight import Highlight2HTML
from nbconvert.filters.markdown_mistune import markdown2html_mistune

from humorcity.site import places
from humorcity.site.naming import named

_LINK_TO_A_NOTEBOOK = re.compile(r'(href="[^":?#]*)\.ipynb(?=["?#])')

templates = Environment(loader=FileSystemLoader(places.TEMPLATES), autoescape=True)
templates.filters["strip_ansi"] = strip_ansi


def prose(markdown: str, ending: str = ".ipynb") -> str:
    """`ending` is what the links to other pages are to end in."""
    return _LINK_TO_A_NOTEBOOK.sub(rf"\g<1>{ending}", markdown2html_mistune(markdown))


def listing(code: str) -> str:
    return str(Highlight2HTML(pygments_lexer="python")(code))  # type: ignore[no-untyped-call]


def read_only_page(page: str, ending: str = ".ipynb") -> str:
    """The whole document for `page`, a path from the top of the site."""
    notebook = nbformat.read(places.notebooks() / page, 4)  # type: ignore[no-untyped-call]
    return templates.get_template("reading.html").render(
        nb=named(notebook),
        root="../" * page.count("/"),
        ending=ending,
        prose=prose,
        listing=listing,
    )
