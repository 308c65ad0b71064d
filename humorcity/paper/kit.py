"""What a playtest of Humor City needs, apart from two dice and a pair of scissors."""

import htpy as h

from humorcity.core.wording import counted
from humorcity.games import ScenarioLike, as_scenario_of
from humorcity.games.city import CITY
from humorcity.games.edition import OUR_TITLE
from humorcity.jokes.bundled import bundled_jokes
from humorcity.paper import city, pieces
from humorcity.paper.parts import document, notice
from humorcity.paper.sheets import sheet
from humorcity.paper.table_rules import table_rules
from humorcity.paper.tiles import SQUARE_MM, Tiles


def kit(scenario: ScenarioLike | None = None) -> str:
    """One HTML file, for the scenario's board, cards, jokes and rules, or else for ours."""
    table = CITY.new_game(None) if scenario is None else as_scenario_of(CITY, scenario, "A kit")
    edition = table.edition
    tiles = Tiles(table.board, table.edition.house)
    parts = {
        "The key and the player aid": [
            sheet("Key to the board", "* our ruling or stand-in", city.key(table)),
            sheet("Player aid", "Unofficial, and not in the publisher's words", city.aid(table)),
        ],
        "The board": list(tiles.sheets()),
        "Cars, pins and mats": list(pieces.cars_and_pins(table)),
        "Knock-Knock cards": list(pieces.cards(table)),
        "Joke cards": list(pieces.joke_cards(edition.jokes or bundled_jokes())),
        "Money": list(pieces.money(table)),
    }
    name = edition.plan.name if edition.title == OUR_TITLE else edition.title
    title, (wide, tall) = f"{name}: a playtest kit", tiles.size_in_cm
    cover = h.section(".sheet.cover")[
        h.h1(dir="auto")[title],
        h.p[notice(edition), edition.plan.note and f" The board: {edition.plan.note}"],
        h.div(".plan")[tiles.plan()],
        h.div(".halves")[
            h.ol[
                h.li["Print on one side of A4 or Letter, at 100% and not to fit the page."],
                h.li["Cut from mark to mark."],
                h.li[f"Tape the board together as above. It is {wide} by {tall} cm."],
                h.li["Find two dice."],
            ],
            h.ul(".plain")[
                [
                    h.li[name, h.b[counted(len(pages), "sheet")]]
                    for name, pages in parts.items()
                    if pages
                ]
            ],
        ],
        h.p(".ruler", style=f"--square:{SQUARE_MM}mm")[f"This bar should be {SQUARE_MM} mm long."],
        table_rules(table),
    ]
    return document(title, "kit", [cover, list(parts.values())])
