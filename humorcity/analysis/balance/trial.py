"""A game set up for the lab: its dice, its bots, and the estimates from the games played."""

import random
import sys
import threading
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Mapping, Sequence, Set
from contextlib import contextmanager, nullcontext
from dataclasses import KW_ONLY, dataclass, field, replace
from random import Random
from time import sleep
from typing import Any, NamedTuple, Self

from humorcity.analysis.balance.intervals import Estimate, mean, share
from humorcity.analysis.balance.totals import Histogram, Measure, Moment, Record, Totals
from humorcity.bots.own import OwnBot, bots_by_seat, name_of, seated, stock_kind
from humorcity.bots.stock import SensibleBot
from humorcity.core.errors import IllegalMove
from humorcity.core.prompts import Move
from humorcity.files.composer import keyword
from humorcity.files.schema import whole_number
from humorcity.files.text import refusal
from humorcity.games import AnyScenario, spec_of
from humorcity.games.bots import Bot
from humorcity.teaching.rulebook import rulebook

_RANDOM_IN_USE = threading.RLock()
_LONG_SWITCH_INTERVAL = 10.0
MOST_TURNS = 10_000  # that the turn cap, or the round cap, can be set to
SETTINGS = "settings"
RANKED = (SETTINGS, "cards", "squares", "rules", "decisions")  # what a ranking can be of
_SENSIBLE: OwnBot = SensibleBot()


class RandomStreams(dict[Hashable, Random]):
    """One game's dice, from the seed and its number: `streams[seat, "move"]` is a stream.

    Each is separate, so when a change sends one car another way, the other rolls stay as they were.
    """

    def __init__(self, seed: int, number: int) -> None:
        self.seed, self.number = seed, number

    def __missing__(self, stream: Hashable) -> Random:
        rng = self[stream] = Random(f"{self.seed}:{self.number}:{stream}")
        return rng

    @contextmanager
    def seeding_the_random_module(self) -> Iterator[None]:
        """So that a user's bot that calls `random` plays the same on any worker."""
        with _RANDOM_IN_USE, _no_thread_switches():
            before = random.getstate()
            random.setstate(self["random"].getstate())
            try:
                yield
            finally:
                random.setstate(before)


@contextmanager
def _no_thread_switches() -> Iterator[None]:
    """Dask plays on a side thread, while its own threads draw on the random module too."""
    if threading.current_thread() is threading.main_thread():
        yield
        return
    usual = sys.getswitchinterval()
    sys.setswitchinterval(_LONG_SWITCH_INTERVAL)
    try:
        sleep(0.001)  # a thread that is already waiting for its turn has it now
        yield
    finally:
        sys.setswitchinterval(usual)


class Measurement(NamedTuple):
    """One measure of one game."""

    value: int
    rules_used: Set[str] = frozenset()  # the fields that it read, and all that came up


class Alternative(NamedTuple):
    """A change for a ranking to try, as `Trial.changed` takes it."""

    setting: str
    value: object
    title: str


