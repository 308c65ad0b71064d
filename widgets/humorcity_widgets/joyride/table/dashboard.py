"""Each car at a glance: gear, dice, lap, damage, items, abilities and the fare meter."""

from collections.abc import Collection

import htpy as h

from humorcity.core.wording import counted
from humorcity.joyride.art import icons
from humorcity.joyride.art.cars import colour_of
from humorcity.joyride.dice import Dice, in_words
from humorcity.joyride.downtown import spikes, taxi
from humorcity.joyride.narration import name_of
from humorcity.joyride.race.dashboard import free_slots, top_gear
from humorcity.joyride.state import Car, State, gear_name, title_of
from humorcity_widgets.ui.figures import emblem, token


def icon(thing: object, size: int = 26) -> h.Node:
    """Of an item or a token. Anything else has none."""
    draw = icons.ICONS.get(str(thing))
    return draw and h.span(".hc-icon", aria_hidden="true")[emblem(draw(), icons.REACH, size)]


def dice(faces: Dice, size: int = 32, *, locked: bool = False) -> h.Node:
    if not faces:
        return None
    pictures = [emblem(icons.die(face, locked=locked), 39, size) for face in faces]
    label = f"{'Locked' if locked else 'Dice'}: {in_words(faces)}"
    return h.span(".hc-icon", role="img", aria_label=label)[
        h.span(".hc-icon", aria_hidden="true")[pictures]
    ]


def dashboards(s: State, bots: Collection[str] = ()) -> h.Node:
    cards = [dashboard(s, seat, bot=name in bots) for seat, name in enumerate(s.names)]
    return h.ul(".hc-players.hc-dashboards", aria_label="Dashboards")[cards]


def at_a_glance(s: State, seat: int) -> h.Node:
    """One line of a dashboard."""
    car, fares = s.cars[seat], taxi.fares(s, seat)
    return h.p(".hc-row.hc-glance")[
        h.strong[f"{s.names[seat]}, {gear_name(car.gear)}"],
        dice(car.locked, 28, locked=True),
        dice(car.dice, 28),
        fares is not None and _meter(fares),
    ]


def dashboard(s: State, seat: int, *, bot: bool) -> h.Node:
    name, car, fares = s.names[seat], s.cars[seat], taxi.fares(s, seat)
    rows = {
        "Dice": [dice(car.locked, locked=True), dice(car.dice)],
        "Meter": fares is not None and _meter(fares),
        "Lap": _lap(s, seat),
        "Items": _items(car),
        "Damage": _damage(car),
        "Abilities": [
            h.span(".hc-ability")[title_of(ability)]
            if car.can_use(ability)
            else h.s(".hc-ability")[title_of(ability), h.span(".hc-unseen")[" (spent)"]]
            for ability in car.abilities
        ],
    }
    troubles = {
        "Oiled: can't steer": car.oiled,
        "Spiked: no Shift": spikes.is_spiked(s, seat),
        "Drops a gear at End": car.owes_downshift,
    }
    return h.li(class_={"hc-player": True, "driving": seat == s.turn and s.prompt is not None})[
        h.div(".who")[
            token(name, colour_of(s, seat)),
            h.strong[name, " (bot)" if bot else ""],
            h.b[gear_name(car.gear).capitalize()],
        ],
        h.dl[[[h.dt[label], h.dd[row]] for label, row in rows.items() if row]],
        [h.span(".hc-trouble")[trouble] for trouble, has in troubles.items() if has],
    ]


def _meter(fares: int) -> h.Node:
    coins = [emblem(icons.coin(on_meter=n < fares), 31, 17) for n in range(taxi.COINS)]
    return h.span(".hc-icon")[h.b[f"${fares}\u00a0"], h.span(".hc-icon", aria_hidden="true")[coins]]


def _lap(s: State, seat: int) -> str:
    car, track = s.cars[seat], s.track
    if seat == s.winner:
        return "The winner!"
    if not track.gates[car.passed]:
        return ""
    return f"{car.laps + 1} of {track.laps}, to {track.gate_name(car.passed)}"


def _items(car: Car) -> h.Node:
    free = free_slots(car.damage, "item") - len(car.items)
    return [
        [h.span(".hc-icon")[icon(item, 22), name_of(item)] for item in car.items],
        free > 0 and h.span(".hc-hint")[counted(free, "free slot")],
        free <= 0 and not car.items and h.span(".hc-hint")["no slots"],
    ]


def _damage(car: Car) -> h.Node:
    limits = {
        "lock": f"locks {free_slots(car.damage, 'lock')} at most",
        "item": f"holds {free_slots(car.damage, 'item')} at most",
        "gear": f"top gear {top_gear(car.damage)}",
    }
    notes = [limits[slot] for slot in dict.fromkeys(car.damage)]
    notes += [f"{car.hits} to place"] * bool(car.hits)
    if not notes:
        return h.span(".hc-hint")["none"]
    return [h.b[len(car.damage) + car.hits], [h.span(".hc-trouble")[note] for note in notes]]
