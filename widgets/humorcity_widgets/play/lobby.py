"""What a visitor sees with no game open: ways to begin, and the games this browser has kept."""

from functools import partial

import htpy as h

from humorcity_widgets.matches.lobby import Saves, way_in
from humorcity_widgets.panel import Controls
from humorcity_widgets.play.draft import Draft, practice_match
from humorcity_widgets.play.room import Room


class Lobby:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._saves = Saves(room)

    def draw(self, ui: Controls) -> h.Node:
        room = self._room

        door = partial(way_in, ui)
        return [
            h.div(".hc-card.hc-prompt")[
                h.h2(".hc-question")["How would you like to play?"],
                door(
                    "Practice game",
                    "New here? Race two bots round a small town, with a coach to explain.",
                    lambda: room.start(practice_match()),
                    "primary",
                ),
                door(
                    "New game",
                    "The whole city, for two to six people and bots at this screen.",
                    lambda: room.leave(Draft()),
                ),
                door(
                    "Referee a real game",
                    "Enter the dice you roll at the table, and the page keeps the rules.",
                    self._referee,
                ),
                room.door.upload(ui, "Upload a game or a board", room.upload),
            ],
            self._saves.draw(ui),
        ]

    def _referee(self) -> None:
        draft = Draft()
        draft.sit_at_real_table()
        self._room.leave(draft)
