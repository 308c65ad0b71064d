"""What a guest is shown: the host's own cards, drawn for another viewer."""

from copy import copy
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, Any

import htpy as h

from humorcity.core.events import Event
from humorcity.games.match import AnyMatch
from humorcity_widgets.common.phones.guest import Guest
from humorcity_widgets.common.phones.seating import Place, Seating
from humorcity_widgets.common.play.flagging import FlagBox
from humorcity_widgets.common.table.story import lines, story
from humorcity_widgets.common.table.view import GameView
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.figures import token
from humorcity_widgets.ui.wire import Message

if TYPE_CHECKING:
    from humorcity_widgets.common.play.page import AnyPlayPage

RECENT_LINES = 4


class GuestScreen:
    def __init__(self, page: "AnyPlayPage", seating: Seating, guest_id: str) -> None:
        self._page, self._seating, self._id = page, seating, guest_id
        self.place = seating.places.setdefault(guest_id, Place())
        self.guest = Guest(page, self._draw, self._post)
        self._flag_box = FlagBox(page.flow, reveal=self.guest.reveal)
        self._has_had_board = False

    def _post(self, message: Message) -> None:
        """It goes with the page's next message, and so only after that has saved the game."""
        self._page.browser.call("toGuest", self._id, message)

    def _draw(self, ui: Controls) -> h.Node:
        page, place = self._page, self.place
        if (match := page.match) is None:
            stays = place.seat is not None and f" You keep {place.seat}'s seat if it is in it."
            return h.div(".hc-card.hc-guest-door", role="status")[
                h.h1["You're at the table"],
                h.p[f"The host is choosing the next {page.flow.noun}.", stays],
            ]
        view = copy(page.view)
        view.viewer = page.view.viewer._replace(is_host=False, seat=place.seat)
        if place.seat is None and not place.watches:
            return self._draw_seats(ui, view, match)
        self._flag_box.by = place.seat
        self._has_had_board |= place.board
        s, seat = match.state, place.seat
        position = match.revision, view.viewer
        return h.div(class_={"hc-guest": True, "with-board": place.board})[
            ui.panel("bar", partial(self._draw_bar, view, match), "hc-guest-bar"),
            ui.panel("flag", self._flag_box.draw_form, "hc-guest-flag"),
            self._has_had_board
            and ui.panel("board", partial(self._draw_board, view, match), "hc-guest-board"),
            ui.panel("turn", partial(self._draw_turn, view, match), "hc-game-turn"),
            h.div(".hc-guest-rest")[
                seat is not None
                and ui.panel("own", lambda _: view.own(s, s.names.index(seat)), same=position),
                ui.panel("story", partial(self._draw_story, view, s), same=(position, place.more)),
                place.more and ui.panel("more", partial(self._draw_more, view, match), "hc-stack"),
            ],
        ]

    def _draw_seats(self, ui: Controls, view: GameView[Any], match: AnyMatch) -> h.Node:
        def draw_seat(number: int, name: str) -> h.Node:
            label = [token(name, view.colour_of(match.state, number)), h.bdi[name]]
            if match.seats[number].is_bot or name in view.viewer.phones:
                why = "taken" if name in view.viewer.phones else "a bot"
                return h.li(".taken")[label, h.small[why]]
            take = partial(self._seating.seat, self.place, name)
            return h.li[ui.button(label, take, f"seat:{name}", "wide")]

        return h.div(".hc-card.hc-guest-door")[
            h.h1["Who are you playing?"],
            h.ul[[draw_seat(number, seat.name) for number, seat in enumerate(match.seats)]],
            ui.button("Just watch", partial(setattr, self.place, "watches", True), "watch"),
        ]

    def _draw_bar(self, view: GameView[Any], match: AnyMatch, ui: Controls) -> h.Node:
        s, seat = match.state, self.place.seat

        def toggle(label: str, part: str) -> h.Node:
            on = getattr(self.place, part)
            show = partial(self._show, part, on=not on)
            return ui.asking(on).toggle(label, show, on=on, key=f"show:{part}")

        return [
            h.h1["Watching"]
            if seat is None
            else h.h1[token(seat, view.colour_of(s, s.names.index(seat))), h.bdi[seat]],
            toggle("Board", "board"),
            toggle("More", "more"),
            self._flag_box.draw_button(ui),
        ]

    def _show(self, part: str, *, on: bool) -> None:
        setattr(self.place, part, on)
        if on and part == "more":
            self.guest.reveal(".hc-guest-rest")

    def _draw_board(self, view: GameView[Any], match: AnyMatch, ui: Controls) -> h.Node:
        return self._page.phones.board.draw(ui, view, match.game, shown=self.place.board)

    def _draw_turn(self, view: GameView[Any], match: AnyMatch, ui: Controls) -> h.Node:
        page, viewer, prompt = self._page, view.viewer, match.prompt
        if prompt is None:
            return page.draw_results(ui, match, viewer)
        if page.live is None:
            why = "has reached its limit of moves" if match.at_limit else "waits during a replay"
            return h.p(".hc-card", role="status")[f"The {page.flow.noun} {why}."]
        is_yours = not match.is_bots_turn and viewer.plays(page.answerer(match, prompt))
        is_paused = match.is_bots_turn and page.flow.pacer.paused
        return [
            h.div(
                ".hc-card.hc-prompt",
                data_move=match.timeline.cursor,
                data_asks=prompt.asks,
                data_yours=is_yours,
            )[
                page.draw_turn(ui, match, prompt, viewer),
                is_paused and h.p(".hc-hint")["The host has paused the bots."],
            ],
            h.p(".hc-unseen", role="status")[view.spec.prompt_in_words(match.state)],
            page.draw_guests_news(ui, match, viewer),
        ]

    def _draw_story(self, view: GameView[Any], s: Any, _: Controls) -> h.Node:
        if self.place.more:
            return story(view.seen_log(s), earlier="The host's replay has what came earlier.")
        moves: list[tuple[Event, ...]] = []
        for entry in view.seen_log(s):
            moves.insert(0, entry.events)
            if sum(map(len, moves)) > RECENT_LINES:
                break
        recent = lines(list(chain.from_iterable(moves)))[-RECENT_LINES:]
        return (
            bool(recent)
            and h.div(".hc-card")[h.h2(".hc-label")["Just now"], h.ol(".hc-story")[recent]]
        )

    def _draw_more(self, view: GameView[Any], match: AnyMatch, ui: Controls) -> h.Node:
        label = "Take a seat" if self.place.seat is None else "Give up this seat"
        return [
            view.players(match.state, [seat.name for seat in match.seats if seat.is_bot]),
            ui.button(label, self._stand_up, "leave-seat", "small"),
        ]

    def _stand_up(self) -> None:
        self.place.seat, self.place.watches, self.place.more = None, False, False
