"""The pieces that can be put on the board."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import htpy as h

from humorcity.city.art import icons
from humorcity.city.art.vehicles import car_shape, cruiser_shape
from humorcity.city.deck import Effect
from humorcity.city.house import USUAL, HouseRules
from humorcity.city.plan import Feature, kind_title
from humorcity.core.wording import capitalised, initial_of
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.figures import emblem
from humorcity_widgets.ui.in_force import in_force


class Tool(NamedTuple):
    """`kind` is "car", "cruiser", "eraser" or a kind of feature."""

    kind: str
    number: int | None = None  # the seat, or which of the cruisers that are out


Pick = Callable[[Tool], object]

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
    Feature(_NOWHERE, "custom", "Toll booth", effects=(Effect("pay", 50),)),
)
_COMMON = ("grocery", "beverage", "atm", "gas", "garage", "speed-trap", "friend", "pothole")
_RARE = (
    *("birds", "handgun", "wallet", "knock-knock", "red-x", "forty", "u-turn"),
    *("curve", "bridge", "showers", "engine", "sickness", "groovy"),
)
_SHORT_TITLES = {"handgun": "handgun", "knock-knock": "Knock-Knock"}


def typical(kind: str) -> Feature:
    return next((feature for feature in _TYPICAL if feature.kind == kind), Feature(_NOWHERE, kind))


def _house() -> HouseRules:
    return in_force.get().house or USUAL


def title(kind: str) -> str:
    return capitalised(_SHORT_TITLES.get(kind) or kind_title(kind, _house()))


@lru_cache(maxsize=64)
def _picture(kind: str, house: HouseRules) -> h.Node:
    feature = typical(kind)
    return emblem(icons.icon(feature, house), 52 if kind in _COMMON[:5] else 40, 26)


def chip(ui: Controls, tool: Tool, picture: h.Node, label: str, held: Tool, pick: Pick) -> h.Node:
    key = f"tool:{tool.kind}:{label if tool.number is None else tool.number}"
    return ui.toggle([picture, label], partial(pick, tool), on=tool == held, key=key)


def feature_chips(ui: Controls, held: Tool, pick: Pick, more: Sequence[str] = ()) -> h.Node:
    def row(kinds: Sequence[str]) -> h.Node:
        chips = (
            chip(ui, Tool(kind), _picture(kind, _house()), title(kind), held, pick)
            for kind in kinds
        )
        return h.div(".hc-row")[chips]

    return [
        row((*_COMMON, *more, "custom")),
        h.details(".hc-more")[h.summary["More hazards and signs"], row(_RARE)],
    ]


def palette(
    ui: Controls, cars: Sequence[tuple[str, str]], cruisers: int, held: Tool, pick: Pick
) -> h.Node:
    """`cars` are each player's name and colour, and `cruisers` is how many are out."""
    pieces: list[tuple[Tool, h.Node, str]] = [
        (Tool("car", seat), emblem(car_shape(colour, initial_of(name)), 42), name)
        for seat, (name, colour) in enumerate(cars)
    ]
    out, waiting = (emblem(cruiser_shape(lights=lights), 42) for lights in (True, False))
    pieces += [(Tool("cruiser", n), out, f"Cruiser {n + 1}") for n in range(cruisers)]
    pieces += [
        (Tool("cruiser"), waiting, "Another" if cruisers else "Cruiser"),
        (Tool("eraser"), None, "Eraser"),
    ]
    return [
        h.div(".hc-row")[[chip(ui, *piece, held, pick) for piece in pieces]],
        feature_chips(ui, held, pick),
    ]
