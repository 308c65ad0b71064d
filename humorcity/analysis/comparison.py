"""Where two sets of rules part, as a result to read, show or export."""

from dataclasses import fields
from itertools import zip_longest
from typing import TYPE_CHECKING, Any, NamedTuple

from humorcity.core.events import Event
from humorcity.drawing.tables import as_frame, as_html, brief
from humorcity.files.composer import keyword
from humorcity.games import AnyScenario

if TYPE_CHECKING:
    from pandas import DataFrame


class Side(NamedTuple):
    scenario: AnyScenario  # under its own rulings, with the moves as far as the halt
    events: tuple[Event, ...]  # of the last move
    only_here: tuple[str, ...]  # what is so on this side alone, in words

    def report(self) -> dict[str, Any]:
        rulings = self.scenario.position.rulings
        return {
            "rulings": {keyword(f.name): getattr(rulings, f.name) for f in fields(rulings)},
            "house_rules": self.scenario.to_dict().get("house-rules", {}),
            "events": [{"rule": e.rule, "outcome": e.outcome, "text": e.text} for e in self.events],
            "only_here": list(self.only_here),
        }


class Comparison(NamedTuple):
    differ: bool
    a: Side
    b: Side
    seed: int  # of the dice that took over from the scenario's own moves
    summary: str

    def report(self) -> dict[str, Any]:
        sides = {"a": self.a.report(), "b": self.b.report()}
        return {**self._asdict(), "moves": list(self.a.scenario.moves), **sides}

    def to_frame(self) -> "DataFrame":
        """Where they part: a row for each event, and for all that is so on one side alone."""
        rows = [
            (label, *row)
            for label, side in zip("ab", (self.a, self.b), strict=True)
            for row in (
                *((event.rule, event.outcome, event.text) for event in side.events),
                *((None, None, line) for line in side.only_here),
            )
        ]
        return as_frame(("side", "rule", "outcome", "text"), rows if self.differ else ())

    def __repr__(self) -> str:
        return f"<Comparison: {brief(self.summary, 160)}>"

    def _repr_html_(self) -> str:
        events = ([event.text for event in side.events] for side in (self.a, self.b))
        rows = [
            *zip_longest(*events, fillvalue=""),
            *zip_longest(self.a.only_here, self.b.only_here, fillvalue=""),
        ]
        return as_html(("A", "B"), rows if self.differ else (), [self.summary])
