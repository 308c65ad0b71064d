"""Choosing some of a game's rules, each with any result or just one."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import htpy as h

from humorcity.analysis.firing import outcome_names
from humorcity.games import SPECS, AnyEdition
from humorcity.games.edition import Edition
from humorcity.games.names import GameName
from humorcity.teaching.rulebook import rule_called, rulebook
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.in_force import in_force
from humorcity_widgets.ui.links import rule_link

ADD_A_RULE = "Add a rule"
_CALLED_BY_THE_TABLE = ("table.start", "table.cheat", "table.helping")  # no move leads to these


def _new_titles(edition: AnyEdition | None) -> dict[str, str]:
    return {r.rule_id: r.title for r in edition.new_rules} if isinstance(edition, Edition) else {}


def rule_title(name: str, edition: AnyEdition | None = None) -> str:
    """For `RULE` or `RULE:OUTCOME`, by the rules in force unless an edition is given."""
    rule, _, result = name.partition(":")
    if result == "turn":
        return "The next turn begins"
    title = _new_titles(edition or in_force.get().edition).get(rule) or rule_called(rule).title
    return title + (f" ({result.replace('-', ' ')})" if result else "")


def rule_picker(
    ui: Controls,
    names: Sequence[str],
    changed: Callable[[list[str]], object],
    game: GameName = "city",
) -> h.Node:
    """The chosen rules, each with a choice of its results, and a menu of the rest."""

    def put(at: int, *name: str) -> None:
        changed(list(dict.fromkeys([*names[:at], *name, *names[at + 1 :]])))

    edition = in_force.get().edition
    known = outcome_names(
        SPECS[game].rules, edition.new_rules if isinstance(edition, Edition) else ()
    )
    offered = [rule for rule in known if rule not in _CALLED_BY_THE_TABLE]
    new = [h.option(value=rule)[title] for rule, title in _new_titles(edition).items()]
    bound = ui.bind(ADD_A_RULE, lambda rule: put(len(names), rule) if rule in offered else None)
    menu = h.select(bound, aria_label=ADD_A_RULE)[
        h.option(value="", selected=True)[f"{ADD_A_RULE}…"],
        bool(new) and h.optgroup(label="New rules")[new],
        [
            h.optgroup(label=chapter.title)[
                [h.option(value=r.id)[r.title] for r in chapter.rules if r.id in offered]
            ]
            for chapter in rulebook(game).chapters
        ],
    ]
    return [
        h.ul(".hc-picked")[
            [_picked(ui, n, name, known, partial(put, n)) for n, name in enumerate(names)]
        ],
        h.div(".hc-field")[menu],
    ]


def _picked(
    ui: Controls,
    number: int,
    name: str,
    known: Mapping[str, Sequence[str]],
    put: Callable[..., None],
) -> h.Node:
    rule = name.partition(":")[0]
    title = rule_title(rule)
    results = {f"{rule}:{outcome}": outcome.replace("-", " ") for outcome in known[rule]}
    return h.li[
        rule_link(rule),
        len(results) > 1
        and ui.select(f"Result of rule {number + 1}", {rule: "any result", **results}, name, put),
        ui.button("×", put, f"remove:{name}", "small", aria_label=f"Remove “{title}”"),
    ]
