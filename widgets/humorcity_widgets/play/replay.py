"""Going over a game move by move, which leaves the game itself where it is."""

import json
from dataclasses import replace
from functools import partial

import htpy as h

from humorcity.core.errors import InvalidInput
from humorcity.core.timeline import Timeline
from humorcity.files import links
from humorcity.game import Game, state_of
from humorcity_widgets.city import answers
from humorcity_widgets.links import page_link
from humorcity_widgets.panel import Controls
from humorcity_widgets.play.joke_card import joke_card
from humorcity_widgets.play.match import Match
from humorcity_widgets.play.reading import open_joke
from humorcity_widgets.play.records import opening_text
from humorcity_widgets.play.room import Room
from humorcity_widgets.play.seats import paints


def replay_card(ui: Controls, room: Room, match: Match, replay: Timeline[Game]) -> h.Node:
    s, at, last = state_of(replay.game), replay.cursor, match.timeline.cursor
    watching = not room.pacer.paused and at < last

    def go(to: int) -> None:
        room.pause(True)
        replay.seek(min(to, last))

    def step(sign: str, label: str, to: int) -> h.Node:
        return ui.button(
            sign, partial(go, to), aria_label=label, disabled=to == at or not 0 <= to <= last
        )

    def branch() -> None:
        scenario = replace(match.opening, moves=replay.moves)
        room.start(Match(scenario, match.seats, match.options, match.own_jokes))

    return h.div(".hc-card.hc-prompt.hc-replay")[
        h.h2(".hc-label")[f"Replay: move {at:,} of {last:,}"],
        ui.entry(
            "Go to move", at, lambda text: go(int(text)), type="range", min="0", max=str(last)
        ),
        h.div(".hc-transport")[
            step("|←", "First move", 0),
            step("←", "Previous move", at - 1),
            ui.button(
                "Pause" if watching else "Watch",
                partial(room.pause, watching),
                "watch",
                "primary",
                disabled=at == last,
            ),
            step("→", "Next move", at + 1),
            step("→|", "Last move", last),
        ],
        h.div(".hc-row")[
            ui.button("Back to the game", partial(room.end_replay, match), style="small"),
            ui.button(
                "Play on from here",
                branch,
                style="small",
                title="As a separate game",
                disabled=s.prompt is None,
            ),
            _builder_link(match, replay),
        ],
        h.p(".hc-question")[answers.asked(s, paints(match.seats))],
        joke_card(joke, revealed=True) if (joke := open_joke(s, match.jokes)) else None,
    ]


def _builder_link(match: Match, replay: Timeline[Game]) -> h.Node:
    # JSON is YAML too, and is written a hundred times as fast, which a long game would show.
    text = f"{opening_text(match)}moves: {json.dumps(replay.moves, ensure_ascii=False)}\n"
    try:
        address = f"playground.ipynb{links.fragment(text)}"
    except InvalidInput as too_big:
        return h.p(".hc-hint")[str(too_big)]
    return page_link(address, "Open in the builder", "hc-button small", target="_blank")
