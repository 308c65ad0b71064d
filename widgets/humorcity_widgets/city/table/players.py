"""Each player at a glance: cash, seven pins, cards, troubles and Shotgun."""

from collections.abc import Collection, Sequence

import htpy as h

from humorcity.city.art.icons import PLUM
from humorcity.city.art.palette import BROWN, FRIENDS
from humorcity.city.deck import Card
from humorcity.city.narration import cards_of, pins_of, troubles_of
from humorcity.city.state import Car, State
from humorcity.core.wording import counted, initial_of
from humorcity_widgets.common.table.viewer import ONE_SCREEN, Viewer
from humorcity_widgets.ui.figures import token

# Each pin as narration names it, with its letter and colour.
PINS = {
    **{f"{name} friend": (initial_of(name), colour) for name, colour in FRIENDS.items()},
    "groceries": ("F", BROWN),
    "beverages": ("D", PLUM),
}


def pin(name: str, *, held: bool) -> h.Node:
    letter, colour = PINS[name]
    classes = {"hc-pin": True, "held": held, "goods": not name.endswith("friend")}
    return h.span(class_=classes, style=f"--pin:{colour}", title=name, data_letter=letter)


def pins(car: Car) -> h.Node:
    held = pins_of(car)
    return h.span(".hc-pins", role="img", aria_label=", ".join(held) or "no pins")[
        [pin(name, held=name in held) for name in PINS]
    ]


def players(
    s: State, colours: Sequence[str], bots: Collection[str] = (), viewer: Viewer = ONE_SCREEN
) -> h.Node:
    cards = [
        h.li(class_={"hc-player": True, "driving": seat == s.turn and s.prompt is not None})[
            h.div(".who")[
                token(name, colours[seat]), h.strong(dir="auto")[name], h.b[f"${car.cash:,}"]
            ],
            pins(car),
            h.small["Bot · " if name in bots else "", f"Shotgun: {s.names[seat - 1]}"],
            _hand(cards_of(s, car), face_up=viewer.plays(name)),
            _troubles(s, seat),
        ]
        for seat, (name, car) in enumerate(zip(s.names, s.cars, strict=True))
    ]
    return h.ul(".hc-players", aria_label="Players")[cards]


def errands(s: State, seat: int) -> h.Node:
    car = s.cars[seat]
    missing = [pin for pin in PINS if pin not in pins_of(car)]
    goods = [pin for pin in missing if not pin.endswith("friend")]
    friends = max(s.house.friends_needed - len(car.friends), 0)
    if friends < len(missing) - len(goods):  # any colours will do
        missing = [counted(friends, "friend")] * bool(friends) + goods
    if car.at.highway:
        goal = "Race for the cottages."
    elif len(missing) > 3:
        goal = f"{len(missing)} pins to collect."
    else:
        goal = f"Still to get: {', '.join(missing)}." if missing else "Head for the highway!"
    return h.div(".hc-errands")[pins(car), h.b[f"${car.cash:,}"], _troubles(s, seat), h.span[goal]]


def at_a_glance(s: State, seat: int, colour: str) -> h.Node:
    """One line of a player's card, to stand beside a question."""
    name, car = s.names[seat], s.cars[seat]
    return h.div(".hc-errands")[
        token(name, colour),
        h.span(".hc-unseen")[name],
        pins(car),
        h.b[f"${car.cash:,}"],
        _troubles(s, seat),
        [h.span(".hc-held")[card.title] for card in cards_of(s, car)],
    ]


def _troubles(s: State, seat: int) -> h.Node:
    return [h.span(".hc-trouble")[note] for note in _notes(s, seat)]


def card_face(card: Card) -> h.Node:
    return h.div(class_=f"hc-knock {card.colour}")[
        h.p[h.strong[card.title], " ", h.small[f"{card.colour} Knock-Knock card"]],
        h.p(dir="auto")[card.text or card.summary],
    ]


def _hand(cards: Sequence[Card], *, face_up: bool) -> h.Node:
    if face_up:
        return [h.details(".hc-held")[h.summary[card.title], card.summary] for card in cards]
    return bool(cards) and h.span(".hc-held")[counted(len(cards), "purple card")]


def _notes(s: State, seat: int) -> list[str]:
    if seat in s.arrived:
        return [f"cottage {s.arrived.index(seat) + 1}"]
    return troubles_of(s.cars[seat])
