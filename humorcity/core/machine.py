"""The state machine under every game: wait on a prompt, take a move, run the steps that follow."""

from collections.abc import Callable, Hashable, Iterator
from typing import Any, Final, NamedTuple, Self

from mypy_extensions import mypyc_attr

from humorcity.core.errors import IllegalMove, suggest
from humorcity.core.events import Event
from humorcity.core.prompts import Intervention, Move, Option, Prompt, Question

Step = Callable[..., None]
# Linked lists of tuples: copies share them, so a copy costs the same however long the game.
# Each ends with the rest of its list, which is Any because mypyc can't compile a recursive type.
Steps = tuple[Step, tuple[Any, ...], Any] | None
Log = tuple["Entry", Any] | None
Moves = tuple[Option, Any] | None

_PLAIN: Final = frozenset({str, int})
# After a bare (), mypyc would insist that the events stay empty.
_NO_EVENTS: Final[tuple[Event, ...]] = ()


class Entry(NamedTuple):
    """One move and what came of it. An intervention has no prompt. The set-up has neither."""

    prompt: Prompt | None
    move: Move | None
    events: tuple[Event, ...]


@mypyc_attr(serializable=True, allow_interpreted_subclasses=True)
class Machine:
    """Turn bookkeeping, apart from any game's data. Steps are plain functions of the state.

    Play keeps only the moves. The log catches up when it is read, by playing them again on a
    bookmark, since keeping every event costs a third of a playout's time in garbage collection.
    So only steps may change a state: a tool that edits one by hand must `start` it again.
    """

    __slots__ = ("_answered", "_bookmark", "_unread", "events", "names", "prompt", "steps")

    def __init__(self, names: tuple[str, ...]) -> None:
        self.names = names
        self.prompt: Prompt | None = None
        self.steps: Steps = None
        self.events: tuple[Event, ...] = ()  # of the move under way, or else the last one
        self._answered: Prompt | None = None  # by that move
        self._bookmark: tuple[Machine, Log] | None = None  # the state and its log, as last read
        self._unread: Moves = None  # played since then

    def then(self, step: Step, *args: Hashable) -> None:
        """Run `step(state, *args)` once all that is begun after this call has finished."""
        self.steps = (step, args, self.steps)

    def ask(self, seat: int, question: Question, answered: Step, *args: Hashable) -> None:
        """Wait for a move, then run `answered(state, move, *args)`. A lone option isn't asked."""
        prompt = question.prompts.get(self.names[seat])
        if prompt is None:
            if len(question.options) == 1:
                answered(self, question.options[0], *args)
                return
            prompt = question.put_to(self.names[seat])
        self.prompt = prompt
        self.steps = (answered, args, self.steps)

    def start(self, first: Step) -> None:
        """Run the steps that lead to the first prompt. The log begins here."""
        self.then(first)
        self._run_unasked(None, None)

    def apply(self, move: Any) -> tuple[Event, ...]:
        prompt = self.prompt
        if prompt is None or self.steps is None:
            raise IllegalMove(f"{move!r} can't be played: the game is over.")
        if type(move) not in _PLAIN or move not in prompt.options:
            move = _option_meant(prompt, move)
        self._answered = prompt
        self._unread = (move, self._unread)
        self.prompt = None
        self.events = _NO_EVENTS
        answered, args, self.steps = self.steps
        if not args:  # a call without * costs half as much
            answered(self, move)
        elif len(args) == 1:
            answered(self, move, args[0])
        else:
            answered(self, move, *args)
        self._run()
        return self.events

    def interrupt(self, move: Intervention, step: Step, *args: Any) -> tuple[Event, ...]:
        """Run `step` out of turn. The prompt goes on waiting, unless the step takes it back."""
        log = self._read_log()
        self.events = _NO_EVENTS
        step(self, *args)
        return self._run_unasked(move, log)

    def withdraw_prompt(self) -> tuple[Any, ...]:
        """Take the prompt back unanswered. Returns the `args` that it was asked with."""
        if self.prompt is None or self.steps is None:
            raise LookupError("no prompt is waiting")
        self.prompt = None
        _, args, self.steps = self.steps
        return args

    def drop_steps(self) -> None:
        self.prompt = self.steps = None

    def will_run(self, step: Step) -> bool:
        steps = self.steps
        while steps is not None and steps[0] is not step:
            steps = steps[2]
        return steps is not None

    def _run(self) -> None:
        while self.prompt is None and self.steps is not None:
            step, args, self.steps = self.steps
            if args:
                step(self, *args)
            else:
                step(self)

    def _run_unasked(self, move: Intervention | None, log: Log) -> tuple[Event, ...]:
        """What answers no prompt can't be played again, so it is logged at once."""
        self._run()
        self._bookmark = self._unread = None
        self._bookmark = (self.copy(), (Entry(None, move, self.events), log))
        return self.events

    def copy(self) -> Self:
        twin = type(self).__new__(type(self))
        twin.names = self.names
        twin.prompt = self.prompt
        twin.steps = self.steps
        twin.events = self.events
        twin._answered = self._answered
        twin._bookmark = self._bookmark
        twin._unread = self._unread
        return twin

    def newest_first(self) -> Iterator[Entry]:
        """The first entry is at hand, however long the log has gone unread."""
        if unread := self._unread:
            yield Entry(self._answered, unread[0], self.events)
        log = self._read_log()
        log = log[1] if log and unread else log
        while log is not None:
            entry, log = log
            yield entry

    @property
    def played(self) -> int:
        """How many moves and interventions the log holds."""
        return _length(self._unread) + _length(self._bookmark and self._bookmark[1]) - 1

    def _read_log(self) -> Log:
        if self._bookmark is None:
            return None
        understudy, log = self._bookmark
        if self._unread is not None:
            moves: list[Option] = []
            understudy = understudy.copy()
            while self._unread is not None:
                move, self._unread = self._unread
                moves.append(move)
            for move in reversed(moves):
                log = (Entry(understudy.prompt, move, understudy.apply(move)), log)
            understudy._unread = None
            self._bookmark = (understudy, log)
        return log


def _length(linked: Moves | Log) -> int:
    length = 0
    while linked is not None:
        length, linked = length + 1, linked[1]
    return length


def _option_meant(prompt: Prompt, move: Any) -> Option:
    if move in prompt.options and not isinstance(move, bool):
        return prompt.options[prompt.options.index(move)]  # so that 4.0 is logged as 4
    if type(move) is int and str(move) in prompt.options:
        return str(move)  # a file can't tell a player called 2 from a roll of 2
    raise _refusal(prompt, move)


def _refusal(prompt: Prompt, move: object) -> IllegalMove:
    options = ", ".join(map(str, prompt.options))
    message = f"{move!r} doesn't answer {prompt.who}'s '{prompt.asks}' prompt ({options})."
    for option, event in prompt.refused:
        if option == move:
            return IllegalMove(f"{message} {event.text} [{event.rule}]", event.rule)
    hint = suggest(move, prompt.options) if isinstance(move, str) and not prompt.weights else ""
    return IllegalMove(f"{message} {hint}" if hint.endswith("?") else message)
