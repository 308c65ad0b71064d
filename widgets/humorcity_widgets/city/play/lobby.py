"""Ways to begin a game."""

import htpy as h

from humorcity_widgets.city.heard import Heard
from humorcity_widgets.city.play.draft import Draft, practice_match
from humorcity_widgets.common.arrivals import Take
from humorcity_widgets.common.play.flow import PlayFlow
from humorcity_widgets.common.play.lobby import way_in
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.links import page_link


def ways_in(ui: Controls, flow: PlayFlow, take: Take) -> h.Node:
    def referee() -> None:
        draft = Draft()
        draft.sit_at_real_table()
        flow.leave(draft)

    return h.div(".hc-card.hc-prompt")[
        h.h2(".hc-question")["How would you like to play?"],
        way_in(
            ui,
            "Practice game",
            "New here? Race two bots round a small town, with a coach to explain.",
            lambda: flow.start(practice_match()),
            "primary",
        ),
        way_in(
            ui,
            "Quick game",
            "The first game for several people: our short version, in under an hour.",
            lambda: flow.leave(Draft.quick(coached=not Heard(flow.page.store).ids)),
        ),
        way_in(
            ui,
            "New game",
            "The whole city, by the printed rules. With several people it takes the evening.",
            lambda: flow.leave(Draft()),
        ),
        way_in(
            ui,
            "Referee a real game",
            "Enter the dice you roll at the table, and the page keeps the rules.",
            referee,
        ),
        h.p(".hc-hint")[
            "At a real table, ",
            page_link("shotgun.ipynb", "the Shotgun's phone"),
            " has jokes and dice tables, and needs no rolls entered.",
        ],
        flow.arrivals.upload(ui, "Upload a game or a board", take),
    ]
