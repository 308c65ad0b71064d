"""The race page: the track, with the lobby, the set-up, a race or its replay beside it."""

import asyncio
from contextlib import suppress
from functools import partial

import htpy as h

from humorcity.core.errors import InvalidInput
from humorcity.core.prompts import Move
from humorcity.core.timeline import Timeline
from humorcity.drawing.shapes import Shape
from humorcity.games.joyride import RaceScenario
from humorcity.joyride.art import layout
from humorcity_widgets.joyride.play import cards, setup_form
from humorcity_widgets.joyride.play.coach import coaching
from humorcity_widgets.joyride.play.draft import Draft
from humorcity_widgets.joyride.play.match import RaceMatch
from humorcity_widgets.joyride.play.results import results
from humorcity_widgets.joyride.play.room import RaceRoom
from humorcity_widgets.joyride.sources import sources
from humorcity_widgets.joyride.table import RaceDesk
from humorcity_widgets.matches import controls
from humorcity_widgets.matches.banners import banners
from humorcity_widgets.matches.lobby import Saves
from humorcity_widgets.matches.match import DRIVERS
from humorcity_widgets.page import group
from humorcity_widgets.panel import Controls
from humorcity_widgets.stage import Scene

MOST_MOVES_ANIMATED = 4  # a move, and what is drawn unasked after it


class RacePage(RaceDesk):
    fair = True

    def __init__(self) -> None:
        super().__init__()
        self.room = RaceRoom(self, self.rng)
        self._saves = Saves(self.room)
        self._previewed: RaceScenario | None = None
        self._opened: RaceMatch | None = None
        self._cursor = 0
        self._driver: int | None = None  # who had the turn before the move that is being shown
        self._lingering: asyncio.Task[None] | None = None
        _, stage, side, below = self.desk.children
        # Separate panels, so that a bot's move doesn't redraw a menu that is in use.
        column = group(
            self.panel(lambda ui: banners(ui, self.room), "hc-banners"),
            side,
            self.panel(lambda _: self.draw_story() if self.room.match else None, "hc-tale"),
            group(
                self.panel(self._draw_settings),
                self.panel(self._draw_keepsakes),
                style="hc-card hc-folds hc-kit",
            ),
            style="hc-column",
        )
        self.desk.children = (stage, column, below)
        self.desk.add_class("hc-play")
        self.lay_out(self.desk, self.room.vault)
        self.browser.when_ready(self.room.come_back)
        self.room.door.when_linked(self._take_link)
        self.refresh()

    def _take_link(self, text: str, name: str) -> None:
        self.room.take(text, name)
        self.room.keep_address()  # or a reload would lead here again, and not to the race

    @property
    def _deciding(self) -> RaceMatch | None:
        """The match, if it waits for a person."""
        match = self.room.live
        return match if match and not match.bots_move else None

    def play(self, *moves: Move) -> None:
        if match := self._deciding:
            match.play(*moves)

    def draw_in_secret(self) -> None:
        """The match does this, so that it is saved and undone with the move that led to it."""

    def refresh(self) -> None:
        room = self.room
        room.settle()
        if self._lingering:
            self._lingering.cancel()
        if match := room.match:
            timeline = match.timeline if room.replay is None else room.replay
            moves = timeline.cursor - self._cursor if timeline is self.timeline else 0
            self._moved_on = 0 < moves <= MOST_MOVES_ANIMATED
            self._driver = self._shown.turn if self._moved_on and self._shown else None
            self.timeline, self._cursor, self._previewed = timeline, timeline.cursor, None
            self.bots = [seat.name for seat in match.seats if seat.is_bot]
        else:
            self._preview((room.draft or Draft()).scenario)
        if self.foresee != bool(self._deciding):  # nobody needs a bot's options worked out
            self.foresee, self._outlook = not self.foresee, None
        (self.desk.remove_class if match else self.desk.add_class)("hc-no-game")
        super().refresh()
        if match and match is not self._opened:
            self.browser.reveal(".hc-play")
        self._opened = match

    def _preview(self, scenario: RaceScenario) -> None:
        """Show the track as the draft would start. One that can't start is told so at Start."""
        if scenario != self._previewed:
            with suppress(InvalidInput):
                self.timeline, self._previewed = Timeline(scenario.game()), scenario

    def draw_scene(self) -> Scene:
        """The camera stays a moment with a car that has just driven and ended its turn."""
        scene, s, driver = super().draw_scene(), self.state, self._driver
        self._driver = None
        if driver is None or driver == s.turn or self.room.pacer.rushing:
            return scene
        self._lingering = self.spawn(self._move_on())
        return scene._replace(focus=[layout.centre(s.cars[driver].pose.front)])

    async def _move_on(self) -> None:
        await asyncio.sleep(self.room.seconds_to_follow(self.timeline.game) * 0.8)
        self.stage.show(self.draw_scene())

    def draw_marks(self) -> list[Shape]:
        return super().draw_marks() if self._deciding else []

    def draw_side(self, ui: Controls) -> h.Node:
        room, match = self.room, self.room.match
        if not self.browser.ready:
            return h.p(".hc-hint")["Looking for saved races…"]
        if match is None and room.draft:
            return setup_form.setup_form(ui, room, room.draft)
        if match is None:
            return [setup_form.ways_in(ui, room), self._saves.draw(ui)]
        if room.replay is not None:
            return cards.replay_card(ui, room, match, room.replay)
        if (prompt := match.prompt) is None:
            return results(ui, room, match)
        return h.div(".hc-card.hc-prompt", data_move=match.timeline.cursor, data_asks=prompt.asks)[
            cards.watching(ui, room, match, prompt) if match.bots_move else self.draw_prompt(ui),
            cards.in_brief(match.state, self._fresh),
            match.options.coach and not match.bots_move and coaching(match.timeline.game),
            cards.goal(match.state),
            controls.history(ui, room, match),
        ]

    def draw_below(self, ui: Controls) -> h.Node:
        return super().draw_below(ui) if self.room.match else sources()

    def _draw_settings(self, ui: Controls) -> h.Node:
        if (match := self.room.live) is None:
            return None

        def drive(number: int, driver: str) -> None:
            match.change_seat(number, driver=driver)

        seats = [
            ui.select(f"{seat.name} is", DRIVERS, seat.driver, partial(drive, number))
            for number, seat in enumerate(match.seats)
        ]
        options = setup_form.options_form(ui, match.options, self.room.choose)
        return h.details(".hc-more")[h.summary["Settings"], h.div(".hc-fields")[options, seats]]

    def _draw_keepsakes(self, ui: Controls) -> h.Node:
        if (match := self.room.live) is None:
            return None
        return h.div(".hc-row.hc-history")[
            controls.keepsakes(ui, self.room, match, "small"),
            controls.builder_link(self.room, match, match.timeline),
        ]
