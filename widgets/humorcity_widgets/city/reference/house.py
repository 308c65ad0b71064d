"""The house rules of a page that has no game: they come from its address, and go back there."""

from collections.abc import Callable
from functools import partial
from urllib.parse import parse_qsl, urlencode, urlsplit

import htpy as h

from humorcity.city.house import USUAL, HouseRules
from humorcity.core.seating import NAMES
from humorcity.files.city.house import is_house_setting
from humorcity.games.city import Scenario, new_game
from humorcity_widgets.city.house_form import house_form, house_list
from humorcity_widgets.city.house_links import house_in, house_query
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.host import host
from humorcity_widgets.ui.page import Page


class VisitorsHouse:
    def __init__(self, page: Page) -> None:
        self.rules, self._browser = USUAL, page.browser
        self.changed: Callable[[], object] = lambda: None
        page.guard(partial(self._follow, f"?{urlencode(host().query)}"))
        page.browser.when_addressed(lambda: self._follow(page.browser.address))

    def table(self) -> Scenario:
        """A new game by these rules, with a seat for each sum of starting cash."""
        sums = len(self.rules.starting_cash)
        game = new_game(None, NAMES[: sums if sums > 1 else 4])
        return game.with_edition(house=self.rules)

    def carried_to(self, page: str) -> str:
        return f"{page}?{house_query(self.rules)}".rstrip("?")

    def draw(self, ui: Controls) -> h.Node:
        clear = ui.button("Clear the house rules", partial(self._choose, USUAL), "clear", "small")
        return [
            self.rules != USUAL and h.div(".hc-row.hc-housed")[house_list(self.rules), clear],
            house_form(ui, self.rules, self._choose),
        ]

    def _follow(self, address: str) -> None:
        self._take(house_in(address))

    def _choose(self, rules: HouseRules) -> None:
        asked = parse_qsl(urlsplit(self._browser.address).query)
        rest = urlencode([(key, value) for key, value in asked if not is_house_setting(key)])
        query = "&".join(filter(None, (rest, house_query(rules))))
        self._browser.set_address(query and f"?{query}", keep_edition=False)
        self._take(rules)

    def _take(self, rules: HouseRules) -> None:
        if rules != self.rules:
            self.rules = rules
            self.changed()
