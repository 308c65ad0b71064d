"""What is invalid, unwinnable or unreachable on a board. The rules say where a car may go.

Roads are taken as empty and dice as kind, so this finds what can never happen, not what is rare.
"""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from os import PathLike
from pathlib import Path
from typing import Literal, NamedTuple

from humorcity.city.board import Board
from humorcity.city.house import USUAL, HouseRules
from humorcity.city.plan import COLOURS, ONE_CAR_BUSINESSES, STORES, Plan, kind_title
from humorcity.city.rules.turn import FEWEST_PLAYERS, MOST_PLAYERS
from humorcity.city.rulings import Rulings
from humorcity.city.square import Square
from humorcity.city.strategy.costs import pays_out
from humorcity.city.strategy.roads import RoadMap, Spot
from humorcity.core.errors import Cell, InvalidInput
from humorcity.core.wording import counted
from humorcity.files.city import boards
from humorcity.files.text import read_text
from humorcity.games.plans import plan_and_house

Kind = Literal["invalid", "unwinnable", "unreachable", "odd"]
Graph = Mapping[Spot, list[Spot]]

_FRIENDS = tuple(f"{colour} friend" for colour in COLOURS)
_GOODS = {kind_title("beverage"): "beverages", kind_title("grocery"): "groceries"}
_PINS = (*_FRIENDS, *_GOODS)
_WINDFALLS = ("knock-knock", "speed-trap")


class Finding(NamedTuple):
    kind: Kind
    reason: str
    cells: tuple[Cell, ...] = ()


def lint_board(board: Plan | str | PathLike[str], house: HouseRules | None = None) -> list[Finding]:
    """Every finding, gravest first, for a board file, a scenario file or a bundled board's name.

    It is judged by the `house` rules if they are given, or else by the scenario's own.

    >>> lint_board("city")
    []
    """
    plan, own = _plan_of(board)
    try:
        built = boards.build(plan)
    except InvalidInput as invalid:
        return [
            Finding("invalid", problem.reason, (problem.cell,) if problem.cell else ())
            for problem in invalid.problems
        ]
    survey = _Survey(built, house or own)
    return [*survey.unwinnable(), *survey.unreachable(), *survey.oddities()]


def _plan_of(board: Plan | str | PathLike[str]) -> tuple[Plan, HouseRules]:
    if isinstance(board, Plan):
        return board, USUAL
    if isinstance(board, str) and board in boards.BUNDLED:
        return boards.bundled(board).plan, USUAL
    return plan_and_house(read_text(Path(board)), str(board), Path(board).parent)


class _Survey:
    """Where a car can get to: first on its errands, then fully loaded."""

    def __init__(self, board: Board, house: HouseRules) -> None:
        self.board, self.house = board, house
        empty, full = (
            RoadMap(board, Rulings(), house, loaded=loaded, up_to=1) for loaded in (False, True)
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
            pin: [spot for spot in self.early if pin in _pins_at(self.square[spot])]
            for pin in _PINS
        }

    def _cells(self, spots: Iterable[Spot]) -> tuple[Cell, ...]:
        return tuple(sorted({self.square[spot].cell for spot in spots}))

    def unwinnable(self) -> Iterator[Finding]:
        found = [*self._missing_ends(), *([] if self.short_cuts else self._missing_pins())]
        yield from found
        if not (found or self.short_cuts or self._has_winning_route()):
            reason = f"No one drive collects {self.house.full_load} and then reaches the finish."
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

    def _lacking(self, pins: Container[str]) -> list[str]:
        """Those that aren't among `pins`, leaving out friends if there are enough without them."""
        enough = sum(friend in pins for friend in _FRIENDS) >= self.house.friends_needed
        return [pin for pin in (_GOODS if enough else _PINS) if pin not in pins]

    def _missing_pins(self) -> Iterator[Finding]:
        squares = self.board.squares.values()
        on_board = {pin for square in squares for pin in _pins_at(square)}
        if absent := self._lacking(on_board):
            reason = (
                f"A car needs {self.house.full_load}, and the board has no: {', '.join(absent)}."
            )
            yield Finding("unwinnable", reason)
        for pin in self._lacking({pin for pin, spots in self.sources.items() if spots}):
            if cells := tuple(square.cell for square in squares if pin in _pins_at(square)):
                yield Finding("unwinnable", f"No car that needs the {pin} can reach one.", cells)
        reached = {self.square[spot] for spot in self.early}
        if not any(pays_out(square) or square.kind in _WINDFALLS for square in reached):
            cash, times = max(self.house.starting_cash), max(self.house.store_minimum, 1)
            dear = [s for s in reached if s.kind in STORES and times * s.site.multiplier > cash]
            within_means = {pin for square in reached.difference(dear) for pin in _pins_at(square)}
            if any(_pins_at(store) - within_means for store in dear):
                reason = "Nobody can ever afford to enter these stores. Add an ATM."
                yield Finding("unwinnable", reason, tuple(sorted(store.cell for store in dear)))

    def _has_winning_route(self) -> bool:
        waiting = [(spot, frozenset[str]()) for spot in self.origins]
        seen = set(waiting)
        while waiting:
            spot, aboard = waiting.pop()
            aboard |= _pins_at(self.square[spot])
            if spot in self.homeward and not self._lacking(aboard):
                return True
            fresh = {(ahead, aboard) for ahead in self.errands.get(spot, ())} - seen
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
        leading = {pin: _spread(at, backward) for pin, at in self.sources.items() if at}
        if sum(friend in leading for friend in _FRIENDS) > (needed := self.house.friends_needed):
            colours = [leading.pop(friend, set()) for friend in _FRIENDS]
            enough = {spot for spot in self.early if sum(spot in c for c in colours) >= needed}
            leading[f"{counted(needed, 'friend')} that it needs"] = enough
        goals = {f"the {pin}": spots for pin, spots in leading.items()}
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


def _pins_at(square: Square) -> set[str]:
    if square.kind == "friend":
        return {f"{square.site.colour} friend"}
    if square.kind == "custom":
        return {pin for pin, goods in _GOODS.items() if square.site.gives(goods)}
    return {kind_title(square.site.kind)} if square.kind in STORES else set()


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
