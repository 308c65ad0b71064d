"""Choosing some of a game's rules, each with any result or just one."""

from collections.abc import Callable, Sequence
from functools import partial

import htpy as h

from humorcity.analysis.firing import outcomes_by_rule
from humorcity.games import SPECS
from humorcity.games.names import GameName
from humorcity.teaching.rulebook import game_with, rule_called, rulebook
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.links import rule_link

ADD_A_RULE = "Add a rule"
_CALLED_BY_THE_TABLE = ("table.start", "table.cheat", "table.helping")  # no move leads to these


def rule_title(name: str) -> str:
    """For `RULE` or `RULE:OUTCOME`."""
    rule, _, result = name.partition(":")
    if result == "turn":
        return "The next turn begins"
    return rule_called(rule).title + (f" ({result.replace('-', ' ')})" if result else "")


def rule_picker(
    ui: Controls,
    names: Sequence[str],
    changed: Callable[[list[str]], object],
    game: GameName = "city",
) -> h.Node:
    """The chosen rules, each with a choice of its results, and a menu of the rest."""

    def put(at: int, *name: str) -> None:
        changed(list(dict.fromkeys([*names[:at], *name, *names[at + 1 :]])))

    offered = [
        rule for rule in outcomes_by_rule(SPECS[game].rules) if rule not in _CALLED_BY_THE_TABLE
    ]
    bound = ui.bind(ADD_A_RULE, lambda rule: put(len(names), rule) if rule in offered else None)
    menu = h.select(bound, aria_label=ADD_A_RULE)[
        h.option(value="", selected=True)[f"{ADD_A_RULE}…"],
        [
            h.optgroup(label=chapter.title)[
                [h.option(value=r.id)[r.title] for r in chapter.rules if r.id in offered]
            ]
            for chapter in rulebook(game).chapters
        ],
    ]
    return [
        h.ul(".hc-picked")[[_picked(ui, n, name, partial(put, n)) for n, name in enumerate(names)]],
        h.div(".hc-field")[menu],
    ]


def _picked(ui: Controls, number: int, name: str, put: Callable[..., None]) -> h.Node:
    rule = name.partition(":")[0]
    title = rule_title(rule)
    outcomes = outcomes_by_rule(SPECS[game_with(rule)].rules)[rule]
    results = {f"{rule}:{o.name}": o.name.replace("-", " ") for o in outcomes}
    return h.li[
        rule_link(rule),
        len(results) > 1
        and ui.select(f"Result of rule {number + 1}", {rule: "any result", **results}, name, put),
        ui.button("×", put, f"remove:{name}", "small", aria_label=f"Remove “{title}”"),
    ]
