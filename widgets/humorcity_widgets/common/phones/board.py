"""The board on a guest's screen: SVG in layers, of which only those that change are sent again."""

from collections.abc import Iterator, Sequence
from copy import copy
from functools import partial
from math import dist
from typing import Any

import htpy as h
from markupsafe import Markup

from humorcity.drawing.cropping import corners
from humorcity.drawing.shapes import Point, Shape
from humorcity.drawing.svg import svg
from humorcity.games.base import state_of
from humorcity_widgets.common.table.view import GameView
from humorcity_widgets.common.table.viewer import Viewer
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.figures import token
from humorcity_widgets.ui.stage import Scene

MOST_CHARACTERS = 700_000  # of a background. The relay takes a million in a message
PIECE_REACH = 150  # shapes that are further apart than this belong to different pieces


class GuestBoard:
    """One serves a whole table: it is drawn once for each position, as a watcher sees it."""

    _scene: Scene

    def __init__(self) -> None:
        self._game: object = None
        self._foresees = False
        self._background = Markup()
        self._pieces: list[tuple[list[Shape], Markup]] = []
        self._markers = Markup()  # they show where the cars are from afar

    def draw(self, ui: Controls, view: GameView[Any], game: Any, *, shown: bool) -> h.Node:
        """While it is put away it keeps its background, so that this is sent only once.

        guest.js scrolls it to the focus.
        """
        if game is not self._game or view.foresee != self._foresees:
            self._follow(copy(view), game)
        scene, background = self._scene, self._background
        if len(background) > MOST_CHARACTERS:
            return h.p(".hc-card")["This board is too big to send to a phone."]
        layers = [
            ui.panel(f"piece:{n}", partial(_as_drawn, picture), same=picture)
            for n, (_, picture) in enumerate(self._pieces if shown else ())
        ]
        _, _, wide, tall = scene.bounds
        whole = h.details(".hc-whole")[
            h.summary(".hc-button.small")[h.span["Whole board"], h.span["Follow the driver"]]
        ]
        return [
            h.div(
                ".hc-map",
                role="img",
                tabindex=0,
                aria_label=shown and scene.description,
                data_focus=shown and " ".join(",".join(self._share(at)) for at in scene.focus),
                style=f"background:{scene.backdrop};--wide:{wide:.0f};--tall:{tall:.0f}",
            )[
                h.div(".hc-layers")[
                    ui.panel("background", partial(_as_drawn, background), same=background),
                    h.div(data_key="pieces")[layers],
                    shown and self._markers,
                ]
            ],
            whole,
        ]

    def _follow(self, view: GameView[Any], game: Any) -> None:
        view.viewer, s = Viewer(is_host=False), state_of(game)
        scene = view.scene(game, view.seen(s.events), view.marks(game))

        def picture(shapes: Sequence[Shape]) -> Markup:
            return Markup(svg(shapes, scene.bounds, width=scene.bounds.width))

        if self._game is None or scene.background is not self._scene.background:
            self._background, self._pieces = picture(scene.background), []
        before = iter(self._pieces)
        self._pieces = []
        for shapes in _pieces(scene.moving):
            old, drawn = next(before, (None, Markup()))
            self._pieces.append((shapes, drawn if shapes == old else picture(shapes)))
        self._game, self._foresees, self._scene = game, view.foresee, scene
        markers = [
            h.b(style="--x:{};--y:{}".format(*self._share(view.car_at(s, seat))))[
                token(name, view.colour_of(s, seat))
            ]
            for seat, name in enumerate(s.names)
        ]
        self._markers = Markup(h.fragment[markers])

    def _share(self, point: Point) -> tuple[str, str]:
        """How far across and down the board it is, from 0 to 1."""
        left, top, width, height = self._scene.bounds
        return f"{(point[0] - left) / width:.4f}", f"{(point[1] - top) / height:.4f}"


def _as_drawn(picture: Markup, _: Controls) -> h.Node:
    return picture


def _pieces(shapes: Sequence[Shape]) -> Iterator[list[Shape]]:
    piece: list[Shape] = []
    for shape in shapes:
        if piece and dist(corners(shape)[0], corners(piece[0])[0]) > PIECE_REACH:
            yield piece
            piece = []
        piece.append(shape)
    yield piece
