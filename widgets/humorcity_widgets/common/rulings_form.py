"""Choosing between the readings of each rule that can be read in two ways."""

from collections.abc import Callable
from functools import partial

import htpy as h

from humorcity.games.names import GameName
from humorcity.teaching.rulebook import Switch, SwitchValue, rulebook
from humorcity_widgets.ui.controls import Controls

Chosen = Callable[[str, SwitchValue], object]


def rulings_form(
    ui: Controls, rulings: object, chosen: Chosen, game: GameName = "city", title: str = "Rulings"
) -> h.Node:
    """`chosen` gets the name of a field of the game's `rulings`, and its new value."""
    switches = rulebook(game).switches.values()
    changed = sum(getattr(rulings, s.field) != s.readings[0].value for s in switches)
    return h.details(".hc-more", data_key=f"{game}-rulings-form")[
        h.summary[title, f" ({changed} changed)" if changed else ""],
        h.div(".hc-fields.wide")[[_choice(ui, rulings, switch, chosen) for switch in switches]],
    ]


def _choice(ui: Controls, rulings: object, switch: Switch, chosen: Chosen) -> h.Node:
    value = getattr(rulings, switch.field)
    readings = {reading.value: reading.text for reading in switch.readings}
    readings.setdefault(value, str(value))  # a file may give any number
    return ui.select(switch.question, readings, value, partial(chosen, switch.field))
