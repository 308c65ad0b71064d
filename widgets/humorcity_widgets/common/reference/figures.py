"""A scenario as two small pictures, before its moves and after, cropped to what they change."""

from collections.abc import Iterable, Sequence
from math import dist
from typing import Any

import htpy as h
from markupsafe import Markup

from humorcity.drawing.shapes import Frame, Label, Point, Shape, box
from humorcity.drawing.svg import svg
from humorcity.games import AnyScenario
from humorcity.games.base import BaseGame, state_of
from humorcity.site.embedding import compact
from humorcity_widgets.common.table.view import GameView
from humorcity_widgets.ui.stage import Scene

SHAPE = 2  # width over height, as in book.css, which keeps room for pictures not yet drawn
NARROWEST, WIDEST, MARGIN = 760, 1000, 70
CAR_AND_TAG = 130


def before_and_after(view: GameView[Any], scenario: AnyScenario) -> h.Node:
    """There is only one picture if the two would be alike."""
    opening, game = scenario.opening(), scenario.game()
    before, after = view.scene(opening, (), ()), view.scene(game, game.events, ())
    scenes = {"Before": before, "After": after}
    if _looks(before) == _looks(after):
        scenes = {"": after}
    frame = _crop(before, after, _standing_by(view, opening, game))
    return [
        h.span(".picture")[_picture(scene, frame), bool(when) and h.small[when]]
        for when, scene in scenes.items()
    ]


def _corners(shape: Shape) -> Sequence[Point]:
    return [(shape.x, shape.y)] if isinstance(shape, Label) else shape.points


def _looks(scene: Scene) -> set[Point]:
    return {point for shape in scene.moving for point in _corners(shape)}


def _standing_by(view: GameView[Any], opening: BaseGame[Any], game: BaseGame[Any]) -> set[Point]:
    """The cars that don't move. One may still look different, if its turn has come."""
    seats = range(len(game.players))
    was, now = ([view.car_at(state_of(it), seat) for seat in seats] for it in (opening, game))
    return {at for at, then in zip(was, now, strict=True) if at == then}


def _crop(before: Scene, after: Scene, bystanders: set[Point]) -> Frame:
    """The first that is small enough: the board, the pieces, what changes, or what moves."""
    was, now, whole = _looks(before), _looks(after), after.bounds
    changed, driver = was ^ now or was, before.focus[0]
    moved = {at for at in changed if all(dist(at, car) > CAR_AND_TAG for car in bystanders)}
    wanted = (was | now, changed, moved or changed)
    frames = (whole, *(Frame.around([*points, driver], MARGIN) for points in wanted))
    needed = next((frame for frame in frames if _width_for(frame) <= WIDEST), frames[-1])
    width, (x, y) = _width_for(needed), needed.centre
    height = width / SHAPE
    left = _slid(x - width / 2, width, whole.left, whole.width)
    return Frame(left, _slid(y - height / 2, height, whole.top, whole.height), width, height)


def _width_for(frame: Frame) -> float:
    return max(NARROWEST, frame.width, frame.height * SHAPE)


def _slid(start: float, length: float, low: float, room: float) -> float:
    """On to the board, as far as it goes."""
    ends = low, low + room - length
    return min(max(start, ends[0]), ends[1]) if length < room else sum(ends) / 2


def _picture(scene: Scene, frame: Frame) -> Markup:
    ground = box(*frame.centre, frame.width + 9, frame.height + 9, scene.backdrop)
    shapes = [ground, *_within(frame, scene.background), *scene.moving]
    return Markup(compact(svg(shapes, frame, width=frame.width, label=scene.description)))


def _within(frame: Frame, shapes: Iterable[Shape]) -> Iterable[Shape]:
    (x, y), (_, _, width, height) = frame.centre, frame
    for shape in shapes:
        near = Frame.around(_corners(shape), MARGIN if isinstance(shape, Label) else 0)
        across, down = abs(near.centre[0] - x), abs(near.centre[1] - y)
        if 2 * across < width + near.width and 2 * down < height + near.height:
            yield shape
