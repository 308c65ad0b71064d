"""Links between the site's pages, which work in Voilà, under a base URL and in JupyterLab."""

from functools import cache
from pathlib import Path

import htpy as h

from humorcity.files.links import fragment
from humorcity.games import AnyScenario
from humorcity.teaching.rulebook import game_with, rule_called

_REFERENCES = {"city": "rules.ipynb", "joyride": "joyride/rules.ipynb"}


@cache
def _way_to_the_top() -> str:
    """A kernel runs in its notebook's folder, and the site's top folder has the course in it."""
    return "../" if Path("../learn/index.ipynb").exists() else ""


def page_link(page: str, label: h.Node, style: str = "", **attrs: h.Attribute) -> h.Node:
    """`page` is a path from the top of the site, such as `learn/01-roll-and-drive.ipynb`."""
    return h.a(href=_way_to_the_top() + page, class_=style or None, data_page=True, **attrs)[label]


def builder_link(scenario: AnyScenario, label: h.Node, style: str = "hc-button small") -> h.Node:
    from humorcity.site.sharing import playground_for  # it brings both games' art with it

    return page_link(playground_for(scenario) + fragment(scenario.to_yaml()), label, style)


def rule_page(rule: str) -> str:
    return f"{_REFERENCES[game_with(rule)]}?rule={rule}"


def rule_link(rule: str, label: h.Node = None) -> h.Node:
    """Opens in a new tab, so that the game on this page carries on."""
    title = label or rule_called(rule).title
    return page_link(rule_page(rule), title, "hc-rule", data_rule=rule, target="_blank")
