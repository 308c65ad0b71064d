"""What must be said before all else: that a save is at risk."""

from functools import partial

import htpy as h

from humorcity_widgets.common.play.flow import PlayFlow
from humorcity_widgets.ui.controls import Controls


def banners(ui: Controls, flow: PlayFlow) -> h.Node:
    return [_not_saving(ui, flow), _overtaken(ui, flow)]


def _not_saving(ui: Controls, flow: PlayFlow) -> h.Node:
    if not flow.page.store.failing:
        return None
    return h.div(".hc-banner", role="alert")[
        h.p[
            h.strong["This browser isn't saving."],
            f" Its storage is full or switched off. Download the {flow.noun}, or delete old ones.",
        ],
        flow.match is not None
        and ui.button("Download", partial(flow.download, flow.match), "rescue", "small"),
    ]


def _overtaken(ui: Controls, flow: PlayFlow) -> h.Node:
    if flow.slot is None or not flow.slot.overtaken:
        return None
    kept = flow.slot.name in flow.saved.names()
    return h.div(".hc-banner", role="status")[
        h.p[
            h.strong[f"This {flow.noun} was {'changed' if kept else 'deleted'} in another tab."],
            " A move here starts a separate copy.",
        ],
        kept
        and ui.button("Catch up", partial(flow.open, flow.slot.name), "Catch up", style="small"),
    ]
