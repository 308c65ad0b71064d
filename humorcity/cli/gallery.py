"""`humorcity gallery`."""

import click

from humorcity.cli.output import console
from humorcity.teaching.city.gallery import cases, load_case


@click.command(short_help="List the edge cases, or print one.")
@click.argument("case", required=False)
def gallery(case: str | None) -> None:
    """List the gallery's edge cases, or print CASE as a scenario file to edit and run."""
    if case is not None:
        click.echo(load_case(case).to_yaml().encode(), nl=False)
        return
    out, shelf = console(), None
    for found in cases().values():
        if found.shelf != shelf:
            out.print(shelf := found.shelf, style="bold")
        out.print(f"  {found.slug:<24}{found.scenario.question}")
