"""The stage shows a scene on the canvas, moves the camera, and turns clicks into points.

It knows no game: a page hands it shapes and is told where the visitor pointed.
"""

import asyncio
import json
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from time import monotonic
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from humorcity.drawing.shapes import Frame, Point, Shape, box, ring
from humorcity.drawing.svg import svg
from humorcity_widgets.ui.camera import Camera
from humorcity_widgets.ui.canvas import Layers
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.page import Page
from humorcity_widgets.ui.wire import Message

FRAME_SECONDS = 1 / 32
CURSOR_STEP = 100
Frames = Iterable[Sequence[Shape]]  # of the moving layer


class Scene(NamedTuple):
    bounds: Frame
    backdrop: str
    background: Sequence[Shape]  # repainted only when it is another object
    moving: Sequence[Shape]
    description: str
    focus: Sequence[Point] = ()  # kept in view, the first before the rest
    handles: Sequence[Point] = ()  # where a drag moves a piece and not the camera
    draws: bool = False  # every drag is the page's, wherever it starts
    overview: bool = False  # the whole board is put in view, until a scene without this
    shows_all_focus: bool = False  # the camera draws back, if that is what it takes


class Stage:
    """It replaces any other of the page's stages that has the same `name`."""

    def __init__(
        self,
        page: Page,
        clicked: Callable[[Point], object],
        describe: Callable[[Point], str],
        dragged: Callable[[Point, Point], object] | None = None,
        name: str = "board",
    ) -> None:
        self._page, self._clicked, self._describe, self._dragged = page, clicked, describe, dragged
        if replaced := page.stages.get(name):
            replaced.close()
        self.name, page.stages[name] = name, self
        self.camera = Camera(Frame(0, 0, 1, 1))
        self.scene: Scene | None = None
        self.close_up = "Follow the driver"  # the label of the button that leaves the overview
        self.next_cell: Callable[[Point, int, int], Point] = next_square  # for the arrow keys
        self._density, self._reduced_motion, self._measured = 1.0, False, False
        self._painted: tuple[Frame, Sequence[Shape], list[Shape]] | None = None
        self._cursor: Point | None = None
        self._question: str | None = None
        self._animation: asyncio.Task[None] | None = None
        self._layers: Layers | None = None

    def draw(self, ui: Controls, scene: Scene, frames: Frames | None = None) -> h.Node:
        """A click answers what `ui` is asking. `frames` cut short any that are still showing."""
        self._question = ui.question
        self.show(scene, frames)
        return ui.panel(self.name, self._draw, "hc-stage")

    def show(self, scene: Scene, frames: Frames | None = None) -> None:
        before, self.scene = self.scene, scene
        if scene.overview != (before is not None and before.overview):
            self.camera.zoom = 0 if scene.overview else None
            before = None
        if before is None or before.bounds != scene.bounds:
            self.camera.bounds, self.camera.centre = scene.bounds, None
            before = None
        self.camera.must_show = Frame.around(scene.focus, 75) if scene.shows_all_focus else None
        if before is None or before.focus != scene.focus:
            self.camera.keep_in_view(list(scene.focus))
        if frames is not None:
            if self._animation:
                self._animation.cancel()
            animate = frames and self._measured and not self._reduced_motion
            self._animation = self._page.spawn(self._animate(frames)) if animate else None
        if not self._animation or self._animation.done():
            self._paint()

    def hear(self, event: Message) -> None:
        match event:
            case {"click": _} if event.get("question") != self._question:
                self._page.drop(event)
            case {"click": at} if point := (_point(at) if at else self._cursor):
                self._page.act(partial(self._clicked, point))
            case {"drag": [start, end]} if self._dragged:
                self._page.act(partial(self._dragged, _point(start), _point(end)))
            case {"pan": [[x0, y0], [x1, y1]]}:
                x, y = self.camera.frame.centre
                self.camera.centre = x + x0 - x1, y + y0 - y1
            case {"measure": screen}:
                self._measure(**screen)
            case {"step": [across, down]}:
                self._step_cursor(across, down)
            case {"leave": _}:
                self._cursor = None
        if self.scene:
            self.show(self.scene)
        self._page.redraw(self.name)

    def repaint(self) -> None:
        """The canvas's own messages aren't sent again if they are lost."""
        if self._layers:
            self._layers.send_size_again()
        self._painted = None
        self._paint()

    def close(self) -> None:
        if self._animation:
            self._animation.cancel()
        if self._layers:
            self._layers.close()

    async def _animate(self, frames: Frames) -> None:
        start = monotonic()
        for number, moving in enumerate(frames, start=1):
            if monotonic() < (due := start + number * FRAME_SECONDS):  # or it is late, and dropped
                self._paint(moving)
                await asyncio.sleep(due - monotonic())
        self._paint()

    def _paint(self, moving: Sequence[Shape] | None = None) -> None:
        scene, camera, layers, was = self.scene, self.camera, self._layers, self._painted
        if scene is None or layers is None or not self._measured:
            return
        frame = camera.frame
        wiped = layers.resize(*(round(n * self._density) for n in (camera.width, camera.height)))
        kept = was is not None and not wiped and was[0] == frame and was[1] is scene.background
        cursor = [ring(*self._cursor, 46, w, c) for w, c in _CURSOR] if self._cursor else []
        shapes = [*(scene.moving if moving is None else moving), *cursor]
        if not (was and kept and was[2] == shapes):
            layers.paint(frame, shapes, None if kept else _ground(scene, frame))
        self._painted = frame, scene.background, shapes

    def _measure(
        self,
        width: float,
        tallest: float,
        density: float,
        reduced_motion: bool,
        fills: bool = False,
    ) -> None:
        self.camera.width, self.camera.tallest = min(width, 2400), min(tallest, 1400)
        self.camera.fills = fills
        self._density, self._reduced_motion = min(max(density, 1), 3), reduced_motion
        if not self._measured:
            self.camera.centre = None
        if fills or not self._measured:
            self._follow()
        self._measured, self._painted = True, None

    def _step_cursor(self, across: int, down: int) -> None:
        bounds = self.camera.bounds
        at = self._cursor or next(iter(self.scene.focus if self.scene else ()), bounds.centre)
        x, y = self.next_cell(at, across, down)
        on_board = 0 <= x - bounds.left <= bounds.width and 0 <= y - bounds.top <= bounds.height
        self._cursor = (x, y) if on_board else self.next_cell(at, 0, 0)
        self.camera.keep_in_view([self._cursor])

    def _draw(self, ui: Controls) -> h.Node:
        assert self.scene
        scene, frame = self.scene, self.camera.frame
        if ui.static_html:
            shapes = [*_ground(scene, frame), *scene.moving]
            picture = svg(shapes, frame, width=self.camera.width, label=scene.description)
            return h.div(".hc-screen")[Markup(picture)]
        self._layers = self._layers or Layers()
        screen = h.div(
            ".hc-screen",
            role="application",
            tabindex=0,
            aria_roledescription="board",
            aria_label=f"{scene.description} Arrow keys move a cursor, and Enter picks its square.",
            data_own=self._layers.widget.model_id,
            data_stage=self.name,
            data_question=self._question,
            data_repeats=True,
            data_frame=self._measured and ",".join(map(str, frame)),
            data_handles=json.dumps(scene.handles),
            data_pans=not self.camera.shows_all,
            data_draws=scene.draws,
            data_whole=self.camera.snug,
            style=f"--shape: {scene.bounds.width / scene.bounds.height:.3f}",
        )
        spoken = self._describe(self._cursor) if self._cursor else None
        return [screen, h.p(".hc-unseen", aria_live="polite")[spoken], self._draw_buttons(ui)]

    def _draw_buttons(self, ui: Controls) -> h.Node:
        if not self._measured or not self.camera.roams:
            return None
        overview = self.close_up if self.camera.shows_all else "Whole board"
        return h.div(".hc-row.hc-camera", role="group", aria_label="View of the board")[
            ui.stepper("+", partial(self._zoom, 1), "Zoom in", aria_label="Zoom in"),
            ui.stepper("−", partial(self._zoom, -1), "Zoom out", aria_label="Zoom out"),
            ui.button(overview, self._toggle_overview, "overview", "small"),
        ]

    def _follow(self) -> None:
        self.camera.keep_in_view(list(self.scene.focus) if self.scene else [])

    def _zoom(self, steps: int) -> None:
        self.camera.zoom_by(steps)
        self._follow()

    def _toggle_overview(self) -> None:
        self.camera.zoom, self.camera.centre = None if self.camera.shows_all else 0, None
        self._follow()


def _ground(scene: Scene, frame: Frame) -> list[Shape]:
    return [
        box(*frame.centre, frame.width + 9, frame.height + 9, scene.backdrop),
        *scene.background,
    ]


def _point(pair: Sequence[float]) -> Point:
    return float(pair[0]), float(pair[1])


def next_square(at: Point, across: int, down: int) -> Point:
    column, row = round(at[0] / CURSOR_STEP) + across, round(at[1] / CURSOR_STEP) + down
    return column * CURSOR_STEP, row * CURSOR_STEP


_CURSOR = ((14, "#22262e"), (8, "#ffffff"))
