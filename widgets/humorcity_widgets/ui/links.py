"""Links between the site's pages, which work on every host."""

import htpy as h

from humorcity.core.errors import InvalidInput
from humorcity.files.links import fragment
from humorcity.games import SPECS, AnyEdition, AnyScenario, spec_of
from humorcity.teaching.rulebook import game_with
from humorcity_widgets.ui.host import host
from humorcity_widgets.ui.in_force import InForce, in_force


def page_link(page: str, label: h.Node, style: str = "", **attrs: h.Attribute) -> h.Node:
    """`page` is a path from the top of the site, such as `learn/01-roll-and-drive.ipynb`.

    The link carries this page's edition, unless the visitor would get that anyway, or `page`
    holds a scenario or rules of its own. For the rules of the game on show, see `under_rules`.
    """
    if "#s1=" not in page:
        page = InForce().carried().onto(page)
    return h.a(href=host().href(page), class_=style or None, data_page=True, **attrs)[label]


def builder_link(
    scenario: AnyScenario, label: h.Node, style: str = "hc-button small", **attrs: h.Attribute
) -> h.Node:
    try:
        page = spec_of(scenario).pages.playground + fragment(scenario.to_yaml())
    except InvalidInput as too_big:
        return h.p(".hc-hint")[str(too_big)]
    return page_link(page, label, style, **attrs)


def under_rules(page: str, edition: AnyEdition | None = None) -> str:
    """For `page_link`: a page such as the aid, by the rules of `edition` or of the game on show."""
    rules = InForce(edition) if edition else in_force.get()
    return rules.carried().onto(page)


def rule_page(rule: str) -> str:
    return under_rules(f"{SPECS[game_with(rule)].pages.rules}?rule={rule}")


def rule_link(rule: str, label: h.Node = None) -> h.Node:
    """Opens in a new tab, so that the game on this page carries on."""
    title = label or in_force.get().rule(rule).title
    return page_link(rule_page(rule), title, "hc-rule", data_rule=rule, target="_blank")
