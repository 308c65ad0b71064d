"""`humorcity pullovers`, `hunt`, `compare` and `errata`."""

import json
import re
from collections.abc import Iterable
from functools import partial
from pathlib import Path

import click

from humorcity.analysis.hunt.goals import TROUBLES, WINDOWS, read_goal
from humorcity.analysis.hunt.hunting import BUDGET, hunting
from humorcity.cli.edition_option import edition_option, loader, new_game
from humorcity.cli.output import UNMET, console, print_events
from humorcity.cli.progress import with_progress
from humorcity.files.loading import Loader
from humorcity.files.saving import write_file
from humorcity.games import SPECS, AnyScenario
from humorcity.games.city import Scenario, scenario_from_text
from humorcity.games.edition import Edition
from humorcity.games.names import GameName

_FILE = click.argument("file", type=click.Path(path_type=Path), required=False)
_JSON = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
_SEED = click.option("--seed", default=0, show_default=True, help="For the dice.")
_OUTPUT = click.option("-o", "--output", type=click.Path(path_type=Path), help="Write it here.")
_GAME = click.option(
    "--game", type=click.Choice(list(SPECS)), help="The game to start when there is no FILE."
)
_FORCE = click.option("--force", is_flag=True, help="Replace the output if it is already there.")
# A comma may also stand in a value, as in starting-cash=100,200.
_BEFORE_A_NAME = re.compile(r",(?!\s*[$\d])")


def _start(file: Path | None, edition: Edition | None) -> Scenario:
    if file is not None:
        return Loader(partial(Scenario.read, edition=edition)).load_scenario(file)
    if edition is None:
        return scenario_from_text("title: A new game in the city\nplayers: [Ann, Bo, Cy, Di]")
    return edition.scenario()


def _either_start(file: Path | None, game: GameName | None, edition: Edition | None) -> AnyScenario:
    if file is None:
        return new_game(game, edition) if game else _start(None, edition)
    if game is None:
        return loader(edition).load_scenario(file)
    read = partial(SPECS[game].scenario.read, edition=new_game(game, edition).edition)
    start: AnyScenario = Loader(read).load_scenario(file)
    return start


def _switches(_: click.Context, __: click.Parameter, given: Iterable[str]) -> dict[str, str]:
    parts = [part for text in given for part in _BEFORE_A_NAME.split(text)]
    pairs = [part.replace(":", "=").partition("=") for part in parts]
    if not all(name.strip() and value.strip() for name, _, value in pairs):
        raise click.BadParameter(
            "write each as SWITCH=READING, such as catch=draw-level, "
            "or as a house rule, such as texting-fine=200."
        )
    return {name.strip(): value.strip() for name, _, value in pairs}


def _rulings_option(*names: str, help: str) -> click.Option:
    return click.Option(names, metavar="NAME=VALUE", multiple=True, callback=_switches, help=help)


@click.command(
    short_help="Stage a catch on every square of a board.",
    params=[_rulings_option("--against", help="List the catches that these switches change.")],
)
@_FILE
@edition_option
@_JSON
def pullovers(
    against: dict[str, str], file: Path | None, edition: Edition | None, as_json: bool
) -> None:
    """Stage a catch on every town square of FILE's board, or of the city."""
    from humorcity.analysis.pullovers import RESULTS, TITLES, staging

    found = with_progress(staging(_start(file, edition), against))
    if as_json:
        click.echo(json.dumps(found.report()))
        return
    out = console()
    if against:
        for catch, given, other in found.difference_rows():
            out.print(f"{catch}: {given}; otherwise {other}", markup=False)
        out.print(found.verdict)
        return
    empty, occupied = (found.counts(occupied=occupied) for occupied in (False, True))
    out.print(f"{'Businesses nearby':<18}{'empty':>7}{'occupied':>10}", style="bold")
    for result in RESULTS:
        out.print(f"{TITLES[result]:<18}{empty[result]:>7}{occupied[result]:>10}")
    out.print(f"{len(found.cases):,} catches in all. --json lists each one.")


