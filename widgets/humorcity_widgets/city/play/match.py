"""A game of Humor City and the table round it: its jokes and its coach."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import ClassVar, NamedTuple, Self

from humorcity.city.narration import pins_of
from humorcity.city.rules import jokes
from humorcity.city.state import State
from humorcity.core.events import Event
from humorcity.core.prompts import Move, Prompt
from humorcity.core.wording import counted
from humorcity.games.base import state_of
from humorcity.games.city import CITY, Game, Scenario
from humorcity.jokes.bundled import bundled_jokes
from humorcity.jokes.deck import Joke, JokeDeck, pile_at
from humorcity.jokes.judge import judge
from humorcity_widgets.city.heard import Heard
from humorcity_widgets.city.play.coach import Coach, Tip
from humorcity_widgets.city.play.reading import open_joke
from humorcity_widgets.city.play.seats import JokeStyle, Options, Seat
from humorcity_widgets.common.play.match import Match, Table
from humorcity_widgets.common.table.board import events_since
from humorcity_widgets.storage.store import Store

SECONDS_FOR_A_MOVE, SECONDS_FOR_A_SQUARE, LETTERS_A_SECOND = 0.8, 0.13, 60


@dataclass
class Attempt:
    """A person's go at the open joke."""

    typed: str = ""
    revealed: bool = False


class Told(NamedTuple):
    """The joke just answered, which stays in sight until a person moves again."""

    joke: Joke
    typed: str
    verdict: Event


class CityTable(Table):
    IN_SETUP: ClassVar[set[str]] = {"jokes"}
    IN_NOTES: ClassVar[set[str]] = {"seats", "options", "taught", "tips", "attempt"}
    IN_FILE: ClassVar[set[str]] = {"format", "seats", "options", "jokes"}

    seats: list[Seat]
    options: Options
    jokes: JokeDeck | None = None  # None: those that come with humorcity
    taught: tuple[str, ...] = ()
    tips: tuple[Tip, ...] = ()
    attempt: Attempt = Attempt()


class CityMatch(Match[Game]):
    spec, table_type = CITY, CityTable
    seats: list[Seat]
    options: Options

    def __init__(
        self,
        scenario: Scenario,
        seats: Sequence[Seat],
        options: Options,
        own_jokes: JokeDeck | None = None,
    ) -> None:
        self.own_jokes, self.jokes = own_jokes, own_jokes or bundled_jokes()
        self.coach, self.attempt = Coach(), Attempt()
        self.told: Told | None = None
        super().__init__(scenario, seats, options)
        self.coach.notice(self.state, events_since(self.state, None))

    @classmethod
    def at(cls, scenario: Scenario, table: CityTable) -> Self:
        match = cls(scenario, table.seats, table.options, table.jokes)
        if "taught" in table.model_fields_set:
            match.coach.resume(table.taught, table.tips)
            match.attempt = table.attempt
        return match

    def table(self) -> CityTable:
        return CityTable.model_construct(
            seats=self.seats,
            options=self.options,
            jokes=self.own_jokes,
            taught=tuple(sorted(self.coach.taught)),
            tips=tuple(self.coach.tips),
            attempt=self.attempt,
        )

    def label(self) -> str:
        s, moves = self.state, self.timeline.cursor
        if s.prompt is None:
            return f"{', '.join(s.names)} in {s.board.plan.name}: won by {s.names[s.arrived[0]]}"
        cars = (
            f"{n} ({counted(len(pins_of(car)), 'pin')})"
            for n, car in zip(s.names, s.cars, strict=True)
        )
        return f"{', '.join(cars)} in {s.board.plan.name}: move {moves:,}"

    def seconds_to_follow(self, game: Game) -> float:
        """Long enough to see the last drive, and skim what came of it."""
        events = next(state_of(game).newest_first()).events
        squares = sum(len(event.facts.get("route", ())) for event in events)
        letters = sum(len(event.text) * (2 if "card" in event.facts else 1) for event in events)
        return max(SECONDS_FOR_A_MOVE + squares * SECONDS_FOR_A_SQUARE, letters / LETTERS_A_SECOND)

    def sit(self, rng: Random, store: Store) -> None:
        self.heard = Heard(store)
        self.heard.add(
            *(m["joke"] for m in self.timeline.moves if isinstance(m, dict) and "joke" in m)
        )
        super().sit(rng, store)

    @property
    def state(self) -> State:
        return state_of(self.game)

    @property
    def bots_wait(self) -> bool:
        return self.coaching or super().bots_wait

    @property
    def coaching(self) -> bool:
        wanted = self.options.coach and not self.bots_take_over
        return wanted and bool(self.coach.tips) and self.state.prompt is not None

    @property
    def joke_style(self) -> JokeStyle:
        if self.options.jokes != "auto":
            return self.options.jokes
        return "spoken" if sum(not seat.is_bot for seat in self.seats) > 1 else "typed"

    @property
    def joke(self) -> Joke | None:
        return open_joke(self.state, self.jokes)

    def play(self, *moves: Move) -> None:
        """For a control that has been checked against the revision that it answers."""
        joke = self.joke
        if self.submit(self.revision, *moves) and self.told and self.told.joke is not joke:
            self.told = None

    def answer(self) -> None:
        """Judge what has been typed. A near miss is left for the player to claim."""
        if (joke := self.joke) and self.attempt.typed.strip():
            if (verdict := judge(joke, self.attempt.typed)) == "near":
                self.attempt.revealed = True
            else:
                self.play(verdict)

    def deal(self) -> None:
        """A joke, if a person is due one. None is spent on a bot, so the deck lasts."""
        s = self.state
        due = self.seated and s.prompt and s.prompt.asks == jokes.ANSWER.asks and not self.bots_move
        if due and not self.at_limit and self.joke_style != "real" and not self.joke:
            super()._play(
                {"joke": self.heard.draw(self._to_deal(), pile_at(s.board, s.car.at), self.rng).id}
            )
            self.attempt = Attempt()

    def _to_deal(self) -> JokeDeck:
        marked = self.options.children and any(joke.children for joke in self.jokes.jokes)
        return self.jokes.for_children() if marked else self.jokes

    def seek(self, cursor: int) -> None:
        self.attempt, self.told, self.coach.tips = Attempt(), None, []
        super().seek(cursor)

    def _play(self, *moves: Move) -> None:
        before, joke = self.state, self.joke
        super()._play(*moves)
        events = events_since(self.state, before)
        if self.options.coach:
            self.coach.move_on()
            self.coach.notice(self.state, events)
        verdicts = (*jokes.ANSWERS.values(), jokes.VOTED_DOWN)
        if joke and (verdict := next((e for e in events if e.kind in verdicts), None)):
            self.told = Told(joke, self.attempt.typed, verdict)
        if not self.joke:
            self.attempt = Attempt()

    def is_for_a_bot(self, prompt: Prompt) -> bool:
        names = self.state.names
        if prompt.asks == jokes.CHALLENGE.asks:  # anyone but the driver may, so people decide
            return set(names) - {names[(names.index(prompt.who) + 1) % len(names)]} <= self.bots
        return super().is_for_a_bot(prompt)

    def by_a_person(self, prompt: Prompt | None, move: Move) -> bool:
        return "joke" not in move if isinstance(move, dict) else super().by_a_person(prompt, move)
