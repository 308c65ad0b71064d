"""Ways to begin a game, and the games that this browser has kept."""

from datetime import datetime, tzinfo
from functools import partial

import htpy as h

from humorcity_widgets.common.play.flow import AnyFlow
from humorcity_widgets.ui.controls import Action, Controls
from humorcity_widgets.ui.links import page_link


def start_button(ui: Controls, title: str, blurb: str, action: Action, style: str = "") -> h.Node:
    return ui.button([h.strong[title], h.span[blurb]], action, title, f"hc-door {style}")


class Saves:
    def __init__(self, flow: AnyFlow) -> None:
        self._flow = flow
        self._deleting: str | None = None  # the game whose deletion awaits a second press

    def draw(self, ui: Controls) -> h.Node:
        names = self._flow.saved.names()
        backup = page_link("backup.ipynb", "Back up or restore")
        return [
            bool(names)
            and h.div(".hc-card")[
                h.h2(".hc-label")["Saved in this browser"],
                h.ul(".hc-saves")[[self._draw_save(ui, name) for name in names]],
                h.p(".hc-hint")[
                    page_link("design/review.ipynb", "Review"), " their times and flags."
                ],
            ],
            h.p(".hc-hint")[backup, " all that this browser keeps."],
        ]

    def _draw_save(self, ui: Controls, name: str) -> h.Node:
        flow, label = self._flow, self._flow.saved.label(name)
        actions: dict[str, Action] = {
            "Open": partial(flow.open, name),
            "Download": partial(flow.download_saved, name),
            "Delete": partial(self._ask_to_delete, name),
        }
        if self._deleting == name:
            actions = {
                "Keep it": partial(self._ask_to_delete, None),
                "Delete for good": partial(flow.saved.remove, name),
            }
        return h.li[
            h.p[
                h.strong[label or f"A {flow.noun} that can't be read"],
                " ",
                h.small[begun(name, flow.page.browser.time_zone)],
            ],
            h.div(".hc-row")[
                [ui.button(text, act, f"{text}:{name}", "small") for text, act in actions.items()]
            ],
        ]

    def _ask_to_delete(self, name: str | None) -> None:
        self._deleting = name


def begun(name: str, zone: tzinfo) -> str:
    try:
        day = datetime.fromtimestamp(int(name) / 1e6, zone)
    except (ValueError, OverflowError, OSError):
        return ""
    return f"Begun {day.day} {day:%B %Y} at {day:%H:%M}"
