"""Whole games: the board, with the lobby, the set-up, a game or its replay beside it."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, ClassVar, Generic, cast

import htpy as h

from humorcity.core.errors import InvalidInput
from humorcity.core.prompts import Prompt
from humorcity.core.timeline import Timeline
from humorcity.drawing.shapes import Point, Shape
from humorcity.files.document import Document, only_document
from humorcity.files.kinds import kind_of
from humorcity.games import AnyEdition
from humorcity.games.base import state_of
from humorcity.games.evidence import Evidence
from humorcity.games.given import Given
from humorcity.games.match import AnyMatch
from humorcity.games.spec import G
from humorcity.teaching.restaging import SC
from humorcity.teaching.rulebook import rulebook
from humorcity_widgets.common.phones.invite import Invitation
from humorcity_widgets.common.phones.table import PhoneTable
from humorcity_widgets.common.play import controls, records
from humorcity_widgets.common.play.flagging import FlagBox
from humorcity_widgets.common.play.flow import D, M, PlayFlow
from humorcity_widgets.common.play.lobby import Saves
from humorcity_widgets.common.rules_line import rulings_list
from humorcity_widgets.common.starts import at_this_table
from humorcity_widgets.common.table.board import Board
from humorcity_widgets.common.table.game_screen import game_screen
from humorcity_widgets.common.table.page import GamePage
from humorcity_widgets.common.table.viewer import Viewer
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.in_force import InForce
from humorcity_widgets.ui.links import page_link, under_rules
from humorcity_widgets.ui.stage import Scene
from humorcity_widgets.ui.wire import Message


class PlayPage(GamePage[G], Generic[G, SC, M, D]):
    """A game fills in the first group of methods, and may add to the second."""

    helps: ClassVar[Mapping[str, str]] = {}  # pages to have open beside a game, with their names

    def __init__(
        self, kind: type[records.SavedMatch], draft_type: type[D], prefix: str, given: Given | None
    ) -> None:
        super().__init__()
        if given is not None:
            self.give_edition(self.checked(given).edition)
        self.flow = PlayFlow[M, D](self, self.view, kind, draft_type, prefix, self.prepare)
        self.board = Board(self, self.view, self.click, scene=self.scene)
        self._saves = Saves(self.flow)
        self.flag_box = FlagBox(self.flow, reveal=self.browser.reveal)
        self.phones = PhoneTable(self, prefix)
        self._invitation = Invitation(self, self.phones)
        self._previewed: tuple[SC, Timeline[G]] | None = None
        self._lingering: asyncio.Task[None] | None = None
        self._lingered_on: G | None = None
        self.browser.when_ready(self.flow.reopen)
        self.browser.when_ready(self.phones.resume)
        self.flow.arrivals.when_linked(self._take_link)

    def to_preview(self) -> SC:
        """The scenario that the draft, or else a new one, would start."""
        raise NotImplementedError

    def set_up_on(self, board: Document) -> None:
        raise NotImplementedError

    def set_up_from(self, scenario: SC, *, linked: bool) -> None:
        raise NotImplementedError

    def draw_start_buttons(self, ui: Controls) -> h.Node:
        raise NotImplementedError

    def draw_setup(self, ui: Controls, draft: D) -> h.Node:
        raise NotImplementedError

    def draw_turn(self, ui: Controls, match: M, prompt: Prompt, viewer: Viewer) -> h.Node:
        raise NotImplementedError

    def draw_results(self, ui: Controls, match: M, viewer: Viewer) -> h.Node:
        raise NotImplementedError

    def draw_folds(self, ui: Controls, match: M) -> h.Node:
        """Each in a panel, so that a bot's move doesn't redraw a menu that is in use."""
        raise NotImplementedError

    def prepare(self, match: M) -> None:
        """Called before a match that has been started or opened deals anything."""

    def answerer(self, match: M, prompt: Prompt) -> str:
        """The seat whose screen has the controls."""
        return prompt.who

    def draw_news(self, ui: Controls) -> h.Node:
        """What goes above the turn's card."""
        return ui.panel("banners", lambda ui: controls.banners(ui, self.flow), "hc-banners")

    def draw_guests_news(self, ui: Controls, match: M, viewer: Viewer) -> h.Node:
        """What goes with the turn's card on a phone."""

    def draw_replayed(self, match: M, game: G) -> h.Node:
        return h.p(".hc-question")[self.view.asked(state_of(game))]

    def draw_below(self, ui: Controls) -> h.Node:
        bots = [seat.name for seat in self.match.seats if seat.is_bot] if self.match else []
        return [
            self.view.players(state_of(self.board.game), bots),
            self.match is not None and self._draw_rules(self.match.initial_scenario.edition),
        ]

    def _draw_rules(self, edition: AnyEdition) -> h.Node:
        links = [
            h.li[page_link(under_rules(page, edition), label, target="_blank")]
            for page, label in {self.view.spec.pages.rules: "The rules", **self.helps}.items()
        ]
        return [
            rulings_list(edition),
            h.div(".hc-game-links")[h.span["For this game:"], h.ul[links]],
        ]

    def rules_in_force(self) -> InForce:
        return InForce((self.match.initial_scenario if self.match else self.to_preview()).edition)

    def draw_last(self, ui: Controls) -> h.Node:
        return None

    def marks(self) -> list[Shape]:
        return self.view.marks(self.board.game) if self.deciding else []

    def click(self, point: Point) -> None:
        match = self.deciding
        if match and match.prompt and self.view.viewer.plays(self.answerer(match, match.prompt)):
            self.board.play_at(point)

    def scene(self) -> Scene:
        """The camera stays a moment with a car that has just driven and ended its turn."""
        board, match = self.board, self.match
        scene, s = board.scene(self.marks()), state_of(board.game)
        passed_on = board.before is not None and board.before.turn != s.turn
        if self._lingering:
            self._lingering.cancel()
        if not (match and passed_on) or self.flow.pacer.rushing or self._lingered_on is board.game:
            return scene
        self._lingered_on = board.game
        self._lingering = self.spawn(self._move_on(self.view.seconds_to_watch(board.game) * 0.8))
        return scene._replace(focus=[self.view.car_at(s, board.before.turn)])

    @property
    def match(self) -> M | None:
        return self.flow.match

    @property
    def live(self) -> M | None:
        return self.flow.live

    @property
    def deciding(self) -> M | None:
        """The match, if it waits for a person."""
        return self.live if self.live and not self.live.is_bots_turn else None

    @property
    def timeline(self) -> Timeline[G]:
        if self.flow.replay is not None:
            return self.flow.replay
        if self.match:
            return self.match.timeline
        scenario = self.to_preview()
        if self._previewed is None or self._previewed[0] != scenario:
            with suppress(InvalidInput):  # a draft that can't start is told so at Start
                self._previewed = scenario, Timeline(cast("G", scenario.game()))
        assert self._previewed
        return self._previewed[1]

    def showing(self) -> G:
        return self.timeline.game

    def take(self, text: str, name: str, *, linked: bool = False) -> None:
        """A downloaded game carries on. Any other scenario, or a board, is set up first."""
        spec, document = self.view.spec, only_document(text, name, "scenario")
        if kind_of(document) == spec.board_kind:
            self.set_up_on(document)
            return
        scenario: SC = at_this_table(self, spec.scenario_from_text(text, name))
        if match := records.from_file(self.flow.kind, text, scenario):
            self._take_evidence(match, text)
            self.flow.start(cast("M", match))
        else:
            scenario.game()  # refuses an illegal position or move
            self.set_up_from(scenario, linked=linked)

    def _take_evidence(self, match: AnyMatch, text: str) -> None:
        try:
            match.recorder.resume(Evidence.in_file(text, len(match.timeline), None))
        except InvalidInput as invalid:
            self.notice = [h.strong["It has opened without its times and flags. "], str(invalid)]

    def looked_up(self, rule: str, *, elsewhere: bool = False) -> None:
        """Every tab hears of what is found elsewhere, so only the one in use takes it."""
        match, slot = self.live, self.flow.slot
        if match is None or rule not in rulebook(match.initial_scenario.edition).rules:
            return
        if slot and not slot.overtaken and (match.recorder.is_timing or not elsewhere):
            match.recorder.look_up(rule)
            self.update()

    def hear_of_guests(self, news: Message) -> None:
        self.phones.hear(news)

    def redraw_guests(self) -> None:
        self.phones.redraw()

    def settle(self) -> None:
        self.flow.settle()
        self.phones.settle()
        self.view.viewer = self.phones.viewer
        self.view.foresee = self.deciding is not None  # nobody needs a bot's options worked out

    def draw(self, ui: Controls) -> h.Node:
        live = self.live
        board = self.board.draw_session(ui, live) if live else self.board.draw(ui, self.timeline)
        return game_screen(
            ui,
            board,
            bar=self.draw_bar,
            turn=[
                self.draw_news(ui),
                self.match is None and ui.panel("phones", self._invitation.draw),
                ui.panel("side", self._draw_side, "hc-side"),
                self.match is not None
                and ui.panel("spoken", lambda _: self.board.draw_spoken(), "hc-unseen"),
            ],
            below=[ui.panel("below", self.draw_below, "hc-below"), self.draw_last(ui)],
            extras=self.draw_extras(ui),
            fills=self.match is not None,
            keeps_awake=live is not None,
        )

    def draw_bar(self, ui: Controls) -> h.Node:
        """One row of small buttons, which stays in sight on a phone."""
        if self.match is None:
            return bool(self.flow.draft or self.phones.seating) and self._invitation.draw_button(ui)
        return [
            self.flow.replay is None and controls.undo_buttons(ui, self.flow, self.match),
            self.flag_box.draw_button(ui),
            self._invitation.draw_button(ui),
            controls.leave_button(ui, self.flow),
        ]

    def draw_extras(self, ui: Controls) -> h.Node:
        """What goes under the turn's card, and on a phone behind the menu."""
        live = self.live
        return self.match is not None and [
            ui.panel("flag", self.flag_box.draw_form),
            ui.panel("phones", self._invitation.draw),
            ui.panel("story", self._draw_story, "hc-tale"),
            live is not None and h.div(".hc-card.hc-folds.hc-kit")[self.draw_folds(ui, live)],
        ]

    def _draw_story(self, _: Controls) -> h.Node:
        return self.board.draw_story(spoken=False, earlier="The replay has what came earlier.")

    def _draw_side(self, ui: Controls) -> h.Node:
        flow, match = self.flow, self.match
        if match is None:
            return (
                self.draw_setup(ui, flow.draft)
                if flow.draft
                else [self.draw_start_buttons(ui), self._saves.draw(ui)]
            )
        if flow.replay is not None:
            return h.div(".hc-card.hc-prompt.hc-replay")[
                controls.replay_controls(ui, flow, match, flow.replay),
                self.draw_replayed(match, flow.replay.game),
            ]
        if (prompt := match.prompt) is None:
            return self.draw_results(ui, match, self.view.viewer)
        if match.at_limit:
            return controls.limit_reached(ui, flow, match)
        return h.div(".hc-card.hc-prompt", data_move=match.timeline.cursor, data_asks=prompt.asks)[
            self.draw_turn(ui, match, prompt, self.view.viewer)
        ]

    def _take_link(self, text: str, name: str) -> None:
        self.take(text, name, linked=True)
        self.flow.keep_address()  # or a reload would lead here again, and not to the game

    async def _move_on(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
        self._lingering = None
        self.board.stage.show(self.scene())
        self.redraw(self.board.stage.name)


AnyPlayPage = PlayPage[Any, Any, Any, Any]
