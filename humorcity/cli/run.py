"""`humorcity run`."""

import json
from pathlib import Path
from typing import Any

import click

from humorcity.cli.edition_option import edition_option, loader
from humorcity.cli.output import console, print_events
from humorcity.core.errors import InvalidInput, Problem
from humorcity.games import AnyGame, spec_of
from humorcity.games.base import BaseGame, state_of
from humorcity.games.edition import Edition


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print one JSON report a line.")
@edition_option
def run(file: Path, as_json: bool, edition: Edition | None) -> None:
    """Play the scenarios in FILE and tell what happened."""
    played: list[tuple[str, AnyGame]] = []
    problems: list[Problem] = []
    for scenario in loader(edition).load_scenarios(file):
        try:
            played.append((scenario.title, scenario.game()))
        except InvalidInput as invalid:
            problems += invalid.problems
    if problems:
        raise InvalidInput(problems)
    for title, game in played:
        if as_json:
            click.echo(json.dumps(game.report()))
        else:
            _tell(title, game)


def _tell(title: str, game: AnyGame) -> None:
    played: BaseGame[Any] = game
    spec, s = spec_of(game), state_of(played)
    position, asked = spec.position_in_words(s, coordinates=True), spec.prompt_in_words(s)
    out = console()
    out.print(title, style="bold")
    print_events(out, game.events)
    out.print("Position:")
    for line in position:
        out.print(f"  {line}")
    options = f" ({', '.join(map(str, game.prompt.options))})" if game.prompt else ""
    out.print(f"Next: {asked}{options}\n")
