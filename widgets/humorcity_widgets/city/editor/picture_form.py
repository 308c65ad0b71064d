"""The editor's form for a picture: upload it, line it up, and say where it shows."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import htpy as h

from humorcity.city.plan import Picture, Show
from humorcity.core.errors import Cell
from humorcity.drawing.shapes import Point
from humorcity.files import limits
from humorcity.files.city.pictures import pixel
from humorcity.files.images import FAULTS, read_image
from humorcity.files.schema import whole_number
from humorcity.files.text import refusal
from humorcity_widgets.city.builder.palette import Tool
from humorcity_widgets.city.editor import lining_up
from humorcity_widgets.city.editor.pen import Pen
from humorcity_widgets.ui.controls import Controls

Lay = Callable[[Picture | None], object]

_LIMITS = {  # for static/images.js
    "bytes": limits.MAX_PICTURE_BYTES,
    "pixels": limits.MAX_PICTURE_PIXELS,
    "keptBytes": limits.KEPT_PICTURE_BYTES,
    "keptSide": limits.KEPT_PICTURE_SIDE,
}
_SHOWS: dict[Show, str] = {"trace": "Only here, to trace", "art": "Under the cars, and in the kit"}
_STEPS = (
    "Click the middle of a square in the picture, near a corner. That is A.",
    "Click the middle of one far from it. That is B.",
    "Count the picture's squares from A to B. Type them, or drag B, until the two grids agree.",
)


def picture_form(ui: Controls, picture: Picture | None, pen: Pen, lay: Lay) -> h.Node:
    def received(name: str, fault: str, content: bytes) -> None:
        if fault:
            raise refusal(FAULTS[fault], name)
        lay(lining_up.newly_laid(read_image(bytes(content), name).image))
        pen.marker = 0

    bound = ui.bind("Upload a picture", received)
    picker = h.input(bound, type="file", accept="image/*", data_shrink=json.dumps(_LIMITS))
    upload = h.label(".hc-button.small.hc-upload")[
        "Another picture" if picture else "Upload a picture", picker
    ]
    done = partial(pen.pick, Tool("street"))
    if picture is None:
        return [
            h.h2(".hc-question")["Trace your own board"],
            h.p["Upload a scan, or a photo taken from straight above. Then line it up."],
            h.div(".hc-row")[upload, ui.button("Back to the tools", done, "trace", "small")],
        ]
    letters = [(number, f"Place {it}") for number, it in enumerate(lining_up.LETTERS)]
    return [
        h.h2(".hc-question")["Line up the picture"],
        h.ol(".hc-hint.hc-lining-up")[[h.li[step] for step in _STEPS]],
        ui.choices("Point", letters, pen.marker, partial(setattr, pen, "marker")),
        h.div(".hc-fields")[_fields(ui, picture, lay)],
        ui.select("Show it", _SHOWS, picture.show, lambda show: lay(replace(picture, show=show))),
        h.div(".hc-row")[
            ui.button("Trace it →", done, "trace", "primary"),
            upload,
            ui.button("Remove it", partial(lay, None), "remove", "small"),
        ],
    ]


def _fields(ui: Controls, picture: Picture, lay: Lay) -> h.Node:
    (ax, ay), (bx, by) = picture.squares

    def entry(label: str, value: object, changed: Callable[[str], Picture]) -> h.Node:
        def typed(text: str) -> None:
            try:
                lay(changed(text))
            except ValueError as error:
                raise refusal(f"{label}: {error}", None) from None

        return ui.entry(label, value, typed)

    def b_on(x: int, y: int) -> Picture:
        return lining_up.on_square(picture, 1, (x, y))

    def at_pixel(which: int, text: str) -> Picture:
        return lining_up.at_pixel(picture, which, pixel(text))

    return [
        entry("Squares right, A to B", bx - ax, lambda text: b_on(ax + whole_number(text), by)),
        entry("Squares down, A to B", by - ay, lambda text: b_on(bx, ay + whole_number(text))),
        [
            entry(f"{letter}'s pixel (x, y)", _pair(picture.points[n]), partial(at_pixel, n))
            for n, letter in enumerate(lining_up.LETTERS)
        ],
        entry(
            "A's square (x, y)",
            _pair((ax, ay)),
            lambda text: lining_up.on_square(picture, 0, _square(text)),
        ),
    ]


def _pair(point: Point) -> str:
    return f"{point[0]:g}, {point[1]:g}"


def _square(text: str) -> Cell:
    if len(parts := text.strip("()[] ").split(",")) != 2:
        raise ValueError("that isn't a square. Write it as x, y.")
    return whole_number(parts[0]), whole_number(parts[1])
