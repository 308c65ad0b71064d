"""The host's "Invite phones": the link, its QR code, and who has which seat."""

from functools import partial
from typing import TYPE_CHECKING

import htpy as h

from humorcity.core.wording import counted
from humorcity.games.match import AnyMatch
from humorcity_widgets.common.phones.seating import Seating
from humorcity_widgets.common.phones.table import PhoneTable
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.figures import token
from humorcity_widgets.ui.qr import qr_code

if TYPE_CHECKING:
    from humorcity_widgets.common.play.page import AnyPlayPage

_OBSTACLES: dict[str, h.Node] = {
    "none": [
        "Phones need a relay to reach this page, and this site has none. ",
        [h.code["humorcity serve"], " includes one. For an exported site, run "],
        [h.code["humorcity relay"], " and export it with ", h.code["--relay ADDRESS"], "."],
    ],
    "insecure": [
        "This page is at an https address, so browsers refuse its relay, which has no ",
        ["certificate. Export the site with a ", h.code["--relay"], " that begins with wss://."],
    ],
}
_ONLY_HERE = [
    "Only this machine can reach this address, so the link is for a second window. For phones, ",
    ["start the site with ", h.code["humorcity serve --host 0.0.0.0"], "."],
]


class Invitation:
    def __init__(self, page: "AnyPlayPage", table: PhoneTable) -> None:
        self._page, self._table = page, table
        self._is_shown = False

    def draw_button(self, ui: Controls) -> h.Node:
        table = self._table
        seats = table.seating.holders if table.seating else {}
        here = sum(map(table.is_connected, seats.values()))
        count = f"{here}" if here == len(seats) else f"{here}/{len(seats)}"
        label = f"Phones: {count}" if seats else "Invite phones"
        return ui.button(label, self._show, "invite", "small hc-in-menu")

    def draw(self, ui: Controls) -> h.Node:
        table, relay = self._table, self._table.relay
        # Trouble with the relay holds up the game, so it is shown unasked.
        if not (self._is_shown or "reason" in relay):
            return None
        hide = self._is_shown and ui.button("Hide", self._hide, "hide-phones", "small")
        body: list[h.Node]
        if (seating := table.seating) is None:
            body = [h.p(role="status")[_OBSTACLES.get(relay.get("obstacle", ""))], h.div[hide]]
        else:
            close = ui.button("Close the table", self._close, "close-table", "small quiet")
            body = [
                self._draw_link(ui),
                self._draw_seats(ui, seating, match) if (match := self._page.match) else None,
                self._draw_others(seating),
                h.div(".hc-row")[hide, close],
            ]
        return h.div(".hc-card.hc-phones", data_relay=relay.get("state"), tabindex=-1)[
            h.h2(".hc-label")["Invite phones"], body
        ]

    def _show(self) -> None:
        self._is_shown = True
        if self._table.seating is None:
            self._table.open()
        self._page.browser.reveal(".hc-phones")
        self._page.browser.reveal('.hc-phones[data-relay="open"]')  # by then it has grown

    def _hide(self) -> None:
        self._is_shown = False
        self._page.browser.reveal(".hc-game")

    def _close(self) -> None:
        self._table.close()
        self._hide()

    def _reconnect(self) -> None:
        """Another tab may have had the table, and played on."""
        flow = self._page.flow
        if flow.slot and flow.slot.overtaken and flow.slot.name in flow.saved.names():
            flow.open(flow.slot.name)
        self._table.open()

    def _draw_link(self, ui: Controls) -> h.Node:
        relay, page = self._table.relay, self._page
        if relay.get("state") == "ended":
            again = ui.button("Use the table here", self._reconnect, "reconnect", "small")
            return [h.p(role="alert")[relay.get("reason")], h.div[again]]
        trouble = (
            relay.get("state") != "open"
            and h.p(".hc-banner", role="status")[relay.get("reason", "Connecting to the relay…")]
        )
        if not relay.get("table"):
            return trouble
        link = f"{relay['join']}#{relay['table']}"
        copy = partial(page.browser.copy, link, partial(page.tell, "Copied."))
        field = h.input(type="text", readonly=True, value=link, data_key="Link to join")
        return [
            trouble,
            h.p[_ONLY_HERE]
            if relay["onlyHere"]
            else qr_code(link, "Scan it, and pick a seat. Anybody with the link can join."),
            h.div(".hc-join-link")[
                h.label(".hc-field")[h.span["Link to join"], field],
                ui.copy_button("Copy", copy, "copy-link", "small"),
                h.a(".hc-button.small", href=link, target="_blank")["Open"],
            ],
        ]

    def _draw_seats(self, ui: Controls, seating: Seating, match: AnyMatch) -> h.Node:
        def draw_seat(number: int, name: str) -> h.Node:
            if (guest_id := seating.holders.get(name)) is None:
                where = "a bot" if match.seats[number].is_bot else "at this screen"
            else:
                where = "on a phone" if self._table.is_connected(guest_id) else "phone is away"
            free = partial(self._table.free, name)
            return h.li[
                token(name, self._page.view.colour_of(match.state, number)),
                h.span[h.strong[name], " ", h.small[where]],
                guest_id is not None
                and ui.asking(guest_id).button(
                    "Free the seat",
                    free,
                    f"free:{name}",
                    "small",
                    aria_label=f"Free the seat of {name}",
                ),
            ]

        return h.ul(aria_label="Seats")[[draw_seat(n, s.name) for n, s in enumerate(match.seats)]]

    def _draw_others(self, seating: Seating) -> h.Node:
        here = (p for guest_id, p in seating.places.items() if self._table.is_connected(guest_id))
        if self._page.match is None:
            words = f"{counted(len(list(here)), 'guest')} here. They pick seats once you start."
            return h.p(".hc-hint")[words]
        count = sum(place.seat is None for place in here)
        return bool(count) and h.p(".hc-hint")[f"{counted(count, 'guest')} without a seat."]
