"""The report: a position as plain data, ready for JSON. What is hidden stays so."""

from humorcity.core.report import Report
from humorcity.joyride import catalogue
from humorcity.joyride.dice import together
from humorcity.joyride.downtown import spikes, taxi
from humorcity.joyride.hexes import HEADINGS
from humorcity.joyride.position import REVERSE
from humorcity.joyride.race.supply import supply
from humorcity.joyride.state import State


def position_report(s: State) -> Report:
    return {
        "turn": s.names[s.turn],
        "round": s.round,
        "order": [s.names[seat] for seat in s.order],
        "movement": max(s.left, 0),
        "players": {name: _player(s, seat) for seat, name in enumerate(s.names)},
        "tokens": {
            kind: sorted(list(at) for at, token in s.tokens.items() if token.kind == kind)
            for kind in catalogue.TOKENS
        },
        "supply": sum(supply(s).values()),
        "winner": None if s.winner is None else s.names[s.winner],
    }


def _player(s: State, seat: int) -> Report:
    car = s.cars[seat]
    return {
        "at": list(car.pose.front),
        "back": list(car.pose.back),
        "heading": HEADINGS[car.pose.heading],
        "car": car.model,
        "gear": "R" if car.gear == REVERSE else car.gear,
        "dice": list(together(car.dice, car.locked)),
        "locked": list(car.locked),
        "damage": list(car.damage),
        "hits": car.hits,
        "downshift": car.owes_downshift,
        "items": list(car.items),
        "spent": list(car.spent),
        "fares": taxi.fares(s, seat),
        "laps": car.laps,
        "passed": car.passed,
        "oiled": car.oiled,
        "spiked": spikes.is_spiked(s, seat),
    }
