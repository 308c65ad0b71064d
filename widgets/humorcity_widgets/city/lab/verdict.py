"""What a run or a ranking came to, in a sentence, and the ways to take it away."""

from functools import partial

import htpy as h

from humorcity.analysis.balance.ranking import Ranking
from humorcity.analysis.balance.results import Results
from humorcity.analysis.balance.verdicts import on_caps, on_method
from humorcity.files.saving import file_name
from humorcity_widgets.city.lab.choices import choices
from humorcity_widgets.city.lab.experiment import Experiment
from humorcity_widgets.ui.browser import Browser
from humorcity_widgets.ui.controls import Action, Controls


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
