"""What matters most: every change on one scale, each a way in to that A against B."""

from collections.abc import Callable
from functools import partial

import htpy as h

from humorcity.analysis.balance.ranking import Effect, Ranking
from humorcity.analysis.balance.verdicts import bounds, figure
from humorcity_widgets.city.lab.charts import card, change
from humorcity_widgets.ui.controls import Controls

_IN_SIGHT = 10


def ranking_card(ui: Controls, ranking: Ranking, chosen: Callable[[Effect], object]) -> h.Node:
    gaps = {effect: ranking.estimate(effect) for effect in ranking.ranked}
    reach = max((max(-gap.low, gap.high) for gap in gaps.values()), default=0)
    measure = ranking.measure

    def row(effect: Effect) -> h.Node:
        gap, real = gaps[effect], ranking.is_real(effect)
        word = "Real" if real else "The same in every game" if effect.idle else "Could be luck"
        opener = ui.button(
            effect.change.title, partial(chosen, effect), f"try:{effect.name}", "link"
        )
        return h.li(class_={"real": real})[
            h.div[opener, h.small(".hc-lab-aside")[effect.name]],
            h.div[change(gap, reach)],
            h.div[
                h.b[figure(gap.value, measure, "+")],
                " ",
                (gap.bounded or effect.idle) and h.small[word],
                gap.bounded
                and not effect.idle
                and h.small(".hc-lab-aside")[bounds(gap, measure, "+")],
            ],
        ]

    effects = list(gaps)
    shown = max([_IN_SIGHT, *(n for n, e in enumerate(effects, start=1) if ranking.is_real(e))])
    rest = effects[shown:]
    return card(
        f"Change in {measure.title.lower()}",
        h.p(".hc-hint")["Choose a change to play it as B against A, and see all that it does."],
        h.ol(".hc-lab-ranking")[map(row, effects[:shown])],
        bool(rest)
        and h.details(".hc-more")[
            h.summary[f"The other {len(rest)}"],
            h.ol(".hc-lab-ranking", start=shown + 1)[map(row, rest)],
        ],
        h.p(".hc-hint")[
            f"The dashed line is no change. The intervals are widened so that all "
            f"{len(ranking.effects)} hold together 95 times in 100. ",
            " ".join(ranking.notes),
        ],
    )
