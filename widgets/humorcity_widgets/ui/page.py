"""What every top-level widget shares: each action is followed by `settle`, and then a redraw."""

import asyncio
import logging
import os
from collections.abc import Coroutine, Mapping
from contextlib import suppress
from datetime import timedelta, timezone
from functools import partial
from typing import Protocol
from urllib.parse import urlencode

import htpy as h
import ipywidgets

from humorcity.core.errors import IllegalMove, InvalidInput
from humorcity.games import AnyEdition
from humorcity.games.edition import Edition
from humorcity.games.edition_files import load_edition
from humorcity.games.spec import AnySpec
from humorcity_widgets.storage.our_table import OurTable
from humorcity_widgets.storage.store import Store
from humorcity_widgets.ui.browser import Browser
from humorcity_widgets.ui.channel import Channel
from humorcity_widgets.ui.controls import Action, Controls, Draw, Handler
from humorcity_widgets.ui.edition_line import EditionLine
from humorcity_widgets.ui.edition_links import carrying, without_editions
from humorcity_widgets.ui.host import host
from humorcity_widgets.ui.in_force import PAGES_OWN, InForce, in_force, page_editions
from humorcity_widgets.ui.page_editions import PageEditions
from humorcity_widgets.ui.panels import Panels
from humorcity_widgets.ui.rule_cards import rule_card
from humorcity_widgets.ui.wire import Buffers, Message, wire

EditionLike = AnyEdition | Mapping[str, object] | str | os.PathLike[str]
log = logging.getLogger("humorcity")
_TOO_LATE = "A press made while the connection was down was ignored, as the game had moved on."
_NOT_COPIED = "This browser wouldn't copy it. Copy it from here:"
_NOT_SAVING = "This browser isn't saving. Its storage is full or switched off."


class PageStage(Protocol):
    """What a page needs of a `Stage`, which imports this module."""

    def hear(self, event: Message) -> None: ...
    def repaint(self) -> None: ...
    def close(self) -> None: ...


