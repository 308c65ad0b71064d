"""What every top-level widget shares: panels redrawn after each action, and a place for errors."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any

import htpy as h
import ipywidgets

from humorcity.core.errors import IllegalMove, InvalidInput
from humorcity.teaching.rulebook import rule_called
from humorcity_widgets.browser import Browser
from humorcity_widgets.panel import Action, Controls, Panel
from humorcity_widgets.rule_cards import rule_card

log = logging.getLogger("humorcity")


def group(*children: ipywidgets.Widget, style: str) -> ipywidgets.Box:
    return ipywidgets.Box(children, _dom_classes=style.split())


class Page(ipywidgets.Box):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(_dom_classes=["hc"])
        self.browser = Browser(self._carry_out)
        self.panels: list[Panel] = []
        self.notice: h.Node = None
        self._actions = 0  # shown last of all, so that a script can tell when a redraw is complete
        self._tasks: set[asyncio.Task[None]] = set()
        self._notice_panel = Panel(self._draw_notice, self.act)

    def panel(self, draw: Callable[[Controls], h.Node], style: str = "hc-panel") -> Panel:
        def with_rule_links(ui: Controls) -> h.Node:
            ui.handlers["rule"] = self._show_rule
            return draw(ui)

        self.panels.append(Panel(with_rule_links, self.act))
        self.panels[-1].add_class(style)
        return self.panels[-1]

    def lay_out(self, *children: ipywidgets.Widget) -> None:
        self.children = (*children, self._notice_panel, self.browser)

    def refresh(self) -> None:
        """Bring all that is shown up to date."""
        for panel in self.panels:
            panel.redraw()

    def act(self, action: Action) -> None:
        """Run what a visitor asked for, then redraw. Voilà would show an exception nowhere."""
        self.notice = None
        self._carry_out(action)

    def _carry_out(self, *actions: Action) -> None:
        self._actions += 1
        self.refresh_after(*actions)
        self._notice_panel.redraw()

    def refresh_after(self, *actions: Action) -> None:
        """Unlike `act`, this leaves any notice up, so it suits work that ends by itself."""
        with self.browser.redrawing():
            for action in (*actions, self.refresh):
                self.guard(action)

    def guard(self, action: Action) -> None:
        try:
            action()
        except Exception as error:
            self.complain(error)

    def complain(self, error: BaseException) -> None:
        if isinstance(error, InvalidInput | IllegalMove):
            self.refuse(*str(error).splitlines())
        else:
            log.error("A widget failed", exc_info=error)
            self.notice = [
                h.strong["Something went wrong on our side. Your position is safe."],
                h.p[f"{type(error).__name__}: {error}"],
            ]
        self._notice_panel.redraw()

    def refuse(self, *reasons: str) -> None:
        self.notice = [
            h.strong["That can't be done, so nothing has changed."],
            h.ul[[h.li[reason] for reason in reasons]],
        ]

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None] | None:
        """Run `work` between clicks. Outside a kernel there is no loop, and it is dropped."""
        try:
            task = asyncio.get_running_loop().create_task(work)
        except RuntimeError:
            work.close()
            return None
        self._tasks.add(task)  # the loop keeps only a weak reference
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self.complain(error)

    def _show_rule(self, rule: str) -> None:
        self.notice = rule_card(rule_called(rule))

    def _draw_notice(self, ui: Controls) -> h.Node:
        return h.div(role="alert", data_actions=self._actions)[
            self.notice
            and h.div(".hc-notice")[h.div[self.notice], ui.button("Close", lambda: None)]
        ]

    def _repr_keys(self) -> list[str]:
        return []  # the default would print every panel's HTML into the notebook file
