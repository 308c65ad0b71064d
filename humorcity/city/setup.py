"""Turning a position into a game that can be played, or into a state that is only for drawing."""

from dataclasses import replace

from humorcity.city.board import Board
from humorcity.city.compass import Heading
from humorcity.city.position import CruiserOut, Player, Position
from humorcity.city.position_checks import position_problems
from humorcity.city.rules import chase, pullover, turn
from humorcity.city.rules_in_play import in_play
from humorcity.city.ruleset import Ruleset
from humorcity.city.square import Square
from humorcity.city.state import Car, Cruiser, Opening, State
from humorcity.core.errors import InvalidInput, Problem

_OPENING_INSIDE: dict[str | None, Opening] = {"atm": "withdraw", "garage": "bill"}
_OPENING_IN_DEBT: dict[str, Opening] = {
    "inside": "raise-fine",
    "roadside": "escort",
    "garage-atm": "raise-bill",
}


def set_up(board: Board, position: Position, rules: Ruleset) -> State:
    if problems := setup_problems(board, position, rules):
        raise InvalidInput(problems)
    s = laid_out(board, position, rules)
    if position.new_game:
        s.cars[0].exempt = True
        s.tell_at(s.cars[0].at, turn.STARTS, first=s.names[0])
    s.start(turn.begin)
    return s


def setup_problems(board: Board, position: Position, rules: Ruleset) -> list[Problem]:
    problems = position_problems(board, position, rules)
    queue = board.start_queue(len(position.players)) if position.new_game else []
    if position.new_game and len(queue) < len(position.players):
        reason = (
            "A new game needs a START square with room on the road behind it for every car. "
            "Add one, or give each player a square."
        )
        problems.append(Problem(reason, ("players",)))
    return problems


def laid_out(board: Board, position: Position, rules: Ruleset) -> State:
    """The pieces on the board, unchecked, and before any rule has run."""
    queue = board.start_queue(len(position.players)) if position.new_game else []
    spots = queue or [_spot(board, player) for player in position.players]
    cars = [_car(position, rules, seat, *spot) for seat, spot in enumerate(spots)]
    first = position.names.index(position.turn) if position.turn else 0
    new_rules = in_play(rules.new_rules, board)
    s = State(board, rules.rulings, position.names, cars, first, rules.deck, rules.house, new_rules)
    s.arrived = tuple(seat for seat, car in enumerate(cars) if car.place == "cottage")
    for cruiser in position.cruisers:
        _send_out(s, cruiser)
    for seat, player in enumerate(position.players):
        for rule, times in player.used:
            if new_rules and rule in new_rules.by_id:
                s.count_use(seat, rule, times)
        if player.fined:
            _send_to_collect(s, seat)
    return s


def _spot(board: Board, player: Player) -> tuple[Square, Heading]:
    assert player.at is not None
    square = board.squares[player.at]
    possible = square.headings()
    return square, player.heading or (possible[0] if len(possible) == 1 else "east")


def opening_for(player: Player, square: Square) -> Opening:
    """What the turn of a car that has just been set down opens with."""
    if player.owes:
        return _OPENING_IN_DEBT[player.place]
    if player.place == "inside":
        return _OPENING_INSIDE.get(square.kind, "roll")
    return "health" if player.sick else "roll"


def _car(position: Position, rules: Ruleset, seat: int, square: Square, heading: Heading) -> Car:
    player = position.players[seat]
    return Car(
        square,
        heading,
        player.place,
        position.cash_of(seat, rules.house),
        tuple(sorted(player.friends)),
        player.groceries,
        player.beverages,
        player.slowed,
        player.sick,
        opening_for(player, square),
        player.owes,
        cards=tuple(sorted(player.cards)),
        friends_needed=rules.house.friends_needed,
    )


def _send_out(s: State, out: CruiserOut) -> None:
    checkpoint = s.board.squares[out.trap]
    trap = s.board.traps.index(checkpoint)
    if out.chasing is None:
        s.cruisers[trap] = Cruiser(checkpoint, place="away")
        return
    driver = s.names.index(out.chasing)
    car, at, cop = s.cars[driver], s.board.squares[out.at or out.trap], chase.next_cop(s, driver)
    assert cop is not None
    s.cruisers[trap] = Cruiser(at, car.heading, "road" if out.at else "bay", cop, driver)
    chase.take_shortest_drive(s, trap, car)
    car.pursuers += (trap,)


def _send_to_collect(s: State, seat: int) -> None:
    """A fine is owed to the Shotgun, who comes in the nearest cruiser that is free."""
    car = s.cars[seat]
    free = [cruiser.at for cruiser in s.cruisers if cruiser.waiting]
    trap = car.held_by = s.board.traps.index(s.board.nearest(car.at, free)[0])
    cop = (seat - 1) % len(s.cars)
    if car.place == "inside":
        s.cruisers[trap] = Cruiser(car.at, car.heading, "inside", cop)
    else:
        car.pulled_over = True
        s.cruisers[trap] = Cruiser(*pullover.cruiser_spot(s, car), "roadside", cop)


def sketch(board: Board, position: Position, rules: Ruleset) -> tuple[State, list[Problem]]:
    """A state that can't be played, and all that is wrong with the position.

    Raises InvalidInput if it can't even be drawn, as when a car is off the road.
    """
    problems = setup_problems(board, position, rules)
    if not _can_be_drawn(board, position, rules, problems):
        raise InvalidInput(problems)
    faulty = {problem.path[:2] for problem in problems}
    players = tuple(
        replace(player, owes=0) if ("players", seat) in faulty else player
        for seat, player in enumerate(position.players)
    )
    strays = [out for n, out in enumerate(position.cruisers) if ("cruisers", n) in faulty]
    cruisers = tuple(
        out for n, out in enumerate(position.cruisers) if ("cruisers", n) not in faulty
    )
    s = laid_out(board, replace(position, players=players, cruisers=cruisers), rules)
    for car, player in zip(s.cars, position.players, strict=True):
        car.owes = player.owes
    for out in strays:
        square, trap = board.squares[out.at or out.trap], board.squares[out.trap]
        s.cruisers[board.traps.index(trap)] = Cruiser(square, square.headings()[0], "road")
    return s, problems


def _can_be_drawn(
    board: Board, position: Position, rules: Ruleset, problems: list[Problem]
) -> bool:
    players, traps = position.players, {trap.cell for trap in board.traps}
    return (
        all(len(problem.path) > 1 for problem in problems)  # the rest are about the whole table
        and len({name for name in position.names if name.strip()}) == len(players)
        and (position.new_game or all(player.at in board.squares for player in players))
        and all(card in rules.deck.by_id for player in players for card in player.cards)
        and all(c.trap in traps and (c.at or c.trap) in board.squares for c in position.cruisers)
    )
