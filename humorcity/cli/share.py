"""`humorcity link`, `picture` and `save-test`."""

from pathlib import Path

import click

from humorcity.cli.edition_option import (
    edition_option,
    is_link,
    scenario_in,
    scenarios_in,
)
from humorcity.files.saving import write_file
from humorcity.files.text import refusal
from humorcity.games import AnyScenario, board_in
from humorcity.games.edition import Edition
from humorcity.games.edition_folders import is_edition
from humorcity.site import sharing

_FORCE = click.option("--force", is_flag=True, help="Replace OUTPUT if it is already there.")
_OUTPUT = click.argument("output", type=click.Path(path_type=Path))


@click.command(short_help="Turn a scenario into a link, or back.")
@click.argument("source")
@click.option(
    "--site",
    default=sharing.LOCAL_SITE,
    show_default=True,
    help="The address of the site, static or served, or of any page on it.",
)
@click.option("--yaml", "as_yaml", is_flag=True, help="Print the scenario, not a link to it.")
@edition_option
def link(source: str, edition: Edition | None, site: str, as_yaml: bool) -> None:
    """Print a link that opens each scenario of SOURCE in the playground.

    SOURCE is a file, or a link from any copy of the site.
    """
    scenarios = scenarios_in(source, edition)
    if as_yaml:
        click.echo(_as_file(scenarios), nl=False)
    else:
        click.echo("\n".join(sharing.to_link(scenario, site) for scenario in scenarios))


@click.command(short_help="Draw a position, a board or a track.")
@click.argument("source")
@_OUTPUT
@_FORCE
@edition_option
def picture(source: str, edition: Edition | None, output: Path, force: bool) -> None:
    """Draw the position that SOURCE, a file or a link, ends in. OUTPUT ends in .svg or .png.

    A board or a track is drawn with nobody on it, and an edition with a new game.
    """
    format = output.suffix.lower().lstrip(".")
    if format not in sharing.PICTURE_FORMATS:
        raise refusal("A picture's name must end in .svg or .png.", str(output))
    is_bare = not is_link(source) and not is_edition(Path(source)) and board_in(Path(source))
    scenario = Path(source) if is_bare else scenario_in(source, edition)
    write_file(output, sharing.to_picture(scenario, format), overwrite=force)
    click.echo(f"Wrote {output}")


@click.command("save-test", short_help="Save a scenario's outcome as a test.")
@click.argument("source")
@_OUTPUT
@_FORCE
@edition_option
def save_test(source: str, edition: Edition | None, output: Path, force: bool) -> None:
    """Write SOURCE, a file or a link, to OUTPUT with its present outcome as `expect`."""
    tests = [sharing.to_test(scenario) for scenario in scenarios_in(source, edition)]
    write_file(output, _as_file(tests), overwrite=force)
    click.echo(f"Wrote {output}. Run it with: humorcity check {output}")


def _as_file(scenarios: list[AnyScenario]) -> bytes:
    return "---\n".join(scenario.to_yaml() for scenario in scenarios).encode()
