"""Whole races."""

from dataclasses import replace
from functools import partial

import htpy as h

from humorcity.core.prompts import Prompt
from humorcity.files.document import Document
from humorcity.files.joyride.tracks import read_track
from humorcity.games.given import Given
from humorcity.games.joyride import Race, RaceScenario
from humorcity.games.race_match import RaceMatch
from humorcity_widgets.common.play import controls
from humorcity_widgets.common.play.page import PlayPage
from humorcity_widgets.common.table.board import answering
from humorcity_widgets.common.table.viewer import Viewer
from humorcity_widgets.joyride.builder import edits
from humorcity_widgets.joyride.play import cards, setup_form
from humorcity_widgets.joyride.play.coach import coaching
from humorcity_widgets.joyride.play.draft import RaceDraft, SavedRace, new_race
from humorcity_widgets.joyride.play.results import results
from humorcity_widgets.joyride.table.sources import sources
from humorcity_widgets.joyride.table.view import RaceView
from humorcity_widgets.ui.controls import Controls


class RacePage(PlayPage[Race, RaceScenario, RaceMatch, RaceDraft]):
    view_type = RaceView
    view: RaceView

    def __init__(self, edition: Given | None = None) -> None:
        super().__init__(SavedRace, RaceDraft, "race", edition)
        self.view.fair = True
        self.update()

    @property
    def _draft(self) -> RaceDraft:
        return self.flow.draft or RaceDraft(new_race(self.editions.now.joyride))

    def to_preview(self) -> RaceScenario:
        return self._draft.scenario

    def set_up_on(self, board: Document) -> None:
        draft = self._draft
        draft.scenario = edits.on_track(replace(draft.scenario, moves=()), read_track(board))
        self.flow.leave(draft)

    def set_up_from(self, scenario: RaceScenario, *, linked: bool) -> None:
        draft = self._draft
        draft.scenario = replace(scenario, expect={}, source=Document(None))
        draft.own_rulings = None
        self.flow.leave(draft)

    def draw_start_buttons(self, ui: Controls) -> h.Node:
        return setup_form.start_buttons(ui, self.flow, self.take)

    def draw_setup(self, ui: Controls, draft: RaceDraft) -> h.Node:
        return setup_form.setup_form(ui, self.flow, draft)

    def draw_turn(self, ui: Controls, match: RaceMatch, prompt: Prompt, viewer: Viewer) -> h.Node:
        asked, play = answering(ui, match)
        decides = not match.is_bots_turn and viewer.plays(prompt.who)
        return [
            self.view.prompt(asked, match.game, play, match.rng)
            if decides
            else cards.watching(ui, self.flow, match, prompt, viewer),
            cards.latest(match.state, self.board.news),
            match.options.coach and decides and coaching(match.game),
            cards.goal(match.state),
        ]

    def draw_results(self, ui: Controls, match: RaceMatch, viewer: Viewer) -> h.Node:
        return results(ui, self.flow, match, viewer)

    def draw_folds(self, ui: Controls, match: RaceMatch) -> h.Node:
        return [
            ui.panel("settings", partial(self._draw_settings, match)),
            h.div(".hc-row.hc-history")[
                controls.replay_and_download_buttons(ui, self.flow, match, "small"),
                controls.builder_link(ui, self.flow, match, match.timeline),
            ],
        ]

    def draw_below(self, ui: Controls) -> h.Node:
        return super().draw_below(ui) if self.match else sources()

    def _draw_settings(self, match: RaceMatch, ui: Controls) -> h.Node:
        def drive(number: int, driver: str) -> None:
            match.change_seat(number, driver=driver)

        seats = [
            ui.select(f"{seat.name} is", controls.DRIVERS, seat.driver, partial(drive, number))
            for number, seat in enumerate(match.seats)
        ]
        options = setup_form.options_form(ui, match.options, match.change_options)
        return h.details(".hc-more")[h.summary["Settings"], h.div(".hc-fields")[options, seats]]
