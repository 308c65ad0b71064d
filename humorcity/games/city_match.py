"""A whole game of Humor City, in which people are dealt jokes and their answers are judged."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated, Literal, NamedTuple, Protocol

from pydantic import AfterValidator, Field

from humorcity.city.art.palette import CARS
from humorcity.city.narration import pins_of
from humorcity.city.rules import jokes
from humorcity.city.state import State
from humorcity.core.events import Event
from humorcity.core.prompts import Move, Prompt
from humorcity.core.wording import counted
from humorcity.files.text import refusal
from humorcity.games.base import events_since, state_of
from humorcity.games.bots import BuiltInBot
from humorcity.games.city import Game, Scenario
from humorcity.games.match import Match, Options, Seat
from humorcity.games.spec import AnySpec
from humorcity.jokes.bundled import bundled_jokes
from humorcity.jokes.deck import Joke, JokeDeck, Pile, pile_at
from humorcity.jokes.judge import judge

JokeStyle = Literal["auto", "spoken", "typed", "real"]
_VERDICTS = (*jokes.ANSWERS.values(), jokes.VOTED_DOWN)


def _known_colour(colour: str) -> str:
    if colour not in CARS:
        raise ValueError(f"no car is {colour}")
    return colour


@dataclass(frozen=True, kw_only=True)
class CitySeat(Seat):
    colour: Annotated[str, AfterValidator(_known_colour)]
    joke_skill: Annotated[float, Field(ge=0, le=1)] = 0.5  # a bot's chance of a punch line

    def bot(self, spec: AnySpec, rng: Random) -> BuiltInBot:
        return spec.bot(self.driver, rng, self.joke_skill)


@dataclass(frozen=True)
class CityOptions(Options):
    countdown: Annotated[int, Field(ge=0, le=600)] = jokes.SECONDS  # 0 for none
    jokes: JokeStyle = "auto"
    real_dice: bool = False
    children: bool = False  # only the jokes that are marked for them


@dataclass
class JokeAttempt:
    """What a person has typed for the open joke, and whether they have seen its punch line."""

    typed: str = ""
    revealed: bool = False


class AnsweredJoke(NamedTuple):
    joke: Joke
    typed: str
    verdict: Event


class JokeMemory(Protocol):
    """Remembers jokes beyond one game, so that they aren't dealt again soon."""

    def add(self, *ids: str) -> None: ...
    def draw(self, deck: JokeDeck, pile: Pile | None, rng: Random) -> Joke: ...


class CityMatch(Match[Game, Scenario]):
    """Each joke that is dealt is recorded as a move, so a replay reads the same jokes.

    >>> from humorcity import load_scenario
    >>> seats = [CitySeat(name, colour=colour) for name, colour in zip(["Ann", "Bo"], CARS)]
    >>> match = CityMatch(load_scenario({"players": ["Ann", "Bo"]}), seats, CityOptions())
    >>> match.begin(Random(1))
    >>> match.submit(match.revision, 1), match.joke is not None
    (True, True)
    """

    seats: Sequence[CitySeat]
    options: CityOptions

    def __init__(self, scenario: Scenario, seats: Sequence[CitySeat], options: CityOptions) -> None:
        self.jokes = scenario.edition.jokes or bundled_jokes()
        self.attempt = JokeAttempt()
        self.answered: AnsweredJoke | None = None  # until a person moves again
        self._memory: JokeMemory | None = None
        super().__init__(scenario, seats, options)

    @property
    def state(self) -> State:
        return state_of(self.game)

    @property
    def joke_style(self) -> JokeStyle:
        if self.options.jokes != "auto":
            return self.options.jokes
        return "spoken" if sum(not seat.is_bot for seat in self.seats) > 1 else "typed"

    @property
    def joke(self) -> Joke | None:
        return open_joke(self.state, self.jokes)

    def summary(self) -> str:
        s, moves = self.state, self.timeline.cursor
        if s.prompt is None:
            return f"{', '.join(s.names)} in {s.board.plan.name}: won by {s.names[s.arrived[0]]}"
        cars = (
            f"{n} ({counted(len(pins_of(car)), 'pin')})"
            for n, car in zip(s.names, s.cars, strict=True)
        )
        return f"{', '.join(cars)} in {s.board.plan.name}: move {moves:,}"

    def remember_jokes_in(self, memory: JokeMemory) -> None:
        """Without a memory, only this game's own jokes count as heard."""
        self._memory = memory
        memory.add(*self._jokes_dealt())

    def submit(self, revision: int, *moves: Move) -> bool:
        earlier = self.answered
        played = super().submit(revision, *moves)
        if played and self.answered is earlier:
            self.answered = None
        return played

    def submit_typed_answer(self, revision: int) -> None:
        """Judge `attempt.typed`. A near miss only shows the punch line, for the player to claim."""
        if revision == self.revision and (joke := self.joke):
            if not self.attempt.typed.strip():
                raise refusal("Type a punch line first, or say that you have no idea.", None)
            if (verdict := judge(joke, self.attempt.typed)) == "near":
                self.attempt.revealed = True
            else:
                self.submit(revision, verdict)

    def deal(self) -> None:
        """A joke, if a person is due one. None is spent on a bot, so the deck lasts."""
        prompt = self.prompt
        due = self.begun and prompt and prompt.asks == jokes.ANSWER.asks and not self.is_bots_turn
        if due and not self.at_limit and self.joke_style != "real" and not self.joke:
            super()._play({"joke": self._draw_joke().id})
            self.attempt = JokeAttempt()

    def seek(self, cursor: int) -> None:
        self.attempt, self.answered = JokeAttempt(), None
        super().seek(cursor)

    def is_for_a_bot(self, prompt: Prompt) -> bool:
        if prompt.asks == jokes.CHALLENGE.asks:  # anyone but the driver may, so people decide
            names = self.state.names
            return set(names) - {names[(names.index(prompt.who) + 1) % len(names)]} <= self.bots
        return super().is_for_a_bot(prompt)

    def by_a_person(self, prompt: Prompt | None, move: Move) -> bool:
        return "joke" not in move if isinstance(move, dict) else super().by_a_person(prompt, move)

    def _draw_joke(self) -> Joke:
        deck, pile = self.jokes, pile_at(self.state.board, self.state.car.at)
        if self.options.children and any(joke.children for joke in deck.jokes):
            deck = deck.for_children()
        if self._memory:
            return self._memory.draw(deck, pile, self.rng)
        return deck.draw(pile, self._jokes_dealt(), self.rng)

    def _jokes_dealt(self) -> list[str]:
        return [m["joke"] for m in self.timeline.moves if isinstance(m, dict) and "joke" in m]

    def _play(self, *moves: Move) -> None:
        before, joke = self.state, self.joke
        super()._play(*moves)
        events = events_since(self.state, before) if joke else []
        if joke and (verdict := next((e for e in events if e.kind in _VERDICTS), None)):
            self.answered = AnsweredJoke(joke, self.attempt.typed, verdict)
        if not self.joke:
            self.attempt = JokeAttempt()


def open_joke(s: State, deck: JokeDeck) -> Joke | None:
    """None if no joke is open, or if nobody has said which it is."""
    for entry in s.newest_first() if jokes.is_open(s) else ():
        if isinstance(entry.move, dict) and "joke" in entry.move:
            return deck.find(entry.move["joke"])
        if any(event.kind is jokes.ASKED for event in entry.events):
            break
    return None
