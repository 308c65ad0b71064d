"""`humorcity export`."""

import sys
from pathlib import Path

import click

from humorcity.cli.edition_option import site_edition_option

_NO_TLS = (
    "This relay has no TLS, so phones can join only while the site is served over plain http. "
    "For a site on https, such as GitHub Pages, give a wss:// address."
)


@click.command()
@click.argument("folder", type=click.Path(path_type=Path))
@site_edition_option
@click.option(
    "--repository",
    metavar="ADDRESS",
    help="The public address of the project's repository. With it, each page links to Binder.",
)
@click.option(
    "--relay",
    metavar="ADDRESS",
    help="Where `humorcity relay` runs, like wss://relay.example.org/. With it, phones can join.",
)
def export(folder: Path, repository: str | None, relay: str | None) -> None:
    """Write the whole site to FOLDER, as plain files for any static host.

    It needs no server of ours, and works offline after one visit. FOLDER must be new,
    empty or an earlier export. The first export fetches its parts with pip and npm.
    """
    # jsonschema does without this, which takes seconds to load.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    from humorcity.site.binder_links import launcher
    from humorcity.site.relay.address import relay_address
    from humorcity.site.static import export as static

    binder = launcher(repository) if repository else None
    relay = None if relay is None else relay_address(relay)
    if relay and relay.startswith("ws:"):
        click.echo(_NO_TLS, err=True)
    files = static.export(folder, binder, lambda doing: click.echo(f"{doing}…", err=True), relay)
    pages = sum(name.endswith(".html") for name in files)
    click.echo(f"Wrote {pages} pages to {folder}. Upload the folder, or try it here with:")
    click.echo(f'  humorcity preview "{folder}"')
