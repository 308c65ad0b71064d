"""The report: a game's state and story as plain data, ready for JSON."""

from humorcity.city.rules import pullover
from humorcity.city.state import Car, State
from humorcity.core.events import Event
from humorcity.core.report import Report, framed


def report(s: State, events: list[Event]) -> Report:
    position = {
        "players": {name: _player(car) for name, car in zip(s.names, s.cars, strict=True)},
        "cruisers": [
            {
                "trap": list(checkpoint.cell),
                "at": list(cruiser.at.cell),
                "place": cruiser.place,
                "chasing": None if cruiser.chasing is None else s.names[cruiser.chasing],
            }
            for checkpoint, cruiser in zip(s.board.traps, s.cruisers, strict=True)
        ],
        "blocked": [list(cell) for cell in sorted({square.cell for square in pullover.blocked(s)})],
        "arrived": [s.names[seat] for seat in s.arrived],
    }
    return framed(s.prompt, position, events)


def _player(car: Car) -> Report:
    return {
        "at": list(car.at.cell),
        "heading": car.heading,
        "place": car.place,
        "cash": car.cash,
        "owes": car.debt,
        "friends": list(car.friends),
        "groceries": car.groceries,
        "beverages": car.beverages,
        "slowed": car.slowed,
        "sick": car.sick,
        "pursued": bool(car.pursuers),
        "cards": list(car.cards),
    }
