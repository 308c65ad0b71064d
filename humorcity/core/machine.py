"""The state machine under every game: wait on a prompt, take a move, run the steps that follow."""

from collections.abc import Callable, Hashable, Iterator
from typing import Any, NamedTuple, Self, TypeAlias

from humorcity.core.errors import IllegalMove, suggest
from humorcity.core.events import Event
from humorcity.core.prompts import Intervention, Move, Option, Prompt, Question

Step = Callable[..., None]
# Linked lists of tuples: copies share them, so a copy costs the same however long the game.
Steps: TypeAlias = "tuple[Step, tuple[Any, ...], Steps] | None"
Log: TypeAlias = "tuple[Prompt | None, Move | None, tuple[Event, ...], Log] | None"

# Skips the Python-level __new__ of a NamedTuple, which costs as much again.
new_tuple = tuple.__new__


class Entry(NamedTuple):
    """One move and what came of it. An intervention has no prompt. The set-up has neither."""

    prompt: Prompt | None
    move: Move | None
    events: tuple[Event, ...]


class Machine:
    """Turn bookkeeping, apart from any game's data. Steps are plain functions of the state."""

    __slots__ = ("events", "log", "names", "prompt", "steps")

    def __init__(self, names: tuple[str, ...]) -> None:
        self.names = names
        self.prompt: Prompt | None = None
        self.steps: Steps = None
        self.log: Log = None
        self.events: list[Event] = []

    def then(self, step: Step, *args: Hashable) -> None:
        """Run `step(state, *args)` once all that is begun after this call has finished."""
        self.steps = (step, args, self.steps)

    def ask(self, seat: int, question: Question, answered: Step, *args: Hashable) -> None:
        """Wait for a move, then run `answered(state, move, *args)`. A lone option isn't asked."""
        asks, options, weights, refused = question
        if len(options) == 1:
            answered(self, options[0], *args)
            return
        self.prompt = new_tuple(Prompt, (self.names[seat], asks, options, weights, refused))
        self.steps = (answered, args, self.steps)

    def start(self, first: Step) -> None:
        self.then(first)
        self._run(None, None)

    def apply(self, move: Move) -> tuple[Event, ...]:
        prompt = self.prompt
        if prompt is None or self.steps is None:
            raise IllegalMove(f"{move!r} can't be played: the game is over.")
        if move not in prompt.options or isinstance(move, bool):
            move = _name_meant(prompt, move)
        move = prompt.options[prompt.options.index(move)]  # so that 4.0 is logged as 4
        self.prompt = None
        self.events = []
        answered, args, self.steps = self.steps
        answered(self, move, *args)
        return self._run(prompt, move)

    def interrupt(self, move: Intervention, step: Step, *args: Any) -> tuple[Event, ...]:
        """Run `step` out of turn. The prompt goes on waiting, unless the step takes it back."""
        self.events = []
        step(self, *args)
        return self._run(None, move)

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

    def _run(self, prompt: Prompt | None, move: Move | None) -> tuple[Event, ...]:
        while self.prompt is None and self.steps is not None:
            step, args, self.steps = self.steps
            step(self, *args)
        events = tuple(self.events)
        self.log = (prompt, move, events, self.log)
        return events

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.names = self.names
        twin.prompt = self.prompt
        twin.steps = self.steps
        twin.log = self.log
        twin.events = []
        return twin

    def newest_first(self) -> Iterator[Entry]:
        log = self.log
        while log is not None:
            prompt, move, events, log = log
            yield Entry(prompt, move, events)


def _name_meant(prompt: Prompt, move: object) -> Option:
    """A file can't tell a player called 2 from a roll of 2. Any other stray move is refused."""
    if type(move) is int and str(move) in prompt.options:
        return str(move)
    raise _refusal(prompt, move)


def _refusal(prompt: Prompt, move: object) -> IllegalMove:
    options = ", ".join(map(str, prompt.options))
    message = f"{move!r} doesn't answer {prompt.who}'s '{prompt.asks}' prompt ({options})."
    for option, event in prompt.refused:
        if option == move:
            return IllegalMove(f"{message} {event.text} [{event.rule}]", event.rule)
    hint = suggest(move, prompt.options) if isinstance(move, str) and not prompt.weights else ""
    return IllegalMove(f"{message} {hint}" if hint.endswith("?") else message)
