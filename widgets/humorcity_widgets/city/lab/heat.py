"""Traffic and jams, as heat on the board."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from humorcity.analysis.balance.city.trial import CityTrial
from humorcity.analysis.balance.trial import Variant
from humorcity.city.art import layout
from humorcity.city.art.palette import GRASS, INK, PAPER
from humorcity.city.art.streets import scenery
from humorcity.city.board import Board
from humorcity.city.house import HouseRules
from humorcity.city.narration import square_in_words
from humorcity.core.errors import Cell
from humorcity.drawing.shapes import Label, Shape, blend, box, disc
from humorcity.drawing.svg import svg
from humorcity.games.base import state_of
from humorcity_widgets.city.lab.charts import as_table
from humorcity_widgets.ui.controls import Controls

COLD, WARM, HOT = "#fff3b0", "#f07f1a", "#7a0c2e"  # darker is hotter, in any colour vision
_KINDS = {"traffic": "Cars through", "jams": "Jams"}
_NUMBERED = 3
_LISTED = 10
_WIDEST, _TALLEST = 1_200, 620  # in pixels


def _colour(heat: float) -> str:
    return blend(COLD, WARM, heat * 2) if heat < 0.5 else blend(WARM, HOT, heat * 2 - 1)


def _picture(board: Board, shapes: list[Shape], label: str | None = None) -> Markup:
    frame = layout.frame_of(board)
    width = min(_WIDEST, _TALLEST * frame.width / frame.height)
    return Markup(svg(shapes, frame, width=width, label=label))


@lru_cache(maxsize=2)
def _faint(board: Board, house: HouseRules) -> Markup:
    frame = layout.frame_of(board)
    grass, veil = (
        box(*frame.centre, frame.width, frame.height, colour, alpha=alpha)
        for colour, alpha in ((GRASS, 1), (PAPER, 0.45))
    )
    return _picture(board, [grass, *scenery(board, house), veil])


def _ranked(heat: Counter[Cell]) -> list[Cell]:
    return sorted(heat, key=lambda cell: (-heat[cell], cell))


class TrafficMap:
    """The scenery is large and never changes, so it has a panel to itself, under the heat."""

    def __init__(self, shown: Callable[[], Variant | None]) -> None:
        self.kind = "traffic"
        self._shown = shown

    def draw(self, ui: Controls) -> h.Node:
        return h.div(".hc-lab-heat")[
            ui.panel("heat-head", self._draw_head, "hc-lab-heat-head"),
            ui.panel("heat-board", self._draw_board, "hc-lab-heat-board"),
            ui.panel("heat", self._draw_heat, "hc-lab-heat-board"),
            ui.panel("heat-key", self._draw_key, "hc-lab-heat-key"),
        ]

    def _trial(self) -> CityTrial | None:
        variant = self._shown()
        return variant.trial if variant and isinstance(variant.trial, CityTrial) else None

    def _heat(self) -> tuple[Counter[Cell], int]:
        variant = self._shown()
        return (
            (variant.totals.counts[self.kind], variant.totals.games) if variant else (Counter(), 0)
        )

    def _choose(self, kind: str) -> None:
        self.kind = kind

    def _draw_head(self, ui: Controls) -> h.Node:
        kinds = [(kind, kind.capitalize()) for kind in _KINDS]
        return self._trial() is not None and [
            h.h2["Heat on the board"],
            ui.choices("Heat", kinds, self.kind, self._choose),
        ]

    def _draw_board(self, ui: Controls) -> h.Node:
        trial = self._trial()
        return _faint(trial.scenario.board, trial.scenario.house) if trial else None

    def _draw_heat(self, ui: Controls) -> h.Node:
        if (trial := self._trial()) is None:
            return None
        (heat, _), size = self._heat(), layout.SQUARE
        ranked = _ranked(heat)
        shapes: list[Shape] = [
            box(*layout.centre(cell), size, size, _colour(heat[cell] / heat[ranked[0]]), alpha=0.92)
            for cell in sorted(heat)
        ]
        for rank, cell in enumerate(ranked[:_NUMBERED], start=1):
            x, y = layout.centre(cell)
            shapes += [disc(x, y, 44, PAPER), Label(x, y, str(rank), 76, INK)]
        label = f"{_KINDS[self.kind]} each square. The table below lists the hottest."
        return _picture(trial.scenario.board, shapes, label)

    def _draw_key(self, ui: Controls) -> h.Node:
        if (trial := self._trial()) is None:
            return None
        heat, games = self._heat()
        if not heat:
            return h.p["None so far."]
        s = state_of(trial.scenario.opening())
        rows = [
            (f"{rank}. {square_in_words(s, s.board.squares[cell])}", f"{heat[cell] / games:.3g}")
            for rank, cell in enumerate(_ranked(heat)[:_LISTED], start=1)
        ]
        ramp = h.i(style=f"background:linear-gradient(90deg,{COLD},{WARM},{HOT})")
        unit = f"{_KINDS[self.kind].lower()} a game"
        return [
            h.p(".hc-lab-ramp")["0", ramp, f"{rows[0][1]} {unit}"],
            h.p[f"The hottest square, marked 1, is {rows[0][0].removeprefix('1. ')}."],
            as_table(("Square", unit.capitalize()), rows),
        ]
