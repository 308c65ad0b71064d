"""What is invalid, unwinnable or unreachable on a board. The rules say where a car may go.

Roads are taken as empty and dice as kind, so this finds what can never happen, not what is rare.
"""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import permutations
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from humorcity.analysis.lone_car import SearchTooLong, drive_everywhere
from humorcity.analysis.rule_reach import effects_with_a_use, needs_a_full_load, squares_of
from humorcity.city.board import Board
from humorcity.city.deck import Effect
from humorcity.city.house import USUAL
from humorcity.city.house_catalogue import faces_of
from humorcity.city.plan import COLOURS, ONE_CAR_BUSINESSES, STORES, Plan, kind_title
from humorcity.city.rules.effects import heading_at
from humorcity.city.rules.turn import FEWEST_PLAYERS, MOST_PLAYERS
from humorcity.city.ruleset import Ruleset
from humorcity.city.square import Square
from humorcity.city.state import Car
from humorcity.city.strategy.costs import pays_out
from humorcity.city.strategy.roads import RoadMap, Spot
from humorcity.core.errors import Cell, InvalidInput
from humorcity.core.wording import counted
from humorcity.drawing.tables import as_frame, as_html, brief
from humorcity.files.city import boards
from humorcity.files.document import only_document
from humorcity.files.kinds import kind_of
from humorcity.files.text import read_text
from humorcity.games import ScenarioLike, as_scenario, as_scenario_of, board_in
from humorcity.games.city import CITY, Scenario
from humorcity.games.edition import Edition, our_edition
from humorcity.games.plans import plan_from_text

if TYPE_CHECKING:
    from pandas import DataFrame

Kind = Literal["invalid", "unwinnable", "unreachable", "odd"]
Graph = Mapping[Spot, list[Spot]]

_FRIENDS = tuple(f"{colour} friend" for colour in COLOURS)
_GOODS = {kind_title("beverage"): "beverages", kind_title("grocery"): "groceries"}
_PINS = (*_FRIENDS, *_GOODS)


class Finding(NamedTuple):
    kind: Kind
    reason: str
    cells: tuple[Cell, ...] = ()


class Findings(list[Finding]):
    def to_frame(self) -> "DataFrame":
        """A row for each finding."""
        return as_frame(Finding._fields, self)

    def __repr__(self) -> str:
        told = [f"<{finding.kind}: {brief(finding.reason)}>" for finding in self[:2]]
        return f"[{', '.join(told)}{f', and {len(self) - 2:,} more' * (len(self) > 2)}]"

    def _repr_html_(self) -> str:
        rows = ((f.kind, f.reason, brief(" ".join(str(list(c)) for c in f.cells))) for f in self)
        return as_html(("Kind", "Finding", "Squares"), rows, ["Nothing was found."] * (not self))


def lint_board(board: Plan | ScenarioLike, edition: Edition | None = None) -> Findings:
    """Every finding, gravest first, for a board, a bundled board's name, or a scenario's board.

    The board of a scenario or an edition is judged by its own cards and rules, and a bare board
    by those of `edition`.

    >>> lint_board("city")
    []
    """
    if isinstance(board, Plan):
        return Findings(check_board(board, edition))
    if isinstance(board, str) and board in boards.BUNDLED:
        return lint_board(boards.bundled(board).plan, edition)
    if isinstance(board, str | PathLike):
        text, folder = read_text(Path(board)), Path(board).parent
        document = only_document(text, str(board), "board")
        if kind_of(document, "board") != "scenario":
            return lint_board(plan_from_text(text, str(board), folder), edition)
        scenario = Scenario.read(document, folder, edition)  # not set up: its board may be invalid
    elif isinstance(board, Mapping) and (found := board_in(board)):
        return lint_board(boards.read_plan(found[1]), edition)
    else:
        scenario = as_scenario_of(CITY, as_scenario(board, edition), "The board check")
    own = scenario.edition
    return Findings(check_board(own.plan.adding(own.features), own))


def check_board(plan: Plan, rules: Ruleset | None = None) -> list[Finding]:
    """Every finding, gravest first. The cards and rules are ours unless others are given."""
    try:
        built = boards.build(plan)
    except InvalidInput as invalid:
        return [
            Finding("invalid", problem.reason, (problem.cell,) if problem.cell else ())
            for problem in invalid.problems
        ]
    survey = _Survey(built, rules or our_edition())
    return [*survey.unwinnable(), *survey.unreachable(), *survey.oddities()]


