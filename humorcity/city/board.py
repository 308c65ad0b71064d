"""A playable board: the squares of a plan, joined up and checked."""

from collections import deque
from collections.abc import Iterable

from humorcity.city import board_checks
from humorcity.city.compass import HEADINGS, OPPOSITE, Heading, Pose, beside
from humorcity.city.deck import Card
from humorcity.city.plan import ONE_CAR_BUSINESSES, Feature, Plan
from humorcity.city.square import Square
from humorcity.core.errors import Cell, InvalidInput


class Board:
    """Never changes once built, so games and their copies share it."""

    def __init__(self, plan: Plan, *, only_to_draw: bool = False) -> None:
        """With `only_to_draw` nothing is checked: legs must be straight, and features on a road."""
        if not only_to_draw and (problems := board_checks.road_problems(plan)):
            raise InvalidInput(problems)
        self.plan = plan
        self.squares = _lay_roads(plan)
        if not only_to_draw and (problems := board_checks.layout_problems(plan, self.squares)):
            raise InvalidInput(problems)
        for feature in plan.features:
            _place(feature, self.squares[feature.at])
        self._choose_sides()
        for square in self.squares.values():
            _note_only_ways(square)
        self.traps = self.having("speed-trap")
        self.garages = self.having("garage")
        self.atms = self.having("atm")
        for number, checkpoint in enumerate(self.traps):
            checkpoint.trap = number
        self._nearest: dict[tuple[Square, frozenset[Square]], list[Square]] = {}

    def __repr__(self) -> str:
        return f"<Board {self.plan.name!r}, {len(self.squares)} squares>"

    def having(self, kind: str) -> tuple[Square, ...]:
        """The squares with this kind of feature, in the plan's order."""
        return tuple(self.squares[f.at] for f in self.plan.features if f.kind == kind)

    def nearest(self, start: Square, places: Iterable[Square]) -> list[Square]:
        """Those of `places` fewest squares away by road, ignoring one-way signs."""
        key = start, frozenset(places)
        if key not in self._nearest:
            self._nearest[key] = _nearest(*key)
        return self._nearest[key][:]

    def shortest_drive(self, start: Square, end: Square) -> tuple[Pose, ...] | None:
        """The squares entered on the way, or None if one-way streets leave no way."""
        came_by = _search(start, end)
        if end not in came_by:
            return None
        route: list[Pose] = []
        while (way := came_by[end]) is not None:
            route.append((end.cell, way))
            end = end.links[OPPOSITE[way]]
        return tuple(reversed(route))

    def start_queue(self, cars: int) -> list[tuple[Square, Heading]]:
        """START and the squares behind it, as far as there are cars to fill them."""
        queues = [
            _queue_behind(start, heading, cars)
            for start in self.having("start")
            for heading in start.headings()
        ]
        return max(queues, key=len, default=[])

    def _choose_sides(self) -> None:
        """Stand each feature on the side it asks for, or else on the first one with room."""
        standing = [(s, s.feature) for s in self.squares.values() if s.feature]
        taken = set(self.squares) | {beside(f.at, f.side) for _, f in standing if f.side}
        preferred: tuple[Heading, ...] = ("south", "north", "west", "east")
        for square, feature in standing:
            verges = [w for w in preferred if not {w, OPPOSITE[w]} & square.links.keys()]
            verges += [way for way in preferred if way not in square.links]
            roomy = [way for way in verges if beside(square.cell, way) not in taken]
            square.side = feature.side or next(iter(roomy + verges), square.side)
            taken.add(beside(square.cell, square.side))


def _nearest(start: Square, wanted: frozenset[Square]) -> list[Square]:
    seen, ring = {start}, {start}
    while ring and not ring & wanted:
        ring = {there for here in ring for there in here.links.values()} - seen
        seen |= ring
    return sorted(ring & wanted or wanted, key=lambda place: place.cell)


def _queue_behind(square: Square, heading: Heading, cars: int) -> list[tuple[Square, Heading]]:
    queue: dict[Square, Heading] = {}
    while len(queue) < cars and square not in queue:
        arrivals = [
            way
            for way in (heading, *HEADINGS)
            if way != OPPOSITE[heading]
            and OPPOSITE[way] in square.links
            and way in square.links[OPPOSITE[way]].exits
        ]
        heading = arrivals[0] if arrivals else heading
        queue[square] = heading
        if not arrivals:
            break
        square = square.links[OPPOSITE[heading]]
    return list(queue.items())


def _search(start: Square, end: Square) -> dict[Square, Heading | None]:
    """Squares in reach, as far out as `end`, each with the heading on which it is first entered."""
    came_by: dict[Square, Heading | None] = {start: None}
    queue = deque([start])
    while queue and end not in came_by:
        for way, square in queue.popleft().exits.items():
            if square not in came_by:
                came_by[square] = way
                queue.append(square)
    return came_by


def _lay_roads(plan: Plan) -> dict[Cell, Square]:
    squares: dict[Cell, Square] = {}
    for road in plan.roads:
        for start, way, end in road.steps():
            here = squares.setdefault(start, Square(start))
            there = squares.setdefault(end, Square(end))
            here.links[way] = here.exits[way] = there
            there.links[OPPOSITE[way]] = here
            if road.two_way:
                there.exits[OPPOSITE[way]] = here
            if road.kind == "highway":
                there.townward = there.townward or OPPOSITE[way]
            for square in (here, there):
                square.zone = square.zone or road.zone
                square.town |= road.kind == "street"
                square.highway = not square.town and (square.highway or road.kind == "highway")
    for square in squares.values():
        square.links = {way: square.links[way] for way in HEADINGS if way in square.links}
        square.exits = {way: square.exits[way] for way in HEADINGS if way in square.exits}
    return squares


def _place(feature: Feature, square: Square) -> None:
    square.features += (feature,)
    spec = feature.spec
    if spec.stands in ("overlay", "mark"):
        setattr(square, feature.kind.replace("-", "_"), True)
        if spec.stands == "overlay":
            square.play_overlay = spec.land
        return
    square.feature, square.kind = feature, feature.kind
    square.enter, square.play_feature = spec.enter, spec.land
    square.business = spec.stands == "building"
    square.holds_one_car = feature.kind in ONE_CAR_BUSINESSES
    square.ignored_in_a_chase = spec.in_a_chase == "ignored"
    if feature.kind == "custom":
        square.card = Card(
            "", feature.title, "red", feature.effects, then=feature.then, on_square=True
        )


def _note_only_ways(square: Square) -> None:
    if square.u_turn:
        return
    for heading in HEADINGS:
        onward = [way for way in square.links if way != square.way_back(heading)]
        if len(onward) == 1 and onward[0] in square.exits and not square.leaves_town(onward[0]):
            square.only_way[heading] = onward[0]
