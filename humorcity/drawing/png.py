"""Shapes as a PNG picture."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from humorcity.drawing.shapes import Frame, Label, PlacedImage, Shape, channels

_OVERSAMPLING = 2  # Pillow doesn't smooth the edges of a polygon
_FONTS = ("trebucbd.ttf", "Trebuchet MS Bold.ttf", "LiberationSans-Bold.ttf", "DejaVuSans-Bold.ttf")


def png(shapes: Iterable[Shape], frame: Frame, *, longest_side: float) -> bytes:
    scale = longest_side / max(frame.width, frame.height) * _OVERSAMPLING
    image = Image.new("RGB", (int(frame.width * scale) or 1, int(frame.height * scale) or 1))
    pen = ImageDraw.Draw(image, "RGBA")

    def pixel(x: float, y: float) -> tuple[float, float]:
        return (x - frame.left) * scale, (y - frame.top) * scale

    for shape in shapes:
        if isinstance(shape, Label):
            x, y, text, size, colour, width = shape
            text = " ".join(text.split())
            natural = _font(100).getlength(text) * size / 100
            fitted = size * width / natural if width and natural > width else size
            font = _font(max(1, round(fitted * scale)))
            pen.text(pixel(x, y + fitted * 0.35), text, colour, font, anchor="ms")
        elif isinstance(shape, PlacedImage):
            _paste(image, PlacedImage([pixel(*point) for point in shape.points], shape.image))
        else:
            fill = (*channels(shape.colour), round(shape.alpha * 255))
            pen.polygon([pixel(*point) for point in shape.points], fill)
    file = BytesIO()
    image.reduce(_OVERSAMPLING).save(file, "PNG")
    return file.getvalue()


def _paste(sheet: Image.Image, placed: PlacedImage) -> None:
    a, b, c, d, x, y = placed.matrix
    area = a * d - b * c
    # Pillow asks the other way: where each pixel of the sheet comes from.
    inverse = [n / area for n in (d, -c, c * y - d * x, -b, a, b * x - a * y)]
    source = Image.open(BytesIO(placed.image.content)).convert("RGBA")
    laid = source.transform(sheet.size, Image.Transform.AFFINE, inverse, Image.Resampling.BILINEAR)
    sheet.paste(laid, mask=laid)


@lru_cache(maxsize=64)
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    for name in _FONTS:
        with suppress(OSError):
            return ImageFont.truetype(name, size)
    return ImageFont.load_default(size)
