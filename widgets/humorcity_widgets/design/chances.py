"""Odds as a table, and as heat on the board."""

from collections.abc import Iterator

import htpy as h

from humorcity.analysis.odds.heat import HeatMap
from humorcity.analysis.odds.result import percent
from humorcity.city.art import layout
from humorcity.city.art.palette import INK, PAPER
from humorcity.city.narration import square_in_words
from humorcity.city.state import State
from humorcity.drawing.shapes import Shape, blend, box, pill
from humorcity_widgets.odds_bars import in_full

COOL, HOT = "#fff3b0", "#f4582a"
_WORTH_A_LABEL = 0.0051


def heat_tiles(found: HeatMap) -> Iterator[Shape]:
    """Drawn under the cars."""
    chances = found.squares.outcomes
    hottest = max((chance.p for chance in chances.values()), default=1)
    for cell, chance in chances.items():
        side = 94 if chance.p >= _WORTH_A_LABEL else 30
        yield box(*layout.centre(cell), side, side, blend(COOL, HOT, chance.p / hottest), 14, 0.92)


def heat_labels(found: HeatMap, s: State) -> Iterator[Shape]:
    taken = {vehicle.at.cell for vehicle in s.cars + s.cruisers if vehicle.place == "road"}
    for cell, chance in found.squares.outcomes.items():
        x, y = layout.centre(cell)
        if chance.p >= _WORTH_A_LABEL:
            yield from pill(x, y - (cell in taken) * 28, f"{chance.p:.0%}", 27, PAPER, INK)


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
