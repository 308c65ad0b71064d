"""`humorcity book` and `kit`."""

from collections.abc import Callable
from pathlib import Path

import click

from humorcity.cli.check_edition import tell_what_is_left_out
from humorcity.cli.edition_option import edition_option, new_game, scenario_in
from humorcity.files.saving import write_file
from humorcity.files.text import refusal
from humorcity.games import AnyScenario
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

    table = _write(book, output, scenario, force, edition)
    tell_what_is_left_out(left_out_of_the_book(table.edition))
    for fault in faq.faults(table.edition):
        click.echo(f"Left out: {fault}")


@click.command(short_help="Write a board, cards, money and pins to print and cut out.")
@_OUTPUT
@_SCENARIO
@_FORCE
@edition_option
def kit(output: Path, scenario: str | None, force: bool, edition: Edition | None) -> None:
    """Write a playtest kit for Humor City to OUTPUT, which ends in .html.

    SCENARIO, a file or a link, gives the board, the cards and the rules. A board's file will do.
    """
    from humorcity.paper.kit import kit

    _write(kit, output, scenario, force, edition)


def _write(
    make: Callable[[AnyScenario], str],
    output: Path,
    source: str | None,
    force: bool,
    edition: Edition | None,
) -> AnyScenario:
    """Returns the table that it was made for."""
    if output.suffix.lower() not in (".html", ".htm"):
        reason = "The file to write comes first, and ends in .html. Print it to get a PDF."
        raise refusal(reason, str(output))
    table = new_game(None, edition) if source is None else scenario_in(source, edition)
    write_file(output, make(table).encode(), overwrite=force)
    click.echo(f"Wrote {output}. Open it in a browser to print it.")
    return table
