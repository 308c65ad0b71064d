"""Playing items, what they do on the road, and explosions."""

from collections.abc import Iterable

from humorcity.core.events import Outcome
from humorcity.core.prompts import Option, Question
from humorcity.joyride.hexes import Hex, beside, hex_option, neighbours, option_hex
from humorcity.joyride.hooks import Offer, Refusal
from humorcity.joyride.race.choices import from_modules
from humorcity.joyride.race.dashboard import jolt
from humorcity.joyride.race.supply import MINE, OIL_SLICK, ROCKET
from humorcity.joyride.state import State, Token, one_fewer, title_of

ROCKET_RANGE = 8

DROPS = Outcome("race.play-item", "drops", "{who} drops the {item}.")
NO_ROOM = Outcome("race.play-item", "no-room", "{who} has no empty hex to drop the {item} on.")
FIRES = Outcome("race.rocket", "fires", "{who} fires a Rocket, which flies {reach:#space}.")
SETS_OFF = Outcome("race.mine", "sets-off", "{who} sets off a Mine.")
SLIPS = Outcome("race.oil", "slips", "{who} hits an Oil Slick, and can't steer in their next move.")
EXPLODES = Outcome("race.explosion", "explodes", "It explodes over that hex and the six around it.")
CAUGHT = Outcome(
    "race.explosion", "caught", "{who} is caught in the blast: 1 damage, and a downshift at End."
)


def between_steps(s: State) -> list[Offer | Refusal]:
    offers: list[Offer | Refusal] = []
    for item in dict.fromkeys(s.car.items):
        if item == ROCKET:
            offers.append(Offer(item, _fire))
        elif item in (MINE, OIL_SLICK):
            offers.append(offer_drop(s, item, DROPS, None))
    return offers + from_modules(s, "between-steps")


def offer_drop(s: State, item: str, told: Outcome, hexes: Iterable[Hex] | None) -> Offer | Refusal:
    behind = beside(s.car.pose.back, s.car.pose.heading, -1)
    if spots := tuple(hex_option(at) for at in hexes or [behind] if s.is_empty(at)):
        return Offer(item, _choose_spot, (spots, item, told))
    return Refusal(item, s.event(NO_ROOM, item=title_of(item)))


def _choose_spot(s: State, spots: tuple[Option, ...], item: str, told: Outcome) -> None:
    s.ask(s.turn, Question("drop", spots), _drop, item, told)


def _drop(s: State, spot: Option, item: str, told: Outcome) -> None:
    s.car.items = one_fewer(s.car.items, item)
    s.tokens[option_hex(spot)] = Token(item, owner=s.turn)
    s.tell_at(option_hex(spot), told, item=title_of(item))


def _fire(s: State) -> None:
    s.car.items = one_fewer(s.car.items, ROCKET)
    targets = [kind for module in s.modules for kind in module.targets]
    _, at, heading = s.car.pose
    reach = 0
    while reach < ROCKET_RANGE and beside(at, heading) in s.track.open:
        at, reach = beside(at, heading), reach + 1
        if s.seat_at(at) is not None or s.kind_at(at) in targets:
            break
    s.tell(FIRES, reach=reach)
    _explode(s, at)


def set_off_mine(s: State, seat: int, at: Hex) -> None:
    del s.tokens[at]
    s.tell_of(seat, SETS_OFF)
    _explode(s, at)


def slip(s: State, seat: int, at: Hex) -> None:
    del s.tokens[at]
    s.cars[seat].oiled = True
    s.tell_of(seat, SLIPS)


def _explode(s: State, centre: Hex) -> None:
    area = [centre, *neighbours(centre)]
    s.tell_at(centre, EXPLODES)
    for seat, car in enumerate(s.cars):
        if car.pose.front in area or car.pose.back in area:
            jolt(car)
            s.tell_of(seat, CAUGHT)
    for module in s.modules:
        module.on_blast(s, area)
