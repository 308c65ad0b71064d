"""What is invalid, unwinnable or unreachable on a board. The rules say where a car may go.

Roads are taken as empty and dice as kind, so this finds what can never happen, not what is rare.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from os import PathLike
from pathlib import Path
from typing import Literal, NamedTuple

from humorcity.bots.city.roads import RoadMap, Spot
from humorcity.city.board import Board
from humorcity.city.plan import COLOURS, ONE_CAR_BUSINESSES, STORES, Plan, kind_title
from humorcity.city.rules.stops import STORE_MINIMUM
from humorcity.city.rules.turn import FEWEST_PLAYERS, MOST_PLAYERS, STARTING_CASH
from humorcity.city.rulings import Rulings
from humorcity.city.square import Square
from humorcity.core.errors import Cell, InvalidInput
from humorcity.files.city import boards
from humorcity.files.city.plans import plan_from_text
from humorcity.files.text import read_text

Kind = Literal["invalid", "unwinnable", "unreachable", "odd"]
Graph = Mapping[Spot, list[Spot]]

_PINS = (*(f"{colour} friend" for colour in COLOURS), *map(kind_title, sorted(STORES)))
_INCOME = ("atm", "wallet", "knock-knock", "speed-trap")


class Finding(NamedTuple):
    kind: Kind
    reason: str
    cells: tuple[Cell, ...] = ()


def lint_board(board: Plan | str | PathLike[str]) -> list[Finding]:
    """Every finding, gravest first, for a board file, a scenario file or a bundled board's name.

    >>> lint_board("city")
    []
    """
    plan = _plan_of(board)
    try:
        built = boards.build(plan)
    except InvalidInput as invalid:
        return [
            Finding("invalid", problem.reason, (problem.cell,) if problem.cell else ())
            for problem in invalid.problems
        ]
    survey = _Survey(built)
    return [*survey.unwinnable(), *survey.unreachable(), *survey.oddities()]


def _plan_of(board: Plan | str | PathLike[str]) -> Plan:
    if isinstance(board, Plan):
        return board
    if isinstance(board, str) and board in boards.BUNDLED:
        return boards.bundled(board).plan
    return plan_from_text(read_text(Path(board)), str(board), Path(board).parent)


class _Survey:
    """Where a car can get to: first on its errands, then fully loaded."""

    def __init__(self, board: Board) -> None:
        self.board = board
        empty, full = (
            RoadMap(board, Rulings(), loaded=loaded, up_to=1) for loaded in (False, True)
        )
        self.square = [square for square, _ in empty.poses]
        self.errands, self.loaded = _steps(empty), _steps(full)
        self.queue = board.start_queue(len(board.squares))
        first = next((s for s in board.squares.values() if s.town), self.square[0])
        poses = self.queue[:1] or [(first, heading) for heading in first.headings()]
        self.origins = [empty.spots[pose] for pose in poses]
        self.early = _spread(self.origins, self.errands)
        self.late = _spread(self.early, self.loaded)
        finishes = [spot for spot in self.late if self.square[spot].kind == "finish"]
        self.homeward = _spread(finishes, _reversed(self.loaded))
        self.short_cuts = self._cells(s for s in finishes if s in self.early)
        self.sources = {
            pin: [spot for spot in self.early if _pin_at(self.square[spot]) == pin] for pin in _PINS
        }

    def _cells(self, spots: Iterable[Spot]) -> tuple[Cell, ...]:
        return tuple(sorted({self.square[spot].cell for spot in spots}))

    def unwinnable(self) -> Iterator[Finding]:
        found = [*self._missing_ends(), *([] if self.short_cuts else self._missing_pins())]
        yield from found
        if not (found or self.short_cuts or self._has_winning_route()):
            reason = "No one drive collects all seven pins and then reaches the finish."
            yield Finding("unwinnable", f"{reason} Look at the one-way streets.")

    def _missing_ends(self) -> Iterator[Finding]:
        if not self.queue:
            yield Finding("unwinnable", "There is no START, so a new game can't begin.")
        elif len(self.queue) < FEWEST_PLAYERS:
            reason = "There is no road behind START for the other cars to queue on."
            yield Finding("unwinnable", reason, (self.queue[0][0].cell,))
        if not (finishes := self.board.having("finish")):
            yield Finding("unwinnable", "There is no finish. Put one at the end of a highway.")
        elif not self.homeward:
            cells = tuple(finish.cell for finish in finishes)
            yield Finding("unwinnable", "No car can drive to the finish.", cells)

    def _missing_pins(self) -> Iterator[Finding]:
        squares = self.board.squares.values()
        if absent := [pin for pin in _PINS if pin not in map(_pin_at, squares)]:
            reason = f"A car needs all seven pins, and the board has no: {', '.join(absent)}."
            yield Finding("unwinnable", reason)
        for pin, spots in self.sources.items():
            if not spots and pin not in absent:
                cells = tuple(square.cell for square in squares if _pin_at(square) == pin)
                yield Finding("unwinnable", f"No car that needs the {pin} can reach one.", cells)
        reached = {self.square[spot] for spot in self.early}
        if not any(square.kind in _INCOME for square in reached):
            stores = [square for square in reached if square.kind in STORES]
            dear = [s for s in stores if STORE_MINIMUM * s.site.multiplier > STARTING_CASH]
            if {s.kind for s in dear} - {s.kind for s in stores if s not in dear}:
                reason = "Nobody can ever afford to enter these stores. Add an ATM."
                yield Finding("unwinnable", reason, tuple(sorted(store.cell for store in dear)))

    def _has_winning_route(self) -> bool:
        waiting = [(spot, frozenset(_PINS)) for spot in self.origins]
        seen = set(waiting)
        while waiting:
            spot, needed = waiting.pop()
            needed -= {_pin_at(self.square[spot])}
            if not needed and spot in self.homeward:
                return True
            fresh = {(ahead, needed) for ahead in self.errands.get(spot, ())} - seen
            seen |= fresh
            waiting += fresh
        return False

    def unreachable(self) -> Iterator[Finding]:
        reached = {
            *self._cells(self.late),
            *(square.cell for square, _ in self.queue if not square.town),
        }
        if lost := tuple(sorted(self.board.squares.keys() - reached)):
            origin = "START" if self.queue else "the first street"
            yield Finding("unreachable", f"No car can drive here from {origin}.", lost)
        backward = _reversed(self.errands)
        goals = {f"the {pin}": _spread(at, backward) for pin, at in self.sources.items() if at}
        goals |= {"the finish": self.homeward} if self.homeward else {}
        cut_off: defaultdict[tuple[Cell, ...], list[str]] = defaultdict(list)
        for goal, leading_there in goals.items():
            cut_off[self._cells(self.early - leading_there)].append(goal)
        for cells, missed in cut_off.items():
            if cells and not self.short_cuts:
                reason = f"A car that drives here can be cut off for good from {', '.join(missed)}."
                yield Finding("unreachable", reason, cells)

    def oddities(self) -> Iterator[Finding]:
        if self.short_cuts:
            reason = "A car can reach the finish without its pins. Only a highway keeps it out."
            yield Finding("odd", reason, self.short_cuts)
        if FEWEST_PLAYERS <= len(self.queue) < MOST_PLAYERS:
            reason = f"The queue at START has room for {len(self.queue)} cars, not {MOST_PLAYERS}."
            yield Finding("odd", reason, (self.queue[-1][0].cell,))


def _pin_at(square: Square) -> str | None:
    if square.kind == "friend":
        return f"{square.site.colour} friend"
    return kind_title(square.site.kind) if square.kind in STORES else None


def _steps(roads: RoadMap) -> Graph:
    """Where a roll of 1 leads from each spot. A longer roll opens no other way."""
    graph = {spot: [ahead for ahead, _ in by_roll[0]] for spot, by_roll in roads.rolls.items()}
    for spot, onward in graph.items():
        square, _ = roads.poses[spot]
        if square.kind in ONE_CAR_BUSINESSES:  # a car may leave one facing either way
            onward += [roads.spots[square, way] for way in square.exits]
    return graph


def _reversed(graph: Graph) -> Graph:
    backward: defaultdict[Spot, list[Spot]] = defaultdict(list)
    for spot, onward in graph.items():
        for ahead in onward:
            backward[ahead].append(spot)
    return backward


def _spread(origins: Iterable[Spot], graph: Graph) -> set[Spot]:
    reached = set(origins)
    waiting = list(reached)
    while waiting:
        fresh = set(graph.get(waiting.pop(), ())) - reached
        reached |= fresh
        waiting += fresh
    return reached
