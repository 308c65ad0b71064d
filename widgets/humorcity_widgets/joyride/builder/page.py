"""Joyride's builder."""

from collections.abc import Sequence

import htpy as h

from humorcity.core.prompts import Move
from humorcity.drawing.shapes import Point
from humorcity.games.base import state_of
from humorcity.games.joyride import Race, RaceScenario
from humorcity.joyride.art import layout, marks, picture
from humorcity.joyride.art.palette import BLUE, RED
from humorcity.joyride.narration import answer_in_words, hex_in_words, name_of
from humorcity.joyride.sketch import hexes_at_fault
from humorcity.joyride.state import State
from humorcity.teaching.joyride.gallery import practice
from humorcity_widgets.building.desk import Building
from humorcity_widgets.building.faults import fault_marks
from humorcity_widgets.dice import throw
from humorcity_widgets.joyride.builder import forms
from humorcity_widgets.joyride.builder.hand import RaceHand
from humorcity_widgets.joyride.table import RaceDesk, is_secret
from humorcity_widgets.panel import Controls
from humorcity_widgets.stage import Scene


class RaceBuilder(Building[Race, State, RaceScenario], RaceDesk):
    """Set up a position by clicking, starting from a scenario or a practice track, and play it.

    >>> RaceBuilder()
    RaceBuilder()
    """

    game, some_moves = "joyride", "1+3, straight"
    hand: RaceHand

    def __init__(self, scenario: RaceScenario | None = None) -> None:
        if not isinstance(scenario, RaceScenario | None):
            kind = type(scenario).__name__
            raise TypeError(f"The builder takes a Joyride scenario, not a {kind}.")
        super().__init__(scenario or practice())

    def equip(self) -> None:
        self.hand = RaceHand(self.draft, self.edit)

    def draw_in_secret(self) -> None:
        """A designer may dictate a face-down item like any other chance, so it is asked."""

    def stops(self) -> Sequence[int]:
        return range(len(self.timeline) + 1)

    def move_in_words(self, before: Race, move: Move) -> str:
        """A race that is opened here is not given away."""
        return "Face down" if is_secret(before) else answer_in_words(state_of(before), move)

    def draw_scene(self) -> Scene:
        scene, s = super().draw_scene(), self.state
        if not self.setting_up:
            return scene
        position, held = self.draft.setup.position, self.hand.held()
        faults = [(hexes_at_fault(s, position, problem), RED) for problem in self.draft.problems]
        moving = [
            *(marks.outline(at, BLUE, 9) for at in held),
            *picture.pieces(s),
            *fault_marks(faults, marks.outline, layout.centre),
        ]
        # The view stays where it is while tokens and walls are put down.
        focus = [layout.centre(at) for at in held] or (self.stage.scene or scene).focus
        handles = [layout.centre(at) for at in self.hand.handles()]
        return scene._replace(moving=moving, focus=focus, handles=handles)

    def draw_prompt(self, ui: Controls) -> h.Node:
        prompt = self.timeline.game.prompt
        if prompt is None or not is_secret(self.timeline.game):
            return super().draw_prompt(ui)
        items = {"": "…", **{str(item): name_of(str(item)) for item in prompt.options}}
        return [
            h.h2(".hc-question")[self.prompt_in_words()],
            ui.button(
                "Draw it unseen", lambda: self.play(throw(prompt, self.rng)), "roll", "primary wide"
            ),
            ui.select("Or choose it", items, "", lambda item: self.play(*filter(None, [item]))),
        ]

    def draw_palette(self, ui: Controls) -> h.Node:
        return self.hand.palette(ui)

    def draw_table_form(self, ui: Controls) -> h.Node:
        return forms.table_form(ui, self.draft.setup, self.state, self.edit)

    def _describe(self, point: Point) -> str:
        if self.setting_up:
            return hex_in_words(self.state, layout.hex_at(point))
        return super()._describe(point)
