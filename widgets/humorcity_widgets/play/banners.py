"""What must be said before all else: a save that is at risk, or a game that has been won."""

from functools import partial

import htpy as h

from humorcity_widgets.panel import Controls
from humorcity_widgets.play.room import Room


def banners(ui: Controls, room: Room) -> h.Node:
    return [_not_saving(ui, room), _overtaken(ui, room), _won_already(ui, room)]


def _not_saving(ui: Controls, room: Room) -> h.Node:
    if not room.vault.failing:
        return None
    return h.div(".hc-banner", role="alert")[
        h.p[
            h.strong["This browser isn't saving."],
            " Its storage is full or switched off. Download the game, or delete old ones.",
        ],
        room.match is not None
        and ui.button("Download", partial(room.download, room.match), "rescue", "small"),
    ]


def _overtaken(ui: Controls, room: Room) -> h.Node:
    if room.slot is None or not room.slot.overtaken:
        return None
    kept = room.slot.name in room.shelf.names()
    return h.div(".hc-banner", role="status")[
        h.p[
            h.strong[f"This game was {'changed' if kept else 'deleted'} in another tab."],
            " A move here starts a separate copy.",
        ],
        kept and ui.button("Catch up", partial(room.open, room.slot.name), style="small"),
    ]


def _won_already(ui: Controls, room: Room) -> h.Node:
    if (match := room.live) is None or not match.state.arrived:
        return None
    winner = match.state.names[match.state.arrived[0]]
    return h.div(".hc-banner.won")[
        h.p[h.strong[f"{winner} has won!"], " The rest are racing for places."],
        ui.button("Let bots finish it", partial(room.let_bots_finish, match), style="small"),
    ]
