"""How long a game takes with people at the table: an estimate, from a count of prompts."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from statistics import fmean
from time import perf_counter
from typing import NamedTuple

from humorcity.analysis.balance.city.playing import JOKE_SKILL, moves_in
from humorcity.analysis.balance.trial import RandomStreams
from humorcity.analysis.work import Progress, Work
from humorcity.core.prompts import Prompt
from humorcity.games.base import state_of
from humorcity.games.city import CITY, Game, Scenario

GAMES = 30
FEWEST_GAMES = 4  # played however slow the machine is
WORK_SECONDS = 1.0
MOST_MOVES = 6_000  # in a game: some fifteen hours with people
BOT_SECONDS = 1  # to watch a bot's roll, decision or joke
_MOVES_IN_A_SLICE = 100


class Pace(NamedTuple):
    """The seconds that people take. A review measures them."""

    joke: float
    prompt: float  # a roll, a card or a decision

    @property
    def note(self) -> str:
        return (
            f"Minutes are an estimate: {self.joke:g} seconds for each joke, "
            f"and {self.prompt:g} for each roll or decision, until the first car arrives."
        )

    def seconds(self, prompts: int, jokes: int) -> int:
        """`prompts` counts the jokes too."""
        return round(self.joke * jokes + self.prompt * (prompts - jokes))


OUR_GUESS = Pace(joke=20, prompt=4)
PACE_SETTINGS = {"joke-seconds": "joke", "prompt-seconds": "prompt"}  # and the field of each


class Length(NamedTuple):
    """Up to the first arrival, on average."""

    minutes: float
    jokes: float  # put to people
    games: int  # that it rests on
    won: bool  # False if a game went on and on, so that these are too low

    @property
    def words(self) -> str:
        """Rounded as far as so few games call for.

        >>> Length(41.2, 70, 30, won=True).words, Length(140, 280, 30, won=True).words
        ('about 40 minutes', 'about 2¼ hours')
        """
        if not self.won:
            return "many hours, if anybody can win at all"
        if self.minutes < 87.5:
            return f"about {max(5, 5 * round(self.minutes / 5))} minutes"
        hours, quarters = divmod(round(self.minutes / 15), 4)
        return f"about {hours}{('', '¼', '½', '¾')[quarters]} hours"


def expected_length(
    scenario: Scenario, bots: Collection[str] = (), skills: Sequence[float] = ()
) -> Work[Length]:
    """`bots` names the players who aren't people. `skills` are for jokes, by seat."""
    opening, names = scenario.game(), scenario.position.names
    skills = skills or [JOKE_SKILL] * len(names)
    games: list[tuple[int, int]] = []
    worked, won = 0.0, True
    while won and len(games) < GAMES and (worked < WORK_SECONDS or len(games) < FEWEST_GAMES):
        game, asked = opening.copy(), list[Prompt]()
        prompts = islice(
            _prompts_to_the_win(game, RandomStreams(0, len(games)), skills), MOST_MOVES
        )
        while True:
            began, before = perf_counter(), len(asked)
            asked += islice(prompts, _MOVES_IN_A_SLICE)
            worked += perf_counter() - began
            if len(asked) == before:
                break
            yield Progress("Timing some games", len(games), GAMES)
        people = [prompt for prompt in asked if prompt.who not in bots]
        jokes = sum(prompt.asks == "joke" for prompt in people)
        bots_take = BOT_SECONDS * (len(asked) - len(people))
        games.append((OUR_GUESS.seconds(len(people), jokes) + bots_take, jokes))
        won = bool(state_of(game).arrived)
    time, told = map(fmean, zip(*games, strict=True))
    return Length(time / 60, told, len(games), won)


def _prompts_to_the_win(
    game: Game, streams: RandomStreams, skills: Sequence[float]
) -> Iterator[Prompt]:
    s = state_of(game)
    bots = [CITY.bot("sensible", streams[seat, "joke"], skill) for seat, skill in enumerate(skills)]
    moves = moves_in(game, streams, bots)
    while not s.arrived:
        yield next(moves)[0]
