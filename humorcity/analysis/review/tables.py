"""The lab's measures of people's games, beside those of bots who start from the same place."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from humorcity.analysis.balance.export import estimate_data
from humorcity.analysis.balance.intervals import FEWEST_GAMES, quantile
from humorcity.analysis.balance.results import Results
from humorcity.analysis.balance.simulation import trial_of
from humorcity.analysis.balance.totals import Histogram, Measure, Record
from humorcity.analysis.balance.trial import Trial, average_of
from humorcity.analysis.review import times
from humorcity.analysis.review.collecting import TableGame
from humorcity.city.rules import jokes
from humorcity.core.wording import counted, listed
from humorcity.games.base import state_of

_MINUTES = Measure("Minutes to the win", parts=60, by_the_win=True)
_MIDDLE = (0.05, 0.95)


@dataclass(frozen=True, eq=False)
class Replayed:
    """A game, with what replaying it has shown."""

    game: TableGame
    trial: Trial
    record: Record
    decisions: Sequence[times.Decision]

    @classmethod
    def of(cls, game: TableGame) -> "Replayed":
        trial = trial_of(game.start)
        record = trial.observed(game.scenario.moves)
        return cls(game, trial, record, list(times.decisions_in(game)))

    @property
    def won(self) -> bool:
        return self.record.winner is not None

    @cached_property
    def came_up(self) -> Counter[str]:
        """The moves that brought each rule into play. One of them may cite it several times."""
        entries = state_of(self.game.timeline.game).newest_first()
        return Counter(rule for it in entries for rule in {event.rule for event in it.events})

    @cached_property
    def to_the_win(self) -> list[times.Decision]:
        won_at = self.record.lows.get("shortest-game", (0, len(self.game.scenario.moves)))[1]
        return [it for it in self.decisions if it.move < won_at]

    @cached_property
    def people(self) -> frozenset[str]:
        """Those for whom people made most of the decisions. Seats can change hands."""
        lead = dict.fromkeys(self.trial.names, 0)
        for it in self.to_the_win:
            if it.who:
                lead[it.who] += -1 if it.by_bot else 1
        bots = self.game.bots
        return frozenset(who for who, n in lead.items() if n > 0 or (n == 0 and who not in bots))

    @cached_property
    def measures(self) -> Mapping[str, int]:
        """Only those that the table played far enough to settle. Its minutes are measured."""
        after_the_win = self.decisions[len(self.to_the_win) :]
        left_to_bots = any(it.by_bot and it.who in self.people for it in after_the_win)
        whole = self.record.finished and not left_to_bots
        found = {
            name: self.record.measures[name]
            for name, measure in self.trial.measures.items()
            if name not in ("minutes", "capped") and self.won and (whole or measure.by_the_win)
        }
        if self.won and (seconds := times.seconds_taken(self.to_the_win)) is not None:
            found["minutes"] = round(seconds)
        return found

    @cached_property
    def seating(self) -> object:
        """Alike for games with the same start, but for names, and as many people."""
        seats = {name: seat for seat, name in enumerate(self.trial.names)}
        start = self.game.start.to_dict()
        del start["title"]
        return _by_seat(start, seats), len(self.people)


def _by_seat(data: Any, seats: Mapping[str, int]) -> Any:
    if isinstance(data, dict):
        return {key: _by_seat(value, seats) for key, value in data.items()}
    if isinstance(data, list):
        return [_by_seat(value, seats) for value in data]
    return seats.get(data, data) if isinstance(data, str) else data


@dataclass
class Table:
    """Games under one edition that were seated alike."""

    games: list[Replayed] = field(default_factory=list)
    bots: Results | None = None

    @property
    def trial(self) -> Trial:
        return self.games[0].trial

    @property
    def has_measures(self) -> bool:
        return bool(self.games[0].people) and any(it.won for it in self.games)

    @property
    def title(self) -> str:
        people = len(self.games[0].people)
        bots = len(self.trial.names) - people
        who = ["1 person" if people == 1 else f"{people} people"] * bool(people)
        return listed(who + [counted(bots, "bot")] * bool(bots))

    @property
    def measures(self) -> dict[str, Measure]:
        found = {**self.trial.measures, "minutes": _MINUTES} if self.has_measures else {}
        return {name: measure for name, measure in found.items() if name != "capped"}

    def summary(self) -> dict[str, Any]:
        return {
            "title": self.title,
            "players": len(self.trial.names),
            "people": len(self.games[0].people),
            **tally(self.games),
            "files": [it.game.name for it in self.games],
            "bot_games": self.bots.played if self.bots else 0,
            "measures": {name: self._compared(name, it) for name, it in self.measures.items()},
            "jokes": self._jokes(),
            "verdict": self.verdict,
        }

    @property
    def verdict(self) -> str:
        if not self.games[0].people:
            return "Bots played every seat, so there is nothing to learn about people."
        if not (won := sum(it.won for it in self.games)):
            return "Nobody has won yet, so there is nothing to measure."
        if won < FEWEST_GAMES:
            return (
                f"{counted(won, 'game')} with a winner {'is' if won == 1 else 'are'} too few to "
                f"tell people from bots, which takes {FEWEST_GAMES}. Luck alone moves one game "
                "across the bots' whole range."
            )
        if self.bots is None or not self.bots.complete or self.bots.played < FEWEST_GAMES:
            return f"To compare these games, the bots need to play at least {FEWEST_GAMES}."
        differing = [it.title.lower() for name, it in self.measures.items() if self._differs(name)]
        if differing:
            return f"People and bots really differ in {listed(differing)}."
        return "No clear difference between people and bots: luck alone could explain these."

    def _jokes(self) -> dict[str, int]:
        """People's answers. How many they know is what sets them furthest from the bots."""
        answers = [
            game.game.scenario.moves[it.move]
            for game in self.games
            for it in game.decisions
            if it.asks == jokes.ANSWER.asks and not it.by_bot
        ]
        hit = jokes.ANSWERS["exact"].rule
        known = sum(jokes.ANSWERS[str(answer)].rule == hit for answer in answers)
        return {"asked": len(answers), "known": known}

    def _histograms(self, name: str) -> tuple[Histogram, Histogram]:
        people = Histogram(it.measures[name] for it in self.games if name in it.measures)
        bots = self.bots.variants[0].totals.measures.get(name) if self.bots else None
        return people, bots or Histogram()

    def _differs(self, name: str) -> bool:
        """Their intervals don't meet, though widened to allow for every measure at once."""
        measures = self.measures
        if min(it.total() for it in self._histograms(name)) < FEWEST_GAMES:
            return False
        people, bots = (
            average_of(it, measures[name], len(measures)) for it in self._histograms(name)
        )
        return people.low > bots.high or people.high < bots.low

    def _compared(self, name: str, measure: Measure) -> dict[str, Any]:
        def average(games: Histogram) -> dict[str, Any] | None:
            found = estimate_data(average_of(games, measure))
            return {"games": games.total(), **found} if games else None

        people, bots = self._histograms(name)
        middle = [round(quantile(bots, it) / measure.parts, 1) for it in _MIDDLE]
        return {
            "title": measure.title,
            "share": measure.share,
            "people": average(people),
            "bots": average(bots),
            "bots_range": middle if bots and not measure.share else None,
        }


def tally(games: Sequence[Replayed]) -> dict[str, int]:
    won = sum(it.won for it in games)
    return {
        "games": len(games),
        "won": won,
        "unfinished": len(games) - won,
        "timed": sum(any(d.seconds is not None for d in it.decisions) for it in games),
    }
