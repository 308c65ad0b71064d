"""The builder's page: it is either setting a position up, or playing on from it."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import dist

import htpy as h

from humorcity.city.art import layout, marks
from humorcity.city.art.palette import RED
from humorcity.city.art.vehicles import spots
from humorcity.city.plan import Feature
from humorcity.city.square import Square
from humorcity.core.errors import Cell, IllegalMove, InvalidInput
from humorcity.core.shapes import Point, Shape
from humorcity.core.timeline import Timeline
from humorcity.files.boards import DATA
from humorcity.scenario import Scenario, load_scenario
from humorcity_widgets.builder import edits, forms
from humorcity_widgets.builder.palette import Tool, palette, title, typical
from humorcity_widgets.city.rulings_form import rulings_form
from humorcity_widgets.city.scene import place_at, side_at, square_at
from humorcity_widgets.city.table import Desk
from humorcity_widgets.panel import Controls
from humorcity_widgets.stage import Scene


class Builder(Desk):
    """Set up a position by clicking, starting from a scenario or a practice block, and play it.

    >>> Builder()
    Builder()
    """

    def __init__(self, scenario: Scenario | None = None) -> None:
        super().__init__()
        self.setting_up = True
        self.tool = Tool("car", 0)
        self._inspected: Cell | None = None
        self._refused: list[Cell] = []
        self._earlier: list[Scenario] = []
        self._adopt(scenario or load_scenario(DATA / "practice.yaml"))
        self.refresh()

    @property
    def scenario(self) -> Scenario:
        """The position as it is set up, with the moves last played from it."""
        return self._setup if self.setting_up else replace(self._setup, moves=self.timeline.moves)

    def _adopt(self, scenario: Scenario) -> None:
        """Its moves wait to be redone, as far as they still answer the prompts."""
        timeline = Timeline(scenario.opening())
        with suppress(IllegalMove, InvalidInput):
            for move in scenario.moves:
                timeline.play(move)
        self._setup = replace(edits.detached(scenario), moves=timeline.moves)
        self._script = scenario.moves
        timeline.seek(0)
        self.timeline = timeline
        counts = {"car": scenario.position.players, "cruiser": scenario.position.cruisers}
        if self.tool.number is not None and self.tool.number >= len(counts[self.tool.kind]):
            self.tool = Tool("car", 0)

    def load(self, scenario: Scenario) -> None:
        """Show a scenario at the end of its moves. Undo brings back the one that it replaces."""
        scenario.game()
        self._earlier.append(self.scenario)
        self._adopt(scenario)
        self.timeline.seek(len(self.timeline))
        self.setting_up = not scenario.moves

    def edit(self, changed: Scenario) -> None:
        before = self._setup
        try:
            self._adopt(replace(changed, moves=self._script))
        except InvalidInput as invalid:
            self._refused = [problem.cell for problem in invalid.problems if problem.cell]
            self.refuse(*(problem.reason for problem in invalid.problems))
        else:
            self._earlier.append(before)

    def undo_edit(self) -> None:
        self._adopt(self._earlier.pop())

    def switch_to(self, setting_up: bool) -> None:
        if setting_up and not self.setting_up:
            self._adopt(self.scenario if self.timeline.cursor else self._setup)
        self.setting_up = setting_up

    def replay(self) -> None:
        self.setting_up = False
        self.seek(len(self.timeline))

    def pick(self, tool: Tool) -> None:
        self.tool, self._inspected = tool, None

    def click(self, point: Point) -> None:
        if not self.setting_up:
            super().click(point)
        elif (square := square_at(self.state, point)) is None:
            self.refuse("That is off the road. Click a square, or just beside one.")
        elif self.tool.kind in ("car", "cruiser"):
            self._put_vehicle(square, point)
        elif self.tool.kind == "eraser":
            self._erase(square)
        else:
            self._put_feature(square, point)

    def drag(self, start: Point, end: Point) -> None:
        held = min(self._vehicles().items(), key=lambda item: dist(item[1], start))
        if self.setting_up and dist(held[1], start) < layout.SQUARE:
            self.pick(held[0])
            self.click(end)

    def _vehicles(self) -> dict[Tool, Point]:
        where, board = spots(self.state), self.state.board
        keys = {Tool("car", seat): ("car", seat) for seat in range(len(self.state.cars))}
        for number, cruiser in enumerate(self._setup.position.cruisers):
            keys[Tool("cruiser", number)] = (
                "cruiser",
                board.traps.index(board.squares[cruiser.trap]),
            )
        return {tool: where[key][:2] for tool, key in keys.items() if key in where}

    def _put_vehicle(self, square: Square, point: Point) -> None:
        setup, (kind, number) = self._setup, self.tool
        if kind == "car" and number is not None:
            self.edit(edits.car_moved(setup, number, square, place_at(square, point)))
        elif number is not None:
            self.edit(edits.with_cruiser(setup, number, at=square.cell))
        else:
            self.edit(edits.cruiser_added(setup, square))
            if self._setup is not setup:
                self.tool = Tool("cruiser", len(setup.position.cruisers))

    def _pick_cruiser(self, tool: Tool) -> None:
        """With none left in a bay, the cruiser in hand is the last one that came out."""
        out = len(self._setup.position.cruisers)
        all_out = tool.kind == "cruiser" and 0 < out == len(self.state.board.traps)
        self.pick(Tool("cruiser", out - 1) if all_out else tool)

    def _put_feature(self, square: Square, point: Point) -> None:
        self._inspected = square.cell
        if self._feature() is None:
            feature = replace(typical(self.tool.kind), at=square.cell)
            if feature.kind in layout.BESIDE_THE_ROAD:
                feature = replace(feature, side=side_at(square, point))
            self.edit(edits.feature_added(self._setup, feature))

    def _erase(self, square: Square) -> None:
        cruisers = [cruiser.at for cruiser in self._setup.position.cruisers]
        if square.cell in cruisers:
            self.edit(edits.cruiser_removed(self._setup, cruisers.index(square.cell)))
        elif square.features:
            self.edit(edits.feature_replaced(self._setup, square.features[-1]))
        else:
            self.refuse("There is nothing to erase there. To remove a car, pick it above.")

    def _feature(self) -> Feature | None:
        square = self.state.board.squares.get(self._inspected) if self._inspected else None
        return (
            next((f for f in square.features if f.kind == self.tool.kind), None) if square else None
        )

    def refresh(self) -> None:
        super().refresh()
        self._refused = []

    def draw_scene(self) -> Scene:
        scene = super().draw_scene()
        return scene._replace(handles=list(self._vehicles().values())) if self.setting_up else scene

    def draw_marks(self) -> list[Shape]:
        if not self.setting_up:
            return super().draw_marks()
        return [marks.outline(cell, RED) for cell in self._refused]

    def draw_above(self, ui: Controls) -> h.Node:
        modes = ((True, "1  Set up"), (False, "2  Play"))
        return h.div(".hc-modes")[ui.choices("Mode", modes, self.setting_up, self.switch_to)]

    def draw_side(self, ui: Controls) -> h.Node:
        if not self.setting_up:
            return super().draw_side(ui)
        cars = list(zip(self.state.names, self.colours, strict=False))
        form = self._draw_form(ui)
        return [
            h.div(".hc-card.hc-prompt")[
                h.h2(".hc-question")["Pick a piece, then click the board"],
                palette(ui, cars, self.tool, self._pick_cruiser),
                h.p(".hc-hint", role="status")[self._advice()],
                h.div(".hc-row.hc-history")[
                    ui.button(
                        "Undo", self.undo_edit, "undo-edit", "small", disabled=not self._earlier
                    ),
                    len(self.timeline) > 0
                    and ui.button("Same dice again", self.replay, "replay", "small"),
                    ui.button("Play →", partial(self.switch_to, False), "play", "primary next"),
                ],
            ],
            form and h.div(".hc-card")[form],
        ]

    def _advice(self) -> str:
        kind, number = self.tool
        if kind == "car" and number is not None:
            name = self.state.names[number]
            return f"Click a square or a building for {name}. Click it again to turn round."
        if kind == "cruiser":
            return "Click a square for the cruiser. It chases along the shortest road."
        if kind == "eraser":
            return "Click a cruiser, a business or a hazard to take it away."
        return f"{title(kind)}: click a square to add one, or one that is there to change it."

    def _draw_form(self, ui: Controls) -> h.Node:
        kind, number = self.tool
        if number is not None and kind == "car":
            return forms.car_form(ui, self._setup, self.state, number, self.edit)
        if number is not None:
            return forms.cruiser_form(ui, self._setup, number, self.edit)
        feature = self._feature()
        return forms.feature_form(ui, self._setup, feature, self.edit) if feature else None

    def draw_below(self, ui: Controls) -> h.Node:
        if not self.setting_up:
            return super().draw_below(ui)
        setup, position = self._setup, self._setup.position
        return [
            h.div(".hc-row.hc-table-form")[
                ui.select(
                    "Whose turn",
                    {name: name for name in position.names},
                    position.turn or position.names[0],
                    lambda name: self.edit(edits.with_position(setup, turn=name)),
                ),
                ui.button(
                    "Add a player", lambda: self.edit(edits.player_added(setup)), style="small"
                ),
            ],
            super().draw_below(ui),
            rulings_form(ui, position.rulings, lambda *r: self.edit(edits.with_ruling(setup, *r))),
        ]
