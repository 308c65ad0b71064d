"""Who sits where. The start order goes clockwise, so drawing it also gives everyone a Shotgun."""

import re
from collections.abc import Sequence
from math import cos, radians, sin
from random import Random

import htpy as h
from markupsafe import Markup

from humorcity.city.art.palette import CARS, INK, PAPER
from humorcity.city.rules.turn import MOST_PLAYERS
from humorcity.core.errors import InvalidInput
from humorcity.core.seating import seating_problems
from humorcity.drawing.shapes import Frame, Label, Polygon, Shape, arc, disc, placed, stroke
from humorcity.drawing.svg import svg
from humorcity.files.limits import MAX_NAME_LENGTH
from humorcity.files.text import refusal
from humorcity.games.edition import Edition
from humorcity_widgets.city.game_night.plans import Plans

_BETWEEN_NAMES = re.compile(r"[,;\n\uff0c\u3001\u060c]|\s(?:and|&)\s")  # with CJK and Arabic commas
_FRAME = Frame(-300, -215, 600, 430)
_TABLE, _SEAT, _LONGEST_NAME = 96, 134, 10


def take_names(plans: Plans, typed: str, rng: Random) -> None:
    """A name that is corrected or replaced keeps its seat. Any other change draws again."""
    names, before = _names_in(typed), _names_in(plans.typed_names)
    gone = [name for name in before if name not in names]
    come = [name for name in names if name not in before]
    if len(names) == len(before) and len(come) <= 1:
        renamed = dict(zip(gone, come, strict=True))
        plans.order = [renamed.get(name, name) for name in plans.order]
    else:
        plans.order = rng.sample(names, len(names))
    plans.typed_names = typed


def draw_again(plans: Plans, rng: Random) -> None:
    if not plans.order:
        raise refusal("Type the players' names first, with commas between them.", None)
    plans.order = rng.sample(plans.order, len(plans.order))


def _names_in(typed: str) -> list[str]:
    names = [name for it in _BETWEEN_NAMES.split(typed) if (name := " ".join(it.split()))]
    if len(names) == 1:
        raise refusal("A game needs at least two names. Put commas between them.", None)
    if any(len(name) > MAX_NAME_LENGTH for name in names):
        raise refusal(f"A name may have {MAX_NAME_LENGTH} characters at most.", None)
    if names and (problems := list(seating_problems(names, None, 2, MOST_PLAYERS))):
        raise InvalidInput([problem._replace(path=()) for problem in problems])
    return names


def start_order(order: Sequence[str], edition: Edition, *, with_cars: bool) -> h.Node:
    """The box has cars of other colours than the kit's."""
    return h.ol(".order")[
        [
            h.li[
                h.strong[name],
                f" has the {colour} car and " if with_cars else " has ",
                f"${edition.house.cash_for(seat):,}",
                ", and goes first. " if seat == 0 else ". ",
                ["Shotgun: ", h.bdi[order[seat - 1]], "."],
            ]
            for seat, (name, colour) in enumerate(zip(order, CARS, strict=False))
        ]
    ]


def table_picture(order: Sequence[str], *, with_cars: bool) -> h.Node:
    """From above, with the first player nearest."""
    head = placed([Polygon([(0, -15), (24, 0), (0, 15)], PAPER)], 62, 0, 90)
    shapes: list[Shape] = [
        disc(0, 0, _TABLE, "#8a5a33"),
        *(stroke(arc(0, 0, 62, 90, 362), 9, PAPER), *head, Label(0, 0, "turns", 26, PAPER)),
    ]
    for seat, (name, colour) in enumerate(zip(order, CARS.values(), strict=False)):
        angle = radians(90 + 360 * seat / len(order))
        x, y = _SEAT * cos(angle), _SEAT * sin(angle)
        shapes += [disc(x, y, 31, INK), disc(x, y, 28, colour if with_cars else PAPER)]
        shapes.append(Label(x, y, str(seat + 1), 30, INK))
        text = name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
        width = min(len(text) * 17.2, 128)
        is_at_an_end = abs(x) < _SEAT / 3
        dx, dy = (0, 54 * y / abs(y)) if is_at_an_end else ((38 + width / 2) * x / abs(x), 0)
        shapes.append(Label(x + dx, y + dy, text, 26, INK, width))
    label = f"Round the table, clockwise: {', '.join(order)}."
    return Markup(svg(shapes, _FRAME, width=_FRAME.width, label=label))
