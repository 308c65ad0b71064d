"""Each player at a glance: cash, seven pins, cards, troubles and Shotgun."""

from collections.abc import Collection, Sequence

import htpy as h

from humorcity.city.art.icons import PLUM
from humorcity.city.art.palette import BROWN, FRIENDS
from humorcity.city.narration import cards_of, pins_of, troubles_of
from humorcity.city.state import Car, State
from humorcity.core.wording import initial_of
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


def players(s: State, colours: Sequence[str], bots: Collection[str] = ()) -> h.Node:
    cards = [
        h.li(class_={"hc-player": True, "driving": seat == s.turn and s.prompt is not None})[
            h.div(".who")[
                token(name, colours[seat]), h.strong(dir="auto")[name], h.b[f"${car.cash:,}"]
            ],
            pins(car),
            h.small["Bot · " if name in bots else "", f"Shotgun: {s.names[seat - 1]}"],
            [h.details(".hc-held")[h.summary[c.title], c.summary] for c in cards_of(s, car)],
            [h.span(".hc-trouble")[note] for note in _notes(s, seat)],
        ]
        for seat, (name, car) in enumerate(zip(s.names, s.cars, strict=True))
    ]
    return h.ul(".hc-players", aria_label="Players")[cards]


def _notes(s: State, seat: int) -> list[str]:
    if seat in s.arrived:
        return [f"cottage {s.arrived.index(seat) + 1}"]
    return troubles_of(s.cars[seat])
