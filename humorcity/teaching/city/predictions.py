"""What there is to predict in Humor City, and how the answer is read from the engine."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Literal

from humorcity.city.rules import driving, jokes
from humorcity.core.errors import Cell
from humorcity.core.wording import initial_of
from humorcity.games.base import state_of
from humorcity.games.city import Game
from humorcity.teaching.tasks import Guess, Prediction, after, events_between, true_choice

Kind = Literal["square", "ending", "speed", "who", "shotgun", "cash", "friends", "choice"]

_ENDINGS: dict[Guess, str] = {"free-roll": "Free roll", "joke": "Joke", "end": "End of turn"}


def _letters(count: int, names: Sequence[str]) -> str:
    """Cars show their drivers' initials, so squares take the first run of letters with none."""
    initials = {initial_of(name) for name in names}
    runs = (ascii_uppercase[n : n + count] for n in range(len(ascii_uppercase) - count + 1))
    return next((run for run in runs if initials.isdisjoint(run)), ascii_uppercase[:count])


@dataclass(frozen=True)
class CityPrediction(Prediction[Game]):
    kind: Kind

    def seat(self, start: Game) -> int:
        s = state_of(start)
        return s.names.index(self.subject) if self.subject else s.turn

    def options(self, start: Game) -> dict[Guess, str]:
        s = state_of(start)
        match self.kind:
            case "square":
                return dict(zip(self.among, _letters(len(self.among), s.names), strict=False))
            case "ending":
                return _ENDINGS
            case "speed":
                dice = driving.TWO_DICE if s.car.at.highway else driving.ONE_DIE
                speeds = [int(pips) * driving.MPH_PER_PIP for pips in dice.options]
                return {speed: f"{speed} mph" for speed in speeds}
            case "who" | "shotgun":
                return {name: name for name in s.names}
            case "cash":
                return {amount: f"${amount:,}" for amount in self.among}
            case "friends":
                return {n: str(n) for n in range(len(s.cars[self.seat(start)].friends) + 1)}
            case "choice":
                return {label: label for label in self.choices}

    def off_the_road(self, start: Game) -> list[Cell]:
        squares = state_of(start).board.squares
        return [cell for cell in self.among if isinstance(cell, tuple) and cell not in squares]

    def answer(self, start: Game) -> Guess:
        """It is none of the options if the question is badly put."""
        end = after(start, self.moves)
        latest = events_between(start, end)[::-1]
        car = state_of(end).cars[self.seat(start)]
        match self.kind:
            case "square":
                return car.at.cell
            case "ending":
                return next((event.badge for event in latest if event.badge), "")
            case "speed":
                return next((int(e.facts["speed"]) for e in latest if e.kind is driving.DRIVES), "")
            case "who":
                return end.prompt.who if end.prompt else ""
            case "shotgun":
                return next((str(e.facts["shotgun"]) for e in latest if e.kind is jokes.ASKED), "")
            case "cash":
                return car.cash
            case "friends":
                return len(car.friends)
            case "choice":
                return true_choice(self.choices, start, end)
