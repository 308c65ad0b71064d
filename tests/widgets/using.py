"""Works a page from Python, through the same controls that a browser would."""

import html
import re

from humorcity_widgets.panel import Panel


def panels(widget):
    if isinstance(widget, Panel):
        yield widget
    for child in getattr(widget, "children", ()):
        yield from panels(child)


def markup(page):
    return "".join(panel.html for panel in panels(page))


def text(page):
    return re.sub(r"\s+", " ", html.unescape(re.sub(r"<[^>]*>", " ", markup(page))))


def keys(page):
    """Those of the controls that can be used now."""
    tags = re.findall(r"<(?:button|input|select|textarea)\b[^>]*>", markup(page))
    enabled = (tag for tag in tags if not re.search(r"\sdisabled[\s>]", tag))
    return [html.unescape(re.search(r'data-key="([^"]*)"', tag)[1]) for tag in enabled]


def use(page, key, *args):
    assert key in keys(page), f"no control {key!r} among {keys(page)}"
    next(panel for panel in panels(page) if key in keys(panel)).use(key, *args)


def press(page, *buttons):
    for key in buttons:
        use(page, key)


def click(page, x, y):
    page.act(lambda: page.click((x * 100, y * 100)))


def arrive(page, stored=(), address="http://127.0.0.1/"):
    """What the browser reports once the page is up."""
    page.browser.arrive(dict(stored), address)
    return page


def drag(page, start, end):
    page.act(lambda: page.drag(*((x * 100, y * 100) for x, y in (start, end))))


def labels(page):
    """The words and numbers drawn over the board."""
    return [shape.text for shape in page.stage.scene.moving if hasattr(shape, "text")]
