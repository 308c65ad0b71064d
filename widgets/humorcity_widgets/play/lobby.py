"""What a visitor sees with no game open: ways to begin, and the games this browser has kept."""

from datetime import UTC, datetime
from functools import partial

import htpy as h

from humorcity_widgets.panel import Action, Controls
from humorcity_widgets.play.draft import Draft, practice_match
from humorcity_widgets.play.room import Room
from humorcity_widgets.workbench import FILE_TYPES


class Lobby:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._doomed: str | None = None  # the game whose deletion awaits a second press

    def draw(self, ui: Controls) -> h.Node:
        room = self._room

        def door(title: str, blurb: str, action: Action, style: str = "") -> h.Node:
            return ui.button([h.strong[title], h.span[blurb]], action, title, f"hc-door {style}")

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
                ui.upload("Upload a game or a board", FILE_TYPES, room.upload),
            ],
            self._draw_saved(ui),
        ]

    def _referee(self) -> None:
        draft = Draft()
        draft.sit_at_real_table()
        self._room.leave(draft)

    def _draw_saved(self, ui: Controls) -> h.Node:
        names = self._room.shelf.names()
        return (
            bool(names)
            and h.div(".hc-card")[
                h.h2(".hc-label")["Saved in this browser"],
                h.ul(".hc-saves")[[self._draw_save(ui, name) for name in names]],
            ]
        )

    def _draw_save(self, ui: Controls, name: str) -> h.Node:
        room, label = self._room, self._room.shelf.label(name)
        actions: dict[str, Action] = {
            "Open": partial(room.open, name),
            "Download": partial(room.download_saved, name),
            "Delete": partial(self._doom, name),
        }
        if self._doomed == name:
            actions = {
                "Keep it": partial(self._doom, None),
                "Delete for good": partial(room.shelf.remove, name),
            }
        return h.li[
            h.p[h.strong[label or "A game that can't be read"], " ", h.small[_begun(name)]],
            h.div(".hc-row")[
                [ui.button(text, act, f"{text}:{name}", "small") for text, act in actions.items()]
            ],
        ]

    def _doom(self, name: str | None) -> None:
        self._doomed = name


def _begun(name: str) -> str:
    try:
        day = datetime.fromtimestamp(int(name) / 1e6, UTC)
    except (ValueError, OverflowError, OSError):
        return ""
    return f"Begun {day.day} {day:%B %Y}"
