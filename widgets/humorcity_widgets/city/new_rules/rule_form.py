"""The fields of one new rule. A menu offers only what goes with the rest of the rule."""

from collections.abc import Callable
from dataclasses import replace

import htpy as h

from humorcity.city.board import Board
from humorcity.city.kinds import KINDS
from humorcity.city.new_rules import MOMENT_WORDS, REPLACED_WORDS, Moment, NewRule
from humorcity.city.plan import kind_title
from humorcity.core.wording import capitalised
from humorcity.files.limits import MAX_WORDING
from humorcity_widgets.city.effects_form import Effects, effects_form
from humorcity_widgets.city.new_rules.conditions_form import conditions_form
from humorcity_widgets.city.new_rules.table_form import endings, table_form
from humorcity_widgets.common.numbers import typed_number
from humorcity_widgets.ui.controls import Controls

_MOMENTS = {moment: capitalised(words) for moment, words in MOMENT_WORDS.items()}
_CHOICE = {False: "It always happens", True: "The driver chooses"}


def rule_form(
    ui: Controls, rule: NewRule, board: Board, chosen: Callable[[NewRule], object]
) -> h.Node:
    def change(**changes: object) -> None:
        chosen(replace(rule, **changes))  # type: ignore[arg-type]

    def limit(text: str) -> None:
        change(times=typed_number("Times a game", text, least=1) if text.strip() else None)

    squares = {rule.square: rule.square or "", **_squares(board)}
    has_cop = rule.when == "caught"
    instead = (
        (False, "The printed rule follows"),
        (True, f"This replaces {REPLACED_WORDS[rule.when]}"),
    )
    return [
        h.div(".hc-fields")[
            ui.entry("Title", rule.title, lambda text: change(title=text.strip())),
            ui.select("When", _MOMENTS, rule.when, lambda when: chosen(_at_moment(rule, when))),
            rule.when == "land"
            and ui.select("Which square", squares, rule.square, lambda it: change(square=it)),
            ui.select("Choice", _CHOICE, rule.optional, lambda it: change(optional=it)),
            ui.entry(
                "Times a game, for each player",
                rule.times or "",
                limit,
                inputmode="numeric",
                placeholder="No limit",
            ),
        ],
        h.h4(".hc-label")["Only if"],
        conditions_form(ui, rule.conditions, board, lambda it: change(conditions=it)),
        h.h4(".hc-label")["Effects"],
        effects_form(ui, rule.effects, board, lambda it: change(effects=it), has_cop=has_cop),
        h.h4(".hc-label")["Dice table"],
        table_form(ui, rule, board, lambda it: change(table=it)),
        h.h4(".hc-label")["Afterwards"],
        ui.choices("Afterwards", instead, rule.instead, lambda it: change(instead=it)),
        bool(ways := endings(rule))
        and ui.select("Then", ways, rule.then, lambda it: change(then=it)),
        h.h4(".hc-label")["In the book"],
        ui.entry(
            "In your own words",
            rule.text,
            lambda text: change(text=text.strip()),
            maxlength=MAX_WORDING,
            placeholder="Left empty, it is the sentence above",
        ),
        ui.entry("Its id, for files and links", rule.id, lambda text: change(id=text)),
    ]


def _squares(board: Board) -> dict[str | None, str]:
    names = sorted({feature.name for feature in board.plan.features if feature.name})
    squares: dict[str | None, str] = {None: "Any square"}
    squares.update((name, name) for name in names)
    squares.update((kind, f"Any {kind_title(kind)}") for kind in KINDS)
    return squares


def _at_moment(rule: NewRule, when: Moment) -> NewRule:
    """Only a landing has a square. Where there is no cop, the Shotgun stands in."""

    def moved(effects: Effects) -> Effects:
        no_cop = when != "caught"
        return tuple(replace(e, who="shotgun") if no_cop and e.who == "cop" else e for e in effects)

    return replace(
        rule,
        when=when,
        square=rule.square if when == "land" else None,
        effects=moved(rule.effects),
        table=tuple(replace(row, effects=moved(row.effects)) for row in rule.table),
    )
