"""How Humor City looks on a page."""

from collections.abc import Collection, Iterable, Sequence
from random import Random

import htpy as h

from humorcity.analysis.reach import reach
from humorcity.city.art import layout, marks
from humorcity.city.art.vehicles import SEAT_COLOURS
from humorcity.city.compass import HEADINGS, beside
from humorcity.city.narration import cards_of
from humorcity.city.state import State
from humorcity.core.errors import Cell
from humorcity.core.events import Event
from humorcity.core.prompts import Move
from humorcity.drawing.shapes import Point, Shape
from humorcity.games.base import state_of
from humorcity.games.city import CITY, Game
from humorcity_widgets.city.house_form import house_list
from humorcity_widgets.city.new_rules.showing import new_rules_list
from humorcity_widgets.city.table import answers, hidden_cards, scene
from humorcity_widgets.city.table.players import card_face, errands, players
from humorcity_widgets.common.table.view import GameView, Submit
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.stage import Frames, Scene, next_square

SECONDS_FOR_A_MOVE, SECONDS_FOR_A_SQUARE, LETTERS_A_SECOND = 0.8, 0.13, 60
MOST_SECONDS_TO_READ = 10  # new rules that feed each other can tell hundreds of events in one move


class CityView(GameView[Game]):
    spec = CITY

    def __init__(self) -> None:
        super().__init__()
        self.colours: Sequence[str] = SEAT_COLOURS
        self._reach: tuple[Game, dict[Cell, tuple[Move, ...]]] | None = None

    def reach(self, game: Game) -> dict[Cell, tuple[Move, ...]]:
        if not self.foresee:
            return {}
        if self._reach is None or self._reach[0] is not game:
            self._reach = game, reach(game)
        return self._reach[1]

    def scene(self, game: Game, news: Sequence[Event], marks: Sequence[Shape]) -> Scene:
        ahead = [layout.centre(cell) for cell in self.reach(game)]
        s = self.seen_state(state_of(game))
        whole = scene.scene_of(s, news, marks, ahead, self.colours)
        if self.viewer.is_host:
            return whole
        return whole._replace(background=scene.drawn_scenery(s.board, s.house))

    def marks(self, game: Game) -> list[Shape]:
        squares = state_of(game).board.squares
        rolls = {
            at: moves[0] for at, moves in self.reach(game).items() if isinstance(moves[0], int)
        }
        return [shape for at in rolls for shape in marks.flag(squares[at], str(rolls[at]))]

    def frames(self, before: State, after: State, news: Sequence[Event]) -> Frames:
        return scene.frames(before, after, news, self.colours)

    def seconds_to_watch(self, game: Game) -> float:
        events = state_of(game).events
        squares = sum(len(event.facts.get("route", ())) for event in events)
        letters = sum(len(event.text) * (2 if "card" in event.facts else 1) for event in events)
        reading = min(letters / LETTERS_A_SECOND, MOST_SECONDS_TO_READ)
        return max(SECONDS_FOR_A_MOVE + squares * SECONDS_FOR_A_SQUARE, reading)

    def moves_to(self, game: Game, point: Point) -> tuple[Move, ...]:
        """A click on a square that a roll can reach drives there; one on an arrow follows it."""
        cell, here = layout.cell_at(point), state_of(game).car.at.cell
        ways = [way for way in HEADINGS if beside(here, way) == cell]
        if game.prompt and game.prompt.asks == "direction" and ways:
            return (ways[0],)
        return self.reach(game).get(cell, ())

    def describe(self, game: Game, point: Point) -> str:
        return scene.describe(state_of(game), point)

    def next_cell(self, point: Point, across: int, down: int) -> Point:
        return next_square(point, across, down)

    def car_at(self, s: State, seat: int) -> Point:
        return layout.centre(s.cars[seat].at.cell)

    def asked(self, s: State) -> h.Node:
        return answers.asked(s, self.colours)

    def answers(self, ui: Controls, game: Game, play: Submit, rng: Random | None) -> h.Node:
        return answers.answers(ui, state_of(game), play, rng)

    def players(self, s: State, bots: Collection[str] = ()) -> h.Node:
        return [
            players(s, self.colours, bots, self.viewer),
            house_list(s.house, len(s.names)),
            new_rules_list(s.new_rules.rules if s.new_rules else ()),
            self.position_in_words(s),
            about_the_board(s),
        ]

    def colour_of(self, s: State, seat: int) -> str:
        return self.colours[seat]

    def own(self, s: State, seat: int) -> h.Node:
        cards = [card_face(card) for card in cards_of(s, s.cars[seat])]
        return h.div(".hc-card")[errands(s, seat), cards]

    def seen(self, events: Iterable[Event]) -> tuple[Event, ...]:
        return tuple(hidden_cards.event_seen_by(self.viewer, event) for event in events)

    def seen_state(self, s: State) -> State:
        return hidden_cards.state_seen_by(self.viewer, s)


def about_the_board(s: State) -> h.Node:
    return s.board.plan.note and h.p(".hc-hint")[f"About this board: {s.board.plan.note}"]
