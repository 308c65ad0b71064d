"""What a step asks of the learner, in any game: to predict, or to act. The engine marks it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from humorcity.core.errors import Cell
from humorcity.core.events import Event
from humorcity.core.prompts import Move, Prompt
from humorcity.core.timeline import Playable
from humorcity.files.expectations import differences
from humorcity.games import AnyEdition
from humorcity.teaching.reasons import Reason, reason

Expect = Mapping[str, Any]
Way = tuple[Move, ...] | None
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


def cites(event: Event, cited: str) -> bool:
    """`cited` is a rule, or `rule:outcome`."""
    return cited in (event.rule, f"{event.rule}:{event.outcome}")


def first_cited(wanted: Iterable[str], events: Sequence[Event]) -> str | None:
    return next((name for name in wanted if any(cites(event, name) for event in events)), None)


def holds(expect: Expect, start: Teachable, end: Teachable) -> bool:
    """Whether `end` is as expected. Only what happened since `start` counts as cited."""
    report = end.report()
    report["events"] = report["events"][len(start.events) :]
    return not differences(expect, report)


def true_choice(choices: Mapping[str, Expect], start: Teachable, end: Teachable) -> str:
    """The one statement that holds, or "" if there isn't just one."""
    true = [label for label, expect in choices.items() if holds(expect, start, end)]
    return true[0] if len(true) == 1 else ""


class Slip(NamedTuple):
    """A way to miss a goal. It is told by the event that cites its `rule`, or else by `say`."""

    when: Expect
    rule: str
    say: str = ""


class MoveTraits(NamedTuple):
    """What a goal must know of how a game's moves go."""

    midway: tuple[str, ...]  # prompts that come in the middle of a move, which is played out
    drive: str  # the rule of the event that says how far a car went
    label: Callable[[Any, Move], str]  # of the button that makes this move in this game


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
    subject: str | None = None  # the player that it is about; by default the driver
    among: tuple[Guess, ...] = ()  # the places or sums on offer
    choices: Mapping[str, Expect] = field(default_factory=dict)  # the one that holds is right

    def options(self, start: G) -> dict[Guess, str]:
        """Each possible guess, with its label."""
        raise NotImplementedError

    def answer(self, start: G) -> Guess:
        raise NotImplementedError

    def off_the_road(self, start: G) -> list[Cell]:
        """The places on offer that the board doesn't have."""
        return []


@dataclass(frozen=True)
class Goal:
    """The learner aims for `expect`, by any way that takes no more rolls or turns than `moves`."""

    expect: Expect
    moves: tuple[Move, ...]
    traits: MoveTraits
    avoid: tuple[str, ...] = ()  # rules that mustn't come into play
    slips: tuple[Slip, ...] = ()
    astray: str = ""  # the rule that explains any other miss, if not that of the losing move
    _ways: dict[tuple[str, ...], Way] = field(default_factory=dict, compare=False, repr=False)

    def met(self, start: G, now: G) -> bool | None:
        """None while the attempt is still open."""
        way = self.way_on(start, now)
        if way is not None:
            return None if way else True
        return None if self._worth_playing_out(start, now) else False

    def way_on(self, start: G, now: G) -> Way:
        """Moves that would meet the goal from `now`, if there are any."""
        played = now.moves[len(start.moves) :]
        rolls = rolls_in(start, self.moves) - rolls_in(start, played)
        turns = _turns(events_between(start, after(start, self.moves)))

        def remembered(game: G, rolls: int, path: tuple[str, ...]) -> Way:
            if path not in self._ways:
                self._ways[path] = search(game, rolls, path)
            return self._ways[path]

        def search(game: G, rolls: int, path: tuple[str, ...]) -> Way:
            prompt, events = game.prompt, events_between(start, game)
            if rolls < 0 or first_cited(self.avoid, events):
                return None
            midway = prompt and prompt.asks in self.traits.midway
            if not midway and holds(self.expect, start, game):
                return ()
            if prompt is None or _turns(events) > turns:
                return None
            intended = self.moves[len(path) :][:1]
            for move in sorted(prompt.options, key=lambda option: option not in intended):
                left = rolls - bool(prompt.weights)
                if (rest := remembered(after(game, [move]), left, (*path, str(move)))) is not None:
                    return (move, *rest)
            return None

        return remembered(now, rolls, tuple(map(str, played)))

    def _worth_playing_out(self, start: G, now: G) -> bool:
        """A lost attempt goes on while it is asked just what the solution is, to show why."""
        played = now.moves[len(start.moves) :]
        if now.prompt and now.prompt.asks in self.traits.midway:
            return True
        if len(played) >= len(self.moves) or any(holds(s.when, start, now) for s in self.slips):
            return False
        ours, theirs = now.prompt, after(start, self.moves[: len(played)]).prompt
        return bool(ours and theirs and (ours.who, ours.asks) == (theirs.who, theirs.asks))


class Beat(NamedTuple):
    say: str
    move: Move
    joke: str = ""  # the id of one to read, when the move is its answer


@dataclass(frozen=True)
class Walk(Goal):
    """The learner is talked through `moves`, one beat for each, with the dice loaded."""

    beats: tuple[Beat, ...] = ()

    def way_on(self, start: G, now: G) -> Way:
        played = tuple(now.moves[len(start.moves) :])
        return self.moves[len(played) :] if played == self.moves[: len(played)] else None

    def _worth_playing_out(self, start: G, now: G) -> bool:
        return False


def rolls_in(start: Teachable, moves: Iterable[Move]) -> int:
    game, rolls = start.copy(), 0
    for move in moves:
        rolls += bool(game.prompt and game.prompt.weights)
        game.apply(move)
    return rolls


def _turns(events: Iterable[Event]) -> int:
    return sum(event.outcome == "turn" for event in events)


class Setting(Protocol[G_co]):
    @property
    def edition(self) -> AnyEdition: ...
    def game(self) -> G_co: ...


@dataclass(frozen=True)
class Step(Generic[G]):
    title: str
    text: str
    ask: str
    scenario: Setting[G]  # its moves are played before the learner sees it
    task: Prediction[G] | Goal
    rule: str  # or `rule:outcome`: what the step is about
    takeaway: str = ""
    hints: tuple[Hint, ...] = ()
    table: str = ""  # the rule whose dice table is shown with the question
    because: tuple[str, ...] = ()  # the lesson's own words from which the answer follows
    guess: bool = False  # the answer hasn't been taught, so a miss costs nothing

    @property
    def reason(self) -> Reason:
        return reason(self.rule, self.scenario.edition)

    @property
    def told_in_all(self) -> list[str]:
        """What it tells a learner who goes through it. One who fails a goal sees no takeaway."""
        beats = self.task.beats if isinstance(self.task, Walk) else ()
        afterwards = [self.takeaway] * isinstance(self.task, Prediction)
        return [self.text, self.ask, *(beat.say for beat in beats), *afterwards]

    def untold(self, earlier: Iterable["Step[G]"]) -> list[str]:
        """Those of the words under `because` that the learner hasn't been shown when it asks."""
        shown = [self.text, self.ask, *(words for step in earlier for words in step.told_in_all)]
        return [it for it in self.because if not any(_plain(it) in _plain(each) for each in shown)]


def _plain(words: str) -> str:
    return " ".join(words.replace("**", "").casefold().split())
