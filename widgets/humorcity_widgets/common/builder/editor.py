"""The scenario editor is either setting a position up, or playing on from it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Protocol

import htpy as h

from humorcity.core.errors import Cell, InvalidInput
from humorcity.drawing.shapes import Point
from humorcity.games import AnyScenario
from humorcity_widgets.common.builder.draft import DraftState, ScenarioDraft
from humorcity_widgets.common.builder.faults import fault_list
from humorcity_widgets.common.builder.scrubber import scrubber
from humorcity_widgets.common.builder.typed_moves import typed_moves
from humorcity_widgets.common.rules_line import own_rules_line
from humorcity_widgets.common.table.board import Board, answering, board_layout
from humorcity_widgets.common.table.live_board import draw_history, play_slowly
from humorcity_widgets.common.table.view import GameView
from humorcity_widgets.ui.controls import Controls, Draw
from humorcity_widgets.ui.page import Page
from humorcity_widgets.ui.stage import Scene


class Hand(Protocol):
    """All of a builder that is one game's own: the piece in hand, and the forms."""

    some_moves: str  # an example of what can be typed

    def click(self, point: Point) -> None: ...
    def drag(self, start: Point, end: Point) -> None: ...
    def advice(self) -> str: ...
    def palette(self, ui: Controls) -> h.Node: ...
    def form(self, ui: Controls) -> h.Node: ...
    def table_form(self, ui: Controls) -> h.Node: ...
    def rules_form(self, ui: Controls) -> h.Node: ...
    def over(self, scene: Scene, refused: Sequence[Cell]) -> Scene:
        """The scene with the faults and the handles, and a focus only if a piece is held."""


HandMaker = Callable[[Any, Callable[[Any], object]], Hand]  # given the draft, and `edit`


