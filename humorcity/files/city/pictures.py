"""A board's `picture`, whose image is a file beside it or is written into it."""

import binascii
from base64 import b64decode
from dataclasses import replace
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from humorcity.city.plan import Picture, Show
from humorcity.core.errors import InvalidInput, Problem
from humorcity.drawing.shapes import Point
from humorcity.files.composer import keyword
from humorcity.files.document import Document
from humorcity.files.folders import AnyPath, find
from humorcity.files.images import read_image
from humorcity.files.limits import MAX_PICTURE_BYTES, MAX_TEXT, WIDEST_PICTURE
from humorcity.files.mappings import document_of
from humorcity.files.schema import GridCell, Schema, also_as, one_of, validate
from humorcity.files.text import read_bytes
from humorcity.files.writing import Row


def _two(value: Any) -> Any:
    if not isinstance(value, list) or len(value) != 2:
        raise ValueError("give two points, as [[x, y], [x, y]].")
    return value


def pixel(value: Any) -> Point:
    parts = value.strip("()[] ").split(",") if isinstance(value, str) else value
    try:
        x, y = map(float, parts)
    except (TypeError, ValueError):
        raise ValueError("that isn't a point. Write its pixels as [x, y].") from None
    return x, y


Pixel = Annotated[Point, also_as(pixel, Point)]


class PictureSchema(Schema):
    file: str = ""
    base64: tuple[str, ...] = ()
    points: Annotated[tuple[Pixel, Pixel], also_as(_two, tuple[Point, Point]), Field(alias="from")]
    to: Annotated[tuple[GridCell, GridCell], also_as(_two, tuple[GridCell, GridCell])]
    show: Annotated[Show, one_of(Show)] = "art"

    @model_validator(mode="after")
    def _has_one_image(self) -> Self:
        if bool(self.file) == bool(self.base64):
            raise ValueError("give either the image's 'file', or its content as 'base64'.")
        return self


def read_picture(given: PictureSchema, board: Document, folder: AnyPath | None) -> Picture:
    """A file's points are in its own pixels, and shrink with it."""

    def refused(reason: str, key: str) -> InvalidInput:
        return board.refuse([Problem(reason, ("picture", key))])

    if given.base64:
        try:
            image, (width, height) = read_image(b64decode("".join(given.base64)), None)
        except (binascii.Error, ValueError):
            raise refused("The picture is damaged. Download the board again.", "base64") from None
    elif folder is None:
        reason = f"The picture is {given.file}, and files can't be read from here."
        raise refused(f"{reason} Zip the edition's folder, and upload that.", "file")
    elif (path := find(folder, given.file)) and path.is_file():
        image, (width, height) = read_image(read_bytes(path, MAX_PICTURE_BYTES), str(path))
    else:
        reason = f"There is no picture at {folder / given.file}."
        raise refused(f"{reason} Give a path from this file's folder.", "file")
    whole = Picture(replace(image, width=width, height=height), given.points, given.to, given.show)
    if fault := picture_fault(whole):
        raise refused(fault, "from")
    first, second = (
        (round(x * image.width / width, 2), round(y * image.height / height, 2))
        for x, y in given.points
    )
    return Picture(image, (first, second), given.to, given.show)


def with_picture_written_in(board: Document, folder: AnyPath | None) -> Document:
    """For a board that is read later, away from its folder."""
    if board.get("picture") is None:
        return board
    given = validate(PictureSchema, board.part("picture", board.get("picture")))
    others = {key: value for key, value in board.data.items() if keyword(key) != "picture"}
    written = document_of(picture_data(read_picture(given, board, folder))).data
    return replace(board, data={**others, "picture": written})


def picture_fault(picture: Picture) -> str | None:
    width, height = picture.image.width, picture.image.height
    for x, y in picture.points:
        if not (0 <= x <= width and 0 <= y <= height):
            return f"The point {x:g}, {y:g} is outside the picture, of {width} by {height} pixels."
    if picture.squares[0] == picture.squares[1]:
        return "The picture's two points need different squares."
    if picture.pixels_to_a_square * WIDEST_PICTURE < max(width, height):
        return (
            f"The picture would be over {WIDEST_PICTURE} squares across. "
            "Its two points are too close together for their squares."
        )
    return None


def picture_data(picture: Picture, file: str | None = None) -> dict[str, Any]:
    """With the name of its `file`, or else with the image itself."""
    points = [[int(n) if n == int(n) else n for n in point] for point in picture.points]
    placing = {"from": Row(points), "to": Row(picture.squares), "show": picture.show}
    if file:
        return {"file": file, **placing}
    return {**placing, "base64": base64_lines(picture.image.base64)}


def base64_lines(text: str) -> list[str]:
    return [text[at : at + MAX_TEXT] for at in range(0, len(text), MAX_TEXT)]
