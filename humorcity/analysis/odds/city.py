"""Humor City, played on for the solver."""

from collections.abc import Hashable, Sequence
from fractions import Fraction

from humorcity.analysis.firing import CITY_RULES
from humorcity.analysis.odds.model import Answers, GameModel
from humorcity.bots.own import Bots
from humorcity.city.rules import turn
from humorcity.city.strategy.sensible import sensible_choice
from humorcity.core.errors import InvalidInput, Problem
from humorcity.core.events import Event
from humorcity.core.prompts import Move, Option, Prompt
from humorcity.games.base import state_of
from humorcity.games.bots import JOKE_HIT, JOKE_MISS
from humorcity.games.city import Game

Skill = Fraction | float | str
EVEN = Fraction(1, 2)
_LONGEST_SKILL = 40


def read_skill(skill: Skill) -> Fraction:
    """A chance as people write one: 0.5, 0,5, 1/2 or 50%. A float means what it prints as."""
    text = str(skill).replace(" ", "").replace(",", ".")
    try:
        # A huge exponent would take Fraction minutes to write out.
        short = len(text) <= _LONGEST_SKILL and len(text.lower().partition("e")[2]) <= 3
        if short and 0 <= (chance := _fraction(text)) <= 1:
            return chance
    except (ValueError, ZeroDivisionError):
        pass
    reason = f"Joke skill is a chance from 0 to 1, such as 0.5, 1/3 or 25%, not '{text[:40]}'."
    raise InvalidInput([Problem(reason)])


def _fraction(text: str) -> Fraction:
    return Fraction(text.removesuffix("%")) / (100 if text.endswith("%") else 1)


class CityModel(GameModel[Game]):
    rules = CITY_RULES

    def __init__(
        self,
        game: Game,
        only: str | None = None,
        policy: str | Bots = "sensible",
        skill: Skill = EVEN,
    ) -> None:
        super().__init__(game, state_of(game).names, only, policy)
        self.skill = read_skill(skill)
        hits, tries = self.skill.as_integer_ratio()
        self._jokes = [pair for pair in ((JOKE_HIT, hits), (JOKE_MISS, tries - hits)) if pair[1]]
        s = state_of(self.start)
        self._seat = None if self.only is None else s.names.index(self.only)
        for seat, car in enumerate(s.cars):
            if self._seat not in (None, seat):
                # So its turn opens by waiting for a roll, and is skipped with nothing done.
                car.opening, car.owes_table = "roll", 0

    def key(self, game: Game) -> Hashable:
        return state_of(game).key()

    def sensible_choice(self, game: Game) -> Option:
        return sensible_choice(state_of(game))

    def answers(self, game: Game) -> Answers:
        return () if self._seat in state_of(game).arrived else super().answers(game)

    def decide(self, game: Game, prompt: Prompt) -> Answers:
        return self._jokes if prompt.asks == "joke" else super().decide(game, prompt)

    def sits_out(self, game: Game) -> bool:
        return state_of(game).turn != self._seat

    def skip(self, game: Game) -> Sequence[Event]:
        s = state_of(game)
        assert self._seat is not None
        s.drop_steps()
        s.turn, s.car, s.drive, s.jokes, s.events = self._seat, s.cars[self._seat], None, 0, ()
        s.start(turn.begin)
        return self.until_skipped(next(s.newest_first()).events, turn.BEGINS)

    def apply(self, game: Game, move: Move) -> Sequence[Event]:
        return self.until_skipped(game.apply(move), turn.BEGINS)

    def choices_in_words(self) -> str:
        return f"{super().choices_in_words()} The chance of knowing a joke is {self.skill}."
