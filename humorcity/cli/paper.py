"""`humorcity book` and `kit`."""

from collections.abc import Callable
from pathlib import Path

import click

from humorcity.files.saving import write_file
from humorcity.files.text import refusal
from humorcity.games import ScenarioLike, board_in
from humorcity.site import sharing

_OUTPUT = click.argument("output", type=click.Path(path_type=Path))
_SCENARIO = click.argument("scenario", required=False)
_FORCE = click.option("--force", is_flag=True, help="Replace OUTPUT if it is already there.")


@click.command(short_help="Write the rulebook as one file to read or print.")
@_OUTPUT
@_SCENARIO
@_FORCE
def book(output: Path, scenario: str | None, force: bool) -> None:
    """Write the whole rulebook to OUTPUT, which ends in .html.

    With SCENARIO, a file or a link, it is that game's book, under its rulings and house rules.
    """
    from humorcity.paper.book import book

    _write(book, output, scenario, force)


@click.command(short_help="Write a board, cards, money and pins to print and cut out.")
@_OUTPUT
@_SCENARIO
@_FORCE
def kit(output: Path, scenario: str | None, force: bool) -> None:
    """Write a playtest kit for Humor City to OUTPUT, which ends in .html.

    SCENARIO, a file or a link, gives the board, the cards and the rules. A board's file will do.
    """
    from humorcity.paper.kit import kit

    _write(kit, output, scenario, force)


def _write(
    make: Callable[[ScenarioLike | None], str], output: Path, source: str | None, force: bool
) -> None:
    if output.suffix.lower() not in (".html", ".htm"):
        reason = "The file to write comes first, and ends in .html. Print it to get a PDF."
        raise refusal(reason, str(output))
    write_file(output, make(None if source is None else _read(source)).encode(), overwrite=force)
    click.echo(f"Wrote {output}. Open it in a browser to print it.")


def _read(source: str) -> ScenarioLike:
    if "://" in source or source.startswith("#"):
        return sharing.from_link(source)
    if found := board_in(source):
        spec, board = found
        fresh: ScenarioLike = spec.new_game(board)
        return fresh
    return source
