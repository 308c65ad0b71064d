"""The stage shows a scene on the canvas, moves the camera, and turns clicks into points.

It knows no game: a page hands it shapes and is told where the visitor pointed.
"""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from time import monotonic
from typing import Any, NamedTuple

import anywidget
import htpy as h
import traitlets

from humorcity.drawing.shapes import Frame, Point, Shape, box, ring
from humorcity_widgets.assets import script
from humorcity_widgets.camera import Camera
from humorcity_widgets.canvas import Layers
from humorcity_widgets.page import Page, group
from humorcity_widgets.panel import Controls

FRAME_SECONDS = 1 / 32
CURSOR_STEP = 100


class Scene(NamedTuple):
    bounds: Frame
    backdrop: str
    still: Sequence[Shape]  # repainted only when it is another object
    moving: Sequence[Shape]
    description: str
    focus: Sequence[Point] = ()  # kept in view, the first before the rest
    handles: Sequence[Point] = ()  # where a drag moves a piece and not the camera
    draws: bool = False  # every drag is the page's, wherever it starts


class Pointer(anywidget.AnyWidget):
    _esm = script("pointer.js")
    label = traitlets.Unicode().tag(sync=True)
    spoken = traitlets.Unicode().tag(sync=True)
    pans = traitlets.Bool().tag(sync=True)
    draws = traitlets.Bool().tag(sync=True)
    frame: Any = traitlets.List().tag(sync=True)
    handles: Any = traitlets.List().tag(sync=True)


