"""The builder's selected piece, and what a click or a drag with it does to the scenario."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import dist

import htpy as h

from humorcity.city.art import layout
from humorcity.city.art.marks import outline
from humorcity.city.art.palette import BLUE, RED
from humorcity.city.art.vehicles import SEAT_COLOURS, spots
from humorcity.city.plan import Feature
from humorcity.city.square import Square
from humorcity.city.state import State
from humorcity.core.errors import Cell
from humorcity.drawing.shapes import Point, ring
from humorcity.files.text import refusal
from humorcity.games.city import Scenario
from humorcity_widgets.city.builder import edits, fields, forms
from humorcity_widgets.city.builder.palette import Tool, palette, title
from humorcity_widgets.city.new_rules.form import NewRulesForm
from humorcity_widgets.city.rules_form import rules_form
from humorcity_widgets.city.table.scene import place_at, side_at, square_at
from humorcity_widgets.common.builder.draft import ScenarioDraft
from humorcity_widgets.common.builder.faults import fault_marks
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.stage import Scene


class Hand:
    some_moves = "1, wrong, 6"

    def __init__(
        self, draft: ScenarioDraft[Scenario, State], edit: Callable[[Scenario], object]
    ) -> None:
        self._draft, self._edit = draft, edit
        self._tool = Tool("car", 0)
        self._inspected: Cell | None = None
        self._new_rules = NewRulesForm(
            lambda: draft.setup.edition, lambda new: edit(edits.with_new_rules(draft.setup, new))
        )

    @property
    def tool(self) -> Tool:
        """The first car, if the piece that was picked has since left the position."""
        position, (kind, number) = self._draft.setup.position, self._tool
        pieces = position.players if kind == "car" else position.cruisers
        return self._tool if number is None or number < len(pieces) else Tool("car", 0)

    def pick(self, tool: Tool) -> None:
        self._tool, self._inspected = tool, None

    def pieces(self) -> dict[Tool, Point]:
        """Where each vehicle is drawn. A `bay` is a cruiser that is waiting in that trap."""
        s = self._draft.sketch
        out = [cruiser.trap for cruiser in self._draft.setup.position.cruisers]
        found = {}
        for (kind, number), spot in spots(s).items():
            if kind == "car":
                found[Tool("car", number)] = spot[:2]
            elif (trap := s.board.traps[number].cell) in out:
                found[Tool("cruiser", out.index(trap))] = spot[:2]
            elif s.cruisers[number].waiting:
                found[Tool("bay", number)] = spot[:2]
        return found

    def click(self, point: Point) -> None:
        setup, square, (kind, number) = self._draft.setup, self._square(point), self.tool
        if kind == "car" and number is not None:
            self._edit(edits.car_moved(setup, number, square, place_at(square, point)))
        elif number is not None:
            whom = setup.position.cruisers[number].chasing or setup.position.names[0]
            self._edit(edits.with_cruiser(setup, number, at=square.cell, chasing=whom, away=False))
        elif kind == "cruiser":
            self._call_out(square)
        elif kind == "eraser":
            self._erase(square)
        else:
            self._put_feature(square, point)

    def drag(self, start: Point, end: Point) -> None:
        tool, _ = min(self.pieces().items(), key=lambda piece: dist(piece[1], start))
        if tool.kind == "bay" and tool.number is not None:
            self._call_out(self._square(end), self._draft.sketch.board.traps[tool.number].cell)
        else:
            self.pick(tool)
            self.click(end)

    def _square(self, point: Point) -> Square:
        if (square := square_at(self._draft.sketch, point)) is None:
            raise refusal("That is off the road. Click a square, or just beside one.", None)
        return square

    def _call_out(self, square: Square, trap: Cell | None = None) -> None:
        setup = self._draft.setup
        self._edit(edits.cruiser_added(setup, square, trap))
        if self._draft.setup is not setup:
            self.pick(Tool("cruiser", len(setup.position.cruisers)))

    def _put_feature(self, square: Square, point: Point) -> None:
        self._inspected = square.cell
        if self._feature() is None:
            feature = Feature.typical(self.tool.kind, square.cell)
            if feature.kind in layout.BESIDE_THE_ROAD:
                feature = replace(feature, side=side_at(square, point))
            self._edit(edits.feature_added(self._draft.setup, feature))

    def _erase(self, square: Square) -> None:
        setup = self._draft.setup
        cruisers = [cruiser.at for cruiser in setup.position.cruisers]
        if square.cell in cruisers:
            self._edit(edits.cruiser_removed(setup, cruisers.index(square.cell)))
        elif square.features:
            self._swap(square.features[-1])
        else:
            raise refusal("There is nothing to erase there. To remove a car, pick it above.", None)

    def _swap(self, old: Feature, *new: Feature) -> None:
        self._edit(edits.feature_replaced(self._draft.setup, old, *new))

    def _feature(self) -> Feature | None:
        features = self._draft.sketch.board.plan.features
        return next(
            (f for f in features if (f.at, f.kind) == (self._inspected, self.tool[0])), None
        )

    def over(self, scene: Scene, refused: Sequence[Cell]) -> Scene:
        pieces = self.pieces()
        held = [pieces[self.tool]] if self.tool in pieces else []
        cells = [*(problem.cell for problem in self._draft.problems), *refused]
        faults = fault_marks([([at] if at else [], RED) for at in cells], outline, layout.centre)
        rings = [ring(*spot, 52, 5, BLUE) for spot in held]  # under the name tags
        moving = [*rings, *scene.moving, *faults]
        return scene._replace(moving=moving, handles=list(pieces.values()), focus=held)

    def palette(self, ui: Controls) -> h.Node:
        cars = list(zip(self._draft.sketch.names, SEAT_COLOURS, strict=False))
        return palette(ui, cars, len(self._draft.setup.position.cruisers), self.tool, self.pick)

    def table_form(self, ui: Controls) -> h.Node:
        return forms.table_form(ui, self._draft.setup, self._edit)

    def rules_form(self, ui: Controls) -> h.Node:
        setup = self._draft.setup
        return [
            rules_form(ui, setup.edition, lambda rules: self._edit(setup.with_edition(rules))),
            self._new_rules.draw(ui),
        ]

    def advice(self) -> str:
        kind, number = self.tool
        if kind == "car" and number is not None:
            name = self._draft.sketch.names[number]
            return f"Click a square or a building for {name}, and again to turn. Or drag any car."
        if kind == "cruiser" and number is None:
            return "Click a square for it. If no trap has a cruiser waiting, a trap is added."
        if kind == "cruiser":
            return "Click a square for the cruiser. It chases along the shortest road."
        if kind == "eraser":
            return "Click a cruiser, a business or a hazard to take it away."
        return f"{title(kind)}: click a square to add one, or one that is there to change it."

    def form(self, ui: Controls) -> h.Node:
        (kind, number), setup, s = self.tool, self._draft.setup, self._draft.sketch
        if number is not None:
            form = forms.car_form if kind == "car" else forms.cruiser_form
            return form(ui, setup, s, number, self._edit)
        if (feature := self._feature()) is None:
            return None
        rules = setup.edition.new_rules
        return fields.feature_form(ui, feature, s.board, rules, partial(self._swap, feature))
