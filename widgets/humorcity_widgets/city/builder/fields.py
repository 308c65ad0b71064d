"""Fields that the builder and the board editor share: numbers, and all about a feature."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import htpy as h

from humorcity.city.art.layout import BESIDE_THE_ROAD
from humorcity.city.board import Board
from humorcity.city.compass import HEADINGS
from humorcity.city.new_rules import NewRule
from humorcity.city.plan import BUSINESSES, COLOURS, FEATURE_KEYS, Feature
from humorcity.files.limits import MAX_WORDING
from humorcity_widgets.city.builder.custom_form import custom_fields
from humorcity_widgets.city.builder.palette import title
from humorcity_widgets.common.numbers import typed_number
from humorcity_widgets.ui.controls import Controls

COLOUR_NAMES: dict[str, str] = {colour: colour.capitalize() for colour in COLOURS}
_NUMBERS = {  # label, unit, least
    "cash": ("Cash ($)", "$", 0),
    "owes": ("Owes ($)", "$", 0),
    "slowed": ("Slowed by", "", 0),
    "multiplier": ("Multiplier ($)", "$", 1),
    "bays": ("Bays", "", 1),
    "inspection": ("Inspection fee ($)", "$", 0),
    "atm": ("Its ATM's multiplier ($)", "$", 1),
    "limit": ("Speed limit (mph)", "mph", 0),
    "slow": ("Takes off the next roll", "", 0),
}


def number(ui: Controls, record: object, key: str, change: Callable[..., object]) -> h.Node:
    label, unit, least = _NUMBERS[key]

    def typed(text: str) -> None:
        change(**{key: typed_number(label, text, unit, least)})

    return ui.entry(label, getattr(record, key), typed, inputmode="numeric")


def feature_form(
    ui: Controls,
    feature: Feature,
    board: Board,
    rules: Sequence[NewRule],
    swap: Callable[..., object],
) -> h.Node:
    """`swap` gets the changed feature, or nothing if it is removed."""

    def change(**changes: object) -> None:
        swap(replace(feature, **changes))  # type: ignore[arg-type]

    def rename(name: str) -> None:
        change(name=name.strip()[:MAX_WORDING] or None)

    square, colour = board.squares[feature.at], feature.colour or COLOURS[0]
    fields = [
        number(ui, feature, key, change)
        if key in _NUMBERS
        else ui.select("Colour", COLOUR_NAMES, colour, lambda new: change(colour=new))
        for key in FEATURE_KEYS[feature.kind]
    ]
    if feature.kind in BESIDE_THE_ROAD:
        ways = (way for way in HEADINGS if way == square.side or way not in square.links)
        sides = {way: way.capitalize() for way in ways}
        fields.append(ui.select("Side of the road", sides, square.side, lambda w: change(side=w)))
    if feature.kind in (*BUSINESSES, "custom"):
        fields.append(ui.entry("Its name", feature.name or "", rename, maxlength=MAX_WORDING))
    return [
        h.h2(".hc-label")[feature.name or title(feature.kind)],
        h.div(".hc-fields")[fields],
        feature.kind == "custom" and custom_fields(ui, feature, board, rules, change),
        h.div(".hc-row")[ui.button("Remove it", swap, "remove", "small")],
    ]
