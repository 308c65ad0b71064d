"""The editor's tools, and the form for a neighbourhood."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from itertools import count

import htpy as h

from humorcity.city import plan_edits
from humorcity.city.art.palette import ASPHALT, FRIENDS, HIGHWAY, PAPER, YELLOW
from humorcity.city.plan import COLOURS, Plan, Zone
from humorcity.drawing.shapes import Shape, arrow, box
from humorcity.files.composer import keyword
from humorcity.files.text import refusal
from humorcity_widgets.city.builder.fields import COLOUR_NAMES
from humorcity_widgets.city.builder.palette import Pick, Tool, chip, feature_chips
from humorcity_widgets.city.editor.pen import ROADS, Pen
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.figures import emblem

Edit = Callable[[Plan], object]

_LABELS = {
    "street": "Street",
    "one-way": "One-way",
    "entry": "Road in",
    "highway": "Highway",
    "zone": "Neighbourhood",
    "eraser": "Eraser",
    "picture": "Photo or scan",
    "view": "Move the view",
}


@cache
def _picture(kind: str) -> h.Node:
    if (road := ROADS.get(kind)) is None:
        return None
    marking: Shape = box(0, 0, 50, 9, YELLOW) if road.two_way else arrow(64, 14, PAPER)
    return emblem(
        [box(0, 0, 100, 70, HIGHWAY if kind == "highway" else ASPHALT, 8), marking], 50, 24
    )


def tools(ui: Controls, pen: Pen, pick: Pick) -> h.Node:
    chips = [
        chip(ui, Tool(kind), _picture(kind), label, pen.tool, pick)
        for kind, label in _LABELS.items()
    ]
    return [h.div(".hc-row")[chips], feature_chips(ui, pen.tool, pick, in_editor=True)]


def zone_form(ui: Controls, plan: Plan, pen: Pen, edit: Edit) -> h.Node:
    zones = plan_edits.zones_of(plan)
    held = next((zone for zone in zones if zone.name == pen.zone), None)

    def add() -> None:
        titles = (f"Neighbourhood {n}" for n in count(len(zones) + 1))
        title = next(t for t in titles if all(zone.name != keyword(t) for zone in zones))
        colour = min(COLOURS, key=[zone.colour for zone in zones].count)
        edit(replace(plan, zones=(*zones, Zone(keyword(title), title, colour))))
        pen.pick_zone(keyword(title))

    def swatch(zone: Zone) -> h.Node:
        colour = zone.colour and FRIENDS.get(zone.colour, zone.colour)
        return colour and h.span(".hc-swatch", style=f"background:{colour}")

    options: list[tuple[str | None, h.Node]] = [(z.name, [swatch(z), z.title]) for z in zones]
    return [
        h.h2(".hc-label")["Paint with"],
        ui.choices("Neighbourhood", [*options, (None, "None")], pen.zone, pen.pick_zone),
        _zone_fields(ui, plan, held, pen, edit) if held else None,
        h.div(".hc-row")[
            ui.button("New neighbourhood", add, "New neighbourhood", style="small"),
            held is not None
            and ui.button(
                "Remove it",
                partial(edit, plan_edits.zone_replaced(plan, held.name, None)),
                "remove",
                "small",
            ),
        ],
    ]


def _zone_fields(ui: Controls, plan: Plan, zone: Zone, pen: Pen, edit: Edit) -> h.Node:
    def change(new: Zone) -> None:
        edit(plan_edits.zone_replaced(plan, zone.name, new))
        pen.zone = new.name

    def rename(title: str) -> None:
        others = [other.name for other in plan_edits.zones_of(plan) if other != zone]
        if not (name := keyword(title)) or name in others:
            raise refusal("Each neighbourhood needs a name of its own.", None)
        change(Zone(name, title.strip(), zone.colour))

    colours = {c: COLOUR_NAMES.get(c or "", c or "Any") for c in (*COLOURS, zone.colour)}
    return h.div(".hc-fields")[
        ui.entry("Its name", zone.title, rename),
        ui.select("Colour", colours, zone.colour, lambda new: change(replace(zone, colour=new))),
    ]
