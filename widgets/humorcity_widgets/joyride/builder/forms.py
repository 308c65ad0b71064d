"""The forms that change a car, a token or the table."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

import htpy as h

from humorcity.files.limits import MAX_NAME_LENGTH
from humorcity.games.joyride import RaceScenario
from humorcity.joyride import catalogue
from humorcity.joyride.dice import in_words, option_dice, throw
from humorcity.joyride.downtown import spikes, taxi
from humorcity.joyride.hexes import HEADINGS
from humorcity.joyride.narration import name_of
from humorcity.joyride.position import Laid, Slot
from humorcity.joyride.race.dashboard import SLOTS, TOP_GEAR, dice_in
from humorcity.joyride.race.turn import FEWEST_PLAYERS, MOST_PLAYERS
from humorcity.joyride.state import Car, State, gear_name
from humorcity_widgets.common.builder.edits import swapped, with_player, with_position
from humorcity_widgets.joyride.builder import choices, edits
from humorcity_widgets.ui.controls import Controls

Edit = Callable[[RaceScenario], object]
Change = Callable[..., object]

_CARS = {
    "racer": ("racer", "own"),
    "taxi": ("taxi", "own"),
    "taxi, no meter": ("taxi", "standard"),
}


def _counts(most: int, now: int, unit: str = "") -> dict[int, str]:
    """A file may give any number."""
    return {n: f"{unit}{n}" for n in sorted({*range(most + 1), now})}


def _named(things: Iterable[str], nothing: str) -> dict[str, str]:
    return {"": nothing, **{thing: name_of(thing) for thing in things}}


def car_form(ui: Controls, scenario: RaceScenario, s: State, seat: int, edit: Edit) -> h.Node:
    player, car, place = scenario.position.players[seat], s.cars[seat], s.order.index(seat)

    def change(**changes: Any) -> None:
        edit(with_player(scenario, seat, **changes))

    def rename(name: str) -> None:
        edit(edits.renamed(scenario, seat, name.strip()[:MAX_NAME_LENGTH]))

    def small(label: str, key: str, changed: Callable[[RaceScenario, int], RaceScenario]) -> h.Node:
        return ui.button(label, lambda: edit(changed(scenario, seat)), key, "small")

    model = next((name for name, is_ in _CARS.items() if is_ == (player.car, player.abilities)), "")
    return [
        h.h2(".hc-label")[f"{player.name}'s car"],
        h.div(".hc-fields")[
            ui.entry("Name", player.name, rename, maxlength=MAX_NAME_LENGTH),
            ui.select(
                "Car",
                {name: name.capitalize() for name in _CARS},
                model or "racer",
                lambda name: edit(edits.with_car(scenario, seat, *_CARS[name])),
            ),
            _driving(ui, scenario, seat, car, edit),
            (taxi.has_meter(player) or player.fares > 0)
            and ui.select(
                "Fares",
                _counts(taxi.COINS, player.fares, "$"),
                player.fares,
                lambda fares: change(fares=fares),
            ),
            _items(ui, car, change),
        ],
        h.details(".hc-more")[
            h.summary["Damage, abilities and laps"],
            h.div(".hc-stack")[
                h.div(".hc-fields")[_damage(ui, car, change), _progress(ui, s, car, change)],
                h.div(".hc-row")[_switches(ui, car, change)],
            ],
        ],
        h.div(".hc-row")[
            place > 0
            and small(f"Go before {s.names[s.order[place - 1]]}", "earlier", edits.goes_earlier),
            len(s.cars) > FEWEST_PLAYERS
            and small(f"Remove {player.name}", "remove", edits.player_removed),
        ],
    ]


def _driving(ui: Controls, scenario: RaceScenario, seat: int, car: Car, edit: Edit) -> h.Node:
    def turn(heading: int) -> None:
        edit(edits.car_moved(scenario, seat, car.pose.about_front(heading - car.pose.heading)))

    def show(dice: str) -> None:
        edit(with_player(edits.pinned_down(scenario), seat, dice=option_dice(dice)))

    headings = {number: way.capitalize() for number, way in enumerate(HEADINGS)}
    gears = {gear: gear_name(gear).capitalize() for gear in range(TOP_GEAR + 1)}
    throws = {str(o): in_words(option_dice(o)) for o in throw(dice_in(car.gear)).options}
    return [
        ui.select("Heading", headings, car.pose.heading, turn),
        ui.select("Gear", gears, car.gear, lambda g: edit(edits.in_gear(scenario, seat, g))),
        ui.select("Dice", throws, "+".join(map(str, car.dice)), show),
    ]


def _items(ui: Controls, car: Car, change: Change) -> h.Node:
    def hold(slot: int, item: str) -> None:
        change(items=tuple(sorted(filter(None, swapped(car.items, slot, item)))))

    held = (*car.items, *[""] * SLOTS["item"])[: max(SLOTS["item"], len(car.items))]
    return [
        ui.select(f"Item {slot + 1}", _named(catalogue.ITEMS, "None"), item, partial(hold, slot))
        for slot, item in enumerate(held)
    ]


def _damage(ui: Controls, car: Car, change: Change) -> h.Node:
    def block(slot: Slot, count: int) -> None:
        change(damage=tuple(sorted([*(s for s in car.damage if s != slot), *[slot] * count])))

    return [
        ui.select(
            f"{slot.capitalize()} slots damaged", _counts(most, now), now, partial(block, slot)
        )
        for slot, most in SLOTS.items()
        for now in [car.damage.count(slot)]
    ]


def _progress(ui: Controls, s: State, car: Car, change: Change) -> h.Node:
    gates = {n: s.track.gate_name(n).capitalize() for n in range(len(s.track.gates))}
    laps = _counts(s.track.laps - 1, car.laps)
    return [
        ui.select("Laps done", laps, car.laps, lambda laps: change(laps=laps)),
        ui.select("Heading for", gates, car.passed, lambda passed: change(passed=passed)),
    ]


def _switches(ui: Controls, car: Car, change: Change) -> h.Node:
    return [
        [
            choices.tick(
                ui,
                f"{name_of(ability)} spent",
                partial(change, spent=tuple(sorted({*car.spent} ^ {ability}))),
                on=ability in car.spent,
            )
            for ability in dict.fromkeys((*car.abilities, *car.spent))
        ],
        choices.tick(ui, "Oiled", partial(change, oiled=not car.oiled), on=car.oiled),
    ]


def token_form(ui: Controls, scenario: RaceScenario, token: Laid, edit: Edit) -> h.Node:
    def change(key: str, value: str) -> None:
        changes: dict[str, Any] = {key: value or None}
        edit(edits.token_put(scenario, token.at, replace(token, **changes)))

    hidden = _named(catalogue.HIDDEN_UNDER.get(token.kind, ()), "Left to chance")
    owners = {"": "Nobody", **{name: name for name in scenario.position.names}}
    return [
        h.h2(".hc-label")[name_of(token.kind)],
        len(hidden) > 1
        and ui.select("It hides", hidden, token.hides or "", partial(change, "hides")),
        token.kind == spikes.SPIKE_STRIP
        and ui.select("Dropped by", owners, token.owner or "", partial(change, "owner")),
        h.div(".hc-row")[
            ui.button(
                "Remove it", lambda: edit(edits.token_put(scenario, token.at)), "remove", "small"
            )
        ],
    ]


def table_form(ui: Controls, scenario: RaceScenario, s: State, edit: Edit) -> h.Node:
    position = scenario.position

    def hand_to(name: str) -> None:
        edit(with_position(edits.pinned_down(scenario), turn=name) if name else scenario)

    turns = {"": "A new race"} if position.new_game else {}
    return [
        h.div(".hc-row.hc-table-form")[
            choices.track(ui, scenario.track, lambda new: edit(edits.on_track(scenario, new))),
            choices.laps(ui, s.track.laps, lambda laps: edit(with_position(scenario, laps=laps))),
            ui.select(
                "Whose turn",
                turns | {name: name for name in s.names},
                "" if position.new_game else s.names[s.turn],
                hand_to,
            ),
            ui.button(
                "Add a player",
                lambda: edit(edits.player_added(scenario)),
                "Add a player",
                style="small",
                disabled=len(position.players) == MOST_PLAYERS,
            ),
            ui.button(
                "Line up on the grid",
                lambda: edit(edits.lined_up(scenario)),
                "Line up on the grid",
                style="small",
                disabled=position.new_game or s.track.start is None,
            ),
        ],
        choices.modules(ui, position.modules, lambda m: edit(edits.module_switched(scenario, m))),
    ]
