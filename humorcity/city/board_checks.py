"""Checks a board, and lists every problem that makes it unplayable."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import combinations, pairwise

from humorcity.city.compass import OPPOSITE, Heading
from humorcity.city.kinds import KINDS
from humorcity.city.plan import Feature, Plan, kind_title
from humorcity.city.square import Square
from humorcity.core.errors import Cell, Problem

MAX_SQUARES = 20_000


def road_problems(plan: Plan) -> list[Problem]:
    """Faults that stop the roads being laid at all."""
    problems = [] if plan.roads else [Problem("A board needs at least one road.", ("roads",))]
    length = 0
    for number, road in enumerate(plan.roads):
        path = ("roads", number, "path")
        if len(road.path) < 2:
            problems.append(Problem("A road's path needs at least two corners.", path))
        for start, end in pairwise(road.path):
            length += abs(start[0] - end[0]) + abs(start[1] - end[1])
            if start == end:
                problems.append(Problem("The path gives this corner twice in a row.", path, end))
            elif start[0] != end[0] and start[1] != end[1]:
                reason = (
                    f"The leg from here to {list(end)} isn't straight. "
                    f"Add a corner, such as {[end[0], start[1]]}."
                )
                problems.append(Problem(reason, path, start))
    if length > MAX_SQUARES:
        reason = f"The roads are {length:,} squares long, and the limit is {MAX_SQUARES:,}."
        problems.append(Problem(reason, ("roads",)))
    return problems


def layout_problems(plan: Plan, squares: Mapping[Cell, Square]) -> list[Problem]:
    problems = [*_contradictions(plan), *_dead_ends(plan, squares)]
    earlier_here: defaultdict[Cell, list[Feature]] = defaultdict(list)
    by_kind: defaultdict[str, list[Feature]] = defaultdict(list)
    for feature in plan.features:
        by_kind[feature.kind].append(feature)
    for number, feature in enumerate(plan.features):
        reasons = [
            *_misplacement(feature, squares.get(feature.at)),
            *_crowding(feature, earlier_here[feature.at]),
            *_unplayable(feature, by_kind),
        ]
        problems += [Problem(reason, ("features", number), feature.at) for reason in reasons]
        if all(other.kind != feature.kind for other in earlier_here[feature.at]):
            earlier_here[feature.at].append(feature)
    return problems


def _contradictions(plan: Plan) -> Iterator[Problem]:
    allowed: dict[tuple[Cell, Heading], bool] = {}
    for number, road in enumerate(plan.roads):
        for start, way, end in road.steps():
            forth = allowed.setdefault((start, way), True)
            back = allowed.setdefault((end, OPPOSITE[way]), road.two_way)
            if not forth or back != road.two_way:
                reason = "Two roads overlap here and disagree about which way traffic runs."
                yield Problem(reason, ("roads", number), start)
                break


def _dead_ends(plan: Plan, squares: Mapping[Cell, Square]) -> Iterator[Problem]:
    finishes = {feature.at for feature in plan.features if feature.kind == "finish"}
    road_at = {cell: n for n, road in enumerate(plan.roads) for cell in road.path}
    for cell, square in squares.items():
        if cell not in finishes and all(map(square.leaves_town, square.exits)):
            whom = "a car that isn't fully loaded" if square.exits else "a car"
            reason = f"One-way dead end: {whom} could never leave. Join it up or make it two-way."
            yield Problem(reason, ("roads", road_at.get(cell, 0)), cell)


def _misplacement(feature: Feature, square: Square | None) -> Iterator[str]:
    title = kind_title(feature.kind)
    if square is None:
        yield f"The {title} is off the road. Give the road square in front of it."
        return
    if feature.spec.stands in ("building", "bay"):
        if square.junction or square.corner:
            shape = "junction" if square.junction else "corner"
            yield f"The {title} can't stand on a {shape}. Move it to a straight stretch."
        elif feature.side in square.links:
            yield f"The road runs {feature.side} from here, so the {title} can't be on that side."
    if feature.kind == "sickness" and not square.highway:
        yield "Car sickness must be on the highway, as it sends a car back toward town."


def _crowding(feature: Feature, others: list[Feature]) -> Iterator[str]:
    for other in others:
        if not may_share(feature.kind, other.kind):
            one, two = kind_title(feature.kind), kind_title(other.kind)
            yield f"The {one} can't share a square with the {two} that is already there."
            return


def may_share(*kinds: str) -> bool:
    """Whether features of these kinds can all stand on one square."""
    return all(a != b and (_goes_with(a, b) or _goes_with(b, a)) for a, b in combinations(kinds, 2))


def _goes_with(kind: str, other: str) -> bool:
    return KINDS[kind].stands == "mark" or other in KINDS[kind].shares_with


def _unplayable(feature: Feature, by_kind: Mapping[str, list[Feature]]) -> Iterator[str]:
    if (needs := feature.spec.needs) and len(by_kind.get(needs.kind, ())) < needs.count:
        yield f"The {kind_title(feature.kind)} needs {needs.words}. Add one to the board."
    if feature.kind == "start" and feature is not by_kind["start"][0]:
        yield "A board has only one START."
