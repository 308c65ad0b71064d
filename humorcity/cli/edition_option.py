"""`--edition`, which every command that would otherwise use our city or our rules has."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import click

from humorcity.cli.output import BAD_INPUT
from humorcity.files.loading import Loader
from humorcity.files.text import refusal
from humorcity.games import SPECS, AnyScenario, read_scenario, scenario_or_new_game
from humorcity.games.edition import Edition
from humorcity.games.edition_files import load_edition
from humorcity.games.edition_folders import is_edition
from humorcity.games.names import GameName
from humorcity.games.site_edition import VARIABLE
from humorcity.site import sharing

_option: Callable[..., Callable[[Any], Any]] = partial(
    click.option,
    "--edition",
    type=click.Path(path_type=Path),
    envvar=VARIABLE,
    help="Use this edition of Humor City in place of ours: its folder, its file or a zip.",
)


def _read(_: click.Context, __: click.Parameter, path: Path | None) -> Edition | None:
    return None if path is None else load_edition(path)


def _give_to_the_site(context: click.Context, _: click.Parameter, path: Path | None) -> None:
    """A file that no page could read stops the command. An outdated FAQ entry is only left out."""
    if path is None:
        return
    from humorcity.teaching import faq
    from humorcity.teaching.left_out import lesson_faults

    edition = load_edition(path)
    entries, lessons = faq.faults(edition), lesson_faults(edition)
    for fault in (*entries, *lessons):
        click.echo(fault, err=True)
    if lessons or any(entry.scenario is None for entry in entries):
        context.exit(BAD_INPUT)
    if entries:
        click.echo("The site leaves out each FAQ entry that no longer holds.", err=True)
    os.environ[VARIABLE] = str(path.expanduser().resolve())  # a kernel runs in another folder


edition_option = _option(callback=_read)
site_edition_option = _option(callback=_give_to_the_site, expose_value=False)


def loader(edition: Edition | None) -> Loader[AnyScenario]:
    """What it reads plays by the edition, unless that names another or is for Joyride."""
    return Loader(partial(read_scenario, edition=edition))


def is_link(source: str) -> bool:
    return "://" in source or source.startswith("#")


def scenarios_in(source: str, edition: Edition | None) -> list[AnyScenario]:
    """`source` is a file or a link. A link is read as its file would be."""
    if not is_link(source):
        return loader(edition).load_scenarios(source)
    linked = sharing.from_link(source)
    return [linked if edition is None else loader(edition).scenario_from_text(linked.to_yaml())]


def scenario_in(source: str, edition: Edition | None) -> AnyScenario:
    """The one in a file or link. A board, a track or an edition stands for a new game on it."""
    if is_link(source):
        return scenarios_in(source, edition)[0]
    if is_edition(Path(source)):
        return load_edition(source).scenario()
    return Loader(partial(scenario_or_new_game, edition=edition)).load_scenario(source)


def new_game(game: GameName | None, edition: Edition | None) -> AnyScenario:
    spec = SPECS[game or "city"]
    if edition and not isinstance(edition, spec.edition):
        raise refusal(f"An edition is of Humor City, not {spec.title}. Leave --edition out.", None)
    fresh: AnyScenario = (edition or spec.edition()).scenario()
    return fresh
