"""Changes to a race's scenario. Each gives a new one, and leaves judging it to the engine."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from humorcity.core.seating import NAMES
from humorcity.files.text import refusal
from humorcity.games.joyride import RaceScenario
from humorcity.joyride import catalogue
from humorcity.joyride.dice import together
from humorcity.joyride.hexes import Hex, Pose, distance
from humorcity.joyride.position import MODULE_NAMES, Driver, Laid
from humorcity.joyride.race.dashboard import dice_in
from humorcity.joyride.setup import sketch
from humorcity.joyride.state import State
from humorcity.joyride.track import Patch, Track, hexes_of
from humorcity_widgets.common.builder.edits import swapped, with_player, with_position


def _sketch(scenario: RaceScenario) -> State:
    return sketch(scenario.track, scenario.position, scenario.edition.rulings)[0]


def pinned_down(scenario: RaceScenario) -> RaceScenario:
    """A new race with its cars given their places on the grid."""
    if not scenario.position.new_game:
        return scenario
    cars = zip(scenario.position.players, _sketch(scenario).cars, strict=True)
    return with_position(scenario, players=tuple(_at(player, car.pose) for player, car in cars))


def _at(player: Driver, pose: Pose) -> Driver:
    return replace(player, at=pose.front, heading=pose.heading)


def lined_up(scenario: RaceScenario) -> RaceScenario:
    """A new race for the same cars."""
    players = (Driver(p.name, car=p.car, abilities=p.abilities) for p in scenario.position.players)
    return with_position(scenario, players=tuple(players), order=(), turn=None)


def car_moved(scenario: RaceScenario, seat: int, pose: Pose) -> RaceScenario:
    return with_player(pinned_down(scenario), seat, at=pose.front, heading=pose.heading)


def in_gear(scenario: RaceScenario, seat: int, gear: int) -> RaceScenario:
    """It keeps its highest dice, and any that it gains show 1."""
    count = dice_in(gear)
    dice = together(_sketch(scenario).cars[seat].dice, [1] * count)[-count:]
    return with_player(pinned_down(scenario), seat, gear=gear, dice=dice)


def with_car(scenario: RaceScenario, seat: int, car: str, abilities: str) -> RaceScenario:
    """Fares and spent abilities stay behind with the old car."""
    return with_player(scenario, seat, car=car, abilities=abilities, fares=0, spent=())


def renamed(scenario: RaceScenario, seat: int, name: str) -> RaceScenario:
    old = scenario.position.names[seat]
    return _mentions_changed(with_player(scenario, seat, name=name), old, name)


def player_removed(scenario: RaceScenario, seat: int) -> RaceScenario:
    position = scenario.position
    fewer = with_position(scenario, players=swapped(position.players, seat))
    return _mentions_changed(fewer, position.names[seat], None)


def _mentions_changed(scenario: RaceScenario, old: str, new: str | None) -> RaceScenario:
    position = scenario.position
    return with_position(
        scenario,
        order=tuple(filter(None, (new if name == old else name for name in position.order))),
        turn=new if position.turn == old else position.turn,
        tokens=position.tokens
        and tuple(replace(t, owner=new) if t.owner == old else t for t in position.tokens),
    )


def player_added(scenario: RaceScenario) -> RaceScenario:
    position = scenario.position
    player = Driver(next(name for name in NAMES if name not in position.names))
    if not position.new_game:
        s = _sketch(scenario)
        taken = {*s.tokens, *(at for car in s.cars for at in car.pose.hexes)}
        player = _at(player, _free_place(s.track, taken, s.cars[-1].pose))
    order = position.order and (*position.order, player.name)
    return with_position(scenario, players=(*position.players, player), order=order)


def _free_place(track: Track, taken: set[Hex], near: Pose) -> Pose:
    fronts = sorted(track.open, key=lambda at: (abs(distance(at, near.front) - 2), at))
    poses = (Pose.with_front(at, near.heading + turn) for turn in range(6) for at in fronts)
    for pose in poses:
        if all(at in track.open and at not in taken for at in pose.hexes):
            return pose
    raise refusal("There is no room on this track for another car.", None)


def goes_earlier(scenario: RaceScenario, seat: int) -> RaceScenario:
    """One place up the order of this round, or of the grid."""
    position = scenario.position
    order = list(position.order or position.names)
    place = order.index(position.names[seat])
    order[place - 1], order[place] = order[place], order[place - 1]
    return with_position(scenario, order=tuple(order))


def on_track(scenario: RaceScenario, track: Track) -> RaceScenario:
    """With that track's trashcans, and the cars on its grid, or else wherever they fit."""
    moved = with_position(scenario, walls=(), tokens=None, laps=None).with_edition(track=track)
    if track.start:
        return lined_up(moved)
    taken: set[Hex] = set()
    players = []
    for player in scenario.position.players:
        pose = _free_place(track, taken, Pose.with_front((0, 0), 0))
        taken.update(pose.hexes)
        players.append(replace(_at(player, pose), laps=0, passed=0))
    return with_position(moved, players=tuple(players))


def module_switched(scenario: RaceScenario, name: str) -> RaceScenario:
    """A module that is switched off takes its pieces with it."""
    position, module = scenario.position, catalogue.MODULES[name]
    modules = tuple(m for m in MODULE_NAMES if (m in position.modules) != (m == name))
    scenario, gone = with_position(scenario, modules=modules), {*module.items, *module.tokens}
    if name in modules:
        return scenario
    for seat, player in enumerate(position.players):
        items = tuple(item for item in player.items if item not in gone)
        scenario = with_player(scenario, seat, items=items)
        if player.car == name:
            scenario = with_car(scenario, seat, "racer", "own")
    tokens = position.tokens and tuple(t for t in position.tokens if not gone & {t.kind, t.hides})
    return with_position(scenario, tokens=tokens)


def with_modules_in_use(scenario: RaceScenario) -> RaceScenario:
    """A piece that is put down switches its module on."""
    position = scenario.position
    pieces = {thing for player in position.players for thing in (player.car, *player.items)}
    pieces |= {thing for t in position.tokens or () for thing in (t.kind, t.hides) if thing}
    needed = {
        name
        for name, module in catalogue.MODULES.items()
        if pieces & {name, *module.items, *module.tokens}
    }
    if needed <= set(position.modules):
        return scenario
    modules = tuple(m for m in MODULE_NAMES if m in needed or m in position.modules)
    return with_position(scenario, modules=modules)


def tokens_of(scenario: RaceScenario) -> tuple[Laid, ...]:
    """The position's own, or else the track's trashcans."""
    if scenario.position.tokens is not None:
        return scenario.position.tokens
    return tuple(Laid(at, token.kind) for at, token in _sketch(scenario).tokens.items())


def token_put(scenario: RaceScenario, at: Hex, *new: Laid) -> RaceScenario:
    """In place of what lies there. With no `new` token, the hex is cleared."""
    others: Iterator[Laid] = (token for token in tokens_of(scenario) if token.at != at)
    return with_position(scenario, tokens=tuple(chain(others, new)))


def wall_built(scenario: RaceScenario, at: Hex) -> RaceScenario:
    return with_position(scenario, walls=(*scenario.position.walls, Patch(at)))


def wall_removed(scenario: RaceScenario, at: Hex) -> RaceScenario:
    """A patch that covers the hex is broken up into the rest of its hexes."""

    def without(patch: Patch) -> Iterable[Patch]:
        hexes = hexes_of([patch])
        return map(Patch, sorted(hexes - {at})) if at in hexes else [patch]

    walls = chain.from_iterable(map(without, scenario.position.walls))
    return with_position(scenario, walls=tuple(walls))
