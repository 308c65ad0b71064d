"""A game of Humor City as the play page has it, with a coach, and as it is saved."""

from collections.abc import Sequence
from typing import ClassVar, Self

from humorcity.city.art.palette import CARS
from humorcity.core.prompts import Move
from humorcity.games.base import events_since
from humorcity.games.city import CITY, Scenario
from humorcity.games.city_match import CityMatch, CityOptions, CitySeat, JokeAttempt
from humorcity.jokes.bundled import bundled_jokes
from humorcity.jokes.deck import JokeDeck
from humorcity_widgets.city.play.coach import Coach, Tip
from humorcity_widgets.common.play.records import SavedMatch


class CoachedMatch(CityMatch):
    """The bots wait while the coach has a tip on show."""

    def __init__(self, scenario: Scenario, seats: Sequence[CitySeat], options: CityOptions) -> None:
        super().__init__(scenario, seats, options)
        self.coach = Coach()
        self.coach.notice(self.state, events_since(self.state, None))

    @property
    def coaching(self) -> bool:
        wanted = self.options.coach and not self.bots_take_over
        return wanted and bool(self.coach.tips) and self.prompt is not None

    @property
    def bots_must_wait(self) -> bool:
        return self.coaching or super().bots_must_wait

    def seek(self, cursor: int) -> None:
        self.coach.tips = []
        super().seek(cursor)

    def _play(self, *moves: Move) -> None:
        before = self.state
        super()._play(*moves)
        if self.options.coach:
            self.coach.move_on()
            self.coach.notice(self.state, events_since(self.state, before))


class SavedCityMatch(SavedMatch):
    spec = CITY
    IN_SETUP: ClassVar[set[str]] = {"jokes"}
    IN_NOTES: ClassVar[set[str]] = {"seats", "options", "taught", "tips", "attempt"}
    IN_FILE: ClassVar[set[str]] = {"format", "seats", "options", "jokes"}

    seats: list[CitySeat]
    options: CityOptions
    jokes: JokeDeck | None = None  # None if they were ours, or too big for the file
    taught: tuple[str, ...] = ()
    tips: tuple[Tip, ...] = ()
    attempt: JokeAttempt = JokeAttempt()

    @classmethod
    def of(cls, match: CoachedMatch) -> Self:  # type: ignore[override]
        return cls.model_construct(
            seats=list(match.seats),
            options=match.options,
            jokes=match.initial_scenario.edition.jokes,
            taught=tuple(sorted(match.coach.taught)),
            tips=tuple(match.coach.tips),
            attempt=match.attempt,
        )

    def resume(self, scenario: Scenario) -> CoachedMatch:
        """With no jokes of its own it has the scenario's, unless some of ours have been dealt."""
        if self.jokes or _has_our_jokes(scenario):
            scenario = scenario.with_edition(jokes=self.jokes)
        match = CoachedMatch(scenario, self.seats, self.options)
        if "taught" in self.model_fields_set:
            match.coach.resume(self.taught, self.tips, scenario.edition)
            match.attempt = self.attempt
        return match


def _has_our_jokes(scenario: Scenario) -> bool:
    dealt = (move["joke"] for move in scenario.moves if isinstance(move, dict) and "joke" in move)
    return any(map(bundled_jokes().find, dealt))


def paints(seats: Sequence[CitySeat]) -> list[str]:
    return [CARS[seat.colour] for seat in seats]
