"""The play page: the board, with the lobby, the set-up, a game or its replay beside it."""

import asyncio
from functools import partial

import htpy as h

from humorcity.city.art import layout, marks
from humorcity.city.art.palette import YELLOW
from humorcity.city.corrections import CORRECTED
from humorcity.city.narration import pins_of
from humorcity.city.state import State
from humorcity.core.errors import Cell, InvalidInput
from humorcity.core.prompts import Move
from humorcity.core.timeline import Timeline
from humorcity.drawing.shapes import Point, Shape
from humorcity.games.city import Scenario
from humorcity_widgets.city.players import players, position_as_text
from humorcity_widgets.city.table import Desk
from humorcity_widgets.matches.banners import banners
from humorcity_widgets.matches.controls import keepsakes
from humorcity_widgets.page import group
from humorcity_widgets.panel import Controls
from humorcity_widgets.play import results
from humorcity_widgets.play.draft import Draft
from humorcity_widgets.play.legend import legend
from humorcity_widgets.play.lobby import Lobby
from humorcity_widgets.play.overview import markers
from humorcity_widgets.play.referee import Corrector, table_calls
from humorcity_widgets.play.replay import replay_card
from humorcity_widgets.play.room import Room, seconds_to_follow
from humorcity_widgets.play.seats import Seat, paints
from humorcity_widgets.play.settings import driver_fields, options_form
from humorcity_widgets.play.setup_form import setup_form
from humorcity_widgets.play.turn import turn_card
from humorcity_widgets.stage import Scene
from humorcity_widgets.workbench import playable

MOST_MOVES_ANIMATED = 8  # a click on a square may take several turnings at once


