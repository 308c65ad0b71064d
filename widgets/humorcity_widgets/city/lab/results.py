"""What a run came to: its verdict, A against B, a sweep or a ranking."""

from collections.abc import Callable
from functools import partial

import htpy as h

from humorcity.analysis.balance.ranking import Effect, Ranking
from humorcity.analysis.balance.results import Results
from humorcity.analysis.balance.trial import SETTINGS, Variant
from humorcity.analysis.balance.verdicts import (
    bounds,
    comparisons_among,
    figure,
    on_caps,
    on_method,
)
from humorcity.core.wording import capitalised
from humorcity.files.saving import file_name
from humorcity_widgets.city.lab.charts import Bar, bars, card, change
from humorcity_widgets.city.lab.choices import choices
from humorcity_widgets.city.lab.experiment import Experiment
from humorcity_widgets.ui.browser import Browser
from humorcity_widgets.ui.controls import Action, Controls

_IN_SIGHT = 10


def status(results: Results | Ranking | None) -> h.Node:
    """For a screen reader, which shouldn't hear of every batch."""
    return h.p(".hc-unseen", role="status")[
        results.verdict if results and results.complete else None
    ]


def verdict_card(
    ui: Controls,
    results: Results | Ranking,
    ran: Experiment,
    browser: Browser,
    go_on: Action | None,
    *,
    stale: bool,
) -> h.Node:
    swept = ran.mode == "sweep" and choices(ran.trial).get(ran.swept)
    games = results.played if isinstance(results, Results) else results.games
    each = "" if ran.mode == "one" else " of each"
    save = partial(_save, browser, results, ran.scenario.title)
    return h.div(".hc-card.hc-lab-verdict")[
        h.h2(".hc-label")[
            f"{games:,} games{each} · ", swept.title if swept else ran.scenario.title
        ],
        h.p(".hc-lab-sentence")[results.verdict],
        isinstance(results, Results) and _small_print(results),
        stale
        and h.p(".hc-hint")[
            "The set-up has changed since. Play the games to bring these up to date."
        ],
        h.div(".hc-row")[
            go_on and ui.button("Play the rest", go_on, "rest", "small"),
            [
                ui.button(f"Save as {kind.upper()}", partial(save, kind), kind, "small")
                for kind in ("csv", "json")
            ],
        ],
    ]


def _small_print(results: Results) -> h.Node:
    caps, method = on_caps(results.variants), on_method(results.variants)
    return [
        caps and h.p[h.strong[caps]],
        h.p(".hc-hint")[not caps and "No game hit a cap. ", method],
    ]


def _save(browser: Browser, results: Results | Ranking, title: str, kind: str) -> None:
    name = file_name(
        f"{title} {'balance' if isinstance(results, Results) else 'ranking'}", f".{kind}"
    )
    if kind == "csv":  # without the mark, Excel garbles accents
        browser.download(name, results.to_csv().encode("utf-8-sig"), "text/csv")
    else:
        browser.download(name, results.to_json(), "application/json")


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


def ranking_card(ui: Controls, ranking: Ranking, chosen: Callable[[Effect], object]) -> h.Node:
    gaps = {effect: ranking.estimate(effect) for effect in ranking.ranked}
    reach = max((max(-gap.low, gap.high) for gap in gaps.values()), default=0)
    measure = ranking.measure

    def row(effect: Effect) -> h.Node:
        gap, real = gaps[effect], ranking.is_real(effect)
        word = capitalised(ranking.finding(effect))
        opener = ui.button(
            effect.change.title, partial(chosen, effect), f"try:{effect.name}", "link"
        )
        return h.li(class_={"real": real})[
            h.div[opener, ranking.of == SETTINGS and h.small(".hc-lab-aside")[effect.name]],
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