@dataclass(frozen=True)
class Trial(ABC):
    """A scenario for bots to play on from, again and again. It is pickled for the workers."""

    scenario: AnyScenario
    rules: tuple[str, ...]  # every id, so that those which never fire can be named
    _: KW_ONLY
    bots: tuple[OwnBot, ...] = ()  # by seat, unless all are our sensible ones
    changes: tuple[tuple[str, str], ...] = ()  # those made to the scenario, as they were typed
    differs_by: str = ""  # from the trial that it is compared with, unless its label says
    differs_in_words: str = ""  # the same, for a verdict
    swept: tuple[str, str] | None = None  # in a sweep: what is swept, in words, and its value here

    @property
    def title(self) -> str:
        return self.scenario.title

    @property
    def names(self) -> tuple[str, ...]:
        return self.scenario.position.names

    @property
    def note(self) -> str:
        """What a reader of its measures needs to know, if anything."""
        return ""

    @property
    @abstractmethod
    def measures(self) -> Mapping[str, Measure]: ...

    @abstractmethod
    def changed(self, setting: str, value: object) -> Self:
        """`value` may be as a person types it. Call `checked` once all the changes are made."""

    def checked(self) -> Self:
        """Itself, or raises InvalidInput if it can't be played."""
        if self.scenario.game().prompt is None:
            noun = spec_of(self.scenario).noun
            reason = f"This {noun} is already over. Give a number of players for a new one."
            raise refusal(reason, None)
        return self

    @abstractmethod
    def play(self, seed: int, numbers: range, *, in_depth: bool) -> Iterator[Record]:
        """Play the games with these numbers. `in_depth` is False when variants are compared."""

    @abstractmethod
    def measured(
        self, seed: int, numbers: Sequence[int], measure: str, *, note_rules: bool = False
    ) -> list[Measurement]:
        """Play these games no further than the measure needs."""

    @abstractmethod
    def observed(self, moves: Sequence[Move]) -> Record:
        """Measure a game that somebody else has played from the scenario."""

    def rules_changed_in(self, changed: Self) -> Set[str] | None:
        """A game that used none of these goes the same in that trial. None if any may differ."""
        return None

    @abstractmethod
    def details(self, totals: Totals) -> dict[str, Any]:
        """The game's own part of a summary, ready for JSON."""

    @abstractmethod
    def scenario_at(self, seed: int, moment: Moment) -> AnyScenario:
        """That game again, as a scenario whose moves end at that moment."""

    def subject(self, setting: str) -> str:
        """What a setting sets, ready for the middle of a sentence."""
        return f"“{keyword(setting).replace('-', ' ')}”"

    def in_words(self, setting: str, value: object) -> str:
        """A change to this trial, to follow "with". A switch goes by its name in the rulings."""
        if setting == "bots" or keyword(setting) in rulebook(spec_of(self.scenario).name).switches:
            return f"{setting}={typed(value)}"
        return f"{self.subject(setting)} set to {typed(value)}"

    def parts(self, of: str) -> tuple[list[Alternative], str]:
        """What a ranking of cards, squares, rules or decisions tries, and a note on how."""
        raise refusal(f"Only Humor City's {of} can be ranked. This game ranks its switches.", None)

    def alternatives(self) -> Iterator[Alternative]:
        """What a ranking of settings tries: here, every other reading of each switch."""
        rulings = self.scenario.edition.rulings
        for name, switch in rulebook(spec_of(self.scenario).name).switches.items():
            for reading in switch.readings:
                if reading.value != getattr(rulings, switch.field):
                    yield Alternative(name, reading.value, f"{switch.question} {reading.text}")

    def with_bots(self, bots: object) -> Self:
        return replace(self, bots=tuple(bots_by_seat(bots, self.names)))

    def _seat_bots(self, streams: RandomStreams, skills: Sequence[float]) -> list[Bot[Any]]:
        spec, bots = spec_of(self.scenario), self.bots or (_SENSIBLE,) * len(self.names)
        return [seated(bot, spec, streams[n, "joke"], skills[n]) for n, bot in enumerate(bots)]

    @contextmanager
    def _running_own_bots(self, streams: RandomStreams) -> Iterator[None]:
        """Seeds `random` for a user's bots, and names the game in which one makes a bad move."""
        with (
            nullcontext()
            if all(map(stock_kind, self.bots))
            else streams.seeding_the_random_module()
        ):
            try:
                yield
            except IllegalMove as illegal:
                raise IllegalMove(f"Game {streams.number + 1:,}. {illegal}", illegal.rule) from None

    def _played_to(self, moment: Moment, seed: int, by_bots: Sequence[Move]) -> AnyScenario:
        moves = (*self.scenario.moves, *by_bots[: moment.moves])
        return replace(self.scenario, title=moment.title(seed), question=None, moves=moves)


def number_from(value: object, what: str, least: int, most: int) -> int:
    try:
        if least <= (number := whole_number(value, "$")) <= most:
            return number
    except ValueError:
        pass
    shown = str(value)[:60]
    raise refusal(f"{what} must be a whole number from {least:,} to {most:,}, not '{shown}'.", None)


def typed(value: object) -> str:
    """As it would be given on the command line."""
    if isinstance(value, Mapping):
        return " ".join(f"{key} {typed(part)}" for key, part in value.items())
    if isinstance(value, list | tuple):
        return ",".join(map(typed, value))
    if callable(value):
        return name_of(value)
    return str(value).lower() if isinstance(value, bool) else str(value).strip()


def average_of(games: Histogram, measure: Measure, comparisons: int = 1) -> Estimate:
    if measure.share:
        return share(games[1], games.total(), comparisons)
    estimate = mean(games, comparisons).over(measure.parts)
    return estimate._replace(low=max(0, estimate.low)) if estimate.bounded else estimate


@dataclass
class Variant:
    """A trial with the totals of its games so far."""

    label: str
    trial: Trial
    totals: Totals = field(default_factory=Totals)

    @property
    def differs_by(self) -> str:
        return self.trial.differs_by

    @property
    def called(self) -> str:
        """In a verdict."""
        return self.trial.swept[1] if self.trial.swept else self.label

    def average(self, measure: str) -> Estimate:
        return average_of(self.totals.measures[measure], self.trial.measures[measure])

    def difference(self, measure: str, comparisons: int) -> Estimate:
        """From the first variant, game by game."""
        parts = self.trial.measures[measure].parts
        return mean(self.totals.differences[measure], comparisons).over(parts)

    def histogram(self, measure: str) -> Histogram:
        """To the nearest whole unit."""
        parts, rounded = self.trial.measures[measure].parts, Histogram()
        for value, games in self.totals.measures[measure].items():
            rounded[round(value / parts)] += games
        return rounded

    def win_shares(self) -> list[Estimate]:
        """By seat, of the games that had a winner. The intervals hold for all seats together."""
        wins, seats = self.totals.wins, len(self.trial.names)
        return [share(wins[seat], wins.total(), seats) for seat in range(seats)]

    def never_fired(self) -> list[str]:
        return [rule for rule in self.trial.rules if not self.totals.rules[rule]]
