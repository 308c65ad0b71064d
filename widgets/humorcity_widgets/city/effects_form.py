"""The effects of a custom square, a new rule or a row of its table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import htpy as h

from humorcity.city.board import Board
from humorcity.city.deck import Effect, Whom
from humorcity.core.errors import Cell
from humorcity.files.limits import MAX_EFFECTS
from humorcity.files.text import refusal
from humorcity_widgets.common.builder.edits import swapped
from humorcity_widgets.common.numbers import typed_number
from humorcity_widgets.ui.controls import Controls

Effects = tuple[Effect, ...]

_WHOM: dict[Whom, str] = {
    "me": "The driver",
    "target": "One they pick",
    "others": "All the others",
    "shotgun": "The Shotgun",
    "cop": "The cop",
}
_BETWEEN_PLAYERS = ("take", "give")
_COUNTS = {"slow": "Off the roll", "lose-friends": "Friends"}
_EFFECTS = {
    "Pay the bank": Effect("pay", 50),
    "Gain from the bank": Effect("gain", 50),
    "Take from a player": Effect("take", 50, who="target"),
    "Give to a player": Effect("give", 50, who="target"),
    "Slow down": Effect("slow", 1),
    "Lose friends": Effect("lose-friends", 1),
    "Lose groceries": Effect("lose", what="groceries"),
    "Lose beverages": Effect("lose", what="beverages"),
    "Get groceries": Effect("get", what="groceries"),
    "Get beverages": Effect("get", what="beverages"),
    "Clear slow-downs": Effect("clear", what="slow-downs"),
    "End a chase": Effect("clear", what="chase"),
    "Go to a square": Effect("go-to"),
}


def effects_form(
    ui: Controls,
    effects: Effects,
    board: Board,
    chosen: Callable[[Effects], object],
    *,
    has_cop: bool = False,
) -> h.Node:
    def put(at: int, *new: Effect) -> None:
        chosen(swapped(effects, at, *new))

    def add(title: str) -> None:
        if effect := _EFFECTS.get(title):
            to = next(iter(_places(board))) if effect.kind == "go-to" else None
            put(len(effects), replace(effect, to=to))

    items = [
        _effect(ui, n + 1, effect, board, partial(put, n), has_cop=has_cop)
        for n, effect in enumerate(effects)
    ]
    label = "Another effect" if effects else "An effect"
    options = [h.option(value=title)[title or "Add one…"] for title in ("", *_EFFECTS)]
    return [
        bool(items) and h.ol(".hc-effects")[items],
        h.label(".hc-field")[h.span[label], h.select(ui.bind("Another effect", add))[options]]
        if len(effects) < MAX_EFFECTS
        else h.p(".hc-hint")[f"There can be {MAX_EFFECTS} effects at most."],
    ]


def _effect(
    ui: Controls,
    number: int,
    effect: Effect,
    board: Board,
    put: Callable[..., object],
    *,
    has_cop: bool,
) -> h.Node:
    title = next(t for t, e in _EFFECTS.items() if (e.kind, e.what) == (effect.kind, effect.what))
    label = _COUNTS.get(effect.kind, "Sum ($)")
    barred = {"me": effect.kind in _BETWEEN_PLAYERS, "cop": not has_cop}
    whom = {who: words for who, words in _WHOM.items() if not barred.get(who)}

    def size(text: str) -> None:
        unit = "" if effect.kind in _COUNTS else "$"
        put(replace(effect, amount=typed_number(label, text, unit, least=1)))

    who = h.select(
        ui.bind(f"whom:{number}", lambda w: w in whom and put(replace(effect, who=w))),
        aria_label=f"Whom effect {number} falls on",
    )[[h.option(value=w, selected=w == effect.who)[text] for w, text in whom.items()]]
    return h.li[
        h.b[title],
        ui.button("×", put, f"drop:{number}", "small", aria_label=f"Remove effect {number}"),
        h.div(".hc-fields")[
            bool(effect.amount)
            and h.label(".hc-field")[
                h.span[label],
                h.input(
                    ui.bind(f"amount:{number}", size),
                    type="text",
                    value=effect.amount,
                    inputmode="numeric",
                ),
            ],
            effect.to is not None
            and _destination(
                ui.within(f"to:{number}"), effect.to, board, lambda to: put(replace(effect, to=to))
            ),
            h.label(".hc-field")[h.span["Who"], who],
        ],
    ]


def _places(board: Board) -> dict[Cell, str]:
    """Where a car is likely to be sent, garages first. There is always one."""
    marked = [square for square in board.squares.values() if square.feature]
    marked.sort(
        key=lambda square: (square.kind != "garage", square.kind == "custom", square.site.title)
    )
    places = {square.cell: f"{square.site.title} {list(square.cell)}" for square in marked}
    return places or {next(iter(board.squares)): "Where the road begins"}


def _destination(ui: Controls, to: Cell, board: Board, chosen: Callable[[Cell], object]) -> h.Node:
    def typed(text: str) -> None:
        try:
            x, y = map(int, text.strip("[]() ").replace(",", " ").split())
        except ValueError:
            raise refusal(
                f"Give a square as two numbers, such as {to[0]}, {to[1]}.", None
            ) from None
        if (x, y) not in board.squares:
            near = min(board.squares, key=lambda cell: (abs(cell[0] - x) + abs(cell[1] - y), cell))
            raise refusal(f"{[x, y]} is off the road. The nearest square is {list(near)}.", None)
        chosen((x, y))

    return [
        ui.select("Place", {to: "Another square", **_places(board)}, to, chosen),
        ui.entry("Square (x, y)", f"{to[0]}, {to[1]}", typed),
    ]
