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
Moves = tuple[Any, Any] | None  # each is an Option or an _RecordedIntervention

# Python frees a linked list by recursion, and in a browser one of a few thousand overflows the
# stack, which is fatal. So no list that grows with play may get longer than this.
MOVES_PER_CHECKPOINT: Final = 128

_PLAIN: Final = frozenset({str, int})
# After a bare (), mypyc would insist that the events stay empty.
_NO_EVENTS: Final[tuple[Event, ...]] = ()


class Entry(NamedTuple):
    """One move and what came of it. An intervention has no prompt. The set-up has neither."""

    prompt: Prompt | None
    move: Move | None
    events: tuple[Event, ...]


class _RecordedIntervention(NamedTuple):
    """An intervention, with what it takes to play it again."""

    move: Intervention
    step: Step
    args: tuple[Any, ...]


class _Checkpoint:
    """A state, and the moves that led to it from the checkpoint before. Copies share it.

    The moves are one flat tuple. Kept as a linked list, they cost a fifth of a playout's time in
    garbage collection.
    """

    def __init__(self, state: "Machine", moves: tuple[Any, ...]) -> None:
        self.state: Final = state
        self.moves: Final = moves
        self.entries: list[Entry] | None = None  # of those moves, once somebody has read them


@mypyc_attr(serializable=True, allow_interpreted_subclasses=True)
class Machine:
    """Turn bookkeeping, apart from any game's data. Steps are plain functions of the state.

    Play keeps only the moves and occasional checkpoints, since keeping every event costs a third
    of a playout's time in garbage collection. The log is read by replaying from a checkpoint.
    So only steps may change a state: a tool that edits one by hand must `start` it again.
    """

    __slots__ = (
        "_checkpoints",
        "_last_prompt",
        "_recent",
        "events",
        "names",
        "played",
        "prompt",
        "steps",
    )

    def __init__(self, names: tuple[str, ...]) -> None:
        self.names = names
        self.prompt: Prompt | None = None
        self.steps: Steps = None
        self.events: tuple[Event, ...] = ()  # of the move under way, or else the last one
        self.played = 0  # moves and interventions, since `start`
        self._last_prompt: Prompt | None = None  # that the last move answered
        self._checkpoints: tuple[_Checkpoint, ...] = ()
        self._recent: Moves = None  # played since the last checkpoint

    def then(self, step: Step, *args: Hashable) -> None:
        """Push `step(state, *args)` on the stack of steps. The last one pushed runs first."""
        self.steps = (step, args, self.steps)

    def ask(self, seat: int, question: Question, on_answer: Step, *args: Hashable) -> None:
        """Wait for a move, then run `on_answer(state, move, *args)`. A lone option isn't asked."""
        prompt = question.prompts.get(self.names[seat])
        if prompt is None:
            if len(question.options) == 1:
                on_answer(self, question.options[0], *args)
                return
            prompt = question.put_to(self.names[seat])
        self.prompt = prompt
        self.steps = (on_answer, args, self.steps)

    def start(self, first: Step) -> None:
        """Run the steps that lead to the first prompt. The log begins here."""
        self.then(first)
        self._run()
        self.played, self._checkpoints, self._recent = 0, (), None
        self._add_checkpoint()

    def apply(self, move: Any) -> tuple[Event, ...]:
        prompt = self.prompt
        if prompt is None or self.steps is None:
            raise IllegalMove(f"{move!r} can't be played: the game is over.")
        if type(move) not in _PLAIN or move not in prompt.options:
            move = _option_meant(prompt, move)
        self._last_prompt = prompt
        self.prompt = None
        self.events = _NO_EVENTS
        on_answer, args, self.steps = self.steps
        if not args:  # a call without * costs half as much
            on_answer(self, move)
        elif len(args) == 1:
            on_answer(self, move, args[0])
        else:
            on_answer(self, move, *args)
        self._run()
        self._record(move)
        return self.events

    def intervene(self, move: Intervention, step: Step, *args: Any) -> tuple[Event, ...]:
        """Run `step` out of turn. The prompt goes on waiting, unless the step takes it back.

        The step is run again when the log is read, so it must not keep a mutable argument.
        """
        self._last_prompt = None
        self.events = _NO_EVENTS
        step(self, *args)
        self._run()
        self._record(_RecordedIntervention(move, step, args))
        return self.events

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

    def _record(self, move: Any) -> None:
        self._recent = (move, self._recent)
        self.played += 1
        if self.played % MOVES_PER_CHECKPOINT == 0:
            self._add_checkpoint()

    def _add_checkpoint(self) -> None:
        state = self.copy()
        state._checkpoints, state._recent = (), None
        self._checkpoints = (*self._checkpoints, _Checkpoint(state, _oldest_first(self._recent)))
        self._recent = None

    def copy(self) -> Self:
        twin = type(self).__new__(type(self))
        twin.names = self.names
        twin.prompt = self.prompt
        twin.steps = self.steps
        twin.events = self.events
        twin.played = self.played
        twin._last_prompt = self._last_prompt
        twin._checkpoints = self._checkpoints
        twin._recent = self._recent
        return twin

    def moves(self) -> list[Move]:
        """The moves and interventions since `start`, oldest first. Nothing is replayed."""
        lists = [
            *(checkpoint.moves for checkpoint in self._checkpoints),
            _oldest_first(self._recent),
        ]
        return [_as_move(move) for moves in lists for move in moves]

    def newest_first(self) -> Iterator[Entry]:
        """The log, ending with the set-up. Only as much is replayed as is read."""
        if not self._checkpoints:  # never started
            return
        last: tuple[Any, ...] = (
            self._checkpoints[-1].moves[-1:] if self._recent is None else (self._recent[0],)
        )
        if not last:
            yield Entry(None, None, self.events)
            return
        earlier = _log(self._checkpoints, self._recent)
        yield Entry(self._last_prompt, _as_move(last[0]), self.events)
        next(earlier)
        yield from earlier


def _log(checkpoints: tuple[_Checkpoint, ...], recent: Moves) -> Iterator[Entry]:
    yield from reversed(_replay(checkpoints[-1].state, _oldest_first(recent)))
    for number in range(len(checkpoints) - 1, 0, -1):
        checkpoint = checkpoints[number]
        if checkpoint.entries is None:
            checkpoint.entries = _replay(checkpoints[number - 1].state, checkpoint.moves)
        yield from reversed(checkpoint.entries)
    yield Entry(None, None, checkpoints[0].state.events)


def _replay(start: Machine, moves: tuple[Any, ...]) -> list[Entry]:
    state, entries = start.copy(), []
    for move in moves:
        if isinstance(move, _RecordedIntervention):
            entries.append(
                Entry(None, move.move, state.intervene(move.move, move.step, *move.args))
            )
        else:
            entries.append(Entry(state.prompt, move, state.apply(move)))
    return entries


def _oldest_first(moves: Moves) -> tuple[Any, ...]:
    found = []
    while moves is not None:
        move, moves = moves
        found.append(move)
    return tuple(found[::-1])


def _as_move(recorded: Option | _RecordedIntervention) -> Move:
    return recorded.move if isinstance(recorded, _RecordedIntervention) else recorded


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
