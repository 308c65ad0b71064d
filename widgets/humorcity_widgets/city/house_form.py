"""Setting house rules: each number in a field, and each dice table face by face."""

from collections.abc import Callable
from functools import partial

import htpy as h

from humorcity.city.house import USUAL, HouseRules
from humorcity.city.house_catalogue import NUMBERS, TABLES, Number, as_setting, changes, faces_of
from humorcity.core.errors import InvalidInput, Problem
from humorcity.files.city.house import with_setting
from humorcity_widgets.common.table.dice import face
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.rule_cards import basis_tag

Chosen = Callable[[HouseRules], object]
Set = Callable[[str, str], object]


def house_form(ui: Controls, house: HouseRules, chosen: Chosen, side: str = "") -> h.Node:
    """`side` comes before each key, where a panel has two of these."""

    def set_to(setting: str, value: str) -> None:
        try:
            changed = with_setting(house, setting, value)
        except InvalidInput as invalid:
            raise InvalidInput(_by_title(setting, p) for p in invalid.problems) from None
        chosen(changed)

    count = len(changes(house))
    reset = ui.button(
        "Back to the printed rules", partial(chosen, USUAL), f"{side}printed", "small"
    )
    # The key keeps it open when a list of the house rules appears above it.
    return h.details(".hc-more.hc-house", data_key=f"{side}house-form")[
        h.summary["House rules", f" ({count} changed)" if count else ""],
        h.div(".hc-stack")[
            h.div(".hc-fields")[[_number(ui, house, n, set_to, side) for n in NUMBERS.values()]],
            h.p(".hc-hint")["Starting cash can differ by seat: type 100/100/150."],
            h.h3(".hc-label")["Dice tables"],
            [_table(ui, house, name, set_to, side) for name in TABLES],
            bool(count) and h.div(".hc-row")[reset],
        ],
    ]


def _by_title(setting: str, problem: Problem) -> Problem:
    """The reader of files names the key, which the form doesn't show."""
    title = NUMBERS[setting].title if setting in NUMBERS else TABLES[setting].title
    return Problem(f"{title}: {problem.reason.partition(': ')[2] or problem.reason}")


def house_list(house: HouseRules, seats: int | None = None) -> h.Node:
    """All that differs from the printed rules for so many players, or nothing."""
    if seats:
        house = house.with_cash(tuple(map(house.cash_for, range(seats))))
    lines = [
        h.li[h.strong[c.title], f": {c.now} ", h.small[f"(printed: {c.usually})"]]
        for c in changes(house)
    ]
    return bool(lines) and h.div(".hc-house-list")[basis_tag("house-rule"), h.ul[lines]]


def _number(ui: Controls, house: HouseRules, number: Number, set_to: Set, side: str) -> h.Node:
    values, unit = number.values(house), f" ({number.unit})" if number.unit else ""
    entry = h.input(
        ui.bind(side + number.key, partial(set_to, number.key)),
        type="text",
        value="/".join(map(str, values)),
        inputmode=None if number.by_seat else "numeric",
        autocomplete="off",
    )
    changed = values != number.values(USUAL)
    return h.label(class_={"hc-field": True, "changed": changed})[
        h.span[number.title, unit, changed and h.b[f" was {number.default}"]], entry
    ]


def _table(ui: Controls, house: HouseRules, name: str, set_to: Set, side: str) -> h.Node:
    table, faces = TABLES[name], faces_of(house, name)

    def put(at: int, result: str) -> None:
        if result in table.results:
            set_to(name, as_setting(name, (*faces[:at], result, *faces[at + 1 :])))

    def one(at: int) -> h.Node:
        options = [
            h.option(value=r, selected=r == faces[at])[r.replace("-", " ")] for r in table.results
        ]
        bound = ui.bind(f"{side}{name}:{at + 1}", partial(put, at))
        return h.label(class_={"hc-field": True, "changed": faces[at] != table.faces[at]})[
            face(at + 1), h.select(bound, aria_label=f"{table.title}: a {at + 1}")[options]
        ]

    return h.details(".hc-more")[
        h.summary[table.title, " (changed)" * (faces != table.faces)],
        h.div(".hc-faces")[[one(at) for at in range(len(faces))]],
    ]
