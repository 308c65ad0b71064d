"""The board on a guest's screen: SVG in layers, of which only those that change are sent again."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from math import dist

import htpy as h
from markupsafe import Markup

from humorcity.drawing.cropping import corners
from humorcity.drawing.shapes import Frame, Point, Shape
from humorcity.drawing.svg import svg
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.stage import Scene

MOST_CHARACTERS = 700_000  # of a background. The relay takes a million in a message
PIECE_REACH = 150  # shapes that are further apart than this belong to different pieces


def draw_board(ui: Controls, scene: Scene, markers: Sequence[tuple[Point, h.Node]]) -> h.Node:
    """guest.js scrolls it to the focus. The `markers` show where the cars are from afar."""
    bounds = scene.bounds
    if len(_background(_Same(scene.background), bounds)) > MOST_CHARACTERS:
        return h.p(".hc-card")["This board is too big to send to a phone."]

    def at(point: Point) -> tuple[str, str]:
        across, down = point[0] - bounds.left, point[1] - bounds.top
        return f"{across / bounds.width:.4f}", f"{down / bounds.height:.4f}"

    layers = [
        ui.panel(f"piece:{n}", partial(_draw_layer, shapes, bounds), same=(shapes, bounds))
        for n, shapes in enumerate(_pieces(scene.moving))
    ]
    still = _Same(scene.background)
    return h.div(
        ".hc-map",
        role="img",
        tabindex=0,
        aria_label=scene.description,
        data_focus=" ".join(",".join(at(point)) for point in scene.focus),
        style=f"background:{scene.backdrop};--wide:{bounds.width:.0f};--tall:{bounds.height:.0f}",
    )[
        h.div(".hc-layers")[
            ui.panel("background", lambda _: _background(still, bounds), same=(still, bounds)),
            h.div(data_key="pieces")[layers],
            [h.b(style="--x:{};--y:{}".format(*at(point)))[marker] for point, marker in markers],
        ]
    ]


class _Same:
    """Thousands of shapes, known by being the very same object."""

    def __init__(self, shapes: Sequence[Shape]) -> None:
        self.shapes = shapes

    def __hash__(self) -> int:
        return id(self.shapes)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.shapes is self.shapes


@lru_cache(maxsize=1)
def _background(still: _Same, bounds: Frame) -> Markup:
    return Markup(svg(still.shapes, bounds, width=bounds.width))


def _draw_layer(shapes: Sequence[Shape], bounds: Frame, _: Controls) -> h.Node:
    return Markup(svg(shapes, bounds, width=bounds.width))


def _pieces(shapes: Sequence[Shape]) -> Iterator[list[Shape]]:
    piece: list[Shape] = []
    for shape in shapes:
        if piece and dist(corners(shape)[0], corners(piece[0])[0]) > PIECE_REACH:
            yield piece
            piece = []
        piece.append(shape)
    yield piece
