"""Which part of a board is in view. Scales are in screen pixels for each unit of the drawing."""

from dataclasses import dataclass

from humorcity.drawing.shapes import Frame, Point

LEGIBLE, CLOSEST = 0.26, 1.1
ZOOM_STEP = 1.4
BUTTONS = 40  # the height of the strip under a board that roams


@dataclass
class Camera:
    bounds: Frame
    width: float = 800
    tallest: float = 560
    zoom: float | None = None  # None until the visitor chooses
    centre: Point | None = None
    fills: bool = False  # it is exactly as tall as `tallest`
    must_show: Frame | None = None  # until the visitor zooms, it draws back to show all of this

    @property
    def snug(self) -> bool:
        """Whether the whole board was asked for, so that the frame is no taller than that needs."""
        return self.zoom == 0 and self.roams

    @property
    def height(self) -> float:
        if self.fills:
            return self.tallest
        tallest = self.tallest - BUTTONS * self.roams
        fitted = self.bounds.height * min(self.width / self.bounds.width, CLOSEST)
        if self.roams:
            return min(tallest, fitted if self.snug else self.width)
        return min(tallest, max(fitted, self.width * 0.5))

    @property
    def roams(self) -> bool:
        """Whether the board is too big to be read when all of it is in view."""
        return self._fit(self.tallest) < LEGIBLE

    def _fit(self, height: float) -> float:
        return min(self.width / self.bounds.width, height / self.bounds.height, CLOSEST)

    @property
    def scale(self) -> float:
        wanted = self._comfortable if self.zoom is None else self.zoom
        return max(self._fit(self.height), wanted if self.roams else 0)

    @property
    def _comfortable(self) -> float:
        if self.fills and self.width / self.bounds.width >= LEGIBLE:
            scale = LEGIBLE  # only a long question has cropped it, so it doesn't leap closer
        else:
            scale = min(0.56, max(0.4, self.width / 1500))
        if part := self.must_show:
            return min(scale, self.width / part.width, self.height / part.height)
        return scale

    @property
    def frame(self) -> Frame:
        width, height = self.width / self.scale, self.height / self.scale
        x, y = self.centre or self.bounds.centre
        return Frame(
            _kept_inside(x - width / 2, width, self.bounds.left, self.bounds.width),
            _kept_inside(y - height / 2, height, self.bounds.top, self.bounds.height),
            width,
            height,
        )

    @property
    def shows_all(self) -> bool:
        return self.scale <= self._fit(self.height)

    def zoom_by(self, steps: int) -> None:
        self.zoom = min(CLOSEST, self.scale * ZOOM_STEP**steps)

    def keep_in_view(self, points: list[Point]) -> None:
        """Moves only when it must: a board that holds still is easier to follow."""
        if not points:
            return
        frame, needed = self.frame, Frame.around(points, 110)
        if self.must_show and self.zoom is None and len(points) > 1:
            needed = self.must_show
        elif needed.width > frame.width or needed.height > frame.height:
            needed = Frame.around(points[:1], 110)
        inside = (
            frame.left <= needed.left <= frame.left + frame.width - needed.width
            and frame.top <= needed.top <= frame.top + frame.height - needed.height
        )
        if not inside or self.centre is None:
            self.centre = needed.centre


def _kept_inside(start: float, length: float, low: float, room: float) -> float:
    if length >= room:
        return low + (room - length) / 2
    return min(max(start, low), low + room - length)
