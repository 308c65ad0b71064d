"""One guest's connection: its channel, its panels and its presses. The other end is guest.js."""

import re
from collections import deque
from collections.abc import Callable
from functools import partial
from time import monotonic

import htpy as h

from humorcity.core.errors import IllegalMove, InvalidInput
from humorcity.teaching.rulebook import rulebook
from humorcity_widgets.common.phones.messages import LookUp, Press, read_envelope, read_event
from humorcity_widgets.ui.channel import Channel
from humorcity_widgets.ui.controls import Action, Controls, Draw
from humorcity_widgets.ui.in_force import in_force
from humorcity_widgets.ui.page import Page
from humorcity_widgets.ui.panels import Panels
from humorcity_widgets.ui.rule_cards import rule_card
from humorcity_widgets.ui.wire import Buffers, Message

MOST_UNACKNOWLEDGED = 40  # twice as many as channel.js lets go by
MOST_RESENDS, RESEND_SECONDS = 10, 10  # or one guest could use up the host's share of the relay
_TOO_LATE = "That press came after the game had moved on, so it was ignored."
_ADDRESS = re.compile(r'<a href="[^"]*"([^>]*)>')


class Guest:
    """`post` takes each message to it, and `draw` is its whole screen."""

    def __init__(self, page: Page, draw: Draw, post: Callable[[Message], object]) -> None:
        self.is_connected = False
        self.notice: h.Node = None
        self.panels = Panels()
        self.panels.roots["page"] = lambda ui: [
            ui.panel("content", draw),
            ui.panel("notice", self._draw_notice),
        ]
        self._page, self._post = page, post
        self._channel = Channel(self._hear, lambda: None, post)
        self._rule: str | None = None  # whose card is open
        self._actions = 0
        self._calls: list[list[object]] = []
        self._is_stale = True
        self._resends: deque[float] = deque(maxlen=MOST_RESENDS)

    def receive(self, text: str) -> None:
        if (message := read_envelope(text)) is None:
            return
        is_new = message["client"] != self._channel.client
        if is_new and (message.get("n"), message["got"]) != (1, 0):
            # It began with the page that this one has replaced.
            self._post({"restart": True, "client": message["client"]})
        elif not (is_new or "resend" in message) or self._may_resend():
            self.is_connected = True
            if is_new:
                self.panels.send_all_again()
            self._channel.receive(message, ())
            if self._is_stale:
                self._page.update()

    def reveal(self, selector: str) -> None:
        self._calls.append(["reveal", selector])

    def redraw(self) -> None:
        """One that is away or far behind is sent nothing, and later only how things then stand."""
        is_behind = self._channel.backlog >= MOST_UNACKNOWLEDGED
        self._is_stale = is_behind or not (self.is_connected and self._channel.client)
        if self._is_stale:
            return
        self.panels.redraw_all()
        changed = {name: _without_addresses(html) for name, html in self.panels.unsent().items()}
        calls, self._calls = [*([["show", changed]] if changed else []), *self._calls], []
        if calls:
            self._channel.send(calls)

    def _may_resend(self) -> bool:
        now = monotonic()
        if len(self._resends) == MOST_RESENDS and now - self._resends[0] < RESEND_SECONDS:
            return False
        self._resends.append(now)
        return True

    def _hear(self, sent: Message, _: Buffers) -> None:
        self._actions += 1
        match read_event(sent):
            case LookUp(rule=rule):
                self.notice, self._rule = None, rule
                self._page.looked_up(rule)
            case Press() as press:
                if self._is_stale:  # its controls may be those of a seat that it has since lost
                    in_force.set(self._page.rules_in_force())
                    self._page.guard(self.panels.redraw_all)
                self._page.guard(partial(self._press, press))
        self._page.update()

    def _press(self, press: Press) -> None:
        panel = self.panels.drawn.get(press.panel)
        handler = panel.controls.handlers.get(press.key) if panel else None
        if handler is None or handler.question != press.question:
            self.notice = self.notice or (press.late and _TOO_LATE)
        # A button given text would pass it on, as a further move.
        elif handler.takes_text == bool(press.args):
            self._act(partial(handler.call, *press.args))

    def _act(self, action: Action) -> None:
        self.notice = self._rule = None
        try:
            action()
        except (InvalidInput, IllegalMove) as refused:
            self.notice = [h.strong["That can't be done. "], str(refused)]

    def _draw_notice(self, ui: Controls) -> h.Node:
        edition = in_force.get().edition
        rule = rulebook(edition).rules.get(self._rule) if self._rule and edition else None
        notice = self.notice or (rule_card(rule) if rule else None)
        close = ui.button("Close", lambda: None, "Close")
        return h.div(role="alert", data_actions=self._actions)[
            notice and h.div(".hc-notice")[h.div[notice], close]
        ]


def _without_addresses(html: str) -> str:
    """A link may carry a whole game or edition. A guest's only links are to rule cards."""
    return _ADDRESS.sub(lambda a: f'<a href="#"{a[1]}>' if " data-rule=" in a[1] else "<a>", html)
