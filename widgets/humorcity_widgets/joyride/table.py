"""Joyride's table: the track, the prompt and its buttons, the dashboards and the story."""

from collections.abc import Collection, Iterable, Sequence
from functools import partial

import htpy as h

from humorcity.core.prompts import Move
from humorcity.drawing.shapes import Point, Shape
from humorcity.files.bundled import DATA
from humorcity.games.joyride import Race
from humorcity.joyride.art import layout, motion, picture
from humorcity.joyride.art.ground import scenery
from humorcity.joyride.art.palette import GROUND
from humorcity.joyride.narration import hex_in_words, position_in_words, prompt_in_words
from humorcity.joyride.state import State
from humorcity_widgets.desk import BaseDesk, LiveTable
from humorcity_widgets.dice import throw
from humorcity_widgets.joyride import answers
from humorcity_widgets.joyride.dashboard import dashboards, position_as_text
from humorcity_widgets.joyride.outlook import Outlook
from humorcity_widgets.joyride.sources import sources
from humorcity_widgets.panel import Controls
from humorcity_widgets.stage import Scene


def is_secret(race: Race) -> bool:
    return race.prompt is not None and race.prompt.asks == answers.SECRET


class RaceDesk(BaseDesk[Race, State]):
    """A table that has yet to be given a race. Pages override the `draw_` methods."""

    fair = False  # whether chance can only be thrown, and never set
    foresee = True  # whether the board shows where each option ends
    bots: Collection[str] = ()

    def __init__(self) -> None:
        super().__init__()
        self.stage.next_cell = _next_hex
        self._outlook: Outlook | None = None
        self._peeked = ""

    @property
    def outlook(self) -> Outlook:
        race = self.timeline.game
        if self._outlook is None or self._outlook.race is not race:
            self._outlook, self._peeked = Outlook(race, foresee=self.foresee), ""
        return self._outlook

    def play(self, *moves: Move) -> None:
        super().play(*moves)
        self.draw_in_secret()

    def draw_in_secret(self) -> None:
        """Nobody is asked what a face-down item is. A draw that was made before stands."""
        timeline = self.timeline
        while (prompt := timeline.game.prompt) and is_secret(timeline.game):
            if timeline.cursor < len(timeline):
                timeline.seek(timeline.cursor + 1)
            else:
                timeline.play(throw(prompt, self.rng))

    def stops(self) -> Sequence[int]:
        return [n for n, race in enumerate(self.timeline.games) if not is_secret(race)]

    def moves_to(self, point: Point) -> tuple[Move, ...]:
        option = self.outlook.option_at(layout.hex_at(point))
        return () if option is None else (option,)

    def click(self, point: Point) -> None:
        if layout.hex_at(point) in self.outlook.hexes.values() and not self.moves_to(point):
            self.notice = "More than one choice ends there. Pick yours from the buttons."
        super().click(point)

    def refresh(self) -> None:
        self.draw_in_secret()
        super().refresh()

    def peek(self, option: str) -> None:
        """Preview this option alone, or all of them again if it is empty."""
        self._peeked = option
        self.stage.retouch(self.draw_scene().moving)

    def draw_scene(self) -> Scene:
        s = self.state
        return Scene(
            layout.frame_of(s.track),
            GROUND,
            scenery(s.track),
            [*picture.pieces(s, self._fresh), *self.draw_marks()],
            " ".join(position_in_words(s)),
            [*map(layout.centre, s.car.pose.hexes[::-1]), *self.outlook.points()],
        )

    def draw_frames(self, before: State) -> Iterable[Sequence[Shape]]:
        return (picture.in_motion(before, where) for where in motion.frames(before, self.state))

    def draw_marks(self) -> list[Shape]:
        return self.outlook.marks(self._peeked)

    def draw_prompt(self, ui: Controls) -> h.Node:
        self.watch_for_peeks(ui)
        return [
            answers.turn_steps(self.state),
            h.h2(".hc-question")[answers.asked(self.state)],
            answers.answers(ui, self.outlook, self.play, self.rng, fair=self.fair),
        ]

    def watch_for_peeks(self, ui: Controls) -> None:
        ui.peeked = lambda option: self.guard(partial(self.peek, option))

    def prompt_in_words(self) -> str:
        return prompt_in_words(self.state)

    def draw_below(self, ui: Controls) -> h.Node:
        return [dashboards(self.state, self.bots), position_as_text(self.state), sources()]

    def _describe(self, point: Point) -> str:
        at = layout.hex_at(point)
        letter = self.outlook.letters.get(self.outlook.option_at(at) or "")
        return f"{f'{letter}: ' if letter else ''}{hex_in_words(self.state, at)}"


def _next_hex(point: Point, across: int, down: int) -> Point:
    """Up and down zigzag, so that they keep to one column of the picture."""
    q, r = layout.hex_at(point)
    return layout.centre((q + across + r // 2 - (r + down) // 2, r + down))


class RaceTable(LiveTable[Race, State], RaceDesk):
    """A live track for a scenario or a race. Throw or set the dice, undo, redo and reset.

    >>> RaceTable(Race.new(["Ann", "Bo"]))
    RaceTable()
    """

    welcome = DATA / "joyride" / "welcome.yaml"
