"""The heading that several of the tools have."""

import htpy as h

from humorcity.games.city import Scenario
from humorcity_widgets.page import Page
from humorcity_widgets.panel import Controls
from humorcity_widgets.workbench import Receiver, start_from, tools_nav


def header(
    ui: Controls, page: Page, tool: str, scenario: Scenario, load: Receiver, *, example: bool
) -> h.Node:
    """A page's untouched `example` stays behind, as each tool has one that suits it better."""
    return [
        tools_nav(tool, None if example else scenario),
        h.div(".hc-tool-head")[h.strong[scenario.title], start_from(ui, page, load)],
    ]