@click.command(short_help="Search for a game in which rules meet.")
@_FILE
@edition_option
@click.option("--rules", metavar="RULE,...", multiple=True, help="The rules that should meet.")
@click.option("--within", type=click.Choice(WINDOWS), default=WINDOWS[0], show_default=True)
@click.option("--trouble", type=click.Choice(list(TROUBLES)), help="Instead of rules.")
@click.option("--budget", default=BUDGET, show_default=True, help="Most moves to try.")
@_SEED
@_OUTPUT
@_FORCE
@_JSON
@click.pass_context
def hunt(
    context: click.Context,
    file: Path | None,
    edition: Edition | None,
    rules: tuple[str, ...],
    within: str,
    trouble: str | None,
    budget: int,
    seed: int,
    output: Path | None,
    force: bool,
    as_json: bool,
) -> None:
    """Search play from FILE, or from a new game in the city, and print what is found, shrunk.

    Exits with 1 if nothing is found within the budget.
    """
    start = _start(file, edition)
    goal = read_goal(rules, within, trouble, start.edition.new_rules)
    found = with_progress(hunting(start, goal, budget, seed))
    if as_json:
        click.echo(json.dumps(found.report()))
    else:
        click.echo(found.summary, err=True)
    if found.scenario is None:
        context.exit(UNMET)
    if output or not as_json:
        _deliver(found.scenario.to_yaml(), output, force)


@click.command(
    short_help="Play one position under two sets of rules.",
    params=[
        _rulings_option("-a", help="Changes for one side. house.ID=off leaves out a new rule."),
        _rulings_option("-b", help="Changes for the other side."),
    ],
)
@_FILE
@edition_option
@_GAME
@_SEED
@click.option("--tries", default=1, show_default=True, help="Sets of dice to try.")
@_JSON
def compare(
    a: dict[str, str],
    b: dict[str, str],
    file: Path | None,
    edition: Edition | None,
    game: GameName | None,
    seed: int,
    tries: int,
    as_json: bool,
) -> None:
    """Play FILE, of either game, or else a new game, under two sets of rules until they differ."""
    from humorcity.analysis.compare import comparing_tables, under

    start = _either_start(file, game, edition)
    found = with_progress(comparing_tables(start, under(start, a), under(start, b), seed, tries))
    if as_json:
        click.echo(json.dumps(found.report()))
        return
    out = console()
    out.print(found.summary)
    for label, changes, side in (("A", a, found.a), ("B", b, found.b)) if found.differ else ():
        named = ", ".join(f"{switch}={reading}" for switch, reading in changes.items())
        out.print(f"{label}: {named or 'as the scenario has it'}", style="bold")
        print_events(out, side.events)
        for line in side.only_here:
            out.print(f"  {line}")


@click.command(
    short_help="Write the rulings out as an errata sheet.",
    params=[_rulings_option("--ruling", "--set", help="Switches or house rules to change.")],
)
@_FILE
@edition_option
@_GAME
@_OUTPUT
@_FORCE
def errata(
    ruling: dict[str, str],
    file: Path | None,
    edition: Edition | None,
    game: GameName | None,
    output: Path | None,
    force: bool,
) -> None:
    """Print the rulings and house rules of FILE, or the usual ones, as a sheet in Markdown."""
    from humorcity.analysis.compare import under
    from humorcity.teaching.errata import errata_sheet

    table = under(_either_start(file, game, edition), ruling)
    _deliver(errata_sheet(table.edition), output, force)


def _deliver(text: str, output: Path | None, force: bool) -> None:
    if output is None:
        click.echo(text.encode(), nl=False)
    else:
        write_file(output, text.encode(), overwrite=force)
        click.echo(f"Wrote {output}", err=True)
