"""Reading a photo or a scan: upright, small enough for a browser to keep, and with no metadata.

The static site has no Pillow. So an image that is already upright and small is only stripped, which
also means that one that we have written reads back as the same bytes. See static/images.js.
"""

import re
import struct
import sys
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

from humorcity.drawing.images import Image
from humorcity.files.limits import (
    KEPT_PICTURE_BYTES,
    KEPT_PICTURE_SIDE,
    MAX_PICTURE_BYTES,
    MAX_PICTURE_PIXELS,
)
from humorcity.files.text import refusal

# static/images.js reports a fault by these keys.
FAULTS = {
    "bytes": f"This is over the limit of {MAX_PICTURE_BYTES:,} bytes for a picture.",
    "pixels": f"This is over the limit of {MAX_PICTURE_PIXELS:,} pixels. Save a smaller copy.",
    "unreadable": "This is no picture, or it is damaged. Save it as a JPEG or a PNG.",
}
_NO_PILLOW = (
    "This site can turn or shrink a picture only in the board editor. "
    "Upload it there, or zip the edition with its to_zip()."
)
_HAS_PILLOW = sys.platform != "emscripten"
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")
_PNG = b"\x89PNG\r\n\x1a\n"
_PNG_PIXELS = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND")
_JPEG_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd8\xff]")
_JPEG_FRAMES, _JPEG_TABLES, _JPEG_SCAN, _JPEG_END = b"\xc0\xc1\xc2", b"\xc4\xdb\xdd", 0xDA, 0xD9


class Shrunk(NamedTuple):
    image: Image
    original: tuple[int, int]  # its width and height as they were, once upright


@lru_cache(maxsize=4)
def read_image(content: bytes, name: str | None) -> Shrunk:
    if len(content) > MAX_PICTURE_BYTES:
        raise refusal(FAULTS["bytes"], name)
    if _HAS_PILLOW:
        return _with_pillow(content, name)
    if (image := _stripped(content)) and _fits(image):
        return Shrunk(image, (image.width, image.height))
    is_picture = content.startswith((_PNG, b"\xff\xd8"))
    raise refusal(_NO_PILLOW if is_picture else FAULTS["unreadable"], name)


def _fits(image: Image) -> bool:
    sides_fit = all(0 < side <= KEPT_PICTURE_SIDE for side in (image.width, image.height))
    return sides_fit and len(image.content) <= KEPT_PICTURE_BYTES


def _with_pillow(content: bytes, name: str | None) -> Shrunk:
    import PIL.Image
    import PIL.ImageOps

    try:
        opened = PIL.Image.open(BytesIO(content), formats=_FORMATS)
        too_big = opened.width * opened.height > MAX_PICTURE_PIXELS
        upright = None if too_big else PIL.ImageOps.exif_transpose(opened)
    except (PIL.Image.DecompressionBombError, PIL.Image.DecompressionBombWarning):
        upright = None
    except (OSError, ValueError, SyntaxError, struct.error):
        raise refusal(FAULTS["unreadable"], name) from None
    if upright is None:
        raise refusal(FAULTS["pixels"], name)
    if (image := _stripped(content)) and _fits(image) and upright.size == opened.size:
        return Shrunk(image, upright.size)
    if upright.mode.startswith("I;16"):  # a scanner's greys, which `convert` would clip to white
        upright = upright.convert("I").point(lambda grey: grey / 256)
    flat = PIL.Image.new("RGB", upright.size, "white")  # a new image has no metadata
    flat.paste(see_through := upright.convert("RGBA"), mask=see_through)
    side = min(KEPT_PICTURE_SIDE, max(flat.size))
    while True:
        flat.thumbnail((side, side))
        flat.save(saved := BytesIO(), "JPEG", quality=80)
        if (image := _stripped(saved.getvalue())) and _fits(image):
            return Shrunk(image, upright.size)
        side = side * 4 // 5


def _stripped(content: bytes) -> Image | None:
    """With nothing but its pixels. None unless it is a whole JPEG or PNG that needs no turning."""
    with suppress(ValueError, struct.error):
        if content.startswith(_PNG + b"\0\0\0\rIHDR"):
            width, height = struct.unpack_from(">II", content, 16)
            return Image(_PNG + b"".join(_png_chunks(content)), "png", width, height)
        if content.startswith(b"\xff\xd8"):
            segments = list(_jpeg_segments(content))
            [frame] = (segment for segment in segments if segment[1] in _JPEG_FRAMES)
            height, width = struct.unpack_from(">HH", frame, 5)
            if any(segment[1] == _JPEG_SCAN for segment in segments):
                return Image(b"\xff\xd8" + b"".join(segments), "jpeg", width, height)
    return None


def _png_chunks(content: bytes) -> Iterator[bytes]:
    at, kind = len(_PNG), b""
    while kind != b"IEND":
        length, kind = struct.unpack_from(">I4s", content, at)
        chunk = content[at : (at := at + length + 12)]
        if zlib.crc32(chunk[4:-4]) != int.from_bytes(chunk[-4:], "big"):
            raise ValueError("damaged")
        if kind == b"eXIf" and _is_turned(chunk):
            raise ValueError("turned")
        if kind in _PNG_PIXELS:
            yield chunk


def _jpeg_segments(content: bytes) -> Iterator[bytes]:
    found = _JPEG_MARKER.search(content, 2)
    while found and (kind := found[0][1]) != _JPEG_END:
        start = found.start()
        end = start + 2 + struct.unpack_from(">H", content, start + 2)[0]
        found = _JPEG_MARKER.search(content, end)
        segment = content[start : found.start() if found and kind == _JPEG_SCAN else end]
        if segment[4:8] == b"Exif" and _is_turned(segment):
            raise ValueError("turned")
        # Adobe's few bytes say how the colours are coded.
        if kind in (*_JPEG_FRAMES, *_JPEG_TABLES, _JPEG_SCAN) or segment[1:9] == b"\xee\0\x0eAdobe":
            yield segment
    if not found:
        raise ValueError("cut off")
    yield found[0]


def _is_turned(exif: bytes) -> bool:
    """Whether it has an Orientation other than 1, in either byte order."""
    tag = rb"\x01\x12\0\x03\0\0\0\x01\0[\x02-\x08]|\x12\x01\x03\0\x01\0\0\0[\x02-\x08]\0"
    return bool(re.search(tag, exif))
