"""What the hunter has found: its moments, its card, and reading it back from an address."""

from collections.abc import Callable, Iterable
from functools import partial

import htpy as h
from pydantic import BaseModel, ConfigDict, ValidationError

from humorcity.analysis.firing import cited_by, read_rules
from humorcity.analysis.hunt.hunting import Hunt
from humorcity.core.events import Event
from humorcity.files import links
from humorcity.files.saving import file_name
from humorcity.files.text import refusal
from humorcity.games.base import state_of
from humorcity.games.city import CITY, Scenario
from humorcity_widgets.ui.browser import Browser
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.links import builder_link, rule_link

Moment = tuple[int, Event]  # with the number of its move


class _Report(BaseModel):
    model_config = ConfigDict(defer_build=True)

    scenario: str | None
    tried: int
    budget: int
    summary: str


def find_in(report: str) -> Hunt:
    """From `Hunt.report()` as JSON."""
    try:
        kept = _Report.model_validate_json(report)
    except ValidationError:
        raise refusal("Its find has been altered. Hunt again.", links.SOURCE) from None
    scenario = CITY.playable(kept.scenario, links.SOURCE) if kept.scenario else None
    return Hunt(scenario, kept.tried, kept.budget, kept.summary)


def moments(scenario: Scenario) -> list[Moment]:
    """The latest event for each rule that the find shows."""
    cited: Iterable[str] = scenario.expect.get("rules", ())
    entries = reversed(list(state_of(scenario.game()).newest_first()))
    told = [(move, event) for move, entry in enumerate(entries) for event in entry.events]
    places = {
        max(
            (n for n, (_, event) in enumerate(told) if cited_by(event) in wanted.outcomes),
            default=-1,
        )
        for wanted in (read_rules(cited, new_rules=scenario.edition.new_rules) if cited else ())
    }
    return [told[n] for n in sorted(places - {-1})]


def find_card(
    ui: Controls, browser: Browser, found: Hunt, shown: list[Moment], go_to: Callable[[int], object]
) -> h.Node:
    if (scenario := found.scenario) is None:
        return h.div(".hc-card.hc-prompt")[h.h2(".hc-question")["Not found"], h.p[found.summary]]

    def download() -> None:
        browser.download(file_name(scenario.title, ".yaml"), scenario.to_yaml())

    rows = [
        h.li(".hc-moment")[
            h.span[event.text, " ", rule_link(event.rule)],
            ui.button("Show", partial(go_to, move), f"show:{n}", "small"),
        ]
        for n, (move, event) in enumerate(shown)
    ]
    return h.div(".hc-card.hc-prompt")[
        h.h2(".hc-question")["Found one"],
        h.ol(".hc-clauses")[rows],
        h.p(".hc-hint")[found.summary],
        h.div(".hc-row")[
            builder_link(scenario, "Open in the builder"),
            ui.button("Download", download, "Download", "small"),
        ],
    ]
