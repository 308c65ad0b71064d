"""All that the play page can do, apart from how it looks."""

from dataclasses import replace
from random import Random

from humorcity.city.state import State
from humorcity.files.city import boards
from humorcity.files.document import only_document
from humorcity.files.kinds import kind_of
from humorcity.games.base import state_of
from humorcity.games.city import Game, Scenario
from humorcity_widgets.matches.room import BaseRoom
from humorcity_widgets.matches.shelf import Record
from humorcity_widgets.page import Page
from humorcity_widgets.play import records
from humorcity_widgets.play.draft import Draft, the_city
from humorcity_widgets.play.match import Match
from humorcity_widgets.play.reading import Heard
from humorcity_widgets.workbench import playable

SECONDS_FOR_A_MOVE, SECONDS_FOR_A_SQUARE, LETTERS_A_SECOND = 0.8, 0.13, 60


def seconds_to_follow(s: State) -> float:
    """Long enough to see the last drive, and skim what came of it."""
    events = next(s.newest_first()).events
    squares = sum(len(event.facts.get("route", ())) for event in events)
    letters = sum(len(event.text) * (2 if "card" in event.facts else 1) for event in events)
    return max(SECONDS_FOR_A_MOVE + squares * SECONDS_FOR_A_SQUARE, letters / LETTERS_A_SECOND)


class Room(BaseRoom[Match, Draft]):
    game, prefix = "city", "play"

    def __init__(self, page: Page, rng: Random) -> None:
        super().__init__(page, rng)
        self.heard = Heard(self.shelf)

    def to_record(self, match: Match) -> Record:
        return records.to_record(match)

    def from_record(self, record: Record) -> Match:
        return records.from_record(record)

    def to_file(self, match: Match) -> str:
        return records.to_file(match)

    def seconds_to_follow(self, game: Game) -> float:
        return seconds_to_follow(state_of(game))

    def deal(self, match: Match) -> None:
        match.read_a_joke(self.heard, self.rng)

    def start(self, match: Match) -> None:
        super().start(match)
        moves = match.timeline.moves
        self.heard.add(*(m["joke"] for m in moves if isinstance(m, dict) and "joke" in m))

    def play_on(self, scenario: Scenario, *, carry_on: bool = False) -> None:
        draft = self.draft or Draft()
        draft.use(scenario, carry_on=carry_on)
        self.leave(draft)

    def upload(self, text: str, name: str) -> None:
        """A downloaded game carries on. Any other scenario, or a board, is set up first."""
        if kind_of(document := only_document(text, name, "scenario")) == "board":
            self.play_on(replace(the_city(), plan=boards.read_board(document).plan))
        elif match := records.from_file(text, scenario := playable(text, name)):
            self.start(match)
        else:
            self.play_on(scenario, carry_on=True)
