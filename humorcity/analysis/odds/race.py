"""Which of several rules fires first."""

from collections.abc import Iterable, Sequence
from typing import Any

from humorcity.analysis.firing import read_rules
from humorcity.analysis.odds.play import Play
from humorcity.analysis.odds.result import Odds
from humorcity.analysis.odds.solve import Limits, solve
from humorcity.analysis.work import Work
from humorcity.core.events import Event


def race(play: Play[Any], until: str | Iterable[str], limits: Limits) -> Work[Odds[str]]:
    wanted = read_rules(until, play.rules)
    # A result that is named by itself is taken out of its rule.
    broad_first = sorted(wanted, key=lambda one: ":" in one.name)
    names = {outcome: one.name for one in broad_first for outcome in one.outcomes}

    def first_fired(_: object, events: Sequence[Event]) -> str | None:
        for event in events:
            if event.kind in names:
                return names[event.kind]
        return None

    found = yield from solve(play, first_fired, limits)
    return found.grouped(lambda name: [name], always=[one.name for one in wanted])
