"""Works a page from Python, by the same messages that a browser would send."""

import html
import json
import re

from humorcity.games.base import state_of


def markup(page):
    return "".join(panel.html for panel in page.panels.drawn.values())


def text(page):
    return re.sub(r"\s+", " ", html.unescape(re.sub(r"<[^>]*>", " ", markup(page))))


def controls(page):
    """The message that each usable control would send, by its key."""
    found = {}
    for name, panel in page.panels.drawn.items():
        for tag in re.findall(r"<(?:button|input|select|textarea)\b[^>]*>", panel.html):
            if not re.search(r"\sdisabled[\s>]", tag):
                data = {k: html.unescape(v) for k, v in re.findall(r'data-(\w+)="([^"]*)"', tag)}
                found.setdefault(data["key"], {"panel": name, "args": [], **data})
    return {key: {k: v for k, v in sent.items() if k != "peek"} for key, sent in found.items()}


def keys(page):
    return list(controls(page))


def send(page, event, *buffers):
    page._hear(event, buffers)


def use(page, key, *args):
    assert key in keys(page), f"no control {key!r} among {keys(page)}"
    files = [arg for arg in args if isinstance(arg, bytes)]
    send(page, {**controls(page)[key], "args": args[: len(args) - len(files)]}, *files)


def press(page, *buttons):
    for key in buttons:
        use(page, key)


def stage(page):
    """The first that is on show."""
    return next(page.stages[name] for name in page.panels.drawn if name in page.stages)


def state(page):
    return state_of(page.game)


def played(page):
    return tuple(page.game.moves)


def click_at(page, point):
    board = stage(page)
    send(page, {"stage": board.name, "click": point, "question": board._question})


def click(page, x, y):
    click_at(page, (x * 100, y * 100))


def drag_between(page, start, end):
    send(page, {"stage": stage(page).name, "drag": [start, end]})


def drag(page, start, end):
    drag_between(page, *((x * 100, y * 100) for x, y in (start, end)))


def hear_of(page, entries, **news):
    """What the browser tells a page of its storage. None is for a key that has gone."""
    wanted = {k: v for k, v in dict(entries).items() if k.startswith(tuple(page.store.prefixes))}
    if "refused" in news:
        news["writes"] = [w.number for w in page.store._writes if w.group == news["refused"]][-1:]
    send(page, {"stored": news}, json.dumps(wanted).encode())


def arrive(page, stored=(), address="http://127.0.0.1/", remembered=()):
    """What the browser reports once the page is up."""
    send(page, {"hello": address, "remembered": dict(remembered)})
    hear_of(page, stored, whole=True)
    return page


def reply(page, call, *, worked=True):
    """What the browser says came of a call, such as "copy"."""
    send(page, {"reply": call, "worked": worked})


def labels(page):
    """The words and numbers drawn over the board."""
    return [shape.text for shape in stage(page).scene.moving if hasattr(shape, "text")]
