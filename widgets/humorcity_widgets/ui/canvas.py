"""Shapes onto an ipycanvas: a background layer under a moving one, and one message a frame."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, groupby
from typing import cast

import ipywidgets
import numpy as np
from ipycanvas import Canvas, MultiCanvas, hold_canvas

from humorcity.drawing.images import Image
from humorcity.drawing.shapes import FONT, Frame, Label, PlacedImage, Polygon, Shape, channels


class Layers:
    def __init__(self) -> None:
        self.widget = MultiCanvas(2, width=16, height=9)
        self._sent: dict[Image, ipywidgets.Image] = {}  # so that each goes to the browser once

    def _widgets(self) -> tuple[MultiCanvas, Canvas, Canvas]:
        return self.widget, self.widget[0], self.widget[1]

    def send_size_again(self) -> None:
        for widget in self._widgets():
            widget.send_state(("width", "height"))
        self._forget_images()  # one may have been lost too

    def _forget_images(self, kept: int = 0) -> None:
        while len(self._sent) > kept:
            widget = self._sent.pop(next(iter(self._sent)))
            widget.layout.close()
            widget.close()

    def _widget_of(self, image: Image) -> ipywidgets.Image:
        if image not in self._sent:
            self._forget_images(kept=2)  # the browser may have yet to draw the latest
            # Given the bytes, ipycanvas would leave a copy of them behind at each repaint.
            self._sent[image] = ipywidgets.Image(value=image.url.encode(), format="url")
        return self._sent[image]

    def close(self) -> None:
        self._forget_images()
        for widget in self._widgets():
            widget.layout.close()
            widget.close()

    def resize(self, width: int, height: int) -> bool:
        """True if the size changed, which wipes both layers."""
        changed = (self.widget.width, self.widget.height) != (width, height)
        if changed:
            self.widget.width, self.widget.height = width, height
        return changed

    def paint(
        self, frame: Frame, moving: Sequence[Shape], background: Sequence[Shape] | None
    ) -> None:
        """Show the part of the drawing inside `frame`. With no `background`, that layer is kept."""
        scale = self.widget.width / frame.width
        with _batch(self.widget[0]):
            for layer, shapes in enumerate((background, moving)):
                if shapes is not None:
                    canvas = self.widget[layer]
                    canvas.reset_transform()
                    canvas.clear()
                    canvas.set_transform(
                        scale, 0, 0, scale, -frame.left * scale, -frame.top * scale
                    )
                    _draw(canvas, shapes, self._widget_of)


@contextmanager
def _batch(canvas: Canvas) -> Iterator[None]:
    """The only use of ipycanvas's private state, and the reason that its version is pinned."""
    manager = canvas._canvas_manager
    # It names the canvas only on a change, so a browser that missed that would never draw.
    manager._current_canvas = None
    try:
        with hold_canvas():
            yield
    finally:
        # An exception would leave it caching, and nothing more would ever be sent.
        manager._caching, manager._commands_cache, manager._buffers_cache = False, [], []


def _draw(
    canvas: Canvas, shapes: Sequence[Shape], widget_of: Callable[[Image], ipywidgets.Image]
) -> None:
    canvas.text_align, canvas.text_baseline = "center", "alphabetic"
    for kind, run in groupby(shapes, type):
        if kind is Polygon:
            _fill_polygons(canvas, cast("list[Polygon]", list(run)))
            continue
        if kind is PlacedImage:
            for placed in cast("Iterator[PlacedImage]", run):
                canvas.save()
                canvas.transform(*placed.matrix)
                canvas.draw_image(widget_of(placed.image))
                canvas.restore()
            continue
        for x, y, text, size, colour, width in cast("Iterator[Label]", run):
            canvas.font, canvas.fill_style = f"bold {size:.0f}px {FONT}", colour
            canvas.fill_text(text, round(x, 1), round(y + size * 0.35, 1), width)


def _fill_polygons(canvas: Canvas, polygons: list[Polygon]) -> None:
    points = chain.from_iterable(chain.from_iterable(polygon.points for polygon in polygons))
    canvas.fill_styled_polygons(
        np.fromiter(points, np.float32),
        color=np.frombuffer(b"".join(channels(polygon.colour) for polygon in polygons), np.uint8),
        alpha=np.array([polygon.alpha for polygon in polygons], np.float32),
        points_per_polygon=np.array([len(polygon.points) for polygon in polygons], np.int32),
    )
