"""What the designer's pages share: links between them, and ways to start from a scenario."""

from collections.abc import Callable
from functools import partial

import htpy as h

from humorcity.core.errors import InvalidInput
from humorcity.core.timeline import Timeline
from humorcity.files import links
from humorcity.games.city import CITY, Game, Scenario, scenario_from_text
from humorcity.games.presets import load_preset
from humorcity.games.session import timeline_of
from humorcity.teaching.city.gallery import practice, shelves
from humorcity_widgets.city.editor.edited_board import EditedBoard
from humorcity_widgets.common.arrivals import (
    Arrivals,
    Start,
    Take,
    my_work,
    start_menu,
    starts_in_my_work,
)
from humorcity_widgets.storage.work import BOARD, Content
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.links import page_link
from humorcity_widgets.ui.page import Page

Receiver = Callable[[Scenario], object]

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
    """Links to the other tools, each carrying the scenario. `current` is a key of TOOLS.

    One that can't be played goes too, so that the page it reaches can say what is wrong.
    """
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
    my_work(page)
    Arrivals(page, CITY).when_linked(lambda text, name: callback(CITY.playable(text, name)))


def timeline_to_study(scenario: Scenario) -> Timeline[Game]:
    """A worked example, such as a gallery case, is all over by its end: open it at its start."""
    timeline = timeline_of(scenario)
    if scenario.expect:
        timeline.seek(0)
    return timeline


def city_game() -> Scenario:
    return scenario_from_text("title: A new game in the city\nplayers: [Ann, Bo, Cy, Di]")


def start_from(
    ui: Controls,
    page: Page,
    callback: Receiver,
    *,
    read: Callable[[str, str], Scenario] = CITY.playable,
    upload: Take | None = None,
) -> h.Node:
    """A menu of scenarios, and an upload. The builder takes its own, and lists its positions."""

    def take(text: str, name: str) -> None:
        callback(read(text, name))

    def take_board(kept: Content) -> None:
        callback(EditedBoard.from_stored(kept)[0].scenario)

    positions = starts_in_my_work(page, CITY.name, lambda kept: take(kept.text, "That position"))
    menu = {
        "": [
            Start("The practice block", lambda: callback(practice())),
            Start("A new game in the city", lambda: callback(city_game())),
            Start("Our quick game", lambda: callback(load_preset("quick"))),
        ],
        "My work: positions": [] if upload else positions,
        "My work: boards": starts_in_my_work(page, BOARD, take_board),
        **{
            shelf: [Start(case.title, partial(callback, case)) for case in cases]
            for shelf, cases in shelves().items()
        },
    }
    return h.div(".hc-row.hc-start")[
        start_menu(ui, menu), Arrivals(page, CITY).upload(ui, "Upload", upload or take)
    ]


def header(
    ui: Controls, page: Page, tool: str, scenario: Scenario, load: Receiver, *, example: bool
) -> h.Node:
    """A page's untouched `example` stays behind, as each tool has one that suits it better."""
    return [
        tools_nav(tool, None if example else scenario),
        h.div(".hc-tool-head")[h.strong[scenario.title], start_from(ui, page, load)],
    ]
