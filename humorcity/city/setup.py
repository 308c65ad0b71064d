"""Turning a position into a game that waits on its first prompt."""

from humorcity.city.board import Board
from humorcity.city.compass import HEADINGS, OPPOSITE, Heading
from humorcity.city.position import CruiserOut, Player, Position
from humorcity.city.position_checks import position_problems
from humorcity.city.rules import chase, turn
from humorcity.city.square import Square
from humorcity.city.state import Car, Cruiser, Opening, State
from humorcity.core.errors import InvalidInput, Problem

_OPENING_INSIDE: dict[str | None, Opening] = {"atm": "withdraw", "garage": "bill"}


def set_up(board: Board, position: Position) -> State:
    problems = position_problems(board, position)
    queue = _start_queue(board, len(position.players)) if position.new_game else []
    if position.new_game and len(queue) < len(position.players):
        reason = (
            "A new game needs a START square with room on the road behind it for every car. "
            "Add one, or give each player an 'at'."
        )
        problems.append(Problem(reason, ("players",)))
    if problems:
        raise InvalidInput(problems)

    spots = queue or [_spot(board, player) for player in position.players]
    cars = [_car(player, *spot) for player, spot in zip(position.players, spots, strict=True)]
    first = position.names.index(position.turn) if position.turn else 0
    s = State(board, position.rulings, position.names, cars, first)
    s.arrived = tuple(seat for seat, car in enumerate(cars) if car.place == "cottage")
    for cruiser in position.cruisers:
        _send_out(s, cruiser)
    if position.new_game:
        cars[0].exempt = True
        s.tell_at(cars[0].at, turn.STARTS, first=s.names[0])
    s.start(turn.begin)
    return s


def _start_queue(board: Board, cars: int) -> list[tuple[Square, Heading]]:
    """START and the squares behind it, as far as there are cars to fill them."""
    queues = [
        _queue_behind(start, heading, cars)
        for start in board.having("start")
        for heading in start.headings()
    ]
    return max(queues, key=len, default=[])


def _queue_behind(square: Square, heading: Heading, cars: int) -> list[tuple[Square, Heading]]:
    queue: list[tuple[Square, Heading]] = []
    while len(queue) < cars and all(square is not taken for taken, _ in queue):
        arrivals = [
            way
            for way in (heading, *HEADINGS)
            if way != OPPOSITE[heading]
            and OPPOSITE[way] in square.links
            and way in square.links[OPPOSITE[way]].exits
        ]
        heading = arrivals[0] if arrivals else heading
        queue.append((square, heading))
        if not arrivals:
            break
        square = square.links[OPPOSITE[heading]]
    return queue


def _spot(board: Board, player: Player) -> tuple[Square, Heading]:
    assert player.at is not None
    square = board.squares[player.at]
    possible = square.headings()
    return square, player.heading or (possible[0] if len(possible) == 1 else "east")


def _car(player: Player, square: Square, heading: Heading) -> Car:
    opening: Opening = "health" if player.sick else "roll"
    if player.place == "inside":
        opening = _OPENING_INSIDE.get(square.kind, "roll")
    return Car(
        square,
        heading,
        player.place,
        player.cash,
        tuple(sorted(player.friends)),
        player.groceries,
        player.beverages,
        player.slowed,
        player.sick,
        opening,
    )


def _send_out(s: State, out: CruiserOut) -> None:
    checkpoint = s.board.squares[out.trap]
    trap = s.board.traps.index(checkpoint)
    if out.chasing is None:
        s.cruisers[trap] = Cruiser(checkpoint, place="away")
        return
    driver = s.names.index(out.chasing)
    car, at, cop = s.cars[driver], s.board.squares[out.at or out.trap], chase.next_cop(s, driver)
    trail = s.board.shortest_drive(at, car.at)
    assert trail is not None
    assert cop is not None
    heading = trail[0][1] if trail else car.heading
    if out.at is None:
        trail = ((checkpoint.cell, heading), *trail)
    s.cruisers[trap] = Cruiser(at, heading, "road" if out.at else "bay", cop, driver, trail)
    car.pursuers += (trap,)
