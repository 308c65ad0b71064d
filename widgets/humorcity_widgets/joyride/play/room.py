"""All that the race page can do, apart from how it looks."""

from dataclasses import replace

from humorcity.files.document import Document, only_document
from humorcity.files.joyride.tracks import read_track
from humorcity.files.kinds import kind_of
from humorcity.games.base import state_of
from humorcity.games.joyride import JOYRIDE, Race
from humorcity.joyride.race import driving
from humorcity_widgets.joyride.builder import edits
from humorcity_widgets.joyride.play.draft import Draft
from humorcity_widgets.joyride.play.match import RaceMatch, from_file, from_record
from humorcity_widgets.matches.room import BaseRoom
from humorcity_widgets.matches.shelf import Record

SECONDS_FOR_A_MOVE, SECONDS_FOR_A_HEX, LETTERS_A_SECOND = 0.45, 0.12, 90


class RaceRoom(BaseRoom[RaceMatch, Draft]):
    game, prefix, noun = "joyride", "race", "race"

    def to_record(self, match: RaceMatch) -> Record:
        return match.to_record()

    def from_record(self, record: Record) -> RaceMatch:
        return from_record(record)

    def to_file(self, match: RaceMatch) -> str:
        return match.to_file()

    def seconds_to_follow(self, game: Race) -> float:
        events = next(state_of(game).newest_first()).events
        hexes = sum(e.facts["points"] for e in events if e.kind in (driving.DRIVES, driving.BACKS))
        letters = sum(len(event.text) for event in events)
        return max(SECONDS_FOR_A_MOVE + int(hexes) * SECONDS_FOR_A_HEX, letters / LETTERS_A_SECOND)

    def deal(self, match: RaceMatch) -> None:
        match.draw_unasked(self.rng)

    def take(self, text: str, name: str) -> None:
        """A downloaded race carries on. Any other scenario, or a track, is set up first."""
        draft = self.draft or Draft()
        if kind_of(document := only_document(text, name, "scenario")) == "track":
            draft.scenario = edits.on_track(replace(draft.scenario, moves=()), read_track(document))
            return self.leave(draft)
        scenario = JOYRIDE.scenario_from_text(text, name)
        scenario.game()
        if match := from_file(text, scenario):
            return self.start(match)
        draft.scenario = replace(scenario, expect={}, source=Document(None))
        return self.leave(draft)
