"""How Joyride looks on a page."""

from collections.abc import Collection, Sequence
from random import Random

import htpy as h

from humorcity.core.events import Event
from humorcity.core.prompts import Move
from humorcity.drawing.shapes import Point, Shape
from humorcity.files.text import refusal
from humorcity.games.base import state_of
from humorcity.games.joyride import JOYRIDE, Race
from humorcity.joyride.art import layout, motion, picture
from humorcity.joyride.art.cars import colour_of
from humorcity.joyride.art.ground import scenery
from humorcity.joyride.art.palette import GROUND
from humorcity.joyride.narration import answer_in_words, hex_in_words, position_in_words
from humorcity.joyride.race import driving
from humorcity.joyride.state import State
from humorcity_widgets.common.table.view import GameView, Submit
from humorcity_widgets.joyride.table import answers
from humorcity_widgets.joyride.table.dashboard import dashboard, dashboards
from humorcity_widgets.joyride.table.outlook import Outlook
from humorcity_widgets.joyride.table.sources import sources
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.stage import Frames, Scene

SECONDS_FOR_A_MOVE, SECONDS_FOR_A_HEX, LETTERS_A_SECOND = 0.45, 0.12, 90


class RaceView(GameView[Race]):
    spec, dealt_prompts = JOYRIDE, (answers.SECRET,)

    def __init__(self) -> None:
        super().__init__()
        self.fair = False  # whether chance can only be thrown, and never set
        self._outlook: tuple[bool, Outlook] | None = None
        self._peeked = ""

    def outlook(self, race: Race) -> Outlook:
        known = self._outlook
        if known is None or known[0] != self.foresee or known[1].race is not race:
            known = self._outlook = self.foresee, Outlook(race, foresee=self.foresee)
            self._peeked = ""
        return known[1]

    def scene(self, game: Race, news: Sequence[Event], marks: Sequence[Shape]) -> Scene:
        s = state_of(game)
        return Scene(
            layout.frame_of(s.track),
            GROUND,
            scenery(s.track),
            [*picture.pieces(s, news), *marks],
            " ".join(position_in_words(s)),
            [*map(layout.centre, s.car.pose.hexes[::-1]), *self.outlook(game).points()],
        )

    def marks(self, game: Race) -> list[Shape]:
        return self.outlook(game).marks(self._peeked)

    def frames(self, before: State, after: State, news: Sequence[Event]) -> Frames:
        return (picture.in_motion(before, where) for where in motion.frames(before, after))

    def seconds_to_watch(self, game: Race) -> float:
        events = state_of(game).events
        hexes = sum(e.facts["points"] for e in events if e.kind in (driving.DRIVES, driving.BACKS))
        letters = sum(len(event.text) for event in events)
        return max(SECONDS_FOR_A_MOVE + int(hexes) * SECONDS_FOR_A_HEX, letters / LETTERS_A_SECOND)

    def moves_to(self, game: Race, point: Point) -> tuple[Move, ...]:
        outlook, at = self.outlook(game), layout.hex_at(point)
        if (option := outlook.option_at(at)) is None and at in outlook.hexes.values():
            raise refusal("More than one choice ends there. Pick yours from the buttons.", None)
        return () if option is None else (option,)

    def describe(self, game: Race, point: Point) -> str:
        outlook, at = self.outlook(game), layout.hex_at(point)
        letter = outlook.letters.get(outlook.option_at(at) or "")
        return f"{f'{letter}: ' if letter else ''}{hex_in_words(state_of(game), at)}"

    def next_cell(self, point: Point, across: int, down: int) -> Point:
        """Up and down zigzag, so that they keep to one column of the picture."""
        q, r = layout.hex_at(point)
        return layout.centre((q + across + r // 2 - (r + down) // 2, r + down))

    def car_at(self, s: State, seat: int) -> Point:
        return layout.centre(s.cars[seat].pose.front)

    def asked(self, s: State) -> h.Node:
        return answers.asked(s)

    def prompt(self, ui: Controls, game: Race, play: Submit, rng: Random) -> h.Node:
        return [answers.turn_steps(state_of(game)), super().prompt(ui, game, play, rng)]

    def answers(self, ui: Controls, game: Race, play: Submit, rng: Random | None) -> h.Node:
        ui.peekers.append(self._peek)
        return answers.answers(ui, self.outlook(game), play, rng, fair=self.fair)

    def players(self, s: State, bots: Collection[str] = ()) -> h.Node:
        return [dashboards(s, bots), self.position_in_words(s), sources()]

    def colour_of(self, s: State, seat: int) -> str:
        return colour_of(s, seat)

    def own(self, s: State, seat: int) -> h.Node:
        return h.ul(".hc-players.hc-dashboards")[dashboard(s, seat, bot=False)]

    def move_in_words(self, before: Race, move: Move) -> str:
        """A face-down item is not given away."""
        secret = before.prompt is not None and before.prompt.asks in self.dealt_prompts
        return "Face down" if secret else answer_in_words(state_of(before), move)

    def _peek(self, option: str) -> None:
        """Preview this option alone, or all of them again if it is empty."""
        self._peeked = option
        self.redraw_marks()
