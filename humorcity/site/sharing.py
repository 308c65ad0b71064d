"""A scenario as something to pass on: a link, a picture or a test."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from humorcity.core.errors import InvalidInput, suggest
from humorcity.drawing.qr import MOST_IN_A_CODE
from humorcity.files import links
from humorcity.files.expectations import expectation_of
from humorcity.files.text import refusal
from humorcity.games import (
    AnyScenario,
    ScenarioLike,
    as_game,
    as_scenario,
    board_in,
    scenario_from_text,
    spec_of,
)
from humorcity.games.base import BaseGame, state_of
from humorcity.games.edition import Edition
from humorcity.games.edition_addresses import endings_for
from humorcity.site.addresses import on_site
from humorcity.teaching.city.gallery import case_named_in, load_case

LOCAL_SITE = "http://127.0.0.1:8866/voila/render/index.ipynb"
PICTURE_FORMATS = ("svg", "png")


def playground_for(scenario: AnyScenario) -> str:
    return spec_of(scenario).pages.playground


def to_link(scenario: ScenarioLike, site: str = LOCAL_SITE) -> str:
    """An address that opens the scenario in the playground.

    `site` is the address of any of the site's pages, or of its top folder.
    """
    scenario = as_scenario(scenario)
    scenario.game()
    return on_site(site, f"{playground_for(scenario)}{links.fragment(scenario.to_yaml())}")


def shotgun_link(edition: Edition, address_of: Callable[[str], str], site: Edition) -> str:
    """The Shotgun's page, with as much of the edition as a QR code holds.

    `address_of` takes a page's path from the top of a site, and `site` is that site's edition.
    """
    *fuller, barest = (f"shotgun.ipynb{ending}" for ending in endings_for(edition, site))
    for page in fuller:
        with suppress(InvalidInput):  # it is too long for Binder
            if len(address := address_of(page)) <= MOST_IN_A_CODE:
                return address
    return address_of(barest)


def from_link(address: str) -> AnyScenario:
    """The scenario in a link from any copy of the site. No file is opened, and nothing fetched."""
    text = links.unpack(address)
    if text is None and (slug := case_named_in(address)):
        return load_case(slug)
    if text is None:
        raise refusal("It holds no scenario. Copy all of it, with the part after #.", links.SOURCE)
    scenario = scenario_from_text(text, links.SOURCE)
    scenario.game()
    return scenario


def to_picture(scenario: ScenarioLike, format: str = "svg") -> bytes:
    """The position at the end of its moves, as the content of an "svg" or "png" file.

    A board or a track is drawn with nobody on it.
    """
    if format not in PICTURE_FORMATS:
        reason = f"A picture can't be '{format}'. {suggest(format, PICTURE_FORMATS)}"
        raise refusal(reason, None)
    if found := board_in(scenario):
        return found[0].bare(found[1]).picture(format)
    game = as_game(scenario)
    played: BaseGame[Any] = game
    spec, s = spec_of(game), state_of(played)
    return spec.as_png(s) if format == "png" else spec.as_svg(s).encode()


def to_test(scenario: ScenarioLike) -> AnyScenario:
    """The scenario, expecting its present outcome. The wording of events is left free to change."""
    scenario = as_scenario(scenario)
    return replace(scenario, expect=expectation_of(scenario.game().report()))
