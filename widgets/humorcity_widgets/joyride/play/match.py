"""A race and the people and bots who drive in it."""

from humorcity.games.base import state_of
from humorcity.games.joyride import JOYRIDE, Race
from humorcity.joyride.race import driving
from humorcity_widgets.common.play.match import Match
from humorcity_widgets.joyride.table.answers import SECRET

SECONDS_FOR_A_MOVE, SECONDS_FOR_A_HEX, LETTERS_A_SECOND = 0.45, 0.12, 90


class RaceMatch(Match[Race]):
    spec, dealt = JOYRIDE, (SECRET, "order")

    def label(self) -> str:
        s = self.state
        progress = f"round {max(s.round, 1)}" if s.winner is None else f"won by {s.names[s.winner]}"
        return f"{', '.join(s.names)} on {s.track.name}: {progress}"

    def seconds_to_follow(self, game: Race) -> float:
        events = next(state_of(game).newest_first()).events
        hexes = sum(e.facts["points"] for e in events if e.kind in (driving.DRIVES, driving.BACKS))
        letters = sum(len(event.text) for event in events)
        return max(SECONDS_FOR_A_MOVE + int(hexes) * SECONDS_FOR_A_HEX, letters / LETTERS_A_SECOND)
