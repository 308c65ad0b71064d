"""All that the solver needs of a game: its prompts, a key for its states, and a way to choose."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from typing import Generic, Literal, Protocol, TypeVar, get_args

from humorcity.core.errors import InvalidInput, Problem, suggest
from humorcity.core.events import Event, Outcome
from humorcity.core.prompts import Option, Prompt
from humorcity.core.timeline import Playable

Policy = Literal["sensible", "random", "first"]
POLICIES: tuple[Policy, ...] = get_args(Policy)
_POLICY_IN_WORDS = {
    "sensible": "Choices are the sensible bot's.",
    "random": "Each choice is made at random.",
    "first": "Each choice is the first on offer.",
}


class Prompting(Playable, Protocol):
    @property
    def prompt(self) -> Prompt | None: ...


G = TypeVar("G", bound=Prompting)
L = TypeVar("L", bound=Hashable)

# Each move with its weight. None stands for passing over a player who sits out.
Answers = Sequence[tuple[Option | None, int]]
# Given a game and the events of its last move: the outcome, or None while there is none yet.
Judge = Callable[[G, Sequence[Event]], L | None]


class Play(ABC, Generic[G]):
    """A game, and how it is played on. With `only`, all other players skip their turns."""

    rules: str  # the package that holds the game's rules
    most_states, samples = 20_000, 10_000  # unless others are asked for

    def __init__(self, game: G, names: Sequence[str], only: str | None, policy: str) -> None:
        self.start = game.copy()
        self.policy = policy.strip().lower()
        self.only = None if only is None else _player_called(only, names)
        if self.policy not in POLICIES:
            raise InvalidInput([Problem(f"'{policy}' is no policy. {suggest(policy, POLICIES)}")])

    @abstractmethod
    def key(self, game: G) -> Hashable:
        """Equal for two games that will play on alike."""

    @abstractmethod
    def sensible_choice(self, game: G) -> Option: ...

    @abstractmethod
    def sits_out(self, game: G) -> bool:
        """Whether the turn belongs to a player who must skip it."""

    @abstractmethod
    def skip(self, game: G) -> Sequence[Event]:
        """Drop this turn, and go on toward the next one of `only`."""

    @abstractmethod
    def apply(self, game: G, move: Option) -> Sequence[Event]: ...

    def answers(self, game: G) -> Answers:
        """Empty once play is over."""
        if (prompt := game.prompt) is None:
            return ()
        if self.only is not None and self.sits_out(game):
            return ((None, 1),)
        if prompt.weights:
            return tuple(zip(prompt.options, prompt.weights, strict=True))
        return self.decide(game, prompt)

    def decide(self, game: G, prompt: Prompt) -> Answers:
        if self.policy == "random":
            return [(option, 1) for option in prompt.options]
        return ((prompt.options[0] if self.policy == "first" else self.sensible_choice(game), 1),)

    def step(self, game: G, answer: Option | None) -> Sequence[Event]:
        return self.skip(game) if answer is None else self.apply(game, answer)

    def until_skipped(self, events: Sequence[Event], turn_begins: Outcome) -> Sequence[Event]:
        """Without those of a turn that is about to be skipped."""
        for number, event in enumerate(events if self.only is not None else ()):
            if event.kind is turn_begins and event.who != self.only:
                return events[:number]
        return events

    def choices_in_words(self) -> str:
        alone = f" Only {self.only} takes turns." if self.only else ""
        return _POLICY_IN_WORDS[self.policy] + alone


def _player_called(name: str, names: Sequence[str]) -> str:
    alike = [other for other in names if other.casefold() == name.strip().casefold()]
    if name not in names and len(alike) != 1:
        raise InvalidInput([Problem(f"No player is called {name}. {suggest(name, names)}")])
    return name if name in names else alike[0]
