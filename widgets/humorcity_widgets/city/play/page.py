"""Whole games of Humor City."""

from functools import partial
from typing import ClassVar

import htpy as h

from humorcity.city.art import marks
from humorcity.city.art.palette import YELLOW
from humorcity.city.corrections import CORRECTED
from humorcity.core.prompts import Prompt
from humorcity.drawing.shapes import Point, Shape
from humorcity.files.city import boards
from humorcity.files.document import Document
from humorcity.games.base import state_of
from humorcity.games.city import Game, Scenario
from humorcity.games.city_match import open_joke
from humorcity.games.given import Given
from humorcity_widgets.city.heard import Heard
from humorcity_widgets.city.joke_parts import joke_card
from humorcity_widgets.city.play import results
from humorcity_widgets.city.play.coach import welcome
from humorcity_widgets.city.play.draft import GameDraft
from humorcity_widgets.city.play.legend import legend
from humorcity_widgets.city.play.length import ExpectedLength
from humorcity_widgets.city.play.match import CoachedMatch, SavedCityMatch, paints
from humorcity_widgets.city.play.referee import Corrector, gridlock_offer, table_calls
from humorcity_widgets.city.play.settings import audience, driver_fields, options_form
from humorcity_widgets.city.play.setup_form import setup_form, start_buttons
from humorcity_widgets.city.play.turn import answerer, turn_card
from humorcity_widgets.city.table.scene import overview_markers
from humorcity_widgets.city.table.view import CityView, about_the_board
from humorcity_widgets.common.play.controls import banners, replay_and_download_buttons
from humorcity_widgets.common.play.page import PlayPage
from humorcity_widgets.common.table.viewer import Viewer
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.qr import SHOTGUN_PAGE
from humorcity_widgets.ui.stage import Scene


