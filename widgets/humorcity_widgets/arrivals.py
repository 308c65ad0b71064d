"""Scenarios that a visitor brings in a link or a file. One of the other game is sent on to it."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import htpy as h

from humorcity.core.errors import InvalidInput
from humorcity.files import links
from humorcity.files.loading import GAME_TITLES, GameName
from humorcity.files.text import decode
from humorcity_widgets.links import page_link
from humorcity_widgets.page import Page
from humorcity_widgets.panel import Controls

FILE_TYPES = ".yaml,.yml,.json,.txt"
PLAYGROUNDS: dict[GameName, str] = {
    "city": "playground.ipynb",
    "joyride": "joyride/playground.ipynb",
}
WHOLE_GAMES: dict[GameName, str] = {"city": "play.ipynb", "joyride": "joyride/race.ipynb"}

Take = Callable[[str, str], object]  # given the text, and the name of where it came from


class Door(NamedTuple):
    """The way in to a page of one `game`. `pages` has its counterpart for each game."""

    page: Page
    game: GameName
    pages: Mapping[GameName, str] = PLAYGROUNDS

    def when_linked(self, take: Take) -> None:
        """For the page's address, and any link followed to it later. It comes after all else."""

        def open_link() -> None:
            text = None
            try:
                if (text := links.unpack(self.page.browser.address)) is not None:
                    take(text, links.SOURCE)
            except InvalidInput as invalid:
                self.page.notice = [
                    h.strong["This link can't be opened."],
                    h.ul[[h.li[str(problem)] for problem in invalid.problems]],
                    text and self._way_to_its_game(text),
                ]

        self.page.browser.when_addressed(open_link)

    def upload(self, ui: Controls, label: str, take: Take) -> h.Node:
        def received(name: str, content: bytes) -> None:
            text = decode(content, name)
            try:
                take(text, name)
            except InvalidInput as invalid:
                self.page.complain(invalid)
                self.page.notice = [self.page.notice, self._way_to_its_game(text)]

        return ui.upload(label, FILE_TYPES, received)

    def _way_to_its_game(self, text: str) -> h.Node:
        # Only a refusal pays for importing both games.
        from humorcity.games import scenario_from_text
        from humorcity.games.joyride import RaceScenario

        try:
            scenario = scenario_from_text(text)
            fragment = links.fragment(text)
        except InvalidInput:
            return None
        game: GameName = "joyride" if isinstance(scenario, RaceScenario) else "city"
        label = f"Open it in {GAME_TITLES[game]} →"
        return game != self.game and h.p[page_link(self.pages[game] + fragment, label)]


def start_menu(
    ui: Controls,
    first: Sequence[str],
    shelves: Mapping[str, Sequence[str]],
    chosen: Callable[[str], object],
) -> h.Node:
    """A menu of scenarios by their titles."""
    ui.handlers["Start from"] = lambda title: title and chosen(title)
    menu = h.select(data_key="Start from", aria_label="Start from")[
        h.option(value="", selected=True)["Start from…"],
        [h.option(value=title)[title] for title in first],
        [
            h.optgroup(label=shelf)[[h.option(value=title)[title] for title in titles]]
            for shelf, titles in shelves.items()
        ],
    ]
    return h.div(".hc-field")[menu]
