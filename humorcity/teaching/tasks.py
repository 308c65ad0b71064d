"""What a step asks of the learner, in any game: to predict, or to act. The engine marks it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from humorcity.core.errors import Cell
from humorcity.core.events import Event
from humorcity.core.prompts import Move, Prompt
from humorcity.core.timeline import Playable
from humorcity.files.expectations import differences
from humorcity.teaching.rulebook import Clause

Expect = Mapping[str, Any]
Guess = Cell | str | int


class Teachable(Playable, Protocol):
    """All that a lesson needs of a game."""

    @property
    def prompt(self) -> Prompt | None: ...
    @property
    def events(self) -> list[Event]: ...
    @property
    def moves(self) -> list[Move]: ...
    def report(self) -> dict[str, Any]: ...


G = TypeVar("G", bound=Teachable)
G_co = TypeVar("G_co", bound=Teachable, covariant=True)


def after(start: G, moves: Iterable[Move]) -> G:
    game = start.copy()
    for move in moves:
        game.apply(move)
    return game


def events_between(start: Teachable, end: Teachable) -> list[Event]:
    return end.events[len(start.events) :]


def first_cited(wanted: Iterable[str], events: Sequence[Event]) -> str | None:
    """Each of `wanted` is a rule, or `rule:outcome`."""
    cited = {name for event in events for name in (event.rule, f"{event.rule}:{event.outcome}")}
    return next((name for name in wanted if name in cited), None)


def holds(expect: Expect, start: Teachable, end: Teachable) -> bool:
    """Whether `end` is as expected. Only what happened since `start` counts as cited."""
    report = end.report()
    report["events"] = report["events"][len(start.events) :]
    return not differences(expect, report)


def true_choice(choices: Mapping[str, Expect], start: Teachable, end: Teachable) -> str:
    """The one statement that holds, or "" if there isn't just one."""
    true = [label for label, expect in choices.items() if holds(expect, start, end)]
    return true[0] if len(true) == 1 else ""


class Reason(NamedTuple):
    """The part of a rule that explains a result."""

    rule: str
    clauses: tuple[Clause, ...]


@dataclass(frozen=True)
class Hint:
    """If it says that `moves` lead to `expect`, the tests hold it to that."""

    text: str
    moves: tuple[Move, ...] = ()
    expect: Expect = field(default_factory=dict)


@dataclass(frozen=True)
class Prediction(Generic[G]):
    """The learner says how `moves` will turn out. Each game has its own things to predict."""

    kind: str
    moves: tuple[Move, ...]

    def options(self, start: G) -> dict[Guess, str]:
        """Each possible guess, with its label."""
        raise NotImplementedError

    def answer(self, start: G) -> Guess:
        raise NotImplementedError


@dataclass(frozen=True)
class Goal:
    """The learner aims for `expect`, by any way that takes no more rolls or turns than `moves`."""

    expect: Expect
    moves: tuple[Move, ...]
    avoid: tuple[str, ...] = ()  # rules that mustn't come into play
    slips: Mapping[str, Reason] = field(default_factory=dict)  # why an attempt that cites one fails
    midway: tuple[str, ...] = ()  # prompts that come in the middle of a move, which is played out

    def met(self, start: G, now: G) -> bool | None:
        """None while the attempt is still open."""
        way = self.way_on(start, now)
        if way is not None:
            return None if way else True
        return None if self._worth_playing_out(start, now) else False

    def way_on(self, start: G, now: G) -> tuple[Move, ...] | None:
        """Moves that would meet the goal from `now`, if there are any."""
        played = now.moves[len(start.moves) :]
        rolls = _rolls(start, self.moves) - _rolls(start, played)
        turns = _turns(events_between(start, after(start, self.moves)))

        def search(game: G, rolls: int, depth: int) -> tuple[Move, ...] | None:
            prompt, events = game.prompt, events_between(start, game)
            if rolls < 0 or first_cited(self.avoid, events):
                return None
            if not (prompt and prompt.asks in self.midway) and holds(self.expect, start, game):
                return ()
            if prompt is None or _turns(events) > turns:
                return None
            intended = self.moves[depth : depth + 1]
            for move in sorted(prompt.options, key=lambda option: option not in intended):
                rest = search(after(game, [move]), rolls - bool(prompt.weights), depth + 1)
                if rest is not None:
                    return (move, *rest)
            return None

        return search(now, rolls, len(played))

    def _worth_playing_out(self, start: G, now: G) -> bool:
        """A lost attempt goes on while it is asked just what the solution is, to show why."""
        played = now.moves[len(start.moves) :]
        if now.prompt and now.prompt.asks in self.midway:
            return True
        if len(played) >= len(self.moves) or first_cited(self.slips, events_between(start, now)):
            return False
        ours, theirs = now.prompt, after(start, self.moves[: len(played)]).prompt
        return bool(ours and theirs and (ours.who, ours.asks) == (theirs.who, theirs.asks))


def _rolls(start: Teachable, moves: Iterable[Move]) -> int:
    game, rolls = start.copy(), 0
    for move in moves:
        rolls += bool(game.prompt and game.prompt.weights)
        game.apply(move)
    return rolls


def _turns(events: Iterable[Event]) -> int:
    return sum(event.outcome == "turn" for event in events)


class Setting(Protocol[G_co]):
    def game(self) -> G_co: ...


@dataclass(frozen=True)
class Step(Generic[G]):
    title: str
    text: str
    ask: str
    scenario: Setting[G]  # its moves are played before the learner sees it
    task: Prediction[G] | Goal
    reason: Reason
    takeaway: str = ""
    hints: tuple[Hint, ...] = ()
