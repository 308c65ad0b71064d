"""What the designer's pages share: links between them, and ways to start from a scenario."""

from collections.abc import Callable

import htpy as h

from humorcity.core.errors import InvalidInput
from humorcity.files import links
from humorcity.files.text import refusal
from humorcity.games.city import CITY, Scenario, scenario_from_text
from humorcity.teaching.city.gallery import gallery, practice, shelves
from humorcity_widgets.common.arrivals import Arrivals, start_menu
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.links import page_link
from humorcity_widgets.ui.page import Page

Receiver = Callable[[Scenario], object]

KEPT = "playground"  # where the builder keeps its scenario in the browser
TOOLS = {
    "builder": ("Builder", "playground.ipynb"),
    "odds": ("Odds", "design/odds.ipynb"),
    "pullovers": ("Pullover map", "design/pullovers.ipynb"),
    "hunt": ("Hunter", "design/hunt.ipynb"),
    "compare": ("Compare rulings", "design/compare.ipynb"),
    "editor": ("Board editor", "design/editor.ipynb"),
    "lab": ("Balance lab", "design/lab.ipynb"),
    "play": ("Play a game on this board", "play.ipynb"),
}


def tools_nav(current: str, scenario: Scenario | None) -> h.Node:
    """Links to the other tools, each carrying the scenario. `current` is a key of TOOLS."""
    fragment, warning = "", None
    try:
        fragment = links.fragment(scenario.to_yaml()) if scenario else ""
    except InvalidInput as too_big:
        warning = h.p(".hc-hint")[str(too_big)]
    here = h.span(aria_current="page")[TOOLS[current][0]]
    tools = [
        here if tool == current else page_link(page + fragment, label, data_tool=tool)
        for tool, (label, page) in TOOLS.items()
    ]
    return [h.nav(".hc-tools", aria_label="Designer's tools")[tools], warning]


def when_scenario_arrives(page: Page, callback: Receiver) -> None:
    """Hand over the scenario in the page's address, and in any link followed to it later.

    This comes after all else that waits for the browser, and only with a scenario that plays.
    """
    page.store.wants(KEPT)
    Arrivals(page, CITY).when_linked(lambda text, name: callback(CITY.playable(text, name)))


def city_game() -> Scenario:
    return scenario_from_text("title: A new game in the city\nplayers: [Ann, Bo, Cy, Di]")


def start_from(
    ui: Controls,
    page: Page,
    callback: Receiver,
    *,
    kept: bool = True,
    read: Callable[[str, str], Scenario] = CITY.playable,
) -> h.Node:
    """A menu of scenarios, and an upload. `kept` offers the one that the builder last held."""

    def from_the_builder() -> Scenario:
        if KEPT not in page.store:
            raise refusal("This browser has kept no position yet. Set one up in the Builder.", None)
        return CITY.playable(page.store[KEPT], "The position kept in this browser")

    boards: dict[str, Callable[[], Scenario]] = {
        **({"My position in the Builder": from_the_builder} if kept else {}),
        "The practice block": practice,
        "A new game in the city": city_game,
    }

    def chosen(name: str) -> None:
        callback(boards[name]() if name in boards else gallery()[name])

    shelved = {shelf: [case.title for case in cases] for shelf, cases in shelves().items()}
    return h.div(".hc-row.hc-start")[
        start_menu(ui, list(boards), shelved, chosen),
        Arrivals(page, CITY).upload(ui, "Upload", lambda text, name: callback(read(text, name))),
    ]


def header(
    ui: Controls, page: Page, tool: str, scenario: Scenario, load: Receiver, *, example: bool
) -> h.Node:
    """A page's untouched `example` stays behind, as each tool has one that suits it better."""
    return [
        tools_nav(tool, None if example else scenario),
        h.div(".hc-tool-head")[h.strong[scenario.title], start_from(ui, page, load)],
    ]
