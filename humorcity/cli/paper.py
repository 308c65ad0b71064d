"""`humorcity book` and `kit`."""

from pathlib import Path
from typing import Any

import click

from humorcity.cli.check_edition import tell_what_is_left_out
from humorcity.cli.edition_option import edition_option, new_game, scenario_in
from humorcity.core.wording import counted
from humorcity.files.saving import write_file
from humorcity.files.text import refusal
from humorcity.games.edition import Edition

_OUTPUT = click.argument("output", type=click.Path(path_type=Path))
_SCENARIO = click.argument("scenario", required=False)
_FORCE = click.option("--force", is_flag=True, help="Replace OUTPUT if it is already there.")


@click.command(short_help="Write the rulebook as one file to read or print.")
@_OUTPUT
@_SCENARIO
@_FORCE
@edition_option
def book(output: Path, scenario: str | None, force: bool, edition: Edition | None) -> None:
    """Write the whole rulebook to OUTPUT, which ends in .html.

    With SCENARIO, a file or a link, it is that game's book, under its rulings and house rules.
    Whatever no longer holds under them is left out of it, and listed here.
    """
    from humorcity.paper.book import book
    from humorcity.teaching import faq
    from humorcity.teaching.left_out import left_out_of_the_book

    _require_html(output)
    table = new_game(None, edition) if scenario is None else scenario_in(scenario, edition)
    _write(output, book(table), force)
    tell_what_is_left_out(left_out_of_the_book(table.edition))
    for fault in faq.faults(table.edition):
        click.echo(f"Left out: {fault}")


@click.command(short_help="Write a board, cards, money and pins to print and cut out.")
@_OUTPUT
@_SCENARIO
@click.option("--preset", metavar="NAME", help="Print a version of our own instead: quick.")
@click.option(
    "--parts",
    metavar="A,B...",
    help="Any of briefing, aid, board, pieces, cards, jokes and money."
    "  [default: all, but no jokes for the quick game]",
)
@click.option("--paper", metavar="SIZE", help="a4, letter, a3 or tabloid.  [default: a4-or-letter]")
@click.option(
    "--square",
    type=int,
    metavar="MM",
    help="The size of the board's squares, from 20 to 60.  [default: 30, or 22 for the quick game]",
)
@click.option("--site", metavar="ADDRESS", help="Your site, for a QR code to the Shotgun's page.")
@_FORCE
@edition_option
def kit(
    output: Path, scenario: str | None, force: bool, edition: Edition | None, **choices: Any
) -> None:
    """Write a playtest kit for Humor City to OUTPUT, which ends in .html, and count its sheets.

    SCENARIO, a file or a link, gives the board, the cards and the rules. A board's file will do.
    """
    from humorcity.site.playtest_kit import playtest_kit

    _require_html(output)
    table = None if scenario is None else scenario_in(scenario, edition)
    made = playtest_kit(table, edition=edition, **choices)
    _write(output, made.html, force)
    counts = ", ".join(f"{part} {sheets}" for part, sheets in made.sheets_by_part.items())
    click.echo(f"It takes {counted(made.sheets, 'sheet')}: {counts}.")
    if made.needs_a_phone and not choices["site"]:
        click.echo("Jokes come from a phone. For a QR code to them, add --site ADDRESS.")


def _require_html(output: Path) -> None:
    if output.suffix.lower() not in (".html", ".htm"):
        reason = "The file to write comes first, and ends in .html. Print it to get a PDF."
        raise refusal(reason, str(output))


def _write(output: Path, html: str, force: bool) -> None:
    write_file(output, html.encode(), overwrite=force)
    click.echo(f"Wrote {output}. Open it in a browser to print it.")
