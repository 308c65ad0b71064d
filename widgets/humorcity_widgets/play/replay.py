"""Going over a game move by move, which leaves the game itself where it is."""

from dataclasses import replace

import htpy as h

from humorcity.core.timeline import Timeline
from humorcity.games.base import state_of
from humorcity.games.city import Game
from humorcity_widgets.city import answers
from humorcity_widgets.matches.controls import transport
from humorcity_widgets.panel import Controls
from humorcity_widgets.play.joke_card import joke_card
from humorcity_widgets.play.match import Match
from humorcity_widgets.play.reading import open_joke
from humorcity_widgets.play.room import Room
from humorcity_widgets.play.seats import paints


def replay_card(ui: Controls, room: Room, match: Match, replay: Timeline[Game]) -> h.Node:
    s = state_of(replay.game)

    def branch() -> None:
        scenario = replace(match.opening, moves=replay.moves)
        room.start(Match(scenario, match.seats, match.options, match.own_jokes))

    return h.div(".hc-card.hc-prompt.hc-replay")[
        transport(ui, room, match, replay, branch),
        h.p(".hc-question")[answers.asked(s, paints(match.seats))],
        joke_card(joke, revealed=True) if (joke := open_joke(s, match.jokes)) else None,
    ]
