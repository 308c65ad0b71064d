"""Widgets that a notebook can set and watch: a scenario in, and a report out."""

from dataclasses import replace
from typing import Any, ClassVar, Generic

import htpy as h
import traitlets

from humorcity.files.bundled import DATA
from humorcity.games import ScenarioLike, as_scenario_of, edition_behind
from humorcity.games.given import Given
from humorcity.games.session import Session, timeline_of
from humorcity.games.spec import G
from humorcity.teaching.conditions import NoLongerHolds
from humorcity.teaching.replay import replayed
from humorcity_widgets.common.starts import from_a_notebook
from humorcity_widgets.common.table.board import board_layout
from humorcity_widgets.common.table.live_board import LiveBoard
from humorcity_widgets.common.table.view import GameView
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.in_force import InForce
from humorcity_widgets.ui.page import Page


class GamePage(Page, Generic[G]):
    """A page with a game on show."""

    view_type: ClassVar[type[GameView[Any]]]

    def __init__(self) -> None:
        super().__init__()
        self.view: GameView[G] = self.view_type()

    def showing(self) -> G:
        raise NotImplementedError

    @property
    def game(self) -> G:
        """A copy of the game on the board, as it now stands."""
        return self.showing().copy()

    def rules_in_force(self) -> InForce:
        return InForce(edition_behind(self.showing()))

    def checked(self, start: Given) -> Any:
        """As a scenario of this page's game. An edition or a board stands for a new game on it."""
        return as_scenario_of(self.view.spec, from_a_notebook(self, start), type(self).__name__)


class _Report(traitlets.TraitType[Any, Any]):
    """Worked out when it is read, as a long game's takes a while."""

    def get(self, obj: Any, cls: object = None) -> Any:
        return obj.showing().report()


class ScenarioPage(GamePage[G]):
    """`scenario` has the moves up to the one on show. Setting it puts another on the board."""

    scenario: Any = traitlets.Any()
    report: Any = _Report(read_only=True)
    _reported: G | None = None
    _watched = False

    def load(self, scenario: Any) -> None:
        raise NotImplementedError

    def on_the_board(self) -> Any:
        raise NotImplementedError

    def settle(self) -> None:
        self.scenario = self.on_the_board()
        before, self._reported = self._reported, self.showing()
        if self._watched and before is not None and before is not self._reported:
            reports = {"old": before.report(), "new": self.report}
            self.notify_change(traitlets.Bunch(name="report", type="change", owner=self, **reports))

    def observe(self, handler: Any, names: Any = traitlets.All, type: Any = "change") -> None:
        self._watched |= names is traitlets.All or "report" in names
        super().observe(handler, names, type)

    @traitlets.validate("scenario")
    def _take_scenario(self, proposal: Any) -> Any:
        """One that can't be played is refused here, before the trait changes."""
        if (scenario := self.checked(proposal.value)) != self.on_the_board():
            self.load(scenario)
            self.update()
        return self.on_the_board()


class TablePage(ScenarioPage[G]):
    """With `follow_rules`, or no `start`, what is written for our rules plays by the page's."""

    def __init__(self, start: ScenarioLike | None = None, *, follow_rules: bool = False) -> None:
        super().__init__()
        welcome = DATA / f"{self.view.spec.folder}welcome.yaml"
        self._follows_rules = follow_rules or start is None
        self._take(self.checked(welcome if start is None else start))
        self._follows_when_set = follow_rules
        self.session: Session[G] = Session(
            timeline_of(self._start), dealt_prompts=self.view.dealt_prompts
        )
        self.board = LiveBoard(self, self.view, self.session)
        self.when_edition_changes(self._follow_the_rules)
        self.update()

    def showing(self) -> G:
        return self.session.game

    def load(self, scenario: Any) -> None:
        timeline = timeline_of(scenario)  # one that can't be played is refused before any change
        self._follows_rules = self._follows_when_set
        self._take(scenario)
        self.session.open(timeline if self._start is scenario else timeline_of(self._start))

    def _take(self, scenario: Any) -> None:
        self._written = self._start = scenario
        self._cant_arise = ""
        if self._follows_rules:
            try:
                self._start = replayed(scenario, self.edition_of(self.view.spec))
            except NoLongerHolds as why:
                self._cant_arise = f"These rules leave no room for this example. {why}"

    def _follow_the_rules(self) -> None:
        before = self._start
        self._take(self._written)
        if self._start != before:
            self.session.open(timeline_of(self._start))

    def on_the_board(self) -> Any:
        start, moves = self._start, self.session.timeline.moves
        return start if moves == start.moves else replace(start, moves=moves, expect={})

    def draw(self, ui: Controls) -> h.Node:
        if self._cant_arise:
            return h.p(".hc-card")[self._cant_arise]
        board = self.board
        return board_layout(
            ui, board.draw_board(ui), side=board.draw_side, below=board.draw_players
        )
