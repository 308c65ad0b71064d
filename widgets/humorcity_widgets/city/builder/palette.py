"""The pieces that can be put on the board."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import htpy as h

from humorcity.city.art import icons
from humorcity.city.art.vehicles import car_shape, cruiser_shape
from humorcity.city.house import USUAL, HouseRules
from humorcity.city.kinds import KINDS
from humorcity.city.plan import BUSINESSES, Feature, kind_title
from humorcity.core.wording import capitalised, initial_of
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.figures import emblem
from humorcity_widgets.ui.in_force import in_force


class Tool(NamedTuple):
    """`kind` is "car", "cruiser", "eraser" or a kind of feature."""

    kind: str
    number: int | None = None  # the seat, or which of the cruisers that are out


Pick = Callable[[Tool], object]


def _house() -> HouseRules:
    edition = in_force.get().edition
    return (edition.house if edition else None) or USUAL


def title(kind: str) -> str:
    return capitalised(KINDS[kind].short_title or kind_title(kind, _house()))


@lru_cache(maxsize=64)
def _picture(kind: str, house: HouseRules) -> h.Node:
    return emblem(icons.icon(Feature.typical(kind), house), 52 if kind in BUSINESSES else 40, 26)


def chip(ui: Controls, tool: Tool, picture: h.Node, label: str, held: Tool, pick: Pick) -> h.Node:
    key = f"tool:{tool.kind}:{label if tool.number is None else tool.number}"
    return ui.toggle([picture, label], partial(pick, tool), on=tool == held, key=key)


def feature_chips(ui: Controls, held: Tool, pick: Pick, *, in_editor: bool = False) -> h.Node:
    def row(*groups: str) -> h.Node:
        chips = (
            chip(ui, Tool(kind), _picture(kind, _house()), title(kind), held, pick)
            for kind, spec in KINDS.items()
            if spec.palette in groups
        )
        return h.div(".hc-row")[chips]

    return [
        row("common", "editor") if in_editor else row("common"),
        h.details(".hc-more")[h.summary["More hazards and signs"], row("more")],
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
