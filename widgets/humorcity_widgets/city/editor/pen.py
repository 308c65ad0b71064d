"""The editor's selected tool, and what a click or a drag with it does to the plan."""

from dataclasses import replace
from math import dist

from humorcity.city import plan_edits
from humorcity.city.art import layout
from humorcity.city.plan import COLOURS, FEATURE_KEYS, Feature, Plan, Road
from humorcity.core.errors import Cell
from humorcity.drawing.shapes import Point
from humorcity.files.text import refusal
from humorcity_widgets.city.builder.palette import Tool, title
from humorcity_widgets.city.editor import lining_up
from humorcity_widgets.city.editor.grid import grid_of
from humorcity_widgets.city.table.scene import side_at, square_on

ROADS = {
    "street": Road(()),
    "one-way": Road((), one_way=True),
    "entry": Road((), "entry"),
    "highway": Road((), "highway"),
}
_FROM_TO = "Drag from one square to another, or click one and then the other."
_ADVICE = {
    "street": f"{_FROM_TO} Drawing over a road changes its kind.",
    "one-way": f"{_FROM_TO} Traffic runs the way you draw.",
    "entry": f"{_FROM_TO} Draw the road in towards town, and put START on it.",
    "highway": f"{_FROM_TO} Draw it from town outward, and end it with the finish.",
    "zone": "Drag a box round some streets, or click two of its corners.",
    "eraser": "Click to take away a feature, and then the road. Drag a box to clear it.",
    "view": "Drag to move a board that is too big to be seen whole.",
}


class Pen:
    def __init__(self) -> None:
        self.tool = Tool("street")
        self.zone: str | None = None  # the neighbourhood that it paints
        self.anchor: Cell | None = None  # the first of two clicks
        self.touched: Cell | None = None
        self.marker = 0  # which of a picture's two points a click puts

    def reset(self, plan: Plan) -> None:
        """Forget the selection, as another board has been opened."""
        self.anchor = self.touched = None
        if not plan.roads:  # nothing else can be put on a blank sheet
            self.tool = Tool("street")
        self.zone = next((zone.name for zone in plan_edits.zones_of(plan)), None)

    def pick(self, tool: Tool) -> None:
        self.tool, self.anchor = tool, None

    def pick_zone(self, zone: str | None) -> None:
        self.pick(Tool("zone"))
        self.zone = zone

    @property
    def draws(self) -> bool:
        return self.tool.kind in (*ROADS, "zone", "eraser")

    def advice(self) -> str:
        if self.anchor is not None:
            return "Now click the other end, or the same square to think again."
        kind = self.tool.kind
        return _ADVICE.get(kind) or (
            f"{title(kind)}: click a square to add one, or one that is there to change it."
        )

    def feature(self, plan: Plan) -> Feature | None:
        """The one of the tool's kind on the square last touched."""
        wanted = self.touched, self.tool.kind
        return next((f for f in plan.features if (f.at, f.kind) == wanted), None)

    def click(self, plan: Plan, point: Point) -> Plan:
        cell = layout.cell_at(point)
        if self.tool.kind in FEATURE_KEYS:
            return self._put_feature(plan, point)
        self.touched = cell
        if self.tool.kind == "picture" and plan.picture:
            picture = lining_up.marked(plan.picture, self.marker, point)
            self.marker = 1 - self.marker
            return plan.with_picture(picture)
        if self.tool.kind == "eraser":
            return _erase(plan, point)
        if self.anchor is not None:
            return self.drag(plan, self.anchor, cell)
        self.anchor = cell if self.draws else None
        return plan

    def drag(self, plan: Plan, start: Cell, end: Cell) -> Plan:
        kind, self.anchor, self.touched = self.tool.kind, None, end
        if kind == "eraser":
            return plan_edits.erased(plan, plan_edits.rectangle(start, end))
        if kind == "picture" and (picture := plan.picture):
            held = min((0, 1), key=lambda which: dist(picture.squares[which], start))
            return plan.with_picture(lining_up.on_square(picture, held, end))
        if start == end or not self.draws:
            return plan
        if kind == "zone":
            return plan_edits.painted(plan, plan_edits.rectangle(start, end), self.zone)
        return plan_edits.with_road(plan, replace(ROADS[kind], path=plan_edits.elbow(start, end)))

    def _put_feature(self, plan: Plan, point: Point) -> Plan:
        if (square := square_on(grid_of(plan).board, point)) is None:
            raise refusal("That is off the road. Draw a road there first.", None)
        self.touched = square.cell
        if self.feature(plan):
            return plan
        feature = Feature.typical(self.tool.kind, square.cell)
        if feature.kind in layout.BESIDE_THE_ROAD:
            feature = replace(feature, side=side_at(square, point))
        if feature.kind == "friend":  # of the neighbourhood's colour, or else of the rarest
            local = [zone.colour for zone in plan.zones if zone.name == square.zone]
            placed = [other.colour for other in plan.features]
            colour = min(COLOURS, key=lambda colour: (colour not in local, placed.count(colour)))
            feature = replace(feature, colour=colour)
        return plan_edits.with_feature(plan, feature)


def _erase(plan: Plan, point: Point) -> Plan:
    cell, square = layout.cell_at(point), square_on(grid_of(plan).board, point)
    features = [feature for feature in plan.features if feature.at == cell]
    if square and square.kind in layout.BESIDE_THE_ROAD and side_at(square, point) == square.side:
        features.append(square.site)
    if features:
        return plan_edits.feature_replaced(plan, features[-1])
    return plan_edits.erased(plan, {cell})
