"""Variants side by side: A against B, and a sweep."""

from collections.abc import Callable

import htpy as h

from humorcity.analysis.balance.results import Results
from humorcity.analysis.balance.trial import Variant
from humorcity.analysis.balance.verdicts import bounds, comparisons_among, figure
from humorcity_widgets.city.lab.charts import Bar, bars, card, change
from humorcity_widgets.ui.controls import Controls


def _is_real(results: Results, other: Variant, name: str) -> bool:
    gap = other.difference(name, comparisons_among(results.variants))
    return results.complete and gap.excludes(0)


def _method(results: Results) -> str:
    return (
        "Each game is compared with the game on the same seed. The intervals for changes are "
        f"widened so that all {comparisons_among(results.variants)} hold together 95 times in 100. "
        "Running it again until something shows would undo that."
    )


def a_against_b(results: Results) -> h.Node:
    a, b = results.variants

    def row(name: str) -> h.Node:
        measure, gap = a.trial.measures[name], b.difference(name, comparisons_among([a, b]))
        real = _is_real(results, b, name)
        word = ("Really higher" if gap.value > 0 else "Really lower") if real else "Could be luck"
        return h.tr(class_={"real": real})[
            h.th(scope="row")[measure.title],
            [h.td[figure(variant.average(name).value, measure)] for variant in (a, b)],
            h.td[
                h.div(".hc-lab-change")[
                    change(gap),
                    h.span[bounds(gap, measure, "+")],
                    results.complete and gap.bounded and h.b[word],
                ]
            ],
        ]

    headings = ("In a game", "A", "B", "Change in B")
    return card(
        "A against B",
        h.table(".hc-lab-table.versus")[
            h.tr[[h.th(scope="col")[heading] for heading in headings]],
            [row(name) for name in a.trial.measures],
        ],
        h.p(".hc-hint")["The dashed line is no change. ", _method(results)],
    )


def sweep(ui: Controls, results: Results, name: str, chosen: Callable[[str], object]) -> h.Node:
    first = results.variants[0]
    measures = first.trial.measures

    def bar(variant: Variant) -> Bar:
        average = variant.average(name)
        text = [
            figure(average.value, measures[name]),
            " *" if _is_real(results, variant, name) else "",
            average.bounded and h.small(".hc-lab-aside")[bounds(average, measures[name])],
        ]
        return Bar(variant.label, average.value, text, average)

    return card(
        "The sweep",
        h.div(".hc-lab-fields")[
            ui.select("Measure", {key: m.title for key, m in measures.items()}, name, chosen)
        ],
        bars(f"{measures[name].title}, with 95% intervals", list(map(bar, results.variants))),
        h.p(".hc-hint")[f"A star marks a real change from {first.label}. ", _method(results)],
        style="sweep",
    )