class Page(ipywidgets.Box):  # type: ignore[misc]
    """A subclass has a `draw`, and ends its `__init__` with `update()`.

    It follows `edition`, or `edition_of(spec)`. Whatever it builds from that, it builds again in
    `when_edition_changes`. If it shows a scenario, `rules_in_force` gives that one's edition.
    """

    has_edition_line = True

    def __init__(self, edition: EditionLike | None = None) -> None:
        """`edition` is a notebook's argument. See `give_edition`."""
        self.channel = Channel(self._hear, self._repaint)
        super().__init__(_dom_classes=self._classes("page"))
        self.browser = Browser(self.channel, self._offer_to_copy)
        self.store = Store(self.browser.call)
        self.panels = Panels()
        self.panels.roots["page"] = self._draw_page
        self.stages: dict[str, PageStage] = {}
        self.notice: h.Node = None
        self._actions = 0  # on show, so that a script can tell when a press has been answered
        self._typing_was_refused = False  # by the latest action
        self._first_handlers: dict[str, Handler] = {}  # of the page as its static HTML shows it
        self._tasks: set[asyncio.Task[None]] = set()
        self._in_force = PAGES_OWN
        self._parts: list[ipywidgets.Box] = []
        self.our_table = OurTable(self.store)
        self.editions = PageEditions(self.our_table)
        self.edition_line = EditionLine(self)
        self._edition_watchers: list[Action] = []
        with suppress(InvalidInput):  # it is reported when the address itself arrives
            self.editions.follow(f"?{urlencode(host().query)}")
        self.give_edition(edition)

    @property
    def edition(self) -> Edition:
        """Humor City's: a notebook's argument, else the address's, Our table's or the site's."""
        return self.editions.now.city

    def edition_of(self, spec: AnySpec) -> AnyEdition:
        """The same, for either game."""
        return self.editions.now.of(spec)

    def give_edition(self, edition: EditionLike | None) -> None:
        """From a notebook: an edition of either game, or whatever `load_edition` takes."""
        is_one = edition is None or isinstance(edition, AnyEdition)
        self.editions.given = edition if is_one else load_edition(edition)  # type: ignore[assignment, arg-type]
        self._follow_editions()

    def when_edition_changes(self, action: Action) -> None:
        """Our table arrives after the cell has run, and a tab or Back may change the edition.

        On arrival this runs before `browser.when_ready`, and only if the edition is a new one.
        """
        self._edition_watchers.append(action)

    def set_edition_in_address(self, edition: AnyEdition | None) -> None:
        """Follow this as if a link had brought it, leaving Our table alone. None ends that."""
        address, editions = without_editions(self.browser.address), self.editions.linked
        if edition and editions.having(edition) != self.our_table.editions:
            address = carrying(editions.having(edition)).onto(address)
        self.browser.set_address(address, keep_edition=False)
        self.browser.call("tellOtherWidgets", self.browser.address)
        self.editions.follow(address)
        self._follow_editions()

    def draw(self, ui: Controls) -> h.Node:
        """The page as it stands. Drawing changes nothing but what is on show."""
        raise NotImplementedError

    def settle(self) -> None:
        """What follows from any change: saving it, telling observers, starting work."""

    def rules_in_force(self) -> InForce:
        """Those that rule cards and rule links state."""
        return InForce(self.edition)

    def looked_up(self, rule: str, *, elsewhere: bool = False) -> None:
        """Somebody has followed a link to a rule, or `elsewhere`, found it in another tab."""

    def hear_of_guests(self, news: Message) -> None:
        """From the relay, for a page that has invited some."""

    def redraw_guests(self) -> None:
        """What they are sent goes in one message with this page's own panels."""

    def part(self, name: str, draw: Draw) -> ipywidgets.Box:
        """More of this page, to be displayed in a cell of its own."""
        self.panels.roots[f"{name}-part"] = lambda ui: ui.panel(name, draw)
        self._parts.append(ipywidgets.Box(_dom_classes=self._classes(f"{name}-part")))
        return self._parts[-1]

    def static_html(self, part: ipywidgets.Box | None = None) -> str:
        """The page, or a part of it, as plain HTML with pictures for its boards."""
        draw = list(self.panels.roots.values())[self._parts.index(part) + 1] if part else self.draw
        self._put_in_force()
        return str(h.div(".hc")[draw(Controls(static_html=True))])

    def act(self, action: Action) -> None:
        """Do what a visitor asked for."""
        self.notice, self._typing_was_refused = None, False
        self._actions += 1
        self.update(action)

    def update(self, *actions: Action) -> None:
        """Unlike `act`, this leaves any notice up, so it suits what happens by itself."""
        for action in (*actions, self._follow_editions, self.settle, self._redraw_all):
            self.guard(action)
        self.redraw_guests()
        self.redraw("notice")

    def redraw(self, panel: str) -> None:
        self._put_in_force()
        self.panels.redraw(panel)
        if self.browser.ready:
            self.browser.flush(self.panels.unsent())

    def guard(self, action: Action) -> None:
        """Show an exception as a notice, since Voilà would show it nowhere."""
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
            if os.environ.get("HUMORCITY_RAISE"):  # set by the tests, and so in their kernels too
                self.redraw("notice")
                raise error

    def tell(self, news: str) -> None:
        self.notice = news

    def refuse(self, *reasons: str) -> None:
        self.notice = [
            h.strong["That can't be done, so nothing has changed."],
            h.ul[[h.li[reason] for reason in reasons]],
        ]

    def drop(self, event: Message) -> None:
        """Ignore a press, such as one that answers a question which is no longer asked."""
        self._actions += 1
        self.notice = _TOO_LATE if event.get("late") else self.notice
        self.redraw("notice")

    def spawn(self, work: Coroutine[object, object, None]) -> asyncio.Task[None] | None:
        """Run `work` between clicks. Outside a kernel there is no loop, and it is dropped."""
        try:
            task = asyncio.get_running_loop().create_task(work)
        except RuntimeError:
            work.close()
            return None
        self._tasks.add(task)  # the loop keeps only a weak reference
        task.add_done_callback(self._finished)
        return task

    def close(self) -> None:
        if self.comm is not None:
            self.channel.close()
            for task in self._tasks:
                task.cancel()
            boxes = (*self._parts, *(box.layout for box in (self, *self._parts)))
            for widget in (*self.stages.values(), *boxes):
                widget.close()
        super().close()

    def _hear(self, event: Message, buffers: Buffers) -> None:
        if "hello" in event:
            self.browser.address, self.browser.ready = event["hello"], False
            self.browser.time_zone = timezone(timedelta(minutes=event.get("minutesEast", 0)))
            self.browser.remembered = event.get("remembered", {})
            self._first_handlers = self._first_handlers or self.panels.handlers()
            self.panels.send_all_again()
            self.channel.send([["load", self.store.prefixes]])
        elif "stored" in event:
            self._hear_store(self.store.hear(event["stored"], buffers[0]))
        elif "address" in event:
            self._arrive(event["address"])
        elif "guests" in event:
            self.hear_of_guests(event["guests"])
        elif "reply" in event:
            self.update(*self.browser.hear_reply(event["reply"], worked=event["worked"]))
        elif event.get("early") and self._typing_was_refused and not event.get("args"):
            self.drop(event)  # it would clear the refusal unseen, and act on the value before
        elif "stage" in event:
            self.guard(partial(self.stages[event["stage"]].hear, event))
            self.redraw("notice")
        elif "lookedUp" in event:
            self.looked_up(str(event["lookedUp"]), elsewhere="elsewhere" in event)
        elif "rule" in event:
            self.act(partial(self._show_rule, event["rule"]))
        else:
            self._work_control(event, buffers)

    def _offer_to_copy(self, text: str) -> None:
        field = h.input(type="text", readonly=True, value=text, data_key="To copy")
        self.notice = h.label(".hc-stack")[_NOT_COPIED, h.span(".hc-field")[field]]
        self.browser.reveal('[data-key="To copy"]')

    def _show_rule(self, rule: str) -> None:
        self._put_in_force()
        self.notice = rule_card(self._in_force.rule(rule))

    def _hear_store(self, to_do: list[Action] | None) -> None:
        if to_do is not None and not self.browser.ready:
            self._arrive(self.browser.address)
        elif to_do is not None:
            self.notice = _NOT_SAVING if self.store.has_just_failed else self.notice
            self.update(self._follow_editions, *to_do)

    def _arrive(self, address: str) -> None:
        self._actions += 1
        waiting = self.browser.arrive(address)
        self.update(self._take_edition_from_address, self._follow_editions, *waiting)

    def _take_edition_from_address(self) -> None:
        try:
            self.editions.follow(self.browser.address)
        except InvalidInput as invalid:
            self.notice = [
                h.strong["The rules in this link can't be read, so this page doesn't follow them."],
                h.ul[[h.li[reason] for reason in str(invalid).splitlines()]],
            ]

    def _follow_editions(self) -> None:
        if self.editions.refresh():
            page_editions.set(self.editions)
            for action in self._edition_watchers:
                self.guard(action)

    def _put_in_force(self) -> None:
        page_editions.set(self.editions)
        in_force.set(self._in_force)

    def _work_control(self, event: Message, buffers: Buffers) -> None:
        panel = self.panels.drawn.get(event.get("panel", ""))
        ui = panel.controls if panel else Controls()
        # A file may have been picked from the static HTML, with a button that has since gone.
        handlers = self._first_handlers if buffers and not panel else ui.handlers
        if "peek" in event:  # it changes nothing, so it is no action
            for peeker in ui.peekers:
                self.guard(partial(peeker, str(event["peek"])))
        elif (handler := handlers.get(event["key"])) and handler.question == event.get("question"):
            self.act(partial(handler.call, *map(str, event["args"]), *buffers))
            self._typing_was_refused = bool(event["args"] and self.notice)
        else:
            self.drop(event)

    def _redraw_all(self) -> None:
        self._in_force = self.rules_in_force()
        self._put_in_force()
        self.panels.redraw_all()

    def _repaint(self) -> None:
        for stage in self.stages.values():
            self.guard(stage.repaint)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self.complain(error)
            self.redraw("notice")

    def _classes(self, root: str) -> list[str]:
        return ["hc", wire().mark, f"hc-shows-{self.channel.id}-{root}"]

    def _draw_page(self, ui: Controls) -> h.Node:
        notice = ui.panel("notice", self._draw_notice)
        line = self.has_edition_line and ui.panel("edition-line", self.edition_line.draw)
        return [line, ui.panel("content", self.draw), notice, h.div(data_own="warning")]

    def _draw_notice(self, ui: Controls) -> h.Node:
        close = ui.button("Close", lambda: None, "Close")
        return h.div(role="alert", data_actions=self._actions)[
            self.notice and h.div(".hc-notice")[h.div[self.notice], close]
        ]

    def _repr_keys(self) -> list[str]:
        return []
