"""Links between the site's pages, which work on every host."""

import htpy as h

from humorcity.core.errors import InvalidInput
from humorcity.files.links import fragment
from humorcity.games import SPECS, AnyScenario, spec_of
from humorcity.teaching.rulebook import game_with
from humorcity_widgets.ui.host import host
from humorcity_widgets.ui.in_force import in_force


def page_link(page: str, label: h.Node, style: str = "", **attrs: h.Attribute) -> h.Node:
    """`page` is a path from the top of the site, such as `learn/01-roll-and-drive.ipynb`."""
    return h.a(href=host().href(page), class_=style or None, data_page=True, **attrs)[label]


def builder_link(
    scenario: AnyScenario, label: h.Node, style: str = "hc-button small", **attrs: h.Attribute
) -> h.Node:
    try:
        page = spec_of(scenario).pages.playground + fragment(scenario.to_yaml())
    except InvalidInput as too_big:
        return h.p(".hc-hint")[str(too_big)]
    return page_link(page, label, style, **attrs)


def rule_page(rule: str) -> str:
    query = "&".join(filter(None, (f"rule={rule}", in_force.get().query)))
    return f"{SPECS[game_with(rule)].pages.rules}?{query}"


def rule_link(rule: str, label: h.Node = None) -> h.Node:
    """Opens in a new tab, so that the game on this page carries on."""
    title = label or in_force.get().rule(rule).title
    return page_link(rule_page(rule), title, "hc-rule", data_rule=rule, target="_blank")
