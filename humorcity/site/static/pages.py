"""The notebooks as HTML pages, with each widget as static HTML."""

import re
from collections.abc import Iterator, Mapping

import nbformat
from jinja2 import ChoiceLoader, FileSystemLoader
from markupsafe import Markup
from nbformat import NotebookNode

from humorcity.games import SPECS, ScenarioLike
from humorcity.games.settings import settings_of
from humorcity.games.site_edition import site_edition, storage_prefix
from humorcity.site import notebook_html, places
from humorcity.site.addresses import as_static, launch_link
from humorcity.site.embedding import compact
from humorcity.site.naming import named, site_name
from humorcity.site.sharing import to_picture
from humorcity.site.static.offline import NOT_FOUND, die_as_svg
from humorcity.site.static.parts import HERE
from humorcity.site.static.published import Published
from humorcity.site.static.python import Report
from humorcity.teaching.city.gallery import cases

_EMBED = "embed.html"
_EMBED_CELL = "from humorcity_widgets.worker.embedded import embed\nembed(__address__)"
_LOADERS = [FileSystemLoader(HERE / "templates"), FileSystemLoader(places.TEMPLATES)]
_templates = notebook_html.templates.overlay(loader=ChoiceLoader(_LOADERS), trim_blocks=True)


def notebooks() -> dict[str, NotebookNode]:
    top = places.notebooks()
    return {page: nbformat.read(top / page, 4) for page in places.pages()}  # type: ignore[no-untyped-call]


def code_of(notebooks: Mapping[str, NotebookNode]) -> dict[str, list[str]]:
    return {_EMBED: [_EMBED_CELL]} | {
        page: [cell.source for cell in notebook.cells if cell.cell_type == "code"]
        for page, notebook in notebooks.items()
        if not places.is_read_only(page)
    }


def rendered(
    notebooks: Mapping[str, NotebookNode],
    report: Report,
    published: Published,
    launcher: str | None,
    shared: Mapping[str, object],
) -> Iterator[tuple[str, bytes]]:
    """Each page's path and content. `launcher` is the repository's address on Binder."""
    pictures = {
        key: published.add("board.svg", svg.encode()) for key, svg in report["pictures"].items()
    }
    for page, ours in notebooks.items():
        notebook, root = named(ours), "../" * page.count("/")
        html = _templates.get_template("page.html").render(
            shared,
            page=page,
            nb=notebook,
            root=root,
            title=notebook.metadata.title,
            description=_description(ours),
            section=notebook.metadata.get("site", {}).get("section"),
            storage_prefix=storage_prefix(),
            settings=[key for spec in SPECS.values() for key in settings_of(spec.edition())],
            read_only=places.is_read_only(page),
            static_html=list(report["static_html"].get(page, ())),
            rules=report["rules"].get(page, ""),
            binder=launcher and launch_link(launcher, f"lab/tree/{page}"),
            ending=".html",
            prose=notebook_html.prose,
            listing=notebook_html.listing,
        )
        for key in set(re.findall(r"picture-\w{32}", html)):
            html = html.replace(key, root + pictures[key])
        yield as_static(page), html.encode()
    yield _EMBED, _embed_page(published, shared).encode()
    not_found = _templates.get_template("not-found.html")
    yield NOT_FOUND, not_found.render(shared, name=site_name(), title=site_edition().title).encode()


def _embed_page(published: Published, shared: Mapping[str, object]) -> str:
    def picture(scenario: ScenarioLike) -> str:
        return published.add("board.svg", compact(to_picture(scenario).decode()).encode())

    return _templates.get_template(_EMBED).render(
        shared,
        page=_EMBED,
        root="",
        title=f"A live example · {site_edition().title}",
        description="A position to play on from.",
        cases={slug: picture(case.scenario) for slug, case in cases().items()},
        stock=published.add("die.svg", die_as_svg()),
    )


def _description(notebook: NotebookNode) -> str:
    """The first paragraph, for a search engine or a chat program to show."""
    prose = "\n\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    paragraph = re.search(r"(?s)<p>(.*?)</p>", notebook_html.prose(prose))
    return Markup(paragraph[1]).striptags() if paragraph else ""
