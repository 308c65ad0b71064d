"""`humorcity serve`, `lab`, `preview` and `relay`. Each imports Jupyter or Tornado as it runs."""

import sys
from pathlib import Path

import click

from humorcity.cli.edition_option import site_edition_option
from humorcity.site import places
from humorcity.site.relay.limits import MOST_TABLES

_PORT = click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help="The port to listen on; 0 takes any. By default, the first free one from 8866.",
)
_HOST = click.option(
    "--host",
    default=places.HOST,
    show_default=True,
    help="The address to listen on. 0.0.0.0 lets in everybody who can reach this machine.",
)
_NO_BROWSER = click.option("--no-browser", is_flag=True, help="Don't open a browser.")


@click.command()
@site_edition_option
@_PORT
@_NO_BROWSER
@_HOST
@click.option(
    "--max-visitors",
    type=click.IntRange(1),
    default=40,
    show_default=True,
    help="Browsers let in at once. Each open page takes up to 100 MB of memory.",
)
@click.option(
    "--base-url",
    default="/",
    metavar="PATH",
    help="The path that a proxy serves the site under, like /game/.",
)
def serve(port: int | None, no_browser: bool, host: str, max_visitors: int, base_url: str) -> None:
    """Serve the site and print its address."""
    base_url = places.base_url(base_url)
    _skip_a_slow_import()
    from humorcity.site.server import serve_site

    serve_site(host, port, max_visitors, open_browser=not no_browser, base_url=base_url)


@click.command()
@click.argument("folder", default="humorcity-notebooks", type=click.Path(path_type=Path))
@site_edition_option
@_PORT
@_NO_BROWSER
def lab(folder: Path, port: int | None, no_browser: bool) -> None:
    """Open your own editable copy of the notebooks in JupyterLab.

    They are copied to FOLDER (by default ./humorcity-notebooks). A notebook that is
    already there is never overwritten.
    """
    _skip_a_slow_import()
    from humorcity.site.lab import open_lab

    open_lab(folder, port, open_browser=not no_browser)


@click.command()
@_PORT
@_HOST
@click.option(
    "--max-tables",
    type=click.IntRange(1),
    default=MOST_TABLES,
    show_default=True,
    help="Games that phones can be joined to at once.",
)
def relay(port: int | None, host: str, max_tables: int) -> None:
    """Let phones join games on a static site.

    The relay passes messages between each game's page and its guests, and stores
    nothing. Give its address to `humorcity export --relay`. `humorcity serve` has its own.
    """
    from humorcity.site.relay.server import serve_relay

    serve_relay(host, port, max_tables)


@click.command()
@click.argument("folder", type=click.Path(path_type=Path))
@_PORT
@_NO_BROWSER
def preview(folder: Path, port: int | None, no_browser: bool) -> None:
    """Try the export in FOLDER on this machine, before you publish it."""
    from humorcity.site.static import preview as static

    static.preview(folder, port, open_browser=not no_browser)


def _skip_a_slow_import() -> None:
    """jsonschema does without this, which takes seconds to load and checks only IRIs."""
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
