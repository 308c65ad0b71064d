"""Words on paper: how much room they need, and keeping those in a picture large enough to read."""

import re
from html import unescape
from math import ceil
from unicodedata import category

MM_PER_POINT = 25.4 / 72
BOLD = 1.1  # times as wide
SMALLEST_POINTS = 6
_MOST_ENLARGED = 1.5  # any taller, and lettering would spill off its sign
_LAST_CYRILLIC = 0x52F
_LABEL = re.compile(r'<text x="(\S+)" y="(\S+)" font-size="(\d+)"([^>]*)>([^<]*)</text>')


def count_lines(text: str, across: float) -> int:
    """When wrapped at this many ems. The font is the reader's, so this errs on the wide side."""
    lines, used = 1, 0.0
    for word in text.split():
        length = sum(map(_ems, word))
        if used and used + length > across:
            lines, used = lines + 1, 0
        broken, rest = divmod(length, across - 1) if length > across else (0, length)
        lines, used = lines + int(broken), used + rest + _ems(" ")
    return lines


def height_of(text: str, width: float, points: float, leading: float) -> float:
    """Both that and the `width` are in millimetres."""
    em = points * MM_PER_POINT
    return count_lines(text, width / em) * leading * em


def _ems(letter: str) -> float:
    if letter in " .,;:!'iljtfr":
        return 0.36
    if letter in "MWmw@%":
        return 1
    if ord(letter) > _LAST_CYRILLIC:
        return 1.25 if category(letter) == "So" else 1.05  # an emoji, or else most likely CJK
    return 0.78 if letter.isupper() else 0.58 if letter.isascii() else 0.68


def size_of(svg: str) -> tuple[float, float]:
    """In its own units."""
    width, height = re.findall(r'viewBox="\S+ \S+ (\S+) ([^"]+)', svg)[0]
    return float(width), float(height)


def legible(svg: str, width: float, height: float = float("inf")) -> str:
    """The picture as it should be printed within this many millimetres.

    A label that is a little too small is made taller, and no wider. A speck is left out.
    """
    across, down = size_of(svg)
    needed = ceil(SMALLEST_POINTS * MM_PER_POINT / min(width / across, height / down))

    def mended(label: re.Match[str]) -> str:
        x, y, size, rest, text = label[1], float(label[2]), int(label[3]), label[4], label[5]
        if size >= needed:
            return label[0]
        if size * _MOST_ENLARGED < needed:
            return ""
        if (letters := len(unescape(text))) > 1:
            rest += f' textLength="{0.66 * size * letters:.0f}" lengthAdjust="spacingAndGlyphs"'
        baseline = y + 0.35 * (needed - size)
        return f'<text x="{x}" y="{baseline:.0f}" font-size="{needed}"{rest}>{text}</text>'

    return _LABEL.sub(mended, svg)
