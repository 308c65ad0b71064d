"""A phone's photo of a board: on its side, turned a little, and full of metadata."""

from cmath import rect
from functools import cache
from io import BytesIO
from math import radians

from PIL import Image, ImageDraw

SECRET = b"SecretPhone"
MARKED = {(0, 0): "#ff0000", (10, 4): "#0000ff", (5, 2): "#00ff00"}  # squares of the village
GROUND = "#ffff00"


def pixel_of(cell, width=3000):
    """In the upright photo."""
    at = (complex(3, 3) + complex(*cell) * rect(1, radians(4))) * width / 20
    return [round(at.real), round(at.imag)]


@cache
def photo(width=3000, orientation=6, format="JPEG"):
    image = Image.new("RGB", (width, width * 3 // 4), GROUND)
    for cell, colour in MARKED.items():
        ImageDraw.Draw(image).circle(pixel_of(cell, width), width / 60, colour)
    exif = Image.Exif()
    exif[274], exif[271] = orientation, SECRET.decode()
    stored = image.transpose(Image.Transpose.ROTATE_90) if orientation == 6 else image
    stored.save(file := BytesIO(), format, exif=exif, comment=SECRET, xmp=SECRET)
    return file.getvalue() + SECRET  # where a phone adds a moment of film
