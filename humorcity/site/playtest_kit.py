"""The kit as a function, with a QR code that leads to a site."""

from collections.abc import Iterable
from functools import partial

from humorcity.files.text import refusal
from humorcity.games import ScenarioLike, as_scenario, as_scenario_of
from humorcity.games.city import CITY
from humorcity.games.edition import Edition, our_edition
from humorcity.games.given import edition_or_scenario
from humorcity.games.presets import load_preset
from humorcity.paper.kit import Kit, usual_parts, usual_square
from humorcity.paper.sheets import USUAL_PAPER
from humorcity.site.addresses import on_site
from humorcity.site.sharing import shotgun_link


def playtest_kit(
    scenario: ScenarioLike | None = None,
    *,
    preset: str | None = None,
    parts: Iterable[str] | None = None,
    paper: str | None = None,
    square: int | None = None,
    site: str | None = None,
    edition: Edition | None = None,
) -> Kit:
    """A kit for a scenario, a board or an edition, or else for a new game of `edition` or ours.

    `square` is in millimetres. `site` is the address of a site that serves `edition`.

    >>> playtest_kit(preset="quick")
    <Kit of 16 sheets of A4 or Letter>
    """
    sites = edition or our_edition()
    given = sites if scenario is None else edition_or_scenario(scenario, lambda _: sites)
    if preset is None:
        table = as_scenario_of(CITY, as_scenario(given, edition), "A kit")
    elif isinstance(given, Edition):
        table = load_preset(preset, edition=given)
    else:
        raise refusal("A preset is a new game of its own. Give that or a scenario, not both.", None)
    if isinstance(parts, str):
        parts = parts.replace(",", " ").split()
    quick = preset is not None
    return Kit(
        table,
        usual_parts(table, quick=quick) if parts is None else parts,
        USUAL_PAPER if paper is None else paper,
        usual_square(quick=quick) if square is None else square,
        None if site is None else shotgun_link(table.edition, partial(on_site, site), sites),
    )
