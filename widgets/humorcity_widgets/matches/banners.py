"""What must be said before all else: that a save is at risk."""

from functools import partial

import htpy as h

from humorcity_widgets.matches.room import AnyRoom
from humorcity_widgets.panel import Controls


def banners(ui: Controls, room: AnyRoom) -> h.Node:
    return [_not_saving(ui, room), _overtaken(ui, room)]


def _not_saving(ui: Controls, room: AnyRoom) -> h.Node:
    if not room.vault.failing:
        return None
    return h.div(".hc-banner", role="alert")[
        h.p[
            h.strong["This browser isn't saving."],
            f" Its storage is full or switched off. Download the {room.noun}, or delete old ones.",
        ],
        room.match is not None
        and ui.button("Download", partial(room.download, room.match), "rescue", "small"),
    ]


def _overtaken(ui: Controls, room: AnyRoom) -> h.Node:
    if room.slot is None or not room.slot.overtaken:
        return None
    kept = room.slot.name in room.shelf.names()
    return h.div(".hc-banner", role="status")[
        h.p[
            h.strong[f"This {room.noun} was {'changed' if kept else 'deleted'} in another tab."],
            " A move here starts a separate copy.",
        ],
        kept and ui.button("Catch up", partial(room.open, room.slot.name), style="small"),
    ]
