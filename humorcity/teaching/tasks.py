"""What a step asks of the learner: to predict, or to act. The engine does all the marking."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import Any, Literal

from humorcity.city.rules import driving, turn
from humorcity.core.errors import Cell
from humorcity.core.events import Event
from humorcity.core.prompts import Move
from humorcity.files.expectations import differences
from humorcity.game import Game, state_of
from humorcity.scenario import Scenario

Expect = Mapping[str, Any]
Guess = Cell | str | int
Predicted = Literal["square", "cruiser", "ending", "speed", "who", "cash", "choice"]

_ENDINGS: dict[Guess, str] = {"free-roll": "Free roll", "joke": "Joke", "end": "End of turn"}


def events_between(start: Game, end: Game) -> list[Event]:
    return end.events[len(start.events) :]


def holds(expect: Expect, start: Game, end: Game) -> bool:
    """Whether `end` is as expected. Only what happened since `start` counts as cited."""
    report = end.report()
    report["events"] = report["events"][len(start.events) :]
    return not differences(expect, report)


@dataclass(frozen=True)
class Prediction:
    """The learner says how `moves` will turn out, before they are played."""

    kind: Predicted
    moves: tuple[Move, ...]
    subject: str | None = None  # whose square or cash; by default the driver's
    among: tuple[Guess, ...] = ()  # the squares or sums on offer
    choices: Mapping[str, Expect] = field(default_factory=dict)  # the first that holds is right

    @property
    def on_the_board(self) -> bool:
        return self.kind in ("square", "cruiser")

    def options(self, start: Game) -> dict[Guess, str]:
        """Each possible guess, with its label."""
        s = state_of(start)
        match self.kind:
            case "square" | "cruiser":
                return dict(zip(self.among, ascii_uppercase, strict=False))
            case "ending":
                return _ENDINGS
            case "speed":
                dice = driving.TWO_DICE if s.car.at.highway else driving.ONE_DIE
                every = [int(pips) * driving.MPH_PER_PIP for pips in dice.options]
                return {speed: f"{speed} mph" for speed in self.among or every}
            case "who":
                return {name: name for name in s.names}
            case "cash":
                return {amount: f"${amount:,}" for amount in self.among}
            case "choice":
                return {label: label for label in self.choices}

    def answer(self, start: Game) -> Guess:
        end = start.copy()
        events = [event for move in self.moves for event in end.apply(move)]
        before, after = state_of(start), state_of(end)
        car = after.cars[after.names.index(self.subject) if self.subject else before.turn]
        match self.kind:
            case "square":
                return car.at.cell
            case "cruiser":
                return next(c.at.cell for c in reversed(after.cruisers) if not c.waiting)
            case "ending":
                return [event.badge for event in events if event.badge][-1]
            case "speed":
                return int([e.facts["speed"] for e in events if e.kind is driving.DRIVES][-1])
            case "who":
                return end.prompt.who if end.prompt else ""
            case "cash":
                return car.cash
            case "choice":
                return next(label for label, e in self.choices.items() if holds(e, start, end))


@dataclass(frozen=True)
class Goal:
    """The learner answers the prompts, aiming for `expect` in no more moves than the solution."""

    expect: Expect
    solution: tuple[Move, ...]

    def met(self, start: Game, now: Game) -> bool | None:
        """None while the attempt is still open."""
        if holds(self.expect, start, now):
            return True
        if now.prompt and now.prompt.asks == "direction":  # a drive is always played out
            return None
        solved = start.copy()
        turns = sum(e.kind is turn.BEGINS for move in self.solution for e in solved.apply(move))
        too_late = sum(event.kind is turn.BEGINS for event in events_between(start, now)) > turns
        out_of_moves = len(now.moves) - len(start.moves) >= len(self.solution)
        return False if too_late or out_of_moves or now.prompt is None else None


@dataclass(frozen=True)
class Step:
    title: str
    text: str
    ask: str
    scenario: Scenario  # its moves are played before the learner sees it
    task: Prediction | Goal
    rule: str  # the one that explains the result
    takeaway: str
    hints: tuple[str, ...] = ()

    @property
    def moves(self) -> tuple[Move, ...]:
        """Those that play the step out as intended."""
        return self.task.moves if isinstance(self.task, Prediction) else self.task.solution
