"""A game of Humor City and the table round it: its jokes and its coach."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from humorcity.bots.moves import next_move
from humorcity.city.rules import jokes
from humorcity.city.state import State
from humorcity.core.events import Event
from humorcity.core.machine import Entry
from humorcity.core.prompts import Move, Prompt
from humorcity.core.timeline import Timeline
from humorcity.games.base import state_of
from humorcity.games.city import Game, Scenario
from humorcity.jokes.deck import Joke, JokeDeck
from humorcity.jokes.files import bundled_jokes
from humorcity.jokes.judge import judge
from humorcity_widgets.desk import events_since
from humorcity_widgets.matches.match import BaseMatch
from humorcity_widgets.play.coach import Coach
from humorcity_widgets.play.reading import Heard, open_joke
from humorcity_widgets.play.seats import JokeStyle, Options, Seat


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


class Match(BaseMatch[Scenario]):
    timeline: Timeline[Game]
    seats: list[Seat]
    options: Options

    def __init__(
        self,
        scenario: Scenario,
        seats: Sequence[Seat],
        options: Options,
        own_jokes: JokeDeck | None = None,
    ) -> None:
        super().__init__(scenario, seats, options)
        self.own_jokes, self.jokes = own_jokes, own_jokes or bundled_jokes()
        self.coach, self.attempt = Coach(), Attempt()
        self.coach.notice(self.state, events_since(self.state, None))
        self.told: Told | None = None

    @property
    def state(self) -> State:
        return state_of(self.timeline.game)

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
        joke = self.joke
        super().play(*moves)
        if moves and self.told and self.told.joke is not joke:
            self.told = None

    def step(self, rng: Random) -> None:
        bots = {seat.name: seat.bot(rng) for seat in self.seats}
        if self.bots_move and (move := next_move(self.timeline.game, bots, rng)) is not None:
            self._play(move)

    def answer(self) -> None:
        """Judge what has been typed. A near miss is left for the player to claim."""
        if (joke := self.joke) and self.attempt.typed.strip():
            if (verdict := judge(joke, self.attempt.typed)) == "near":
                self.attempt.revealed = True
            else:
                self.play(verdict)

    def read_a_joke(self, heard: Heard, rng: Random) -> None:
        """If a person is due one. None is spent on a bot, so the deck lasts."""
        s = self.state
        due = s.prompt and s.prompt.asks == jokes.ANSWER.asks and not self.bots_move
        if due and self.joke_style != "real" and not self.joke:
            del self._decisions[self._decided :]
            self.timeline.play({"joke": heard.draw(self.jokes, s, rng).id})
            self.attempt = Attempt()

    def _seek(self, cursor: int) -> None:
        super()._seek(cursor)
        self.attempt, self.told, self.coach.tips = Attempt(), None, []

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

    def _is_for_a_bot(self, prompt: Prompt) -> bool:
        names = self.state.names
        if prompt.asks == jokes.CHALLENGE.asks:  # anyone but the driver may, so people decide
            return set(names) - {names[(names.index(prompt.who) + 1) % len(names)]} <= self.bots
        return super()._is_for_a_bot(prompt)

    def _by_a_person(self, entry: Entry) -> bool:
        if isinstance(entry.move, dict):
            return "joke" not in entry.move
        return super()._by_a_person(entry)
