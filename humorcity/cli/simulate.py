"""`humorcity simulate`."""

import os
from pathlib import Path
from typing import Any

import click

from humorcity.cli.edition_option import edition_option, new_game
from humorcity.cli.output import UNMET
from humorcity.files.saving import write_file
from humorcity.files.text import refusal
from humorcity.games.edition import Edition
from humorcity.games.names import GameName


def _pair(text: str) -> tuple[str, str]:
    name, _, value = (part.strip() for part in text.partition("="))
    if not name or not value:
        raise refusal(f"Write '{text}' as NAME=VALUE, such as escape-gap=8.", None)
    return name, value


def _against(given: tuple[str, ...], edition: Edition | None) -> Any:
    from humorcity.analysis.balance.simulation import load

    if len(given) == 1 and ("=" not in given[0] or given[0].endswith((".yaml", ".yml", ".json"))):
        return load(given[0], edition)
    return dict(map(_pair, given)) or None


def _measured_seconds(folder: Path) -> dict[str, Any]:
    from humorcity.analysis.review import words
    from humorcity.analysis.review.report import review

    report = review(folder, bot_games=0)
    seconds, summary = report.seconds, report.summary()
    for line in (*words.left_out(summary), words.pace(summary["seconds"])):
        click.echo(line, err=True)
    return seconds


def _check_room(file: Path, force: bool) -> None:
    """Better said before the games than after them."""
    if not os.path.isdir(file.parent):  # noqa: PTH112 (Path's own raises on a name too long)
        raise refusal(f"There is no folder {file.parent} to save this in.", str(file))
    if os.path.lexists(file) and not force:
        raise refusal("This file is already there. Use another name, or --force.", str(file))


@click.command()
@click.argument("file", required=False)
@click.option(
    "--game",
    type=click.Choice(["city", "joyride"], case_sensitive=False),
    help="The game to start when there is no FILE.  [default: city]",
)
@click.option("--preset", metavar="NAME", help="Play a version of our own instead: quick.")
@click.option("--games", type=int, help="For each variant.  [default: 1000, or 200 with --rank]")
@click.option("--players", metavar="N", help="Start a new game for this many.  [default: 4]")
@click.option("--joke-skill", metavar="P[,P...]", help="For all, or by seat.  [default: 0.5]")
@click.option(
    "--times",
    type=Path,
    metavar="FOLDER",
    help="Estimate minutes from the seconds that people took in these downloaded games.",
)
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--set", "sets", multiple=True, metavar="NAME=VALUE", help="Change a setting.")
@click.option(
    "--against", multiple=True, metavar="NAME=VALUE|FILE", help="Compare with this variant."
)
@click.option("--sweep", metavar="NAME=V,V...", help="Try a setting at each of these values.")
@click.option("--rank", metavar="MEASURE", help="Rank every switch and house rule by this.")
@click.option(
    "--of",
    type=click.Choice(["settings", "cards", "squares", "rules", "decisions"], case_sensitive=False),
    help="What to rank instead: each card, square or new rule is left out, or the first seat "
    "makes each kind of decision at random (rank those by first-seat-wins).",
)
@click.option("--jobs", type=int, help="Worker processes.  [default: one for each core]")
@click.option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster instead.")
@click.option("--json", "as_json", is_flag=True, help="Print all the figures as JSON.")
@click.option("--csv", "csv_file", type=Path, metavar="FILE", help="Also save them as CSV.")
@click.option("--per-game", is_flag=True, help="A row for each game, in the JSON or as the CSV.")
@click.option("--force", is_flag=True, help="Replace the CSV file if it is there.")
@edition_option
def simulate(
    *,
    file: str | None,
    game: GameName | None,
    preset: str | None,
    games: int | None,
    players: str | None,
    joke_skill: str | None,
    times: Path | None,
    seed: int,
    sets: tuple[str, ...],
    against: tuple[str, ...],
    sweep: str | None,
    rank: str | None,
    of: str | None,
    jobs: int | None,
    scheduler: str | None,
    as_json: bool,
    csv_file: Path | None,
    per_game: bool,
    force: bool,
    edition: Edition | None,
) -> None:
    """Let bots play many games, and say how they went.

    FILE is a scenario, a board or a track; without one, it is a new game in the city. A setting
    is a ruling (escape-gap=8), a house rule (texting-fine=200, starting-cash@4=200 for one seat,
    pothole=1-3/4-5/6), max-turns, joke-skill@SEAT, a number on the board (grocery.multiplier,
    or grocery.multiplier@16,6 for one store), a number of a custom square or a new rule
    (custom.pay@5,3 or rule.give@bribe), or something to leave out (card@overdue=out,
    square@17,1=out, rule@bribe=out). A measure is rounds, minutes, first-seat-wins or any other
    that the JSON lists. The same seed gives the same results on any number of workers.
    """
    from humorcity.analysis.balance import simulation
    from humorcity.analysis.balance.city.trial import values_in
    from humorcity.analysis.balance.workers import Workers
    from humorcity.cli.progress import with_progress
    from humorcity.cli.simulate_report import print_results

    named = {"players": players, "joke-skill": joke_skill}
    changes = {name: v for name, v in named.items() if v is not None} | dict(map(_pair, sets))
    if times:
        changes = _measured_seconds(times) | changes
    swept = None if sweep is None else (_pair(sweep)[0], values_in(_pair(sweep)[1]))
    fresh = new_game(game, edition)
    given = edition if file is None else simulation.load(file, edition)
    scenario = simulation.starting_point(given, preset) or fresh
    if game and type(scenario) is not type(fresh):
        raise refusal(f"This isn't for the game '{game}'. Leave --game out.", file)
    if per_game and not (as_json or csv_file):
        raise refusal("--per-game needs somewhere for its rows: add --json or --csv FILE.", None)
    variants = simulation.variants(scenario, changes, _against(against, edition), swept)
    results = simulation.experiment(variants, games, seed, rank, of, per_game=per_game)
    workers = Workers(jobs, scheduler)
    if csv_file:
        _check_room(csv_file, force)
    with_progress(simulation.play(results, workers))
    if as_json:
        click.echo(results.to_json())
    else:
        print_results(results)
    if csv_file:
        write_file(csv_file, results.to_csv().encode("utf-8-sig"), overwrite=force)
    if results.stopped:
        click.echo(results.stop_notice, err=True)
        raise click.exceptions.Exit(UNMET)
