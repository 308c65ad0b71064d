"""A scenario as a frame for somebody else's page. embed.html on the static site shows it."""

import re
import zlib
from base64 import urlsafe_b64encode
from html import escape
from itertools import pairwise

LONGEST_PICTURE = 40_000  # characters; without one, the frame shows a stock picture
_POLYGON = re.compile(r'<polygon points="([^"]*)"')


def snippet(embed_page: str, link: str, title: str, svg: str) -> str:
    """`link` has the scenario in its query or fragment. The picture goes there too."""
    picture = urlsafe_b64encode(zlib.compress(compact(svg).encode(), 9)).decode().rstrip("=")
    address = embed_page + "".join(re.split(r"([?#])", link, maxsplit=1)[1:])
    if "#" in link and len(picture) <= LONGEST_PICTURE:
        address += f"&picture={picture}"
    size = 'width="100%" height="560" style="border: 0" loading="lazy"'
    return f'<iframe title="{escape(title)}" {size} src="{escape(address)}"></iframe>'


def compact(svg: str) -> str:
    """With each corner given as a step from the last, like shapes read alike, and compress well."""

    def as_path(polygon: re.Match[str]) -> str:
        points = [(0, 0), *(tuple(map(int, point.split(","))) for point in polygon[1].split())]
        steps = (f"{x - x0} {y - y0}" for (x0, y0), (x, y) in pairwise(points))
        return f'<path d="m{" ".join(steps).replace(" -", "-")}z"'

    return _POLYGON.sub(as_path, svg)
