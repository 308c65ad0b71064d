"""What the designer's pages share: links between them, and ways to start from a scenario."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import htpy as h

from humorcity.core.errors import InvalidInput
from humorcity.core.timeline import Timeline
from humorcity.files import links
from humorcity.files.city import boards, decks
from humorcity.files.document import only_document
from humorcity.files.kinds import kind_of
from humorcity.games import with_board_of
from humorcity.games.city import CITY, Game, Scenario
from humorcity.games.edition import Edition, our_edition
from humorcity.games.plans import with_plan
from humorcity.games.presets import load_preset
from humorcity.games.session import timeline_of
from humorcity.teaching.city.gallery import cases, practice, shelves
from humorcity.teaching.restaging import restaged
from humorcity_widgets.city.editor.edited_board import EditedBoard
from humorcity_widgets.common.arrivals import (
    Arrivals,
    Start,
    Take,
    my_work,
    start_menu,
    starts_in_my_work,
)
from humorcity_widgets.common.builder.edits import with_moves_that_fit
from humorcity_widgets.common.rules_line import own_rules_line
from humorcity_widgets.common.starts import at_this_table, by_the_tables_rules, rules_beneath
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
    "review": ("Review", "design/review.ipynb"),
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
    Arrivals(page, CITY).when_linked(
        lambda text, name: callback(at_this_table(page, CITY.playable(text, name)))
    )


def timeline_to_study(scenario: Scenario) -> Timeline[Game]:
    """A worked example, such as a gallery case, is all over by its end: open it at its start."""
    timeline = timeline_of(scenario)
    if scenario.expect:
        timeline.seek(0)
    return timeline


def new_game_in(edition: Edition) -> Scenario:
    game = edition.scenario()
    ours = edition.plan == our_edition().plan
    return replace(game, title="A new game in the city") if ours else game


def rules_to_keep(page: Page, now: Scenario) -> Edition:
    """What the next position plays by: the rules of this one, on the table's own board."""
    ours = [load_preset("quick"), *(case.scenario for case in cases().values())]
    return with_board_of(page.edition, rules_beneath(now, ours, page.edition))


def with_upload(scenario: Scenario, text: str, name: str) -> Scenario:
    """A scenario file replaces it all. A board or a deck replaces just that part."""
    document = only_document(text, name, "scenario")
    if (kind := kind_of(document)) == "deck":
        deck = decks.deck_from_upload(text, name)
        titled = replace(scenario, title=f"{scenario.title}, with {deck.name}", expect={})
        return titled.with_edition(deck=deck)
    if kind == "board":
        return with_plan(scenario.edition, boards.read_board(document).plan).scenario()
    return CITY.scenario_from_text(text, name)


def starts_for(
    page: Page,
    now: Scenario,
    load: Receiver,
    load_whole: Receiver | None = None,
    upload: Take | None = None,
) -> tuple[dict[str, list[Start]], Take]:
    """The shelves of `start_from`'s menu, and what takes its upload."""

    def take_whole(scenario: Scenario) -> None:
        scenario.game()
        (load_whole or load)(at_this_table(page, scenario))

    def take(text: str, name: str) -> None:
        if kind_of(only_document(text, name, "scenario")) in ("board", "deck"):
            changed = with_upload(now, text, name)
            changed.game()
            load(changed)
        elif upload:
            upload(text, name)
        else:
            take_whole(CITY.scenario_from_text(text, name))

    def take_board(kept: Content) -> None:
        drawn = EditedBoard.from_stored(kept)[0]
        if drawn.plays_as(our_edition()):
            load(restaged(drawn.scenario, rules()))
        else:
            take_whole(drawn.scenario)

    def take_ours(example: Scenario) -> None:
        load(restaged(example, rules()))

    rules = partial(rules_to_keep, page, now)
    positions = starts_in_my_work(page, CITY.name, lambda kept: take(kept.text, "That position"))
    menu = {
        "": [
            Start("The practice block", lambda: take_ours(practice())),
            Start(new_game_in(page.edition).title, lambda: load(new_game_in(rules()))),
            Start("Our quick game", lambda: load(load_preset("quick", edition=rules()))),
        ],
        "My work: positions": [] if upload else positions,
        "My work: boards": starts_in_my_work(page, BOARD, take_board),
        **{
            shelf: [Start(case.title, partial(take_ours, case)) for case in held]
            for shelf, held in shelves().items()
        },
    }
    return menu, take


def start_from(
    ui: Controls,
    page: Page,
    now: Scenario,
    load: Receiver,
    *,
    load_whole: Receiver | None = None,
    upload: Take | None = None,
) -> h.Node:
    """A menu of positions, and an upload. The rules of `now` stay, unless a scenario has its own.

    Such a one goes to `load_whole`, if there is that. The builder takes its own `upload` of them,
    and lists its positions itself.
    """
    menu, take = starts_for(page, now, load, load_whole, upload)
    return h.div(".hc-row.hc-start")[
        start_menu(ui, menu), Arrivals(page, CITY).upload(ui, "Upload", take)
    ]


def header(
    ui: Controls, page: Page, tool: str, scenario: Scenario, load: Receiver, *, example: bool
) -> h.Node:
    """A page's untouched `example` stays behind, as each tool has one that suits it better."""
    now = by_the_tables_rules(page, scenario) if example else scenario
    return [
        tools_nav(tool, None if example else scenario),
        h.div(".hc-tool-head")[h.strong[scenario.title], start_from(ui, page, now, load)],
        own_rules_line(ui, page, now, lambda changed: load(with_moves_that_fit(changed))),
    ]
