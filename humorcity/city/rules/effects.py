"""What a card, a custom square or a new rule can do, one effect and one player at a time."""

from functools import cache

from humorcity.city.compass import OPPOSITE, Heading
from humorcity.city.deck import Card, Effect
from humorcity.city.rules import chase, hazards, turn
from humorcity.city.rules_in_play import cited
from humorcity.city.square import Square
from humorcity.city.state import Car, State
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
GOES_TO = Outcome("card.effects", "go-to", "{who} goes straight to the roadside at {to}.")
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
        *(GOES_TO, NO_CHANGE, ALL_THERE_IS, OUT_OF_REACH, NO_TARGET),
    )
}


def of_new_rule(rule_id: str, outcome: Outcome) -> Outcome:
    """A card's outcome as a new rule tells it: under the same name, citing that rule."""
    return cited(rule_id, outcome.name, outcome.wording.replace("the card", "the rule"))


def _by(card: Card, outcome: Outcome) -> Outcome:
    if card.of_rule:
        return of_new_rule(card.of_rule, outcome)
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


def falls_on(
    s: State, card: Card, effect: Effect, target: int | None = None, cop: int | None = None
) -> list[int]:
    if effect.who == "me":
        return [s.turn]
    if effect.who == "others":
        return within_reach(s)
    if effect.who == "shotgun":
        # A new rule finds the Shotgun and the cop wherever their own cars are, as a fine does.
        return [s.shotgun] if card.of_rule or s.shotgun in within_reach(s) else []
    seat = cop if effect.who == "cop" else target
    return [] if seat is None else [seat]


def can_pay(s: State, card: Card, cop: int | None) -> bool:
    """Whether the driver has all the cash, friends and goods that the effects take, in order."""
    car = s.car
    cash, friends = car.cash, len(car.friends)
    goods = {"groceries": car.groceries, "beverages": car.beverages}
    for effect in card.effects:
        kind = effect.kind
        if kind == "give" and effect.who == "target":
            if not within_reach(s):
                return False
            cash -= effect.amount
        elif kind == "give":
            cash -= effect.amount * len(falls_on(s, card, effect, cop=cop))
        elif kind == "take":
            for seat in falls_on(s, card, effect, cop=cop):
                cash += min(effect.amount, s.cars[seat].cash)
        elif effect.who != "me":
            continue
        elif kind in ("gain", "pay"):
            cash += effect.amount if kind == "gain" else -effect.amount
        elif kind == "lose-friends":
            friends -= effect.amount
        elif kind in ("lose", "get"):
            if kind == "lose" and not goods[effect.what]:
                return False
            goods[effect.what] = kind == "get"
        if cash < 0 or friends < 0:
            return False
    return True


def moves_the_driver(s: State, effect: Effect) -> bool:
    return effect.kind == "go-to" and effect.who == "me" and matters(s, effect, s.turn)


def _free_to_go(car: Car) -> bool:
    """A go-to is no way out of a debt or a repair, and nobody leaves a cottage."""
    return not (car.owes or car.opening in ("bill", "await-bay") or car.place == "cottage")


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
        case "go-to":
            return effect.to in s.board.squares and _free_to_go(car)
        case "gain" | "slow":
            return True


def carry_out(s: State, card: Card, target: int | None, cop: int | None = None) -> None:
    if card.aimed and target is None:
        s.tell(_by(card, NO_TARGET))
    if any(effect.who == "others" for effect in card.effects):
        reached = within_reach(s)
        for seat in _rivals(s.turn, len(s.cars)):
            if seat not in reached:
                s.tell_of(seat, _by(card, OUT_OF_REACH))
    elif any(e.who == "shotgun" and not falls_on(s, card, e) for e in card.effects):
        s.tell_of(s.shotgun, _by(card, OUT_OF_REACH))
    for effect in reversed(card.effects):
        for seat in reversed(falls_on(s, card, effect, target, cop)):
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
        case "go-to":
            assert effect.to is not None
            _set_down(s, card, seat, s.board.squares[effect.to])


def heading_at(square: Square, heading: Heading) -> Heading:
    """How a car faces once a go-to has set it down here."""
    if square.highway and square.townward:
        return OPPOSITE[square.townward]
    headings = square.headings()
    return heading if heading in headings else headings[0]


def _set_down(s: State, card: Card, seat: int, square: Square) -> None:
    car = s.cars[seat]
    car.leave_road("roadside", square)
    car.sick, car.opening = False, "roll"
    car.heading = heading_at(square, car.heading)
    s.tell_of(seat, _by(card, GOES_TO), to=list(square.cell))
    chase.call_off(s, seat)
    chase.set_free(s, seat)


def _charge(s: State, card: Card, seat: int, amount: int) -> int:
    car = s.cars[seat]
    if car.cash < amount:
        s.tell_of(seat, _by(card, ALL_THERE_IS), amount=amount)
        amount = car.cash
    car.cash -= amount
    return amount
