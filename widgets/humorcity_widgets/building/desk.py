"""A builder is either setting a position up, or playing on from it."""

from collections.abc import Sequence
from functools import partial
from typing import Generic, Protocol

import htpy as h

from humorcity.core.errors import Cell, InvalidInput
from humorcity.core.prompts import Move
from humorcity.core.timeline import Timeline
from humorcity.drawing.shapes import Point
from humorcity.files.loading import GameName
from humorcity_widgets.building.dictation import dictated
from humorcity_widgets.building.draft import SC, Draft, Work
from humorcity_widgets.building.edits import with_ruling
from humorcity_widgets.building.faults import fault_list
from humorcity_widgets.desk import BaseDesk, G, S
from humorcity_widgets.panel import Controls
from humorcity_widgets.rulings_form import rulings_form
from humorcity_widgets.scrubber import move_in_words, scrubber


class Hand(Protocol):
    """The piece that the designer holds."""

    def click(self, point: Point) -> None: ...
    def drag(self, start: Point, end: Point) -> None: ...
    def advice(self) -> str: ...
    def form(self, ui: Controls) -> h.Node: ...


class Building(BaseDesk[G, S], Generic[G, S, SC]):
    """It comes before a game's desk among the bases of that game's builder."""

    game: GameName
    some_moves: str  # an example of what can be typed
    hand: Hand

    def __init__(self, scenario: SC) -> None:
        super().__init__()
        self.draft: Draft[SC, S] = Draft(scenario)
        self.playing = False
        self._just_played: G | None = None
        self._refused: Sequence[Cell] = ()
        self.switch_to(setting_up=True)
        self.equip()
        self.refresh()

    def equip(self) -> None:
        """Where a builder adds its parts, its `hand` among them, before anything is drawn."""

    def draw_palette(self, ui: Controls) -> h.Node:
        raise NotImplementedError

    def draw_table_form(self, ui: Controls) -> h.Node:
        raise NotImplementedError

    def move_in_words(self, before: G, move: Move) -> str:
        return move_in_words(move)

    @property
    def scenario(self) -> SC:
        """What is on the board: the position, and the moves up to the one that is showing."""
        return self.draft.scenario

    @property
    def timeline(self) -> Timeline[G]:  # type: ignore[override]
        return self.draft.branches.timeline

    @property
    def setting_up(self) -> bool:
        return bool(self.draft.problems) or not (self.playing or self.timeline.cursor)

    @property
    def state(self) -> S:
        return self.draft.sketch if self.setting_up else super().state

    def load(self, scenario: SC) -> None:
        """Show a scenario at the end of its moves. Undo brings back the one that it replaces."""
        self.draft.history.change_to(Work.of(scenario))
        self.playing = self.timeline.cursor > 0

    def edit(self, changed: SC) -> None:
        """An illegal position is kept, and marked. A board that can't be built is refused."""
        self.playing = not self.setting_up
        try:
            self.draft.edit(changed)
        except InvalidInput as invalid:
            self._refused = [problem.cell for problem in invalid.problems if problem.cell]
            self.refuse(*(problem.reason for problem in invalid.problems))
        self.playing &= not self.draft.problems

    def switch_to(self, setting_up: bool) -> None:
        if setting_up:
            self.timeline.seek(0)
        elif self.draft.problems:
            raise InvalidInput(problem._replace(cell=None) for problem in self.draft.problems)
        self.playing = not setting_up

    def play(self, *moves: Move) -> None:
        self.draft.branches.play(*moves)
        self._moved_on = self.playing = True
        self._just_played = self.timeline.game

    def seek(self, cursor: int) -> None:
        self.playing = True
        super().seek(cursor)

    def dictate(self, text: str) -> None:
        self.play(*dictated(text, self.timeline.game))

    def click(self, point: Point) -> None:
        (self.hand.click if self.setting_up else super().click)(point)

    def drag(self, start: Point, end: Point) -> None:
        if self.setting_up:
            self.hand.drag(start, end)

    def refresh(self) -> None:
        super().refresh()
        self._refused = ()

    def draw_above(self, ui: Controls) -> h.Node:
        modes = ((True, "1  Set up"), (False, "2  Play"))
        return h.div(".hc-modes")[ui.choices("Mode", modes, self.setting_up, self.switch_to)]

    def draw_prompt(self, ui: Controls) -> h.Node:
        label = "Or type several moves"
        # Keyed by the move, so that the field is empty again once they have been played.
        ui.handlers[key := f"dictate:{self.timeline.cursor}"] = self.dictate
        entry = h.input(type="text", data_key=key, placeholder=self.some_moves, autocomplete="off")
        field = h.label(".hc-field")[h.span[label], entry]
        return [super().draw_prompt(ui), field if self.state.prompt else None]

    def draw_side(self, ui: Controls) -> h.Node:
        if not self.setting_up:
            return super().draw_side(ui)
        draft, hand, moves = self.draft, self.hand, len(self.timeline)
        form, reasons = hand.form(ui), [problem.reason for problem in draft.problems]
        return [
            h.div(".hc-card.hc-prompt")[
                h.h2(".hc-question")["Pick a piece, then click the board"],
                self.draw_palette(ui),
                h.div(role="status")[
                    fault_list("This position can't be played yet:", reasons)
                    if reasons
                    else h.p(".hc-hint")[hand.advice()]
                ],
                h.div(".hc-row.hc-history")[
                    draft.history.buttons(ui),
                    moves > 0
                    and ui.button("Same dice", partial(self.seek, moves), "replay", "small"),
                    ui.button(
                        "Play →",
                        partial(self.switch_to, False),
                        "play",
                        "primary next",
                        disabled=bool(draft.problems),
                    ),
                ],
            ],
            form and h.div(".hc-card")[form],
        ]

    def draw_below(self, ui: Controls) -> h.Node:
        setup = self.draft.setup

        def rule(switch: str, value: object) -> None:
            self.edit(with_ruling(setup, switch, value))

        return [
            self.draw_table_form(ui)
            if self.setting_up
            else scrubber(ui, self.draft.branches, self.seek, self.move_in_words),
            super().draw_below(ui),
            rulings_form(ui, setup.position.rulings, rule, self.game),
        ]
