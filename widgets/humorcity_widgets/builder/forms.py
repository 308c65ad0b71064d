"""The forms that change a car, a cruiser, a feature or the rulings."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import htpy as h

from humorcity.city.compass import HEADINGS
from humorcity.city.narration import pins_of
from humorcity.city.plan import COLOURS, FEATURE_KEYS, Feature
from humorcity.city.state import State
from humorcity.core.errors import InvalidInput, Problem
from humorcity.files.schema import whole_number
from humorcity.scenario import Scenario
from humorcity_widgets.builder import edits
from humorcity_widgets.builder.palette import title
from humorcity_widgets.city.players import PINS, pin
from humorcity_widgets.panel import Controls

Edit = Callable[[Scenario], object]

_NUMBERS = {  # label, unit, least
    "cash": ("Cash ($)", "$", 0),
    "slowed": ("Slowed by", "", 0),
    "multiplier": ("Multiplier ($)", "$", 1),
    "bays": ("Bays", "", 1),
    "inspection": ("Inspection fee ($)", "$", 0),
    "atm": ("Its ATM's multiplier ($)", "$", 1),
    "limit": ("Speed limit (mph)", "mph", 0),
    "slow": ("Takes off the next roll", "", 0),
}


def _number(ui: Controls, record: object, key: str, change: Callable[..., object]) -> h.Node:
    label, unit, least = _NUMBERS[key]

    def typed(text: str) -> None:
        try:
            number = whole_number(text, unit)
        except ValueError as error:
            raise InvalidInput([Problem(f"{label}: {error}")]) from None
        if number < least:
            raise InvalidInput([Problem(f"{label} must be at least {least}.")])
        change(**{key: number})

    return ui.entry(label, getattr(record, key), typed, inputmode="numeric")


def car_form(ui: Controls, scenario: Scenario, s: State, seat: int, edit: Edit) -> h.Node:
    player, car = scenario.position.players[seat], s.cars[seat]

    def change(**changes: Any) -> None:
        edit(edits.with_player(scenario, seat, **changes))

    def move(**changes: Any) -> None:
        edit(edits.with_player(edits.pinned_down(scenario), seat, **changes))

    def toggle_pin(name: str) -> None:
        if name.endswith("friend"):
            change(friends=tuple(sorted({*player.friends} ^ {name.split()[0]})))
        else:
            change(**{name: not getattr(player, name)})

    places = {"road": "On the road", "roadside": "At the roadside"}
    places |= {"inside": "Inside"} if car.at.business else {}
    places.setdefault(car.place, car.place.capitalize())
    headings = {
        way: way.capitalize() for way in HEADINGS if way in (car.heading, *car.at.headings())
    }
    held = pins_of(car)
    pins = [
        ui.button(
            pin(name, held=name in held),
            partial(toggle_pin, name),
            f"pin:{name}",
            "pin",
            aria_label=name,
            aria_pressed=str(name in held).lower(),
        )
        for name in PINS
    ]
    return [
        h.h2(".hc-label")[f"{player.name}'s car"],
        h.div(".hc-fields")[
            ui.entry("Name", player.name, lambda n: edit(edits.renamed(scenario, seat, n.strip()))),
            _number(ui, player, "cash", change),
            ui.select("Heading", headings, car.heading, lambda way: move(heading=way)),
            ui.select("Place", places, car.place, lambda place: move(place=place)),
            _number(ui, player, "slowed", change),
        ],
        h.div(".hc-field", role="group", aria_label="Pins")[h.span["Pins"], h.div(".hc-row")[pins]],
        h.div(".hc-row")[
            ui.button(
                f"Remove {player.name}",
                lambda: edit(edits.player_removed(scenario, seat)),
                "remove",
                "small",
            )
        ],
    ]


def cruiser_form(ui: Controls, scenario: Scenario, number: int, edit: Edit) -> h.Node:
    def chase(name: str | None) -> None:
        edit(edits.with_cruiser(scenario, number, chasing=name, away=False))

    names: dict[str | None, str] = {name: name for name in scenario.position.names}
    return [
        h.h2(".hc-label")["This cruiser"],
        ui.select("Chasing", names, scenario.position.cruisers[number].chasing, chase),
        h.div(".hc-row")[
            ui.button(
                "Send it back to its bay",
                lambda: edit(edits.cruiser_removed(scenario, number)),
                "remove",
                "small",
            )
        ],
    ]


def feature_form(ui: Controls, scenario: Scenario, feature: Feature, edit: Edit) -> h.Node:
    def change(**changes: Any) -> None:
        edit(edits.feature_replaced(scenario, feature, replace(feature, **changes)))

    square = scenario.board.squares[feature.at]
    colours = {colour: colour.capitalize() for colour in COLOURS}
    sides = {way: way.capitalize() for way in HEADINGS if way not in square.links}
    fields = [
        _number(ui, feature, key, change)
        if key in _NUMBERS
        else ui.select("Colour", colours, feature.colour or COLOURS[0], lambda c: change(colour=c))
        for key in FEATURE_KEYS[feature.kind]
    ]
    if feature is square.feature and (square.business or square.trap is not None):
        fields.append(ui.select("Side of the road", sides, square.side, lambda w: change(side=w)))
    remove = partial(edits.feature_replaced, scenario, feature)
    return [
        h.h2(".hc-label")[feature.name or title(feature.kind)],
        h.div(".hc-fields")[fields],
        h.div(".hc-row")[ui.button("Remove it", lambda: edit(remove()), "remove", "small")],
    ]
