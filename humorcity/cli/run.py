"""`humorcity run`."""

import json
from pathlib import Path

import click

from humorcity.city import narration as city_words
from humorcity.cli.output import console, print_events
from humorcity.core.errors import InvalidInput, Problem
from humorcity.game import Game, state_of
from humorcity.games import AnyGame, load_scenarios
from humorcity.joyride import narration as joyride_words


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print one JSON report a line.")
def run(file: Path, as_json: bool) -> None:
    """Play the scenarios in FILE and tell what happened."""
    played: list[tuple[str, AnyGame]] = []
    problems: list[Problem] = []
    for scenario in load_scenarios(file):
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
    if isinstance(game, Game):
        position = city_words.position_in_words(state_of(game), coordinates=True)
        asked = city_words.prompt_in_words(state_of(game))
    else:
        position = joyride_words.position_in_words(state_of(game), coordinates=True)
        asked = joyride_words.prompt_in_words(state_of(game))
    out = console()
    out.print(title, style="bold")
    print_events(out, game.events)
    out.print("Position:")
    for line in position:
        out.print(f"  {line}")
    options = f" ({', '.join(map(str, game.prompt.options))})" if game.prompt else ""
    out.print(f"Next: {asked}{options}\n")
