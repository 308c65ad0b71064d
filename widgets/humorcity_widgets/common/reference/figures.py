"""A scenario as two small pictures, before its moves and after, cropped to what they change."""

from math import dist
from typing import Any

import htpy as h
from markupsafe import Markup

from humorcity.drawing.cropping import corners, within
from humorcity.drawing.shapes import Frame, Point, box
from humorcity.drawing.svg import svg
from humorcity.games import AnyScenario
from humorcity.games.base import state_of
from humorcity.games.spec import G
from humorcity.site.embedding import compact
from humorcity_widgets.common.table.view import GameView
from humorcity_widgets.ui.stage import Scene

ASPECT = 2  # width over height, as in book.css, which keeps room for pictures not yet drawn
NARROWEST, WIDEST, MARGIN = 760, 1000, 70
CAR_AND_TAG = 130


def before_and_after(view: GameView[Any], scenario: AnyScenario) -> h.Node:
    """There is only one picture if the two would be alike."""
    opening, game = scenario.opening(), scenario.game()
    before, after = view.scene(opening, (), ()), view.scene(game, game.events, ())
    scenes = {"Before": before, "After": after}
    if _points_of_pieces(before) == _points_of_pieces(after):
        scenes = {"": after}
    frame = _crop(before, after, _unmoved_cars(view, opening, game))
    return [
        h.span(".picture")[_picture(scene, frame), bool(when) and h.small[when]]
        for when, scene in scenes.items()
    ]


def _points_of_pieces(scene: Scene) -> set[Point]:
    return {point for shape in scene.moving for point in corners(shape)}


def _unmoved_cars(view: GameView[G], opening: G, game: G) -> set[Point]:
    """Where they stand. One may still look different, if its turn has come."""
    seats = range(len(game.players))
    was, now = ([view.car_at(state_of(it), seat) for seat in seats] for it in (opening, game))
    return {at for at, then in zip(was, now, strict=True) if at == then}


def _crop(before: Scene, after: Scene, bystanders: set[Point]) -> Frame:
    """The first that is small enough: the board, the pieces, what changes, or what moves."""
    was, now, whole = _points_of_pieces(before), _points_of_pieces(after), after.bounds
    changed, driver = was ^ now or was, before.focus[0]
    moved = {at for at in changed if all(dist(at, car) > CAR_AND_TAG for car in bystanders)}
    wanted = (was | now, changed, moved or changed)
    frames = (whole, *(Frame.around([*points, driver], MARGIN) for points in wanted))
    needed = next((frame for frame in frames if _width_for(frame) <= WIDEST), frames[-1])
    width, (x, y) = _width_for(needed), needed.centre
    height = width / ASPECT
    left = _kept_on_board(x - width / 2, width, whole.left, whole.width)
    return Frame(
        left, _kept_on_board(y - height / 2, height, whole.top, whole.height), width, height
    )


def _width_for(frame: Frame) -> float:
    return max(NARROWEST, frame.width, frame.height * ASPECT)


def _kept_on_board(start: float, length: float, low: float, room: float) -> float:
    """Where the crop starts, once moved to lie within the board or else centred on it."""
    ends = low, low + room - length
    return min(max(start, ends[0]), ends[1]) if length < room else sum(ends) / 2


def _picture(scene: Scene, frame: Frame) -> Markup:
    ground = box(*frame.centre, frame.width + 9, frame.height + 9, scene.backdrop)
    shapes = [ground, *within(frame, scene.background), *scene.moving]
    return Markup(compact(svg(shapes, frame, width=frame.width, label=scene.description)))
