"""The heat map as a table."""

import htpy as h

from humorcity.analysis.odds.heat import HeatMap
from humorcity.analysis.odds.result import percent
from humorcity.city.narration import square_in_words
from humorcity.city.state import State
from humorcity_widgets.common.tools.odds_bars import in_full


def heat_table(found: HeatMap, s: State) -> h.Node:
    likeliest = sorted(found.squares.outcomes.items(), key=lambda pair: -pair[1].p)
    rows = [
        h.tr[
            h.td[square_in_words(s, s.board.squares[cell])],
            h.td(".odds")[percent(chance.p)],
            h.td[in_full(chance)],
        ]
        for cell, chance in likeliest
    ]
    titles = h.tr[[h.th(scope="col")[title] for title in ("Square", "Chance", "In full")]]
    return h.details(".hc-more")[
        h.summary["The heat map as a table"],
        h.table(".hc-dice-table.hc-chances")[h.thead[titles], h.tbody[rows]],
    ]
