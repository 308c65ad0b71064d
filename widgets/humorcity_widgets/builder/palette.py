"""The pieces that can be put on the board."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

import htpy as h

from humorcity.city.art import icons
from humorcity.city.art.vehicles import car_shape, cruiser_shape
from humorcity.city.plan import Feature, kind_title
from humorcity.core.shapes import placed
from humorcity_widgets.city.scene import emblem
from humorcity_widgets.panel import Controls


class Tool(NamedTuple):
    """`kind` is "car", "cruiser", "eraser" or a kind of feature."""

    kind: str
    number: int | None = None  # the seat, or which of the cruisers that are out


_NOWHERE = (0, 0)
_TYPICAL = (
    Feature(_NOWHERE, "grocery", multiplier=100),
    Feature(_NOWHERE, "beverage", multiplier=100),
    Feature(_NOWHERE, "atm", multiplier=100),
    Feature(_NOWHERE, "garage", bays=1, inspection=100, multiplier=50, atm=100),
    Feature(_NOWHERE, "speed-trap", limit=30),
    Feature(_NOWHERE, "friend", colour="blue"),
    Feature(_NOWHERE, "wallet", multiplier=100),
    Feature(_NOWHERE, "bridge", slow=2),
    Feature(_NOWHERE, "showers", slow=2),
)
_COMMON = ("grocery", "beverage", "atm", "gas", "garage", "speed-trap", "friend", "pothole")
_RARE = (
    *("birds", "handgun", "wallet", "knock-knock", "red-x", "forty", "u-turn"),
    *("curve", "bridge", "showers", "engine", "sickness", "groovy"),
)
_SHORT_TITLES = {"handgun": "handgun", "knock-knock": "Knock-Knock"}


def typical(kind: str) -> Feature:
    return next((feature for feature in _TYPICAL if feature.kind == kind), Feature(_NOWHERE, kind))


def title(kind: str) -> str:
    words = _SHORT_TITLES.get(kind) or kind_title(kind)
    return words[0].upper() + words[1:]


@cache
def _picture(kind: str) -> h.Node:
    feature = typical(kind)
    return emblem(icons.icon(feature), 52 if kind in _COMMON[:5] else 40, 26)


def palette(
    ui: Controls,
    cars: Sequence[tuple[str, str]],
    held: Tool,
    pick: Callable[[Tool], object],
) -> h.Node:
    """`cars` are each player's name and colour."""

    def chip(tool: Tool, picture: h.Node, label: str) -> h.Node:
        on = tool == held or tool.kind == held.kind == "cruiser"
        return ui.toggle(
            [picture, label], partial(pick, tool), on=on, key=f"tool:{tool.kind}:{label}"
        )

    def features(kinds: Sequence[str]) -> h.Node:
        return h.div(".hc-row")[[chip(Tool(kind), _picture(kind), title(kind)) for kind in kinds]]

    vehicles = [
        chip(Tool("car", seat), emblem(placed(car_shape(colour, name[:1].upper()), 0, 0), 42), name)
        for seat, (name, colour) in enumerate(cars)
    ]
    return [
        h.div(".hc-row")[
            vehicles,
            chip(Tool("cruiser"), emblem(cruiser_shape(lights=False), 42), "Cruiser"),
            chip(Tool("eraser"), None, "Eraser"),
        ],
        features(_COMMON),
        h.details(".hc-more")[h.summary["More hazards and signs"], features(_RARE)],
    ]
