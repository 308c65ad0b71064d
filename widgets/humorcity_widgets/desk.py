"""What the tables of both games share: a stage, a timeline, the prompt's card and the story."""

import random
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar, cast

import htpy as h

from humorcity.core.events import Event
from humorcity.core.machine import Machine
from humorcity.core.prompts import Move
from humorcity.core.timeline import Timeline
from humorcity.drawing.shapes import Point, Shape
from humorcity.games import load_scenario
from humorcity.games.base import BaseGame, state_of
from humorcity_widgets.page import Page, group
from humorcity_widgets.panel import Controls
from humorcity_widgets.stage import Scene, Stage
from humorcity_widgets.story import story

G = TypeVar("G", bound=BaseGame[Any])
G_co = TypeVar("G_co", covariant=True)
S = TypeVar("S", bound=Machine)


def events_since(after: Machine, before: Machine | None) -> list[Event]:
    """Those that led from `before` to `after`; or else those of the last move."""
    count = 1 if before is None else max(0, after.played - before.played)
    entries = list(islice(after.newest_first(), count))
    return [event for entry in reversed(entries) for event in entry.events]


class BaseDesk(Page, Generic[G, S]):
    """A game fills in the first group of methods. Pages override the `draw_` methods."""

    timeline: Timeline[G]

    def __init__(self) -> None:
        super().__init__()
        self.rng = random.Random()
        self.stage = Stage(self, self.click, self._describe, self.drag)
        self._shown: S | None = None
        self._fresh: list[Event] = []
        self._moved_on = False
        self.desk = group(
            self.panel(self.draw_above, "hc-above"),
            self.stage.widget,
            self.panel(self.draw_side, "hc-side"),
            self.panel(self.draw_below, "hc-below"),
            style="hc-desk",
        )
        self.lay_out(self.desk)

    def moves_to(self, point: Point) -> tuple[Move, ...]:
        """What a click here plays."""
        raise NotImplementedError

    def draw_scene(self) -> Scene:
        raise NotImplementedError

    def draw_frames(self, before: S) -> Iterable[Sequence[Shape]]:
        """The pieces on their way from `before` to where they are now."""
        raise NotImplementedError

    def draw_prompt(self, ui: Controls) -> h.Node:
        raise NotImplementedError

    def draw_below(self, ui: Controls) -> h.Node:
        raise NotImplementedError

    def prompt_in_words(self) -> str:
        raise NotImplementedError

    def _describe(self, point: Point) -> str:
        raise NotImplementedError

    @property
    def state(self) -> S:
        state: S = state_of(self.timeline.game)
        return state

    def play(self, *moves: Move) -> None:
        self.timeline.play(*moves)
        self._moved_on = True

    def seek(self, cursor: int) -> None:
        self._moved_on = cursor > self.timeline.cursor
        self.timeline.seek(cursor)

    def stops(self) -> Sequence[int]:
        """The places in the timeline that Undo and Redo stop at."""
        return range(len(self.timeline) + 1)

    def click(self, point: Point) -> None:
        self.play(*self.moves_to(point))

    def drag(self, start: Point, end: Point) -> None:
        """Only a scene with handles is told of drags."""

    def refresh(self) -> None:
        before, now = self._shown if self._moved_on else None, self.state
        if now is not self._shown:
            self._fresh = events_since(now, before)
        self._shown, self._moved_on = now, False
        self.stage.show(self.draw_scene(), self.draw_frames(before) if before else ())
        super().refresh()

    def draw_above(self, ui: Controls) -> h.Node:
        return None

    def draw_side(self, ui: Controls) -> h.Node:
        return [
            h.div(".hc-card.hc-prompt")[self.draw_prompt(ui), self.draw_history(ui)],
            self.draw_story(),
        ]

    def draw_history(self, ui: Controls) -> h.Node:
        cursor, stops = self.timeline.cursor, self.stops()
        earlier, later = [n for n in stops if n < cursor], [n for n in stops if n > cursor]
        steps = (("Undo", earlier[-1:]), ("Redo", later[:1]), ("Reset", earlier[:1]))
        return h.div(".hc-row.hc-history")[
            [
                ui.button(label, partial(self.seek, *to or [cursor]), "", "small", disabled=not to)
                for label, to in steps
            ]
        ]

    def draw_story(self) -> h.Node:
        news = [*(event.text for event in self._fresh), self.prompt_in_words()]
        return [h.p(".hc-unseen", role="status")[" ".join(news)], story(self.state.newest_first())]


class SetUp(Protocol[G_co]):
    """A scenario of either game."""

    @property
    def moves(self) -> tuple[Move, ...]: ...
    def opening(self) -> G_co: ...
    def game(self) -> G_co: ...


class LiveTable(BaseDesk[G, S]):
    """Mixed with a game's desk, to show one scenario or one game."""

    welcome: Path  # the scenario to show if none is given

    def __init__(self, start: SetUp[G] | G | None = None) -> None:
        super().__init__()
        start = start or cast("SetUp[G]", load_scenario(self.welcome))
        if isinstance(start, BaseGame):
            self.timeline = Timeline(start)
        else:
            start.game()  # so that a wrong move is refused with its place in the file
            self.timeline = Timeline(start.opening(), start.moves)
        self.refresh()

    @property
    def game(self) -> G:
        """A copy of the game as it now stands."""
        return self.timeline.game.copy()
