"""Small pictures that stand beside words."""

from collections.abc import Sequence

import htpy as h
from markupsafe import Markup

from humorcity.core.wording import initial_of
from humorcity.drawing.shapes import Frame, Shape
from humorcity.drawing.svg import svg


def token(name: str, colour: str) -> h.Node:
    return h.span(".hc-token", style=f"background:{colour}", aria_hidden="true")[initial_of(name)]


def emblem(shapes: Sequence[Shape], reach: float, size: int = 30) -> h.Node:
    """Board art as a small picture beside a word."""
    return Markup(svg(shapes, Frame(-reach, -reach, 2 * reach, 2 * reach), width=size))
