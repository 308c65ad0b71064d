"""The race page: the track, with the lobby, the set-up, a race or its replay beside it."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

import htpy as h

from humorcity.core.errors import InvalidInput
from humorcity.core.prompts import Move
from humorcity.core.shapes import Shape
from humorcity.core.timeline import Timeline
from humorcity.joyride.art.cars import colour_of
from humorcity.joyride.race import turn
from humorcity.race import Race, RaceScenario
from humorcity_widgets.figures import token
from humorcity_widgets.joyride import answers
from humorcity_widgets.joyride.play import setup_form
from humorcity_widgets.joyride.play.coach import coaching
from humorcity_widgets.joyride.play.draft import Draft
from humorcity_widgets.joyride.play.match import RaceMatch
from humorcity_widgets.joyride.play.results import results, standings
from humorcity_widgets.joyride.play.room import RaceRoom
from humorcity_widgets.joyride.sources import sources
from humorcity_widgets.joyride.table import RaceDesk
from humorcity_widgets.matches import controls
from humorcity_widgets.matches.banners import banners
from humorcity_widgets.matches.lobby import Saves
from humorcity_widgets.matches.match import DRIVERS
from humorcity_widgets.page import group
from humorcity_widgets.panel import Controls

MOST_MOVES_ANIMATED = 4  # a move, and what is drawn unasked after it
MOST_LINES_IN_BRIEF = 3
_PLACES = ("1st", "2nd", "3rd", "4th")


class RacePage(RaceDesk):
    fair = True

    def __init__(self) -> None:
        super().__init__()
        self.room = RaceRoom(self, self.rng)
        self._saves = Saves(self.room)
        self._previewed: RaceScenario | None = None
        self._opened: RaceMatch | None = None
        self._cursor = 0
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
        if match := room.match:
            timeline = match.timeline if room.replay is None else room.replay
            moves = timeline.cursor - self._cursor if timeline is self.timeline else 0
            self._moved_on = 0 < moves <= MOST_MOVES_ANIMATED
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
            return self._draw_replay(ui, match, room.replay)
        if (prompt := match.prompt) is None:
            return results(ui, room, match)
        news = [event.text for event in self._fresh if event.kind is not turn.BEGINS]
        return h.div(".hc-card.hc-prompt", data_move=match.timeline.cursor, data_asks=prompt.asks)[
            self._draw_watching(ui, match) if match.bots_move else self.draw_prompt(ui),
            # For a phone, where the story is out of sight.
            h.p(".hc-in-brief", aria_hidden="true")[" ".join(news[-MOST_LINES_IN_BRIEF:])],
            match.options.coach and not match.bots_move and coaching(match.timeline.game),
            self._draw_goal(),
            controls.history(ui, room, match),
        ]

    def _draw_watching(self, ui: Controls, match: RaceMatch) -> h.Node:
        s = match.state
        name = s.names[s.turn]
        return [
            answers.turn_steps(s),
            h.h2(".hc-question")[token(name, colour_of(s, s.turn)), h.span[name, " is driving…"]],
            controls.pace(ui, self.room, match),
        ]

    def _draw_goal(self) -> h.Node:
        s = self.state
        place, gate = _PLACES[standings(s).index(s.turn)], s.track.gate_name(s.car.passed)
        lap = f"lap {s.car.laps + 1} of {s.track.laps}"
        return h.p(".hc-hint")[f"{s.names[s.turn]} is {place} on {lap}, and needs {gate}."]

    def _draw_replay(self, ui: Controls, match: RaceMatch, replay: Timeline[Race]) -> h.Node:
        def branch() -> None:
            scenario = replace(match.opening, moves=replay.moves)
            self.room.start(RaceMatch(scenario, match.seats, match.options))

        return h.div(".hc-card.hc-prompt.hc-replay")[
            controls.transport(ui, self.room, match, replay, branch),
            h.p(".hc-question")[answers.asked(self.state)],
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
