"""What a custom square does: when it acts, its effects, and how the turn goes on."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import htpy as h

from humorcity.city.deck import Effect, Whom
from humorcity.city.plan import Feature, When
from humorcity.core.events import END, FREE_ROLL, JOKE, Badge
from humorcity.files.limits import MAX_EFFECTS
from humorcity.files.text import refusal
from humorcity_widgets.common.builder.edits import swapped
from humorcity_widgets.common.numbers import typed_number
from humorcity_widgets.ui.controls import Controls

_WHEN: dict[When, str] = {"land": "Landing on it", "pass": "Driving onto it"}
_THEN: dict[Badge, str] = {JOKE: "A joke", FREE_ROLL: "A free roll", END: "The turn ends"}
_WHOM: dict[Whom, str] = {"me": "The driver", "target": "One they pick", "others": "All the others"}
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
}


def custom_fields(ui: Controls, square: Feature, change: Callable[..., object]) -> h.Node:
    def settle(effects: tuple[Effect, ...], then: Badge) -> None:
        if not effects and then == JOKE:
            reason = "With no effect, and a joke to follow, it would be a plain square."
            raise refusal(f"{reason} Add another effect first, or remove the square.", None)
        if len(effects) > MAX_EFFECTS:
            raise refusal(f"A square can have {MAX_EFFECTS} effects at most.", None)
        change(effects=effects, then=then)

    def put(at: int, *new: Effect) -> None:
        settle(swapped(square.effects, at, *new), square.then)

    def add(title: str) -> None:
        if title:
            put(len(square.effects), _EFFECTS[title])

    return [
        h.div(".hc-fields")[
            ui.select("It acts on", _WHEN, square.when, lambda when: change(when=when)),
            ui.select("Then", _THEN, square.then, partial(settle, square.effects)),
        ],
        h.ol(".hc-effects")[
            [_effect(ui, n + 1, effect, partial(put, n)) for n, effect in enumerate(square.effects)]
        ],
        ui.select("Another effect", {"": "Add one…", **{t: t for t in _EFFECTS}}, "", add),
        square.when == "pass"
        and h.p(".hc-hint")["“Then” counts only if the move ends on the square."],
    ]


def _effect(ui: Controls, number: int, effect: Effect, put: Callable[..., object]) -> h.Node:
    title = next(t for t, e in _EFFECTS.items() if (e.kind, e.what) == (effect.kind, effect.what))
    label = _COUNTS.get(effect.kind, "Sum ($)")
    whom = {w: t for w, t in _WHOM.items() if w != "me" or effect.kind not in _BETWEEN_PLAYERS}

    def size(text: str) -> None:
        unit = "" if effect.kind in _COUNTS else "$"
        put(replace(effect, amount=typed_number(label, text, unit, least=1)))

    amount = h.input(
        ui.bind(f"amount:{number}", size), type="text", value=effect.amount, inputmode="numeric"
    )
    who = h.select(
        ui.bind(f"whom:{number}", lambda w: w in whom and put(replace(effect, who=w))),
        aria_label=f"Whom effect {number} falls on",
    )[[h.option(value=w, selected=w == effect.who)[text] for w, text in whom.items()]]
    return h.li[
        h.b[title],
        ui.button("×", put, f"drop:{number}", "small", aria_label=f"Remove effect {number}"),
        h.div(".hc-fields")[
            not effect.what and h.label(".hc-field")[h.span[label], amount],
            h.label(".hc-field")[h.span["Who"], who],
        ],
    ]
