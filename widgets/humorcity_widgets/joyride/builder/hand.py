"""The piece in the designer's hand, and what a click or a drag does with it."""

from collections.abc import Sequence
from functools import partial
from math import dist

import htpy as h

from humorcity.drawing.shapes import Point
from humorcity.files.text import refusal
from humorcity.games.joyride import RaceScenario
from humorcity.joyride import catalogue
from humorcity.joyride.art import cars, layout, marks
from humorcity.joyride.art.palette import BLUE, RED
from humorcity.joyride.hexes import LEFT, Hex, Pose
from humorcity.joyride.narration import name_of
from humorcity.joyride.position import Laid
from humorcity.joyride.race import road
from humorcity.joyride.setup import hexes_at_fault
from humorcity.joyride.state import State
from humorcity.joyride.track import hexes_of
from humorcity_widgets.common.builder.draft import ScenarioDraft
from humorcity_widgets.common.builder.faults import fault_marks
from humorcity_widgets.common.rulings_form import rulings_form
from humorcity_widgets.joyride.builder import edits, forms
from humorcity_widgets.joyride.table.dashboard import icon
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.figures import emblem
from humorcity_widgets.ui.stage import Scene

Tool = int | str  # a seat, a kind of token, or one of these:
WALL, ERASER = "wall", "eraser"
_TOKENS = sorted(catalogue.TOKENS, key=lambda kind: kind in road.TOKENS)  # Downtown's come first


class RaceHand:
    some_moves = "1+3, straight"

    def __init__(self, draft: ScenarioDraft[RaceScenario, State], edit: forms.Edit) -> None:
        self._draft = draft
        self._edit: forms.Edit = lambda changed: edit(edits.with_modules_in_use(changed))
        self._tool: Tool = 0
        self._inspected: Hex | None = None

    @property
    def tool(self) -> Tool:
        """The first car, if the one that was picked has since left the position."""
        gone = isinstance(self._tool, int) and self._tool >= len(self._draft.sketch.cars)
        return 0 if gone else self._tool

    def pick(self, tool: Tool) -> None:
        self._tool, self._inspected = tool, None

    def held(self) -> tuple[Hex, ...]:
        """Where the piece that the form is about stands."""
        if isinstance(self.tool, int):
            return self._draft.sketch.cars[self.tool].pose.hexes[::-1]
        return (token.at,) if (token := self._token()) else ()

    def handles(self) -> list[Hex]:
        s = self._draft.sketch
        return [*(at for car in s.cars for at in car.pose.hexes), *s.tokens]

    def click(self, point: Point) -> None:
        setup, s, tool, at = self._draft.setup, self._draft.sketch, self.tool, self._hex(point)
        if at not in s.track.open and tool in (WALL, ERASER):
            self._edit(edits.wall_removed(setup, at))
        elif isinstance(tool, int):
            self._put_car(tool, at)
        elif tool == WALL:
            self._edit(edits.wall_built(setup, at))
        elif tool == ERASER and at not in s.tokens:
            raise refusal("There is nothing to erase there. To remove a car, pick it above.", None)
        elif tool == ERASER:
            self._edit(edits.token_put(setup, at))
        else:
            self._inspected = at
            if s.kind_at(at) != tool:
                self._edit(edits.token_put(setup, at, Laid(at, tool)))

    def drag(self, start: Point, end: Point) -> None:
        setup, s, to = self._draft.setup, self._draft.sketch, self._hex(end)
        at = min(self.handles(), key=lambda handle: dist(layout.centre(handle), start))
        if (seat := s.seat_at(at)) is not None:
            self.pick(seat)
            pose = s.cars[seat].pose
            moved = Pose.with_front(to, pose.heading)
            by_its_back = moved.slid(pose.heading)
            self._edit(edits.car_moved(setup, seat, moved if at == pose.front else by_its_back))
        else:
            token = next(token for token in edits.tokens_of(setup) if token.at == at)
            self._tool, self._inspected = token.kind, to
            laid = Laid(to, token.kind, token.hides, token.owner)
            self._edit(edits.token_put(edits.token_put(setup, at), to, laid))

    def _hex(self, point: Point) -> Hex:
        setup, at = self._draft.setup, layout.hex_at(point)
        if at not in setup.track.open and at not in hexes_of(setup.position.walls):
            if self.tool == ERASER and at in self._draft.sketch.tokens:
                return at
            raise refusal("That is off the road. Click one of its hexes.", None)
        return at

    def _put_car(self, seat: int, at: Hex) -> None:
        """A click on its nose turns it, and one on another car picks that up instead."""
        s = self._draft.sketch
        pose, there = s.cars[seat].pose, s.seat_at(at)
        if there is not None and at not in pose.hexes:
            return self.pick(there)
        to = pose.about_front(LEFT) if at == pose.front else Pose.with_front(at, pose.heading)
        self._edit(edits.car_moved(self._draft.setup, seat, to))
        return None

    def _token(self) -> Laid | None:
        tokens = edits.tokens_of(self._draft.setup) if self._inspected else ()
        return next((token for token in tokens if token.at == self._inspected), None)

    def over(self, scene: Scene, refused: Sequence[Hex]) -> Scene:
        s, position, held = self._draft.sketch, self._draft.setup.position, self.held()
        faults = [(hexes_at_fault(s, position, problem), RED) for problem in self._draft.problems]
        moving = [
            *(marks.outline(at, BLUE, 9) for at in held),
            *scene.moving,
            *fault_marks(faults, marks.outline, layout.centre),
        ]
        handles = [layout.centre(at) for at in self.handles()]
        return scene._replace(moving=moving, handles=handles, focus=[*map(layout.centre, held)])

    def table_form(self, ui: Controls) -> h.Node:
        return forms.table_form(ui, self._draft.setup, self._draft.sketch, self._edit)

    def rules_form(self, ui: Controls) -> h.Node:
        setup = self._draft.setup

        def rule(switch: str, value: object) -> None:
            self._edit(setup.with_rulings(**{switch: value}))

        return rulings_form(ui, setup.edition.rulings, rule, "joyride")
        return None

    def advice(self) -> str:
        if isinstance(tool := self.tool, int):
            name = self._draft.sketch.names[tool]
            return f"Click a hex for {name}'s nose, and again to turn. Or drag any piece."
        if tool == WALL:
            return "Click a hex to wall it off, and again to open it."
        if tool == ERASER:
            return "Click a token, or a wall that you have built, to take it away."
        return f"{name_of(tool)}: click a hex to lay one, or one that is there to change it."

    def palette(self, ui: Controls) -> h.Node:
        s = self._draft.sketch

        def chip(tool: Tool, picture: h.Node, label: str) -> h.Node:
            key = f"tool:car:{tool}" if isinstance(tool, int) else f"tool:{tool}"
            pick = partial(self.pick, tool)
            return ui.toggle([picture, label], pick, on=tool == self.tool, key=key)

        racers = [
            chip(seat, emblem(cars.car(cars.colour_of(s, seat), car.model), 90), s.names[seat])
            for seat, car in enumerate(s.cars)
        ]
        tokens = [chip(kind, icon(kind, 24), name_of(kind)) for kind in _TOKENS]
        return [
            h.div(".hc-row")[racers],
            h.div(".hc-row")[tokens, chip(WALL, None, "Wall"), chip(ERASER, None, "Eraser")],
        ]

    def form(self, ui: Controls) -> h.Node:
        setup = self._draft.setup
        if isinstance(self.tool, int):
            return forms.car_form(ui, setup, self._draft.sketch, self.tool, self._edit)
        token = self._token()
        return forms.token_form(ui, setup, token, self._edit) if token else None