class Stage:
    def __init__(
        self,
        page: Page,
        clicked: Callable[[Point], object],
        describe: Callable[[Point], str],
        dragged: Callable[[Point, Point], object] | None = None,
    ) -> None:
        self._page, self._clicked, self._describe, self._dragged = page, clicked, describe, dragged
        self.camera = Camera(Frame(0, 0, 1, 1))
        self.scene: Scene | None = None
        self.close_up = "Follow the driver"  # the label of the button that leaves the overview
        self.next_cell: Callable[[Point, int, int], Point] = _next_square  # for the arrow keys
        self._density, self._still_motion = 1.0, False
        self._measured = self._connected = False
        self._painted: tuple[Frame, Sequence[Shape]] | None = None
        self._cursor: Point | None = None
        self._animation: asyncio.Task[None] | None = None
        self._layers = Layers(partial(page.guard, self._connect))
        self._pointer = Pointer()
        self._pointer.on_msg(lambda _, message, __: page.guard(partial(self._received, message)))
        self._buttons = page.panel(self._draw_buttons, "hc-camera")
        screen = group(self._layers.widget, self._pointer, style="hc-screen")
        self.widget = group(screen, self._buttons, style="hc-stage")

    def show(self, scene: Scene, frames: Iterable[Sequence[Shape]] = ()) -> None:
        """Show a scene, after these frames of its moving layer. A newer scene cuts them short."""
        before, self.scene = self.scene, scene
        if before is None or before.bounds != scene.bounds:
            self.camera.bounds, self.camera.centre = scene.bounds, None
            before = None
        if before is None or before.focus != scene.focus:
            self.camera.keep_in_view(list(scene.focus))
        self._pointer.label, self._pointer.draws = scene.description, scene.draws
        if self._animation:
            self._animation.cancel()
        animate = frames and self._measured and not self._still_motion
        self._animation = self._page.spawn(self._animate(frames)) if animate else None
        if not self._animation:
            self._paint()

    def retouch(self, moving: Sequence[Shape]) -> None:
        """Change the moving layer, but let the pieces finish moving first."""
        self.scene = self.scene and self.scene._replace(moving=moving)
        if not self._animation or self._animation.done():
            self._paint()

    async def _animate(self, frames: Iterable[Sequence[Shape]]) -> None:
        start = monotonic()
        for number, moving in enumerate(frames, start=1):
            if monotonic() < (due := start + number * FRAME_SECONDS):  # or it is late, and dropped
                self._paint(moving)
                await asyncio.sleep(due - monotonic())
        self._paint()

    def _paint(self, moving: Sequence[Shape] | None = None) -> None:
        scene, camera = self.scene, self.camera
        if scene is None or not (self._connected and self._measured):
            return
        frame, still = camera.frame, None
        wiped = self._layers.resize(
            *(round(n * self._density) for n in (camera.width, camera.height))
        )
        kept = self._painted and self._painted[0] == frame and self._painted[1] is scene.still
        if wiped or not kept:
            backdrop = box(*frame.centre, frame.width + 9, frame.height + 9, scene.backdrop)
            still, self._painted = [backdrop, *scene.still], (frame, scene.still)
        cursor = [ring(*self._cursor, 46, w, c) for w, c in _CURSOR] if self._cursor else []
        self._layers.paint(frame, [*(scene.moving if moving is None else moving), *cursor], still)
        self._pointer.pans = not camera.shows_all
        self._pointer.frame, self._pointer.handles = list(frame), list(scene.handles)

    def _connect(self) -> None:
        self._connected, self._painted = True, None
        self._paint()

    def _received(self, message: dict[str, Any]) -> None:
        points = [(float(x), float(y)) for x, y in message.get("points", ())]
        match message["event"]:
            case "measure":
                self._measure(**message["screen"])
            case "click":
                self._page.act(partial(self._clicked, points[0]))
            case "drag" if self._dragged:
                self._page.act(partial(self._dragged, *points))
            case "pan":
                (x, y), ((x0, y0), (x1, y1)) = self.camera.frame.centre, points
                self.camera.centre = x + x0 - x1, y + y0 - y1
                self._paint()
            case "step":
                self._step_cursor(*message["by"])
            case "enter" if self._cursor:
                self._page.act(partial(self._clicked, self._cursor))
            case "leave" if self._cursor:
                self._cursor = None
                self._paint()

    def _measure(self, width: float, tallest: float, density: float, still: bool) -> None:
        self.camera.width, self.camera.tallest = min(width, 2400), min(tallest, 1400)
        self._density, self._still_motion = min(max(density, 1), 3), still
        if not self._measured and self.scene:
            self.camera.centre = None
            self.camera.keep_in_view(list(self.scene.focus))
        self._measured = True
        self._paint()
        self._buttons.redraw()

    def _step_cursor(self, across: int, down: int) -> None:
        bounds = self.camera.bounds
        at = self._cursor or next(iter(self.scene.focus if self.scene else ()), bounds.centre)
        x, y = self.next_cell(at, across, down)
        if 0 <= x - bounds.left <= bounds.width and 0 <= y - bounds.top <= bounds.height:
            self._cursor = x, y
            self._pointer.spoken = self._describe(self._cursor)
            self.camera.keep_in_view([self._cursor])
            self._paint()

    def _draw_buttons(self, ui: Controls) -> h.Node:
        camera = self.camera
        if not self._measured or not camera.roams:
            return None
        return h.div(".hc-row", role="group", aria_label="View of the board")[
            ui.button("+", partial(self._zoom, 1), style="small", aria_label="Zoom in"),
            ui.button("−", partial(self._zoom, -1), style="small", aria_label="Zoom out"),
            ui.button(
                self.close_up if camera.shows_all else "Whole board",
                self._toggle_overview,
                "overview",
                "small",
            ),
        ]

    def _zoom(self, steps: int) -> None:
        self.camera.zoom_by(steps)
        self.camera.keep_in_view(list(self.scene.focus) if self.scene else [])

    def _toggle_overview(self) -> None:
        self.camera.zoom, self.camera.centre = None if self.camera.shows_all else 0, None
        self.camera.keep_in_view(list(self.scene.focus) if self.scene else [])


def _next_square(at: Point, across: int, down: int) -> Point:
    column, row = round(at[0] / CURSOR_STEP) + across, round(at[1] / CURSOR_STEP) + down
    return column * CURSOR_STEP, row * CURSOR_STEP


_CURSOR = ((14, "#22262e"), (8, "#ffffff"))
