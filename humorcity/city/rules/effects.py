"""What a Knock-Knock card or a custom square can do, one effect and one player at a time."""

from functools import cache

from humorcity.city.deck import Card, Effect
from humorcity.city.rules import chase, hazards, turn
from humorcity.city.state import State
from humorcity.core.events import Outcome

GAINS = Outcome("card.effects", "gain", "{who} gets {amount:$}.")
PAYS = Outcome("card.effects", "pay", "{who} pays {amount:$}.")
HANDS_OVER = Outcome("card.effects", "hand-over", "{who} hands {amount:$} to {to}.")
SLOWED = Outcome("card.effects", "slow", "{slow} comes off {who}'s next roll.")
FRIEND_LEAVES = Outcome("card.effects", "friend-lost", "The {colour} friend leaves {who}'s car.")
LOSES = Outcome("card.effects", "lose", "{who} loses the {goods}.")
GETS = Outcome("card.effects", "get", "{who} gets {goods}, free.")
UP_TO_SPEED = Outcome("card.effects", "up-to-speed", "Nothing comes off {who}'s next roll now.")
SHAKES_OFF = Outcome("card.effects", "chase-off", "{who} shakes off the police.")
NO_CHANGE = Outcome("card.effects", "no-change", "That makes no difference to {who}.")
ALL_THERE_IS = Outcome(
    "card.play", "short", "{who} can't find {amount:$}, so the card takes what there is."
)
OUT_OF_REACH = Outcome("card.play", "out-of-reach", "{who} has left town, and is out of reach.")
NO_TARGET = Outcome("card.play", "no-target", "There is nobody within reach for the card to touch.")
ON_A_SQUARE = {
    told: Outcome("house.square", told.name, told.wording.replace("the card", "the square"))
    for told in (
        *(GAINS, PAYS, HANDS_OVER, SLOWED, FRIEND_LEAVES, LOSES, GETS, UP_TO_SPEED, SHAKES_OFF),
        *(NO_CHANGE, ALL_THERE_IS, OUT_OF_REACH, NO_TARGET),
    )
}


def _by(card: Card, outcome: Outcome) -> Outcome:
    return ON_A_SQUARE[outcome] if card.on_square else outcome


@cache
def _rivals(driver: int, seats: int) -> tuple[int, ...]:
    return (*range(driver + 1, seats), *range(driver))


def within_reach(s: State) -> list[int]:
    """The other seats that the driver's cards can touch, from the driver's left."""
    seats = []
    for seat in _rivals(s.turn, len(s.cars)):
        if not (s.cars[seat].at.highway or s.cars[seat].place == "cottage"):
            seats.append(seat)
    return seats


def falls_on(s: State, effect: Effect, target: int | None) -> list[int]:
    if effect.who == "target":
        return [] if target is None else [target]
    return [s.turn] if effect.who == "me" else within_reach(s)


def matters(s: State, effect: Effect, seat: int) -> bool:
    """Whether the effect would change anything for this seat."""
    car = s.cars[seat]
    match effect.kind:
        case "pay" | "take":
            return car.cash > 0
        case "give":
            return s.car.cash > 0
        case "lose-friends":
            return bool(car.friends)
        case "lose" | "get":
            return bool(getattr(car, effect.what)) == (effect.kind == "lose")
        case "clear":
            return bool(car.pursuers if effect.what == "chase" else car.slowed)
        case "gain" | "slow":
            return True


def carry_out(s: State, card: Card, target: int | None) -> None:
    if card.aimed and target is None:
        s.tell(_by(card, NO_TARGET))
    if any(effect.who == "others" for effect in card.effects):
        reached = within_reach(s)
        for seat in _rivals(s.turn, len(s.cars)):
            if seat not in reached:
                s.tell_of(seat, _by(card, OUT_OF_REACH))
    for effect in reversed(card.effects):
        for seat in reversed(falls_on(s, effect, target)):
            s.then(_apply, card, effect, seat)


def _apply(s: State, card: Card, effect: Effect, seat: int) -> None:
    car = s.cars[seat]
    if not matters(s, effect, seat):
        s.tell_of(s.turn if effect.kind == "give" else seat, _by(card, NO_CHANGE))
        return
    match effect.kind:
        case "gain":
            car.cash += effect.amount
            s.tell_of(seat, _by(card, GAINS), amount=effect.amount)
        case "pay":
            s.tell_of(seat, _by(card, PAYS), amount=_charge(s, card, seat, effect.amount))
        case "take" | "give":
            payer, payee = (seat, s.turn) if effect.kind == "take" else (s.turn, seat)
            amount = _charge(s, card, payer, effect.amount)
            s.cars[payee].cash += amount
            s.tell_of(payer, _by(card, HANDS_OVER), amount=amount, to=s.names[payee])
        case "slow":
            car.slowed += effect.amount
            s.tell_of(seat, _by(card, SLOWED), slow=effect.amount)
        case "lose-friends":
            hazards.lose_friends(s, seat, effect.amount, _by(card, FRIEND_LEAVES))
        case "lose" | "get":
            setattr(car, effect.what, effect.kind == "get")
            s.tell_of(seat, _by(card, GETS if effect.kind == "get" else LOSES), goods=effect.what)
            turn.note_if_loaded(s, seat)
        case "clear" if effect.what == "chase":
            s.tell_of(seat, _by(card, SHAKES_OFF))
            chase.send_home(s, *car.pursuers)
        case "clear":
            car.slowed = 0
            s.tell_of(seat, _by(card, UP_TO_SPEED))


def _charge(s: State, card: Card, seat: int, amount: int) -> int:
    car = s.cars[seat]
    if car.cash < amount:
        s.tell_of(seat, _by(card, ALL_THERE_IS), amount=amount)
        amount = car.cash
    car.cash -= amount
    return amount
