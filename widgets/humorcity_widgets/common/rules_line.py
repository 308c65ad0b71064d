"""The rules that a game plays by: in one line, and as a list of what is changed."""

from collections.abc import Callable

import htpy as h

from humorcity.core.wording import counted
from humorcity.games import AnyEdition, spec_of
from humorcity.games.edition import Edition
from humorcity.games.settings import changed_settings, has_same_rules
from humorcity.teaching.errata import errata
from humorcity.teaching.restaging import SC
from humorcity_widgets.common.starts import by_the_tables_rules, has_own_rules
from humorcity_widgets.ui.controls import Action, Controls
from humorcity_widgets.ui.edition_line import OUR_TABLE_PAGE
from humorcity_widgets.ui.links import page_link
from humorcity_widgets.ui.page import Page


def rules_line(
    ui: Controls, page: Page, edition: AnyEdition, use_the_tables: Action | None = None
) -> h.Node:
    """`use_the_tables` is offered where these are not the rules that the page follows."""
    spec = spec_of(edition)
    rulings, settings = len(_rulings(edition)), len(changed_settings(edition, spec.edition()))
    counts = {"ruling": rulings, "house rule": settings - rulings}
    changed = " and ".join(counted(count, noun) for noun, count in counts.items() if count)
    news = [f"{changed} changed"] * bool(changed)
    if isinstance(edition, Edition) and edition.new_rules:
        news.append(counted(len(edition.new_rules), "new rule"))
    is_own = has_own_rules(edition, page.edition_of(spec))
    whose = (
        "its own, not Our table's"
        if is_own
        else "those given to this page, not Our table's"
        if not has_same_rules(edition, page.our_table.edition_of(spec))
        else "Our table's"
    )
    return h.p(".hc-hint.hc-rules-line")[
        h.strong["Rules: "],
        f"{whose}, with {', and '.join(news)}. " if news else f"{whose}, all as usual. ",
        ui.button("Use Our table's", use_the_tables, "Use Our table's rules", "small")
        if is_own and use_the_tables
        else page_link(OUR_TABLE_PAGE, "Change Our table"),
    ]


def own_rules_line(ui: Controls, page: Page, scenario: SC, load: Callable[[SC], object]) -> h.Node:
    """Only for a scenario that doesn't play by the page's rules, with a way to make it."""
    return has_own_rules(scenario.edition, page.edition_of(spec_of(scenario))) and rules_line(
        ui, page, scenario.edition, lambda: load(by_the_tables_rules(page, scenario))
    )


def rulings_list(edition: AnyEdition) -> h.Node:
    """Those that aren't read the usual way, or nothing."""
    lines = [h.li[h.strong[question], " ", answer] for question, answer in _rulings(edition)]
    return (
        bool(lines)
        and h.div(".hc-house-list.hc-rulings-list")[h.span(".hc-label")["Rulings"], h.ul[lines]]
    )


def _rulings(edition: AnyEdition) -> list[tuple[str, str]]:
    return [(it.switch.question, it.answer) for it in errata(edition) if it.changed]