class _Survey:
    """Where a car can get to: first on its errands, then fully loaded."""

    def __init__(self, board: Board, rules: Ruleset) -> None:
        self.board, self.rules, self.house = board, rules, rules.house
        self.card_effects = {effect for card in rules.deck.cards for effect in card.effects}
        self.rule_squares = {rule: squares_of(rule, board, rules) for rule in rules.new_rules}
        # What new rules may do on each square: to any car, and to one that is still on its errands.
        self.ruled: defaultdict[Square, set[Effect]] = defaultdict(set)
        self.ruled_early: defaultdict[Square, set[Effect]] = defaultdict(set)
        for rule, squares in self.rule_squares.items():
            effects = set(effects_with_a_use(rule))
            early = set() if needs_a_full_load(rule, rules) else effects
            for square in squares:
                self.ruled[square] |= effects
                self.ruled_early[square] |= early
        empty, full = (
            RoadMap(board, rules.rulings, rules.house, loaded=loaded, up_to=1)
            for loaded in (False, True)
        )
        self.poses, self.spots = empty.poses, empty.spots
        self.square = [square for square, _ in empty.poses]
        self.errands, self.loaded = (
            self._with_go_tos(_steps(empty), self.ruled_early),
            self._with_go_tos(_steps(full), self.ruled),
        )
        self.queue = board.start_queue(len(board.squares))
        first = next((s for s in board.squares.values() if s.town), self.square[0])
        poses = self.queue[:1] or [(first, heading) for heading in first.headings()]
        self.origins = [empty.spots[pose] for pose in poses]
        self.early = _spread(self.origins, self.errands)
        self.late = _spread(self.early, self.loaded)
        self.finishes = [spot for spot in self.late if self.square[spot].kind == "finish"]
        self.homeward = _spread(self.finishes, _reversed(self.loaded))
        self.short_cuts = self._cells(s for s in self.finishes if s in self.early)
        self.pins_at = {
            square: _own_pins(square) | self._gifts(square) | self._given_by_rules(square)
            for square in board.squares.values()
        }
        self.sources = {
            pin: [spot for spot in self.early if pin in self.pins_at[self.square[spot]]]
            for pin in _PINS
        }
        self.reached = {self.square[spot] for spot in self.early}
        self.gifts = frozenset[str]().union(*map(self._gifts, self.reached))

    def _with_go_tos(self, graph: Graph, ruled: Mapping[Square, set[Effect]]) -> Graph:
        for spot, onward in graph.items():
            square, heading = self.poses[spot]
            own = square.site.effects if square.card else ()
            effects = (*own, *self._shared_effects(square), *ruled[square])
            for cell in sorted({effect.to for effect in effects if effect.to}):
                if to := self.board.squares.get(cell):
                    onward.append(self.spots[to, heading_at(to, heading)])
        return graph

    def _shared_effects(self, square: Square) -> Iterable[Effect]:
        """What a car here may do to others, or what a card drawn here can do to any."""
        own = (*(square.site.effects if square.card else ()), *self.ruled[square])
        drawn = self.card_effects if square.kind == "knock-knock" else ()
        return [*drawn, *(effect for effect in own if effect.who != "me")]

    def _given_by_rules(self, square: Square) -> set[str]:
        effects = self.ruled_early[square]
        return {pin for pin, goods in _GOODS.items() if Effect("get", what=goods) in effects}

    def _gifts(self, square: Square) -> set[str]:
        """The pins that a car may get from this square while it is anywhere in town."""
        given = {effect.what for effect in self._shared_effects(square) if effect.kind == "get"}
        return {pin for pin, goods in _GOODS.items() if goods in given}

    def _cells(self, spots: Iterable[Spot]) -> tuple[Cell, ...]:
        return tuple(sorted({self.square[spot].cell for spot in spots}))

    def unwinnable(self) -> list[Finding]:
        found = list(self._missing_ends())
        if not self.short_cuts:
            found += [*self._missing_pins(), *self._too_dear()]
            if not (found or self._has_winning_route()):
                load = self.house.full_load
                reason = f"No one drive collects {load} and then reaches the finish."
                found.append(Finding("unwinnable", f"{reason} Look at the one-way streets."))
        # Under the printed rules, every square lets a lucky car have its pin and drive on.
        if not found and (
            self.house != USUAL or self.board.having("custom") or self.rules.new_rules
        ):
            with suppress(SearchTooLong):
                found = list(self._barred_by_the_rules())
        return found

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
        on_board = {pin for square in squares for pin in self.pins_at[square]}
        if absent := self._lacking(on_board):
            reason = (
                f"A car needs {self.house.full_load}, and the board has no: {', '.join(absent)}."
            )
            yield Finding("unwinnable", reason)
        for pin in self._lacking({pin for pin, spots in self.sources.items() if spots}):
            if cells := tuple(square.cell for square in squares if pin in self.pins_at[square]):
                yield Finding("unwinnable", f"No car that needs the {pin} can reach one.", cells)

    def _brings_cash(self, square: Square) -> bool:
        """A fine goes to another player, and a garage's ATM may pay out more than the bill."""
        return (
            pays_out(square)
            or any(e.kind in ("gain", "give", "take") for e in self._shared_effects(square))
            or any(effect.kind == "gain" for effect in self.ruled_early[square])
            or square.kind == "speed-trap"
            or (square.pothole and "axle" in faces_of(self.house, "pothole"))
        )

    def _too_dear(self) -> Iterator[Finding]:
        if any(map(self._brings_cash, self.reached)):
            return
        free = self.gifts.union(*map(self._given_by_rules, self.reached))
        bought = [pin for pin in _GOODS if pin not in free]
        sellers = ([self.square[spot] for spot in self.sources[pin]] for pin in bought)
        stores = [some for some in sellers if some and all(s.kind in STORES for s in some)]
        prices = [min(store.site.multiplier for store in some) for some in stores]
        times = max(self.house.store_minimum, 1)
        needed = min(
            max((sum(order[:n]) + times * price for n, price in enumerate(order)), default=0)
            for order in permutations(prices)
        )
        if needed > max(self.house.starting_cash):
            reason = "Nobody can ever afford to shop at these stores. Add an ATM."
            cells = sorted({store.cell for some in stores for store in some})
            yield Finding("unwinnable", reason, tuple(cells))

    def _barred_by_the_rules(self) -> Iterator[Finding]:
        """The roads lead there, but a dice table, custom square or new rule may stop every car."""
        suspects = "new rules, " * bool(self.rules.new_rules) + "dice tables, house rules"
        advice = f"whatever it rolls. Look at the {suspects} and custom squares."
        for pin in [] if self.short_cuts else self._lacking(self._pins_in_play()):
            if cells := self._cells(self.sources[pin]):
                yield Finding("unwinnable", f"No car can get the {pin}'s pin, {advice}", cells)
        last_stops = (spot for spots in self.sources.values() for spot in spots)
        starts = self.early if self.gifts or self.short_cuts else set(last_stops)
        distance = self._distance_to(self.finishes, self.loaded)
        nearest = len(self.poses) + 1, self.square[min(starts)].cell
        for car in self._lone_car(starts & self.homeward, distance, loaded=True):
            if car.place == "cottage":
                return
            nearest = min(nearest, (distance(car), car.at.cell))
        yield Finding(
            "unwinnable", f"No car can get on from here to the finish, {advice}", nearest[1:]
        )

    def _pins_in_play(self) -> set[str]:
        """Those that a car can really be given, or at least enough of them."""
        got = set(self.gifts)
        for pin, spots in self.sources.items():
            if spots and pin in self._lacking(got):
                distance = self._distance_to(spots, self.errands)
                for car in self._lone_car(self.origins, distance, loaded=False):
                    got |= {f"{colour} friend" for colour in car.friends}
                    got |= {name for name, goods in _GOODS.items() if getattr(car, goods)}
                    if pin in got:
                        break
                else:
                    break  # it has been everywhere
        return got

    def _lone_car(
        self, starts: Iterable[Spot], distance: Callable[[Car], int], *, loaded: bool
    ) -> Iterator[Car]:
        poses = [self.poses[spot] for spot in sorted(starts) if spot in self.loaded]
        return drive_everywhere(self.board, self.rules, poses, distance, loaded=loaded)

    def _distance_to(self, goals: Iterable[Spot], graph: Graph) -> Callable[[Car], int]:
        steps = _steps_from(goals, _reversed(graph))
        return lambda car: steps.get(self.spots[car.at, car.heading], len(self.poses))

    def _has_winning_route(self) -> bool:
        waiting = [(spot, self.gifts) for spot in self.origins]
        seen = set(waiting)
        while waiting:
            spot, aboard = waiting.pop()
            aboard |= self.pins_at[self.square[spot]]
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
        fetched = {pin: at for pin, at in self.sources.items() if at and pin not in self.gifts}
        leading = {pin: _spread(at, backward) for pin, at in fetched.items()}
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
        for pin, goods in _GOODS.items():
            if {self.square[spot].kind for spot in self.sources[pin]} == {"knock-knock"}:
                yield Finding("odd", f"Only a Knock-Knock card can give a car its {goods}.")
        for rule, squares in self.rule_squares.items():
            if squares.isdisjoint(self.square[spot] for spot in self.late):
                yield Finding("odd", f"The new rule '{rule.title}' can never act on this board.")
        if FEWEST_PLAYERS <= len(self.queue) < MOST_PLAYERS:
            reason = f"The queue at START has room for {len(self.queue)} cars, not {MOST_PLAYERS}."
            yield Finding("odd", reason, (self.queue[-1][0].cell,))


def _own_pins(square: Square) -> set[str]:
    """Those that a car gets by coming here itself."""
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
    return set(_steps_from(origins, graph))


def _steps_from(origins: Iterable[Spot], graph: Graph) -> dict[Spot, int]:
    steps = dict.fromkeys(origins, 0)
    queue = list(steps)
    for spot in queue:
        for ahead in graph.get(spot, ()):
            if ahead not in steps:
                steps[ahead] = steps[spot] + 1
                queue.append(ahead)
    return steps
