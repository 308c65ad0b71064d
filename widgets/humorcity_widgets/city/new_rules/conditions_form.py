"""A new rule's conditions: those that it has, and a menu of the rest."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import htpy as h

from humorcity.city.board import Board
from humorcity.city.new_rules import Conditions, Span
from humorcity.files.text import refusal
from humorcity_widgets.common.numbers import typed_number
from humorcity_widgets.ui.controls import Controls

Wanted = Span | bool | str

_CONDITIONS: dict[str, tuple[str, Wanted]] = {  # its title, and what it starts as
    "cash": ("Cash ($)", Span(at_least=100)),
    "friends": ("Friends", Span(at_least=1)),
    "slowed": ("Slowed by", Span(at_least=1)),
    "speed": ("Last move (mph)", Span(at_least=50)),
    "groceries": ("Has groceries", True),
    "beverages": ("Has beverages", True),
    "pursued": ("Is pursued", True),
    "sick": ("Is carsick", True),
    "zone": ("Neighbourhood", ""),
    "road": ("Kind of road", "street"),
}
_UNITS = {"cash": "$", "speed": "mph"}
_ROADS = {"street": "A street", "entry": "The entry road", "highway": "The highway"}


def conditions_form(
    ui: Controls, conditions: Conditions, board: Board, chosen: Callable[[Conditions], object]
) -> h.Node:
    titles = {zone.name: zone.title for zone in board.plan.zones}
    zones = {r.zone: titles.get(r.zone) or r.zone for r in board.plan.roads if r.zone}
    given = conditions.given()

    def put(name: str, wanted: Wanted | None) -> None:
        chosen(replace(conditions, **{name: wanted}))  # type: ignore[arg-type]

    def add(name: str) -> None:
        if name:
            put(name, _CONDITIONS[name][1] or next(iter(zones)))

    def item(name: str, wanted: Wanted) -> h.Node:
        own, title, change = ui.within(name), _CONDITIONS[name][0], partial(put, name)
        if isinstance(wanted, Span):
            fields = _span_fields(own, name, wanted, change)
        elif isinstance(wanted, bool):
            fields = own.choices(title, ((True, "Yes"), (False, "No")), wanted, change)
        else:
            options = {wanted: wanted, **zones} if name == "zone" else _ROADS
            fields = own.select("Must be", options, wanted, change)
        drop = own.button("×", partial(change, None), "drop", "small", aria_label=f"Remove {title}")
        return h.li[h.b[title], drop, h.div(".hc-fields")[fields]]

    others = {
        name: title
        for name, (title, _) in _CONDITIONS.items()
        if name not in given and (name != "zone" or zones)
    }
    return [
        bool(given) and h.ul(".hc-effects")[[item(*condition) for condition in given.items()]],
        bool(others) and ui.select("A condition", {"": "Add one…", **others}, "", add),
    ]


def _span_fields(ui: Controls, name: str, span: Span, chosen: Callable[[Span], object]) -> h.Node:
    title = _CONDITIONS[name][0]

    def typed(end: str, text: str) -> None:
        number = typed_number(title, text, _UNITS.get(name, "")) if text.strip() else None
        new = replace(span, **{end: number})
        least, most = new.at_least, new.at_most
        if least is None and most is None:
            raise refusal(f"{title} needs a number. To do without it, press its ×.", None)
        if least is not None and most is not None and least > most:
            new = replace(Span(), **{end: number})  # the number just typed is the one meant
        chosen(new)

    ends = (("At least", "at_least", span.at_least), ("At most", "at_most", span.at_most))
    return [
        ui.entry(label, "" if now is None else now, partial(typed, end), inputmode="numeric")
        for label, end, now in ends
    ]
