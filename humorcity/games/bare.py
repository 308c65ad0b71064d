"""A board or a track file, drawn with nobody on it."""

from typing import NamedTuple

from humorcity.city.art import layout as city_layout
from humorcity.city.art import streets
from humorcity.city.art.palette import GRASS
from humorcity.drawing.shapes import Frame, Shape, box
from humorcity.drawing.svg import svg
from humorcity.files.city.boards import read_board
from humorcity.files.document import Document
from humorcity.files.joyride.tracks import read_track
from humorcity.joyride.art import ground
from humorcity.joyride.art import layout as track_layout
from humorcity.joyride.art.palette import GROUND


class Bare(NamedTuple):
    name: str
    frame: Frame
    colour: str  # of the ground
    scenery: tuple[Shape, ...]

    def picture(self, format: str) -> bytes:
        frame = self.frame
        shapes = [box(*frame.centre, frame.width, frame.height, self.colour), *self.scenery]
        if format == "svg":
            return svg(shapes, frame, width=min(frame.width * 0.7, 1100), label=self.name).encode()
        from humorcity.drawing.png import png  # Pillow is slow to import

        return png(shapes, frame, longest_side=min(max(frame.width, frame.height), 2800))


def bare_board(document: Document) -> Bare:
    board = read_board(document)
    return Bare(board.plan.name, city_layout.frame_of(board), GRASS, streets.scenery(board))


def bare_track(document: Document) -> Bare:
    track = read_track(document)
    return Bare(track.name, track_layout.frame_of(track), GROUND, ground.scenery(track))
