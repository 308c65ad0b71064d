"""Scenarios that a visitor brings in a link or a file. One of the other game is sent on to it."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import htpy as h

from humorcity.core.errors import InvalidInput
from humorcity.files import links
from humorcity.files.text import decode
from humorcity.games import scenario_from_text, spec_of
from humorcity.games.spec import AnySpec
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.links import page_link
from humorcity_widgets.ui.page import Page

FILE_TYPES = ".yaml,.yml,.json,.txt"
Take = Callable[[str, str], object]  # given the text, and the name of where it came from


class Arrivals(NamedTuple):
    """For a page of one game. `counterpart` names the same page among another game's."""

    page: Page
    spec: AnySpec
    counterpart: str = "playground"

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
        try:
            spec = spec_of(scenario_from_text(text))
            address = getattr(spec.pages, self.counterpart) + links.fragment(text)
        except InvalidInput:
            return None
        return spec is not self.spec and h.p[page_link(address, f"Open it in {spec.title} →")]


def start_menu(
    ui: Controls,
    first: Sequence[str],
    shelves: Mapping[str, Sequence[str]],
    chosen: Callable[[str], object],
) -> h.Node:
    """A menu of scenarios by their titles."""
    bound = ui.bind("Start from", lambda title: title and chosen(title))
    menu = h.select(bound, aria_label="Start from")[
        h.option(value="", selected=True)["Start from…"],
        [h.option(value=title)[title] for title in first],
        [
            h.optgroup(label=shelf)[[h.option(value=title)[title] for title in titles]]
            for shelf, titles in shelves.items()
        ],
    ]
    return h.div(".hc-field")[menu]
