"""Shapes as an SVG picture."""

import re
from collections.abc import Iterable
from html import escape

from humorcity.drawing.shapes import FONT, Frame, Label, PlacedImage, Shape

_IMAGE = re.compile(r'<image id="(image-\w+)"[^>]*>')


def svg(shapes: Iterable[Shape], frame: Frame, *, width: float, label: str | None = None) -> str:
    """Without a `label`, the picture is decoration that screen readers pass over."""
    view = " ".join(f"{number:.0f}" for number in frame)
    role = f'role="img" aria-label="{escape(label)}"' if label else 'aria-hidden="true"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}" width="{width:.0f}" {role} '
        f'font-family="{escape(FONT)}" font-weight="bold" text-anchor="middle" '
        f'style="max-width:100%">{"".join(map(_element, shapes))}</svg>'
    )


def with_each_image_once(html: str) -> str:
    """For a document of many pictures, which would otherwise each hold the same megabyte."""
    seen: set[str] = set()

    def once(found: re.Match[str]) -> str:
        element = f'<use href="#{found[1]}"/>' if found[1] in seen else found[0]
        seen.add(found[1])
        return element

    return _IMAGE.sub(once, html)


def _element(shape: Shape) -> str:
    if isinstance(shape, PlacedImage):
        image, matrix = shape.image, " ".join(f"{number:.6f}" for number in shape.matrix)
        return (
            f'<g transform="matrix({matrix})"><image id="image-{image.digest}" '
            f'width="{image.width}" height="{image.height}" '
            f'href="{image.url}"/></g>'
        )
    if isinstance(shape, Label):
        x, y, text, size, colour, width = shape
        size = min(size, width / (0.66 * len(text))) if width and text else size
        return (
            f'<text x="{x:.0f}" y="{y + size * 0.35:.0f}" font-size="{size:.0f}" '
            f'fill="{colour}">{escape(text)}</text>'
        )
    points = " ".join(f"{x:.0f},{y:.0f}" for x, y in shape.points)
    opacity = f' opacity="{shape.alpha}"' if shape.alpha < 1 else ""
    return f'<polygon points="{points}" fill="{shape.colour}"{opacity}/>'