class ScenarioEditor:
    def __init__(
        self, page: Page, view: GameView[Any], hand: HandMaker, scenario: AnyScenario
    ) -> None:
        self._page, self.view = page, view
        self.draft: ScenarioDraft[Any, Any] = ScenarioDraft(scenario)
        self.hand = hand(self.draft, self.edit)
        self.board = Board(
            page, view, self._click, scene=self._scene, dragged=self._drag, name="builder"
        )
        self.playing = self.subtitled = False
        self._refused: Sequence[Cell] = ()
        self.draft.seek(0)

    @property
    def setting_up(self) -> bool:
        return bool(self.draft.problems) or not (self.playing or self.draft.timeline.cursor)

    def load(self, scenario: AnyScenario) -> None:
        """Show a scenario at the end of its moves. Undo brings back the one that it replaces."""
        self.draft.history.change_to(DraftState.of(scenario))
        self.playing = self.draft.timeline.cursor > 0

    def watch(self) -> None:
        """Play the current line from its start."""
        self._seek(0)
        self.subtitled = True
        play_slowly(self._page, self.draft)

    def edit(self, changed: AnyScenario) -> None:
        """An illegal position is kept, and marked. A board that can't be built is refused."""
        self.playing = not self.setting_up
        try:
            self.draft.edit(changed)
        except InvalidInput as invalid:
            self._refused = [problem.cell for problem in invalid.problems if problem.cell]
            self._page.refuse(*(problem.reason for problem in invalid.problems))
        self.playing &= not self.draft.problems

    def switch_to(self, setting_up: bool) -> None:
        if setting_up:
            self.draft.seek(0)
        elif self.draft.problems:
            raise InvalidInput(problem._replace(cell=None) for problem in self.draft.problems)
        self.playing = not setting_up

    def draw(
        self,
        ui: Controls,
        *,
        above: Draw | None = None,
        side: Draw | None = None,
        below: Draw | None = None,
        style: str = "",
    ) -> h.Node:
        """A page may fill the slots itself, with the `draw_` methods and more."""
        self.playing = not self.setting_up
        if self.playing:
            board = self.board.draw_session(ui, self.draft)
        else:
            board = self.board.draw(ui, self.draft.drawn)
        self._refused = ()
        return board_layout(
            ui,
            board,
            above=above or self.draw_modes,
            side=side or self.draw_side,
            below=below or self.draw_below,
            style=style,
        )

    def draw_modes(self, ui: Controls) -> h.Node:
        modes = ((True, "1  Set up"), (False, "2  Play"))
        return h.div(".hc-modes")[ui.choices("Mode", modes, self.setting_up, self.switch_to)]

    def draw_side(self, ui: Controls) -> h.Node:
        return self._draw_pieces(ui) if self.setting_up else self._draw_prompt(ui)

    def draw_below(self, ui: Controls) -> h.Node:
        draft, setup = self.draft, self.draft.setup

        return [
            self.hand.table_form(ui)
            if self.setting_up
            else scrubber(ui, draft, self._seek, self.view.move_in_words),
            self.view.players(draft.sketch if self.setting_up else draft.state),
            own_rules_line(ui, self._page, setup, self.edit),
            self.hand.rules_form(ui),
        ]

    def _seek(self, cursor: int) -> None:
        self.playing = True
        self.draft.seek(cursor)

    def _click(self, point: Point) -> None:
        if self.setting_up:
            self.hand.click(point)
        else:
            self.board.play_at(point)

    def _drag(self, start: Point, end: Point) -> None:
        if self.setting_up:
            self.hand.drag(start, end)

    def _scene(self) -> Scene:
        board = self.board
        if self.setting_up:
            plain = self.view.scene(board.game, (), ())
            scene = self.hand.over(plain, self._refused)
            # The view stays where it is while features are put down.
            return scene._replace(focus=scene.focus or (board.stage.scene or plain).focus)
        # A move that is opened or scrubbed back to shows where it happened, not who is next.
        scene, s = board.scene(), self.draft.state
        befell = [event.who for event in board.news if event.outcome != "turn"]
        if board.game is self.draft.just_played or not befell:
            return scene
        return scene._replace(focus=[self.view.car_at(s, s.names.index(befell[-1])), *scene.focus])

    def _draw_prompt(self, ui: Controls) -> h.Node:
        draft = self.draft
        asked, play = answering(ui, draft)
        # Keyed by the move, so that the field is empty again once they have been played.
        key = f"typed-moves:{draft.timeline.cursor}"
        bound = asked.bind(key, lambda text: play(*typed_moves(text, draft.game)))
        entry = h.input(bound, type="text", placeholder=self.hand.some_moves, autocomplete="off")
        return [
            self.subtitled and self.board.draw_subtitles(begun=draft.can_undo),
            h.div(".hc-card.hc-prompt")[
                self.view.prompt(asked, draft.game, play, draft.rng),
                draft.prompt and h.label(".hc-field")[h.span["Or type several moves"], entry],
                draw_history(ui, draft),
            ],
            self.board.draw_story(),
        ]

    def _draw_pieces(self, ui: Controls) -> h.Node:
        draft, hand, moves = self.draft, self.hand, len(self.draft.timeline)
        form, reasons = hand.form(ui), [problem.reason for problem in draft.problems]
        play = partial(self.switch_to, False)
        return [
            h.div(".hc-card.hc-prompt")[
                h.h2(".hc-question")["Pick a piece, then click the board"],
                hand.palette(ui),
                h.div(role="status")[
                    fault_list("This position can't be played yet:", reasons)
                    if reasons
                    else h.p(".hc-hint")[hand.advice()]
                ],
                h.div(".hc-row.hc-history")[
                    draft.history.buttons(ui),
                    moves > 0
                    and ui.button("Same dice", partial(self._seek, moves), "replay", "small"),
                    ui.button("Play →", play, "play", "primary next", disabled=bool(reasons)),
                ],
            ],
            form and h.div(".hc-card")[form],
        ]
