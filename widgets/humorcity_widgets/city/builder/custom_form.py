"""What a custom square does: when it acts, its effects, and how the turn goes on."""

from collections.abc import Callable, Sequence
from functools import partial

import htpy as h

from humorcity.city.board import Board
from humorcity.city.new_rules import NewRule
from humorcity.city.plan import Feature, When
from humorcity.core.events import END, FREE_ROLL, JOKE, Badge
from humorcity.core.wording import listed
from humorcity.files.text import refusal
from humorcity_widgets.city.effects_form import Effects, effects_form
from humorcity_widgets.ui.controls import Controls

_WHEN: dict[When, str] = {"land": "Landing on it", "pass": "Driving onto it"}
_THEN: dict[Badge, str] = {JOKE: "A joke", FREE_ROLL: "A free roll", END: "The turn ends"}


def custom_fields(
    ui: Controls,
    square: Feature,
    board: Board,
    rules: Sequence[NewRule],
    change: Callable[..., object],
) -> h.Node:
    named_by = [f"“{rule.title}”" for rule in rules if rule.names(square)]

    def settle(effects: Effects, then: Badge) -> None:
        if not effects and then == JOKE and not named_by:
            reason = "With no effect, and a joke to follow, it would be a plain square."
            fix = "First add another effect or a new rule that names it, or remove the square."
            raise refusal(f"{reason} {fix}", None)
        change(effects=effects, then=then)

    return [
        h.div(".hc-fields")[
            ui.select("It acts on", _WHEN, square.when, lambda when: change(when=when)),
            ui.select("Then", _THEN, square.then, partial(settle, square.effects)),
        ],
        effects_form(ui, square.effects, board, partial(settle, then=square.then)),
        bool(named_by)
        and h.p(".hc-hint")[f"It is named by {listed(named_by)}, so it needs no effects."],
        square.when == "pass"
        and h.p(".hc-hint")["“Then” counts only if the move ends on the square."],
    ]
