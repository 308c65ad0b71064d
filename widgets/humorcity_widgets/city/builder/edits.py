"""Changes to a scenario. Each gives a new one, and leaves judging it to the engine."""

from dataclasses import replace
from math import dist
from typing import Any

from humorcity.city import plan_edits
from humorcity.city.compass import Heading
from humorcity.city.house import HouseRules
from humorcity.city.new_rules import NewRule
from humorcity.city.plan import Feature
from humorcity.city.position import CruiserOut, Player
from humorcity.city.setup import sketch
from humorcity.city.square import Square
from humorcity.city.state import Car, Place
from humorcity.core.errors import Cell, InvalidInput, Problem
from humorcity.core.seating import NAMES
from humorcity.games.city import Scenario
from humorcity_widgets.common.builder.edits import swapped, with_player, with_position


def _cars(scenario: Scenario) -> list[Car]:
    return sketch(scenario.board, scenario.position, scenario.edition)[0].cars


def with_house(scenario: Scenario, house: HouseRules) -> Scenario:
    return scenario.with_edition(house=house)


def with_new_rules(scenario: Scenario, rules: tuple[NewRule, ...]) -> Scenario:
    """The counts of a rule's uses follow it to a new id, and go when it goes."""
    before, after = ({rule.id for rule in it} for it in (scenario.edition.new_rules, rules))
    ids = {rule: rule for rule in after}
    if len(before - after) == len(after - before) == 1:
        ids[(before - after).pop()] = (after - before).pop()
    players = tuple(
        replace(
            player, used=tuple(sorted((ids[rule], n) for rule, n in player.used if rule in ids))
        )
        for player in scenario.position.players
    )
    return with_position(scenario.with_edition(new_rules=rules), players=players)


def pinned_down(scenario: Scenario) -> Scenario:
    """A new game with its cars given the squares that they queue on."""
    if not scenario.position.new_game:
        return scenario
    cars = zip(scenario.position.players, _cars(scenario), strict=True)
    placed = (replace(player, at=car.at.cell, heading=car.heading) for player, car in cars)
    return with_position(scenario, players=tuple(placed))


def renamed(scenario: Scenario, seat: int, name: str) -> Scenario:
    position, old = scenario.position, scenario.position.names[seat]
    return with_position(
        with_player(scenario, seat, name=name),
        cruisers=tuple(
            replace(c, chasing=name) if c.chasing == old else c for c in position.cruisers
        ),
        turn=name if position.turn == old else position.turn,
    )


def car_moved(scenario: Scenario, seat: int, square: Square, place: Place) -> Scenario:
    """Putting a car down where it already stands turns it round."""
    scenario = pinned_down(scenario)
    car = _cars(scenario)[seat]
    heading: Heading = car.heading
    if (car.at.cell, car.place) == (square.cell, place):
        heading = square.way_back(heading)
    if heading not in square.headings():
        heading = next(iter(square.exits), square.headings()[0])
    place = "cottage" if square.kind == "finish" else place
    return with_player(scenario, seat, at=square.cell, heading=heading, place=place)


def player_added(scenario: Scenario) -> Scenario:
    position = scenario.position
    player = Player(next(name for name in NAMES if name not in position.names))
    if not position.new_game:
        taken = {p.at for p in position.players} | {c.at for c in position.cruisers}
        squares = sorted(
            scenario.board.squares.values(), key=lambda s: (not s.town, bool(s.features))
        )
        square = next((s for s in squares if s.cell not in taken), squares[0])
        player = replace(player, at=square.cell, heading=next(iter(square.exits), None))
    return with_position(scenario, players=(*position.players, player))


def played_earlier(scenario: Scenario, seat: int) -> Scenario:
    """Swapped with the player before. That changes the Shotguns, but not whose turn it is."""
    position = scenario.position
    players = list(position.players)
    players[seat - 1], players[seat] = players[seat], players[seat - 1]
    turn = position.turn or (None if position.new_game else position.names[0])
    return with_position(scenario, players=tuple(players), turn=turn)


def player_removed(scenario: Scenario, seat: int) -> Scenario:
    position, name = scenario.position, scenario.position.names[seat]
    return with_position(
        scenario,
        players=swapped(position.players, seat),
        cruisers=tuple(cruiser for cruiser in position.cruisers if cruiser.chasing != name),
        turn=None if position.turn == name else position.turn,
    )


def cruiser_added(scenario: Scenario, square: Square, trap: Cell | None = None) -> Scenario:
    """That trap's cruiser, or the nearest that is waiting, comes out after whoever has the turn."""
    scenario = pinned_down(scenario)
    position, board = scenario.position, scenario.board
    out = {cruiser.trap for cruiser in position.cruisers}
    waiting = [t for t in board.traps if t.cell not in out and trap in (None, t.cell)]
    if waiting:
        trap = board.nearest(board.squares[square.cell], waiting)[0].cell
    else:
        trap = _room_for_a_trap(scenario, square)
        scenario = feature_added(scenario, Feature.typical("speed-trap", trap))
    cruiser = CruiserOut(trap, square.cell, position.turn or position.names[0])
    return with_position(scenario, cruisers=(*position.cruisers, cruiser))


def _room_for_a_trap(scenario: Scenario, chase: Square) -> Cell:
    """Every cruiser needs a trap of its own. A new one goes well away from the chase."""
    squares = scenario.board.squares.values()
    free = [s for s in squares if not (s.features or s.junction or s.corner)]
    if not free:
        reason = "Each cruiser comes from a speed trap, and there is no room for another."
        raise InvalidInput([Problem(reason)])
    return max(free, key=lambda square: (square.town, dist(square.cell, chase.cell))).cell


def with_cruiser(scenario: Scenario, number: int, **changes: Any) -> Scenario:
    cruisers = scenario.position.cruisers
    changed = replace(cruisers[number], **changes)
    return with_position(scenario, cruisers=swapped(cruisers, number, changed))


def cruiser_removed(scenario: Scenario, number: int) -> Scenario:
    return with_position(scenario, cruisers=swapped(scenario.position.cruisers, number))


def feature_added(scenario: Scenario, feature: Feature) -> Scenario:
    return scenario.with_edition(features=(*scenario.edition.features, feature))


def feature_replaced(scenario: Scenario, old: Feature, *new: Feature) -> Scenario:
    """With no `new` feature, it is removed, and a trap takes its cruiser with it."""
    if old in scenario.edition.features:
        features = swapped(scenario.edition.features, scenario.edition.features.index(old), *new)
        scenario = scenario.with_edition(features=features)
    else:
        scenario = scenario.with_edition(
            plan=plan_edits.feature_replaced(scenario.edition.plan, old, *new)
        )
    if new or old.kind != "speed-trap":
        return scenario
    kept = tuple(cruiser for cruiser in scenario.position.cruisers if cruiser.trap != old.at)
    return with_position(scenario, cruisers=kept)
