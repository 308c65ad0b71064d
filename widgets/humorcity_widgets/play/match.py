"""A game and the table round it: who acts next, which joke is read, and how far undo goes."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, NamedTuple

from humorcity.bots.playout import next_move
from humorcity.city.rules import jokes
from humorcity.city.state import State
from humorcity.core.events import Event
from humorcity.core.machine import Entry
from humorcity.core.prompts import Move, Prompt
from humorcity.core.timeline import Timeline
from humorcity.game import state_of
from humorcity.jokes.deck import Joke, JokeDeck
from humorcity.jokes.files import bundled_jokes
from humorcity.jokes.judge import judge
from humorcity.scenario import Scenario
from humorcity_widgets.desk import events_since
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


class Match:
    def __init__(
        self,
        scenario: Scenario,
        seats: Sequence[Seat],
        options: Options,
        own_jokes: JokeDeck | None = None,
    ) -> None:
        scenario.game()  # so that a wrong move is refused with its place in the file
        self.opening = replace(scenario, moves=(), expect={})
        self.timeline = Timeline(scenario.opening(), scenario.moves)
        self.seats, self.options = list(seats), options
        self.own_jokes, self.jokes = own_jokes, own_jokes or bundled_jokes()
        self.coach, self.attempt = Coach(), Attempt()
        self.coach.notice(self.state, events_since(self.state, None))
        self.told: Told | None = None
        self.bots_take_over = False
        played = list(self.state.newest_first())[-2::-1]
        # The cursor before each move that a person made.
        self._decisions = [n for n, entry in enumerate(played) if self._by_a_person(entry)]

    @property
    def state(self) -> State:
        return state_of(self.timeline.game)

    @property
    def scenario(self) -> Scenario:
        return replace(self.opening, moves=self.timeline.moves)

    @property
    def bots(self) -> set[str]:
        return {seat.name for seat in self.seats if seat.is_bot or self.bots_take_over}

    @property
    def bots_move(self) -> bool:
        return self.state.prompt is not None and self._is_for_a_bot(self.state.prompt)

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
        """Play what a person, or the table, has decided."""
        if moves:
            cursor, joke = self.timeline.cursor, self.joke
            self._play(*moves)
            self._decisions.append(cursor)
            if self.told and self.told.joke is not joke:
                self.told = None

    def step(self, rng: Random) -> None:
        """Play one move for the bot that is being waited for."""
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

    def change_seat(self, number: int, **changes: Any) -> None:
        self.seats[number] = replace(self.seats[number], **changes)

    def read_a_joke(self, heard: Heard, rng: Random) -> None:
        """If a person is due one. None is spent on a bot, so the deck lasts."""
        s = self.state
        due = s.prompt and s.prompt.asks == jokes.ANSWER.asks and not self.bots_move
        if due and self.joke_style != "real" and not self.joke:
            del self._decisions[self._decided :]
            self.timeline.play({"joke": heard.draw(self.jokes, s, rng).id})
            self.attempt = Attempt()

    @property
    def can_undo(self) -> bool:
        return self._decided > 0

    @property
    def can_redo(self) -> bool:
        return self.timeline.cursor < len(self.timeline)

    def undo(self) -> None:
        """To just before the last thing that a person did, whatever the bots have done since."""
        if self.can_undo:
            self._seek(self._decisions[self._decided - 1])

    def redo(self) -> None:
        """On to the next thing that a person did, or to the end."""
        ahead = self._decisions[self._decided + 1 :]
        self._seek(ahead[0] if ahead else len(self.timeline))

    @property
    def _decided(self) -> int:
        return bisect_left(self._decisions, self.timeline.cursor)

    def _seek(self, cursor: int) -> None:
        self.timeline.seek(cursor)
        self.attempt, self.told, self.coach.tips = Attempt(), None, []
        self.bots_take_over = False

    def _play(self, *moves: Move) -> None:
        before, decided, joke = self.state, self._decided, self.joke
        self.timeline.play(*moves)
        del self._decisions[decided:]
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
        return prompt.who in self.bots

    def _by_a_person(self, entry: Entry) -> bool:
        if isinstance(entry.move, dict):
            return "joke" not in entry.move
        return entry.prompt is not None and not self._is_for_a_bot(entry.prompt)
