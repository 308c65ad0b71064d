"""The report: a game's state and story as plain data, ready for JSON."""

from humorcity.city.rules import pullover
from humorcity.city.state import Car, State
from humorcity.core.events import Event
from humorcity.core.report import Report, framed


def report(s: State, events: list[Event]) -> Report:
    position = {
        "players": {
            name: _player(s.cars[seat]) | _used(s, seat) for seat, name in enumerate(s.names)
        },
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


def _used(s: State, seat: int) -> Report:
    """Each new rule that has acted for this seat, or that only may so many times."""
    if s.new_rules is None:
        return {}
    counts = ((rule, s.times_used(seat, rule.id)) for rule in s.new_rules.rules)
    return {"used": {rule.id: count for rule, count in counts if count or rule.times}}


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
