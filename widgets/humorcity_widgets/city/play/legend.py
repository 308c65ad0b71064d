"""The key to a board: each kind of sign on it, which leads to its rule, and the pins' letters."""

import htpy as h

from humorcity.city.art.icons import icon
from humorcity.city.board import Board
from humorcity.city.house import HouseRules
from humorcity.city.kinds import KINDS
from humorcity.city.plan import BUSINESSES, Feature, kind_title
from humorcity.core.wording import capitalised
from humorcity_widgets.city.table.players import PINS, pin
from humorcity_widgets.ui.figures import emblem
from humorcity_widgets.ui.links import rule_link


def legend(board: Board, house: HouseRules) -> h.Node:
    samples = {feature.kind: feature for feature in reversed(board.plan.features)}
    return h.details(".hc-more")[
        h.summary["What the signs and pins mean"],
        h.ul(".hc-legend")[[_sign(samples[kind], house) for kind in KINDS if kind in samples]],
        h.ul(".hc-legend")[[h.li[pin(name, held=True), capitalised(name)] for name in PINS]],
    ]


def _sign(feature: Feature, house: HouseRules) -> h.Node:
    kind = feature.kind
    picture = emblem(icon(feature, house), 52 if kind in BUSINESSES else 42, 32)
    return h.li[picture, rule_link(KINDS[kind].rule, capitalised(kind_title(kind, house)))]