class Play(PlayPage[Game, Scenario, CoachedMatch, GameDraft]):
    """New games play by `edition`, which may be just a board, or else by Our table."""

    view_type = CityView
    view: CityView
    helps: ClassVar = {"aid.ipynb": "Player aid", SHOTGUN_PAGE: "The Shotgun's phone"}

    def __init__(self, edition: Given | None = None) -> None:
        super().__init__(SavedCityMatch, GameDraft, "play", edition)
        self._corrector: Corrector | None = None
        self._length = ExpectedLength(self)
        self.update()

    @property
    def _draft(self) -> GameDraft:
        return self.flow.draft or GameDraft.new(self.edition)

    def prepare(self, match: CoachedMatch) -> None:
        match.remember_jokes_in(Heard(self.store))

    def settle(self) -> None:
        super().settle()
        self._length.keep_up(self.flow.draft)
        match = self.match
        if match is not (self._corrector and self._corrector.match):
            self._corrector = Corrector(match, self.board.submit, self.browser) if match else None
        seats = match.seats if match else self._draft.seats
        if len(seats) == len(state_of(self.showing()).names):
            self.view.colours = paints(seats)

    def to_preview(self) -> Scenario:
        draft = self._draft
        return draft.scenario([seat.name for seat in draft.seats])

    def set_up_on(self, board: Document) -> None:
        draft = self._draft
        draft.play_on(boards.read_board(board).plan)
        self.flow.leave(draft)

    def set_up_from(self, scenario: Scenario, *, linked: bool) -> None:
        """A link is to play on its board, and a file to carry on from."""
        draft = self._draft
        draft.use(scenario, carry_on=not linked)
        self.flow.leave(draft)

    def click(self, point: Point) -> None:
        match = self.live
        if match and self._corrector and self._corrector.placing:
            self._corrector.place(point)
        elif match and match.prompt and (not match.prompt.weights or match.options.real_dice):
            super().click(point)

    def marks(self) -> list[Shape]:
        camera, game = self.board.stage.camera, self.board.game
        if camera.roams and camera.shows_all:
            return list(overview_markers(state_of(game), self.view.colours, camera.scale))
        if game.prompt and game.prompt.asks == "direction":
            return [marks.outline(cell, YELLOW) for cell in self.view.reach(game)]
        return super().marks()

    def scene(self) -> Scene:
        """The camera stays with a car that is being corrected."""
        scene, corrector = super().scene(), self._corrector
        if corrector and (corrector.placing or any(e.kind is CORRECTED for e in self.board.news)):
            at = self.view.car_at(state_of(self.board.game), corrector.seat)
            return scene._replace(focus=[at])
        return scene

    def draw_start_buttons(self, ui: Controls) -> h.Node:
        return start_buttons(ui, self.flow, self.take)

    def draw_setup(self, ui: Controls, draft: GameDraft) -> h.Node:
        return setup_form(ui, self.flow, draft, self.take, self._length.draw(ui))

    def draw_turn(
        self, ui: Controls, match: CoachedMatch, prompt: Prompt, viewer: Viewer
    ) -> h.Node:
        return turn_card(ui, self.flow, match, prompt, self.board.news, viewer)

    def answerer(self, match: CoachedMatch, prompt: Prompt) -> str:
        return answerer(match, prompt, self.view.viewer)

    def draw_results(self, ui: Controls, match: CoachedMatch, viewer: Viewer) -> h.Node:
        return results.results(ui, self.flow, match, viewer)

    def draw_replayed(self, match: CoachedMatch, game: Game) -> h.Node:
        joke = open_joke(state_of(game), match.jokes)
        is_secret = joke == match.joke and bool(self.view.viewer.phones)
        return [
            super().draw_replayed(match, game),
            joke_card(joke, revealed=not is_secret) if joke else None,
        ]

    def draw_news(self, ui: Controls) -> h.Node:
        def draw_banners(ui: Controls) -> h.Node:
            return [
                banners(ui, self.flow),
                results.won_already(ui, self.flow, self.live, self.view.viewer),
                gridlock_offer(ui, self.deciding),
            ]

        return [
            ui.panel("banners", draw_banners, "hc-banners"),
            ui.panel("coach", partial(self._draw_coach, self.view.viewer), "hc-coach-slot"),
        ]

    def draw_guests_news(self, ui: Controls, match: CoachedMatch, viewer: Viewer) -> h.Node:
        decides = match.prompt and viewer.plays(self.answerer(match, match.prompt))
        return [
            gridlock_offer(ui, self.deciding) if decides else None,
            viewer.seat is not None and self._draw_coach(viewer, ui),
            results.won_already(ui, self.flow, match, viewer),
        ]

    def draw_folds(self, ui: Controls, match: CoachedMatch) -> h.Node:
        return [
            ui.panel("legend", lambda _: legend(match.state.board, match.state.house), same=match),
            ui.panel("calls", lambda ui: table_calls(ui, match)),
            ui.panel("settings", partial(self._draw_settings, match)),
        ]

    def draw_below(self, ui: Controls) -> h.Node:
        return super().draw_below(ui) if self.match else about_the_board(state_of(self.board.game))

    def draw_last(self, ui: Controls) -> h.Node:
        corrector = self._corrector if self.live else None
        return corrector is not None and ui.panel("corrections", corrector.draw, "hc-corrections")

    def _draw_coach(self, viewer: Viewer, ui: Controls) -> h.Node:
        if (match := self.live) is None or not match.coaching:
            return None
        return match.coach.draw(
            ui.asking(match.coach.tips[0].rule),
            partial(match.change_options, coach=False),
            match.options.countdown,
            welcome(match.state, match.seats) if viewer.plays_all else "",
            viewer,
        )

    def _draw_settings(self, match: CoachedMatch, ui: Controls) -> h.Node:
        seats = [
            h.div(".hc-fields")[driver_fields(ui, seat.name, seat, partial(match.change_seat, n))]
            for n, seat in enumerate(match.seats)
        ]
        return [
            h.details(".hc-more")[
                h.summary["Settings"],
                h.div(".hc-stack")[
                    options_form(ui, match.options, match.change_options),
                    audience(ui, match.options, match.jokes, match.change_options),
                    seats,
                ],
            ],
            h.div(".hc-row.hc-history")[replay_and_download_buttons(ui, self.flow, match, "small")],
        ]
