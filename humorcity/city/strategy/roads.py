"""Where a roll can take a car on empty roads, found by asking the rules themselves."""

from typing import cast

from humorcity.city.board import Board
from humorcity.city.compass import HEADINGS, Heading
from humorcity.city.house import USUAL, HouseRules
from humorcity.city.plan import COLOURS
from humorcity.city.rules import driving, junctions, traps
from humorcity.city.rulings import Rulings
from humorcity.city.square import Square
from humorcity.city.state import Car, Drive, State
from humorcity.city.strategy.costs import passing_cost
from humorcity.city.strategy.square_rules import stops_a_move

Spot = int  # a square and a heading, numbered so that a table can be a list
Passed = tuple[int, float]  # how many traps a move speeds past, and what its tolls come to in turns
Landing = tuple[Spot, Passed]
Landings = tuple[Landing, ...]


class RoadMap:
    """The roads as one kind of car finds them: a fully loaded one may go where others can't."""

    def __init__(
        self,
        board: Board,
        rulings: Rulings,
        house: HouseRules = USUAL,
        *,
        loaded: bool,
        up_to: int | None = None,
    ) -> None:
        """With `up_to`, higher rolls aren't surveyed, which on a big board saves a lot."""
        self._faces = tuple(map(int, driving.ONE_DIE.options[:up_to]))
        self.poses = [(square, way) for square in board.squares.values() for way in HEADINGS]
        self.spots = {pose: spot for spot, pose in enumerate(self.poses)}
        car = Car(*self.poses[0], "road", 0, COLOURS if loaded else (), loaded, loaded)
        self._scout = State(board, rulings, ("Scout",), [car], 0, house=house)
        self._by_way: dict[tuple[Square, Heading, int, int], Landings] = {}
        self._onward: dict[tuple[Spot, int, int], Landings] = {}
        # For each spot that a car can drive from, the landings open to each face of a die.
        self.rolls = {
            self.spots[square, heading]: self._survey(square, heading)
            for square in board.squares.values()
            for heading in square.headings()
            if square.kind != "finish"
        }

    def by_way(self, square: Square, way: Heading, pips: int, speed: int) -> Landings:
        """The landings of a car that leaves this square this way."""
        key = square, way, pips, speed
        if (landings := self._by_way.get(key)) is None:
            landings = self._by_way[key] = self._leave(*key)
        return landings

    def _leave(self, square: Square, way: Heading, pips: int, speed: int) -> Landings:
        landings = self.onward(self.spots[square.links[way], way], pips - 1, speed)
        toll = passing_cost(square.links[way])
        speeds = square.trap is not None and self._speeds(square, square.trap, way, speed)
        if not (toll or speeds):
            return landings
        return tuple((spot, (sped + speeds, tolls + toll)) for spot, (sped, tolls) in landings)

    def onward(self, spot: Spot, pips: int, speed: int) -> Landings:
        """The landings of a car that has just entered this spot, with pips still to drive."""
        key = spot, pips, speed
        if key not in self._onward:
            square, heading = self.poses[spot]
            if pips and square.kind != "finish" and not stops_a_move(square):
                self._onward[key] = self._drive(square, heading, pips, speed, setting_off=False)
            else:
                self._onward[key] = ((spot, (0, 0.0)),)
        return self._onward[key]

    def _survey(self, square: Square, heading: Heading) -> tuple[Landings, ...]:
        return tuple(
            self._drive(square, heading, pips, pips * driving.MPH_PER_PIP, setting_off=True)
            for pips in self._faces
        )

    def _drive(
        self, square: Square, heading: Heading, pips: int, speed: int, *, setting_off: bool
    ) -> Landings:
        ways = self._ways(square, heading, speed, setting_off)
        found = (landing for way in ways for landing in self.by_way(square, way, pips, speed))
        return tuple(dict.fromkeys(found))

    def _ways(
        self, square: Square, heading: Heading, speed: int, setting_off: bool
    ) -> tuple[Heading, ...]:
        if heading in square.only_way:
            return (square.only_way[heading],)
        origin = square if setting_off else square.links[next(iter(square.links))]
        scout = self._send_scout(square, heading, Drive(origin, 1, speed, "road"))
        if way := junctions.choose_way(scout):
            return (way,)
        assert scout.prompt is not None
        return cast(tuple[Heading, ...], scout.prompt.options)

    def _speeds(self, checkpoint: Square, trap: int, way: Heading, speed: int) -> bool:
        scout = self._send_scout(checkpoint, way, Drive(checkpoint, 1, speed, "road"))
        traps.drive_off(scout, trap)
        return bool(scout.move.sped_past)

    def _send_scout(self, square: Square, heading: Heading, drive: Drive) -> State:
        scout = self._scout.copy()
        scout.car.at, scout.car.heading, scout.drive = square, heading, drive
        return scout
