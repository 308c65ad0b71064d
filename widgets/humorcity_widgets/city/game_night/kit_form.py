"""Choosing what to print, with a count of the sheets that it will take."""

from collections.abc import Callable
from functools import lru_cache, partial

import htpy as h

from humorcity.core.errors import InvalidInput
from humorcity.core.wording import counted
from humorcity.games.city import Scenario
from humorcity.games.edition import Edition
from humorcity.paper.kit import PARTS, Kit, usual_parts, usual_square
from humorcity.paper.sheets import PAPERS
from humorcity_widgets.city.game_night.plans import Plans
from humorcity_widgets.ui.controls import Controls

_SQUARES = {22: "Small", 25: "Medium", 30: "Large", 40: "Very large"}  # by millimetres
_NO_CODE = (
    "The kit has no QR code for the jokes, as other phones can't reach this address. "
    "Read them from this screen, or print the joke cards."
)


def kit_form(
    ui: Controls,
    plans: Plans,
    table: Scenario,
    shotgun_address: str | None,
    download: Callable[[Kit], object],
    *,
    quick: bool,
) -> h.Node:
    usual = usual_parts(table, quick=quick)
    parts = tuple(part for part in PARTS if plans.parts.get(part, part in usual))
    square = plans.square or usual_square(quick=quick)
    choices = [
        h.div(".hc-row", role="group", aria_label="Parts to print")[
            [
                ui.toggle(
                    title,
                    partial(plans.parts.update, {part: part not in parts}),
                    on=part in parts,
                    key=f"part:{part}",
                    style="chip tick",
                )
                for part, title in PARTS.items()
            ]
        ],
        h.div(".hc-fields")[
            ui.select(
                "Paper",
                {name: paper.title for name, paper in PAPERS.items()},
                plans.paper,
                partial(setattr, plans, "paper"),
            ),
            ui.select(
                "Squares",
                {size: f"{words}: {size} mm" for size, words in _SQUARES.items()},
                square,
                partial(setattr, plans, "square"),
            ),
        ],
    ]
    try:
        kit = _kit(table.edition, parts, plans.paper, square, shotgun_address)
    except InvalidInput as too_big:
        return [choices, h.p(role="status")[h.strong[str(too_big)]]]
    size = kit.board_size and "The board will be {} by {} cm.".format(*kit.board_size)
    counts = [
        h.span[f"{PARTS.get(part, 'Start here')}: {sheets}."]
        for part, sheets in kit.sheets_by_part.items()
        if sheets
    ]
    return h.div(".split")[
        h.div(".hc-stack")[
            choices,
            h.div(".counts", role="status")[
                h.p(".count")[h.strong[counted(kit.sheets, "sheet"), "."], " ", h.span[size]],
                h.p(".hc-hint")[counts],
            ],
            ui.button("Download the kit", partial(download, kit), "Download the kit", "primary"),
            h.p(".hc-hint")[
                "Open that file in a browser, and print it in colour on one side, at 100%."
            ],
        ],
        h.div(".hc-stack")[
            h.h3["Bring these"],
            h.ul[[h.li[thing] for thing in kit.to_bring]],
            kit.needs_a_phone and shotgun_address == "" and h.p(".hc-hint")[_NO_CODE],
        ],
    ]


@lru_cache(maxsize=2)  # asked at every redraw
def _kit(
    edition: Edition, parts: tuple[str, ...], paper: str, square: int, address: str | None
) -> Kit:
    return Kit(edition.scenario(), parts, paper, square, address or None)
