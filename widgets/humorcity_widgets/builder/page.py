"""Humor City's builder."""

import htpy as h

from humorcity.city.art.layout import centre
from humorcity.city.art.marks import outline
from humorcity.city.art.palette import BLUE, RED
from humorcity.city.state import State
from humorcity.drawing.shapes import ring
from humorcity.games.city import Game, Scenario
from humorcity.teaching.city.gallery import practice
from humorcity_widgets.builder import forms
from humorcity_widgets.builder.hand import Hand
from humorcity_widgets.builder.palette import palette
from humorcity_widgets.building.desk import Building
from humorcity_widgets.building.faults import fault_marks
from humorcity_widgets.city.scene import scene_of
from humorcity_widgets.city.table import Desk
from humorcity_widgets.panel import Controls
from humorcity_widgets.stage import Scene


class Builder(Building[Game, State, Scenario], Desk):
    """Set up a position by clicking, starting from a scenario or a practice block, and play it.

    >>> Builder()
    Builder()
    """

    game, some_moves = "city", "1, wrong, 6"
    hand: Hand

    def __init__(self, scenario: Scenario | None = None) -> None:
        if not isinstance(scenario, Scenario | None):
            kind = type(scenario).__name__
            raise TypeError(f"The builder takes a Humor City scenario, not a {kind}.")
        super().__init__(scenario or practice())

    def equip(self) -> None:
        self.hand = Hand(self.draft, self.edit)

    def draw_scene(self) -> Scene:
        if not self.setting_up:
            return self._facing_the_news(super().draw_scene())
        pieces = self.hand.pieces()
        held = [pieces[self.hand.tool]] if self.hand.tool in pieces else []
        cells = [*(problem.cell for problem in self.draft.problems), *self._refused]
        marks = [ring(*spot, 52, 5, BLUE) for spot in held]
        faults = fault_marks([([cell] if cell else [], RED) for cell in cells], outline, centre)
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

    def draw_palette(self, ui: Controls) -> h.Node:
        cars = list(zip(self.state.names, self.colours, strict=False))
        cruisers = len(self.draft.setup.position.cruisers)
        return palette(ui, cars, cruisers, self.hand.tool, self.hand.pick)

    def draw_table_form(self, ui: Controls) -> h.Node:
        return forms.table_form(ui, self.draft.setup, self.edit)