class Play(Desk):
    def __init__(self) -> None:
        super().__init__()
        self.room = Room(self, self.rng)
        self._lobby = Lobby(self.room)
        self._corrector: Corrector | None = None
        self._previewed: Scenario | None = None
        self._cursor = 0
        self._lingering: asyncio.Task[None] | None = None
        self._stepped = False
        _, stage, side, below = self.desk.children
        # Separate panels, so that a bot's move doesn't redraw a menu that is in use.
        folds = (self._draw_legend, self._draw_calls, self._draw_settings)
        column = group(
            self.panel(self._draw_banners, "hc-banners"),
            self.panel(self._draw_coach, "hc-coach-slot"),
            side,
            self.panel(lambda _: self.draw_story() if self.room.match else None, "hc-tale"),
            group(*map(self.panel, folds), style="hc-card hc-folds hc-kit"),
            style="hc-column",
        )
        self.desk.children = (
            stage,
            column,
            below,
            self.panel(self._draw_corrections, "hc-corrections"),
        )
        self.desk.add_class("hc-play")
        self.lay_out(self.desk, self.room.vault)
        self.browser.when_ready(self.room.come_back)
        self.room.door.when_linked(self._play_on_linked_board)
        self.refresh()

    def _play_on_linked_board(self, text: str, name: str) -> None:
        self.room.play_on(playable(text, name))
        self.room.keep_address()  # or a reload would lead here again, and not to the game

    def refresh(self) -> None:
        room = self.room
        room.settle()
        just_opened = room.match is not (self._corrector and self._corrector.match)
        if just_opened:
            self._corrector = Corrector(room.match) if room.match else None
        if room.match:
            timeline = room.match.timeline if room.replay is None else room.replay
            moves = timeline.cursor - self._cursor if timeline is self.timeline else 0
            self._moved_on = self._stepped = 0 < moves <= MOST_MOVES_ANIMATED
            self.timeline, self._cursor = timeline, timeline.cursor
            self.colours, self._previewed = paints(room.match.seats), None
        else:
            self._preview(room.draft or Draft())
        (self.desk.remove_class if room.match else self.desk.add_class)("hc-no-game")
        super().refresh()
        if just_opened and room.match:
            self.browser.reveal(".hc-play")  # on a phone, the board and the buttons just fit

    def _preview(self, draft: Draft) -> None:
        """Show the board as the draft would start. One that can't start is told so at Start."""
        scenario = draft.scenario([seat.name for seat in draft.seats])
        if scenario != self._previewed:
            try:
                self.timeline = Timeline(scenario.game())
            except InvalidInput:
                return
        self._previewed, self.colours = scenario, paints(draft.seats)

    def reach(self) -> dict[Cell, tuple[Move, ...]]:
        return super().reach() if self.room.live and not self.room.live.bots_move else {}

    def click(self, point: Point) -> None:
        match, prompt = self.room.live, self.state.prompt
        if match and self._corrector and self._corrector.placing:
            self._corrector.place(point)
        elif match and prompt and not match.bots_move:
            chosen_by_hand = not prompt.weights or match.options.real_dice
            match.play(*self.moves_to(point) if chosen_by_hand else ())

    def draw_marks(self) -> list[Shape]:
        if self.stage.camera.roams and self.stage.camera.shows_all:
            return list(markers(self.state, self.colours, self.stage.camera.scale))
        if self.state.prompt and self.state.prompt.asks == "direction":
            return [marks.outline(cell, YELLOW) for cell in self.reach()]
        return super().draw_marks()

    def draw_scene(self) -> Scene:
        """The camera stays with a car that is corrected, or has just driven and ended its turn."""
        scene, s = super().draw_scene(), self.state
        if self._lingering:
            self._lingering.cancel()
        if self.room.match is None or self._corrector is None:
            return scene
        if self._corrector.placing or any(event.kind is CORRECTED for event in self._fresh):
            return scene._replace(focus=[layout.centre(s.cars[self._corrector.seat].at.cell)])
        drove = next((e.who for e in self._fresh if "route" in e.facts), s.names[s.turn])
        if drove == s.names[s.turn] or self.room.pacer.rushing or not self._stepped:
            return scene
        self._lingering = self.spawn(self._move_on_to(scene))
        return scene._replace(focus=[layout.centre(s.cars[s.names.index(drove)].at.cell)])

    async def _move_on_to(self, scene: Scene) -> None:
        await asyncio.sleep(seconds_to_follow(self.state) * 0.8)
        self.stage.show(scene)

    def draw_side(self, ui: Controls) -> h.Node:
        room, match = self.room, self.room.match
        if not self.browser.ready:
            return h.p(".hc-hint")["Looking for saved games…"]
        if match is None:
            return setup_form(ui, room, room.draft) if room.draft else self._lobby.draw(ui)
        if room.replay is not None:
            return replay_card(ui, room, match, room.replay)
        if prompt := match.state.prompt:
            return turn_card(ui, room, match, prompt, self._fresh)
        return results.results(ui, room, match)

    def draw_below(self, ui: Controls) -> h.Node:
        s, match = self.state, self.room.match
        bots = [seat.name for seat in match.seats if seat.is_bot] if match else []
        return [
            match is not None and [players(s, self.colours, bots), position_as_text(s)],
            s.board.plan.note and h.p(".hc-hint")[f"About this board: {s.board.plan.note}"],
        ]

    def _draw_banners(self, ui: Controls) -> h.Node:
        return [banners(ui, self.room), results.won_already(ui, self.room)]

    def _draw_coach(self, ui: Controls) -> h.Node:
        if (match := self.room.live) is None or not match.coaching:
            return None
        people = [seat for seat in match.seats if not seat.is_bot]
        you = _welcome(match.state, people[0]) if len(people) == 1 else ""
        return match.coach.draw(ui, partial(self.room.choose, coach=False), you)

    def _draw_legend(self, ui: Controls) -> h.Node:
        return legend(self.state.board) if self.room.live else None

    def _draw_calls(self, ui: Controls) -> h.Node:
        return table_calls(ui, self.room.live) if self.room.live else None

    def _draw_corrections(self, ui: Controls) -> h.Node:
        return self._corrector.draw(ui) if self.room.live and self._corrector else None

    def _draw_settings(self, ui: Controls) -> h.Node:
        if (match := self.room.live) is None:
            return None
        seats = [
            h.div(".hc-fields")[driver_fields(ui, seat.name, seat, partial(match.change_seat, n))]
            for n, seat in enumerate(match.seats)
        ]
        return [
            h.details(".hc-more")[
                h.summary["Settings"],
                h.div(".hc-stack")[options_form(ui, match.options, self.room.choose), seats],
            ],
            h.div(".hc-row.hc-history")[keepsakes(ui, self.room, match, "small")],
        ]


def _welcome(s: State, seat: Seat) -> str:
    """The goal is seven pins, so a head start needs saying."""
    held = len(pins_of(s.cars[s.names.index(seat.name)]))
    aboard = f", with {held} of your pins already aboard" if held else ""
    return f"You are {seat.name}, in the {seat.colour} car{aboard}."
