"""What embed.html shows: the table for the scenario in its address, or why there is none."""

import htpy as h

from humorcity.core.errors import InvalidInput
from humorcity.games import spec_of
from humorcity.site.sharing import from_link
from humorcity_widgets import RaceTable, Table
from humorcity_widgets.ui.links import builder_link
from humorcity_widgets.worker.cells import Html, display

_TABLES = {"city": Table, "joyride": RaceTable}


def embed(address: str) -> None:
    try:
        scenario = from_link(address)
    except InvalidInput as invalid:
        notice = [h.h2["This example can't be opened"], h.p[str(invalid)]]
        display(Html(h.div(".site-prose", role="alert")[notice]))
        return
    onward = h.p(".site-source")[builder_link(scenario, "Open it in the playground", "")]
    display(_TABLES[spec_of(scenario).name](scenario), Html(onward))
