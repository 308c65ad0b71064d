"""The forms that change a car, a cruiser or the table."""

from collections.abc import Callable
from functools import partial
from typing import Any

import htpy as h

from humorcity.city.compass import HEADINGS
from humorcity.city.narration import pins_of, square_in_words
from humorcity.city.rules.turn import FEWEST_PLAYERS, MOST_PLAYERS
from humorcity.city.state import Car, State
from humorcity.files.limits import MAX_NAME_LENGTH
from humorcity.games.city import Scenario
from humorcity_widgets.city.builder import edits
from humorcity_widgets.city.builder.fields import number
from humorcity_widgets.city.table.players import PINS, pin
from humorcity_widgets.common.builder.edits import with_player, with_position
from humorcity_widgets.common.numbers import typed_number
from humorcity_widgets.ui.controls import Controls

Edit = Callable[[Scenario], object]
Change = Callable[..., object]

_PLACES = {
    "road": "On the road",
    "roadside": "At the roadside",
    "inside": "Inside",
    "garage-atm": "At the garage's ATM",
    "driveway": "On the driveway",
    "cottage": "At a cottage",
}


def car_form(ui: Controls, scenario: Scenario, s: State, seat: int, edit: Edit) -> h.Node:
    player, car = scenario.position.players[seat], s.cars[seat]

    def change(**changes: Any) -> None:
        edit(with_player(scenario, seat, **changes))

    def move(**changes: Any) -> None:
        edit(with_player(edits.pinned_down(scenario), seat, **changes))

    def rename(name: str) -> None:
        edit(edits.renamed(scenario, seat, name.strip()[:MAX_NAME_LENGTH]))

    ways = (way for way in HEADINGS if way in (car.heading, *car.at.headings()))
    headings = {way: way.capitalize() for way in ways}
    return [
        h.h2(".hc-label")[f"{player.name}'s car"],
        h.div(".hc-fields")[
            ui.entry("Name", player.name, rename, maxlength=MAX_NAME_LENGTH),
            number(ui, car, "cash", change),
            ui.select("Heading", headings, car.heading, lambda way: move(heading=way)),
            ui.select("Place", _places_for(car), car.place, lambda place: move(place=place)),
            number(ui, player, "slowed", change),
            number(ui, player, "owes", move),
        ],
        _pins(ui, car, change),
        _cards(ui, s, car, change),
        _uses(ui, scenario, dict(player.used), change),
        h.div(".hc-row")[
            ui.toggle(
                "Carsick", partial(move, sick=not player.sick), key="Carsick", on=player.sick
            ),
            seat > 0
            and ui.button(
                f"Sit before {s.names[seat - 1]}",
                lambda: edit(edits.played_earlier(scenario, seat)),
                "earlier",
                "small",
            ),
            len(s.cars) > FEWEST_PLAYERS
            and ui.button(
                f"Remove {player.name}",
                lambda: edit(edits.player_removed(scenario, seat)),
                "remove",
                "small",
            ),
        ],
    ]


def _places_for(car: Car) -> dict[str, str]:
    here = {car.place, "road", "roadside"}
    here |= {"inside"} if car.at.business else set()
    here |= {"garage-atm", "driveway"} if car.at.kind == "garage" else set()
    here |= {"cottage"} if car.at.kind == "finish" else set()
    return {place: words for place, words in _PLACES.items() if place in here}


def _pins(ui: Controls, car: Car, change: Change) -> h.Node:
    def toggle(name: str) -> None:
        if name.endswith("friend"):
            change(friends=tuple(sorted({*car.friends} ^ {name.split()[0]})))
        else:
            change(**{name: not getattr(car, name)})

    held = pins_of(car)
    buttons = [
        ui.button(
            pin(name, held=name in held),
            partial(toggle, name),
            f"pin:{name}",
            "pin",
            aria_label=name,
            aria_pressed=str(name in held).lower(),
        )
        for name in PINS
    ]
    return h.div(".hc-field", role="group", aria_label="Pins")[
        h.span["Pins"], h.div(".hc-row")[buttons]
    ]


def _cards(ui: Controls, s: State, car: Car, change: Change) -> h.Node:
    purple = {card: s.deck[card].title for card in s.pile if s.deck[card].colour == "purple"}
    hand = [
        ui.button(
            f"{s.deck[card].title} ×",
            partial(change, cards=car.cards[:n] + car.cards[n + 1 :]),
            f"card:{n}",
            "chip",
            aria_label=f"Take away {s.deck[card].title}",
            title=s.deck[card].text,
        )
        for n, card in enumerate(car.cards)
    ]
    return [
        ui.select(
            "Cards",
            {"": "Deal one…", **purple},
            "",
            lambda card: card and change(cards=tuple(sorted((*car.cards, card)))),
        ),
        h.div(".hc-row")[hand] if hand else None,
    ]


def _uses(ui: Controls, scenario: Scenario, used: dict[str, int], change: Change) -> h.Node:
    """Only a rule with a limit goes by its count. Any other is shown once it has one."""
    rules = scenario.edition.new_rules
    titles = {rule: rule for rule in used}
    titles |= {rule.id: rule.title for rule in rules if rule.times or rule.id in used}

    def field(rule: str) -> h.Node:
        label = f"Times used: {titles[rule]}"

        def typed(text: str) -> None:
            counts = {**used, rule: typed_number(label, text.strip() or "0")}
            change(used=tuple(sorted((name, n) for name, n in counts.items() if n)))

        return ui.within(rule).entry(label, used.get(rule, 0), typed, inputmode="numeric")

    return bool(titles) and h.div(".hc-fields.wide")[[field(rule) for rule in titles]]


def cruiser_form(ui: Controls, scenario: Scenario, s: State, which: int, edit: Edit) -> h.Node:
    cruiser = scenario.position.cruisers[which]

    def change(**changes: Any) -> None:
        edit(edits.with_cruiser(scenario, which, **changes))

    def chase(name: str) -> None:
        change(chasing=name or None, away=not name, at=cruiser.at if name else None)

    names = {**{name: name for name in s.names}, "": "Nobody: it is away"}
    taken = {other.trap for other in scenario.position.cruisers if other is not cruiser}
    traps = {
        trap.cell: f"Trap {n}: {trap.site.limit} mph, {square_in_words(s, trap)}"
        for n, trap in enumerate(s.board.traps, start=1)
        if trap.cell not in taken
    }
    return [
        h.h2(".hc-label")[f"Cruiser {which + 1}"],
        h.div(".hc-fields")[
            ui.select("Chasing", names, cruiser.chasing or "", chase),
            ui.select("Comes from", traps, cruiser.trap, lambda trap: change(trap=trap)),
        ],
        h.div(".hc-row")[
            cruiser.at
            and ui.button(
                "Start from its bay", partial(change, at=None), "Start from its bay", style="small"
            ),
            ui.button(
                "Call it off",
                lambda: edit(edits.cruiser_removed(scenario, which)),
                "remove",
                "small",
            ),
        ],
    ]


def table_form(ui: Controls, scenario: Scenario, edit: Edit) -> h.Node:
    position = scenario.position
    return h.div(".hc-row.hc-table-form")[
        ui.select(
            "Whose turn",
            {name: name for name in position.names},
            position.turn or position.names[0],
            lambda name: edit(with_position(scenario, turn=name)),
        ),
        ui.button(
            "Add a player",
            lambda: edit(edits.player_added(scenario)),
            "Add a player",
            style="small",
            disabled=len(position.players) == MOST_PLAYERS,
        ),
    ]
