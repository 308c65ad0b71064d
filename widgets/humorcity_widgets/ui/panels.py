"""A page's HTML, as named panels inside one another. Only those that change are sent."""

from typing import NamedTuple

import htpy as h

from humorcity_widgets.ui.controls import Controls, Draw, Handler


class Panel(NamedTuple):
    draw: Draw
    same: object
    html: str
    controls: Controls


class Panels:
    def __init__(self) -> None:
        self.roots: dict[str, Draw] = {}
        self.drawn: dict[str, Panel] = {}
        self._sent: dict[str, str] = {}

    def redraw_all(self) -> None:
        """If any of it fails, all stays as it was."""
        fresh: dict[str, Panel] = {}
        for name, draw in self.roots.items():
            self._draw(name, draw, None, fresh)
        self.drawn = fresh

    def redraw(self, name: str) -> None:
        if panel := self.drawn.get(name):
            fresh: dict[str, Panel] = {}
            self._draw(name, panel.draw, None, fresh)
            self.drawn |= fresh

    def handlers(self) -> dict[str, Handler]:
        """Those of every panel, by key."""
        return {k: v for panel in self.drawn.values() for k, v in panel.controls.handlers.items()}

    def unsent(self) -> dict[str, str]:
        sent, self._sent = self._sent, {name: panel.html for name, panel in self.drawn.items()}
        return {name: html for name, html in self._sent.items() if sent.get(name) != html}

    def send_all_again(self) -> None:
        self._sent = {}

    def _draw(self, name: str, draw: Draw, same: object, fresh: dict[str, Panel]) -> None:
        if name in fresh:
            raise KeyError(f"Two panels are called {name!r}.")
        panel = self.drawn.get(name)
        if same is None or panel is None or panel.same != same:
            ui = Controls()
            panel = Panel(draw, same, str(h.fragment[draw(ui)]), ui)
        fresh[name] = panel
        for inner, (draw_inner, same_inner) in panel.controls.panels.items():
            self._draw(inner, draw_inner, same_inner, fresh)
