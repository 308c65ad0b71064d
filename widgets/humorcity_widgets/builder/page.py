"""The builder's page: it is either setting a position up, or playing on from it."""

from functools import partial

import htpy as h

from humorcity.city.art.layout import centre
from humorcity.city.art.palette import BLUE, RED
from humorcity.city.state import State
from humorcity.core.errors import Cell, InvalidInput
from humorcity.core.prompts import Move
from humorcity.core.shapes import Point, ring
from humorcity.core.timeline import Timeline
from humorcity.game import Game, state_of
from humorcity.scenario import Scenario
from humorcity.teaching.gallery import practice
from humorcity_widgets.builder import edits, forms
from humorcity_widgets.builder.dictation import dictated
from humorcity_widgets.builder.draft import Draft, Work
from humorcity_widgets.builder.faults import fault_list, fault_marks
from humorcity_widgets.builder.hand import Hand
from humorcity_widgets.builder.palette import palette
from humorcity_widgets.city.rulings_form import rulings_form
from humorcity_widgets.city.scene import scene_of
from humorcity_widgets.city.table import Desk
from humorcity_widgets.panel import Controls
from humorcity_widgets.scrubber import scrubber
from humorcity_widgets.stage import Scene


class Builder(Desk):
    """Set up a position by clicking, starting from a scenario or a practice block, and play it.

    >>> Builder()
    Builder()
    """

    def __init__(self, scenario: Scenario | None = None) -> None:
        if not isinstance(scenario, Scenario | None):
            kind = type(scenario).__name__
            raise TypeError(f"The builder takes a Humor City scenario, not a {kind}.")
        super().__init__()
        self.draft = Draft(scenario or practice())
        self.hand = Hand(self.draft, self.edit)
        self.playing = False
        self._just_played: Game | None = None
        self._refused: list[Cell] = []
        self.switch_to(setting_up=True)
        self.equip()
        self.refresh()

    def equip(self) -> None:
        """Where a fuller page adds its parts, before anything is drawn."""

    @property
    def scenario(self) -> Scenario:
        """What is on the board: the position, and the moves up to the one that is showing."""
        return self.draft.scenario

    @property
    def timeline(self) -> Timeline[Game]:  # type: ignore[override]
        return self.draft.branches.timeline

    @property
    def setting_up(self) -> bool:
        return bool(self.draft.problems) or not (self.playing or self.timeline.cursor)

    @property
    def state(self) -> State:
        return self.draft.sketch if self.setting_up else super().state

    def load(self, scenario: Scenario) -> None:
        """Show a scenario at the end of its moves. Undo brings back the one that it replaces."""
        self.draft.history.change_to(Work.of(scenario))
        self.playing = self.timeline.cursor > 0

    def edit(self, changed: Scenario) -> None:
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
        self._refused = []

    def draw_scene(self) -> Scene:
        if not self.setting_up:
            return self._facing_the_news(super().draw_scene())
        pieces = self.hand.pieces()
        held = [pieces[self.hand.tool]] if self.hand.tool in pieces else []
        cells = [problem.cell for problem in self.draft.problems] + self._refused
        marks = [ring(*spot, 52, 5, BLUE) for spot in held]
        faults = fault_marks([([cell] if cell else [], RED) for cell in cells])
        scene = scene_of(self.state, (), faults, colours=self.colours)
        scene = scene._replace(moving=[*marks, *scene.moving])  # under the name tags
        # The view stays where it is while features are put down.
        focus = held or (self.stage.scene or scene).focus
        return scene._replace(handles=list(pieces.values()), focus=focus)

    def _facing_the_news(self, scene: Scene) -> Scene:
        """A move that is opened or scrubbed to shows where it happened, not who is next."""
        news = [event for event in self._fresh if event.outcome != "turn"]
        if not news or self.timeline.game is self._just_played:
            return scene
        return scene._replace(focus=[centre(news[-1].at), *scene.focus])

    def draw_above(self, ui: Controls) -> h.Node:
        modes = ((True, "1  Set up"), (False, "2  Play"))
        return h.div(".hc-modes")[ui.choices("Mode", modes, self.setting_up, self.switch_to)]

    def draw_prompt(self, ui: Controls) -> h.Node:
        label = "Or type several moves"
        # Keyed by the move, so that the field is empty again once they have been played.
        ui.handlers[key := f"dictate:{self.timeline.cursor}"] = self.dictate
        entry = h.input(type="text", data_key=key, placeholder="1, wrong, 6", autocomplete="off")
        field = h.label(".hc-field")[h.span[label], entry]
        return [super().draw_prompt(ui), field if self.state.prompt else None]

    def draw_side(self, ui: Controls) -> h.Node:
        if not self.setting_up:
            return super().draw_side(ui)
        draft, hand, moves = self.draft, self.hand, len(self.timeline)
        cars = list(zip(self.state.names, self.colours, strict=False))
        form, reasons = hand.form(ui), [problem.reason for problem in draft.problems]
        return [
            h.div(".hc-card.hc-prompt")[
                h.h2(".hc-question")["Pick a piece, then click the board"],
                palette(ui, cars, len(draft.setup.position.cruisers), hand.tool, hand.pick),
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
        return [
            forms.table_form(ui, setup, self.edit)
            if self.setting_up
            else scrubber(ui, self.draft.branches, lambda g: state_of(g).newest_first(), self.seek),
            super().draw_below(ui),
            rulings_form(
                ui, setup.position.rulings, lambda *new: self.edit(edits.with_ruling(setup, *new))
            ),
        ]
