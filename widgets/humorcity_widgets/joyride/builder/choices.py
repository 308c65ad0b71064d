"""What is chosen before any race, in the builder or in earnest: the track, laps and modules."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

import htpy as h

from humorcity.files.joyride import tracks
from humorcity.joyride.position import MODULE_NAMES
from humorcity.joyride.state import title_of
from humorcity.joyride.track import Track
from humorcity_widgets.ui.controls import Action, Controls

_USUAL_LAPS = (1, 2, 3, 4, 5)


def tick(ui: Controls, label: str, action: Action, *, on: bool) -> h.Node:
    return ui.toggle(["✓ " if on else "", label], action, on=on, key=label)


def track(
    ui: Controls,
    now: Track,
    chosen: Callable[[Track], object],
    among: Sequence[str] = tracks.BUNDLED,
) -> h.Node:
    offered = {name: tracks.bundled(name) for name in among}
    showing = next((name for name, track in offered.items() if track == now), "own")
    offered[showing] = now
    names = {name: track.name for name, track in offered.items()}
    return ui.select("Track", names, showing, lambda name: chosen(offered[name]))


def laps(ui: Controls, now: int, chosen: Callable[[int], object]) -> h.Node:
    return ui.select("Laps", {n: str(n) for n in sorted({*_USUAL_LAPS, now})}, now, chosen)


def modules(ui: Controls, on: Collection[str], switched: Callable[[str], object]) -> h.Node:
    ticks = [tick(ui, title_of(m), partial(switched, m), on=m in on) for m in MODULE_NAMES]
    return h.div(".hc-field", role="group", aria_label="Downtown's modules")[
        h.span["Downtown's modules"], h.div(".hc-row")[ticks]
    ]
