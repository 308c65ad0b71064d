"""The host's table, at which guests sit. static/phones.js connects it to the relay."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING
from zlib import crc32

from pydantic import ValidationError

from humorcity.games.match import AnyMatch
from humorcity_widgets.common.phones.board import GuestBoard
from humorcity_widgets.common.phones.screen import GuestScreen
from humorcity_widgets.common.phones.seating import Seating
from humorcity_widgets.common.table.viewer import Viewer
from humorcity_widgets.ui.wire import Message

if TYPE_CHECKING:
    from humorcity_widgets.common.play.page import AnyPlayPage

MOST_REMEMBERED = 48  # guests. The relay lets in fewer at once
_MOVES_THAT_TELL_POSITIONS_APART = 50


class PhoneTable:
    """It is open while it has a `seating`, and outlasts a game: the next is at the same link."""

    def __init__(self, page: "AnyPlayPage", prefix: str) -> None:
        self._page, self._name = page, f"{prefix}.phones"
        self.seating: Seating | None = None
        self.relay: Message = {}  # how things stand, in the words of relay.js
        self.screens: dict[str, GuestScreen] = {}
        self.board = GuestBoard()
        self._match: AnyMatch | None = None
        self._is_resuming = False

    @property
    def viewer(self) -> Viewer:
        """The host's."""
        return Viewer(frozenset(self.seating.holders if self.seating else ()))

    def open(self) -> None:
        self.seating, self.relay = self.seating or Seating(), {}
        self._page.browser.call("openTable", self.seating.secret, self._name)

    def resume(self) -> None:
        """Once the game has been opened: this tab's table, or one that a closed tab left at it."""
        match, left = self._page.match, self._remembered(f"{self._name}.left")
        is_left_here = match and left and left.position == self._position(match)
        if seating := self._remembered(self._name) or (left if is_left_here else None):
            self.seating, self._is_resuming = seating, True
            self.open()
            if seating.holders:
                self._page.flow.pacer.pause(False)  # they have been watching all along

    def close(self) -> None:
        self._page.browser.call("closeTable")
        self._page.browser.remember(self._name, "")
        self.seating, self.relay, self.screens, self._match = None, {}, {}, None

    def free(self, seat: str) -> None:
        if self.seating and (guest_id := self.seating.holders.get(seat)):
            screen = self._screen(self.seating, guest_id)
            screen.place.seat, screen.guest.notice = None, "The host has freed your seat."

    def is_connected(self, guest_id: str) -> bool:
        return guest_id in self.screens and self.screens[guest_id].guest.is_connected

    def hear(self, news: Message) -> None:
        page = self._page
        if (seating := self.seating) is None:
            return
        if "from" in news:
            page.guard(partial(self._screen(seating, news["from"]).guest.receive, news["text"]))
            page.redraw("notice")  # which sends the answer to a ping
            return
        if "obstacle" in news.get("relay", ()):
            self.close()
        self.relay = news.get("relay", self.relay)
        present = news.get("present", ())  # a change in the socket is followed by a fresh list
        for guest_id, screen in self.screens.items():
            screen.guest.is_connected = guest_id in present
        page.update()

    def settle(self) -> None:
        if (seating := self.seating) is None:
            return
        if match := self._page.match:
            if match is not self._match:
                self._take_up(seating, match)
            seating.revision, seating.position = match.revision, self._position(match)
        self._match, self._is_resuming = match, False
        self._page.browser.remember(self._name, seating.model_dump_json())

    def redraw(self) -> None:
        for screen in self.screens.values():
            self._page.guard(screen.guest.redraw)

    def _remembered(self, name: str) -> Seating | None:
        with suppress(ValidationError):
            return Seating.model_validate_json(self._page.browser.remembered.get(name, ""))
        return None

    def _take_up(self, seating: Seating, match: AnyMatch) -> None:
        """A press may have been on its way, and its revision must mean what it meant then."""
        if self._is_resuming and self._position(match) == seating.position:
            match.revision = seating.revision
        else:
            match.revision = max(match.revision, seating.revision + 1)
            seating.keep_only([seat.name for seat in match.seats if not seat.is_bot])

    def _position(self, match: AnyMatch) -> str:
        slot, latest = (
            self._page.flow.slot,
            match.timeline.moves[-_MOVES_THAT_TELL_POSITIONS_APART:],
        )
        return f"{slot and slot.name} {match.timeline.cursor} {crc32(repr(latest).encode())}"

    def _screen(self, seating: Seating, guest_id: str) -> GuestScreen:
        if guest_id not in self.screens:
            self.screens[guest_id] = GuestScreen(self._page, seating, guest_id)
            others = (other for other, place in seating.places.items() if place.seat is None)
            gone = [other for other in others if other != guest_id and not self.is_connected(other)]
            for other in gone[: max(len(seating.places) - MOST_REMEMBERED, 0)]:
                del seating.places[other]
                self.screens.pop(other, None)
        return self.screens[guest_id]
