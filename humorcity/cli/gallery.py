"""`humorcity gallery`."""

import click

from humorcity.cli.edition_option import edition_option
from humorcity.cli.output import console
from humorcity.files.composer import keyword
from humorcity.files.text import refusal
from humorcity.games.edition import Edition
from humorcity.teaching.city.gallery import cases, load_case


@click.command(short_help="List the edge cases, or print one.")
@click.argument("case", required=False)
@edition_option
def gallery(case: str | None, edition: Edition | None) -> None:
    """List the gallery's edge cases, or print CASE as a scenario file to edit and run.

    With --edition they play by its rules, and those that can no longer happen are left out.
    """
    from humorcity.teaching.book import edge_cases_under

    if case is not None:
        scenario = load_case(case)
        if edition:
            if not (retold := edge_cases_under(keyword(case), edition)):
                raise refusal(f"The case '{case}' can't happen under this edition's rules.", None)
            scenario = retold[0].scenario
        click.echo(scenario.to_yaml().encode(), nl=False)
        return
    out, shelf = console(), None
    for found in cases().values():
        if edition and not edge_cases_under(found.slug, edition):
            continue
        if found.shelf != shelf:
            out.print(shelf := found.shelf, style="bold")
        out.print(f"  {found.slug:<24}{found.scenario.question}")
