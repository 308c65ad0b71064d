"""Laying a picture on the editor's sheet by two points, A and B."""

from dataclasses import replace
from math import ceil

from humorcity.city.art import layout
from humorcity.city.art.layout import SQUARE
from humorcity.city.art.palette import INK, PAPER, RED
from humorcity.city.plan import Picture
from humorcity.core.errors import Cell
from humorcity.drawing.images import Image
from humorcity.drawing.shapes import Point, Shape, disc, pill, ring
from humorcity.files.city.pictures import picture_fault
from humorcity.files.text import refusal

LETTERS = "AB"
_AT_FIRST = 14, 9  # the squares that a new picture is fitted into


def newly_laid(image: Image) -> Picture:
    """Square to the sheet, until it is lined up."""
    side = max(image.width / _AT_FIRST[0], image.height / _AT_FIRST[1])
    across, down = (max(ceil(length / side) - 2, 0) for length in (image.width, image.height))
    left, top = (min(side, length) / 2 for length in (image.width, image.height))
    points = (left, top), (left + across * side, top + down * side)
    return _checked(Picture(image, points, ((0, 0), (across, down)), "trace"))


def marked(picture: Picture, which: int, point: Point) -> Picture:
    """With A or B on what was clicked, which then goes to the nearest square."""
    place, cell = (point[0] / SQUARE, point[1] / SQUARE), layout.cell_at(point)
    if not picture.covers(place):
        raise refusal("That is off the picture. Click the middle of one of its squares.", None)
    pixel, (a, b) = picture.in_the_image(place), picture.squares
    if which == 1:
        return _checked(replace(picture, points=(picture.points[0], pixel), squares=(a, cell)))
    # B moves over the picture so that this only slides it.
    b = a if cell == b else b
    x, y = picture.in_the_image((b[0] + place[0] - cell[0], b[1] + place[1] - cell[1]))
    other = min(max(x, 0), picture.image.width), min(max(y, 0), picture.image.height)
    return _checked(replace(picture, points=(pixel, other), squares=(cell, b)))


def at_pixel(picture: Picture, which: int, pixel: Point) -> Picture:
    a, b = picture.points
    return _checked(replace(picture, points=(a, pixel) if which else (pixel, b)))


def on_square(picture: Picture, which: int, cell: Cell) -> Picture:
    """A takes the whole picture with it. B turns and stretches it about A."""
    (ax, ay), (bx, by) = picture.squares
    squares = ((ax, ay), cell) if which else (cell, (bx + cell[0] - ax, by + cell[1] - ay))
    return _checked(replace(picture, squares=squares))


def markers(picture: Picture) -> list[Shape]:
    shapes: list[Shape] = []
    for letter, (x, y) in zip(LETTERS, map(layout.centre, picture.squares), strict=True):
        shapes += [ring(x, y, 38, 16, PAPER), ring(x, y, 38, 9, RED), disc(x, y, 7, RED)]
        shapes += pill(x + 58, y - 58, letter, 56, INK, PAPER)
    return shapes


def _checked(picture: Picture) -> Picture:
    a, b = ((round(x, 1), round(y, 1)) for x, y in picture.points)
    if fault := picture_fault(picture := replace(picture, points=(a, b))):
        raise refusal(fault, None)
    return picture
