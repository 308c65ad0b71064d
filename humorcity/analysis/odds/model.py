"""What the solver needs of a game: its prompts, a key for its states, and a way to choose."""

import dis
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from types import CodeType, FunctionType
from typing import Any, Generic, Literal, TypeVar, get_args

from humorcity.bots.own import Bots, OwnBot, bots_by_seat, decision, name_of, stock_kind
from humorcity.core.errors import InvalidInput, Problem, suggest
from humorcity.core.events import Event, Outcome
from humorcity.core.prompts import Move, Option, Prompt
from humorcity.games.base import BaseGame, state_of, table_call

Policy = Literal["sensible", "random", "first"]
POLICIES: tuple[Policy, ...] = get_args(Policy)
_POLICY_IN_WORDS = {
    "sensible": "Choices are the sensible bot's.",
    "random": "Each choice is made at random.",
    "first": "Each choice is the first on offer.",
}

G = TypeVar("G", bound=BaseGame[Any])
L = TypeVar("L", bound=Hashable)

# Each move with its weight. None stands for passing over a player who sits out.
Answers = Sequence[tuple[Move | None, int]]
# Given a game and the events of its last move: the outcome, or None while there is none yet.
Judge = Callable[[G, Sequence[Event]], L | None]


class NondeterministicBot(Exception):
    """A bot may answer one position in more than one way, so play has to be sampled."""


class GameModel(ABC, Generic[G]):
    """A game, and how it is played on. With `only`, all other players skip their turns."""

    rules: str  # the package that holds the game's rules
    says_who = True  # whether `only` is worth a mention
    most_states, samples = 20_000, 10_000  # unless others are asked for

    def __init__(self, game: G, names: Sequence[str], only: str | None, policy: str | Bots) -> None:
        self.only = None if only is None else _player_called(only, names)
        # Skipping turns is no move, so no scenario would lead to what a bot is then shown.
        self.start = game.copy() if only is None else type(game)(state_of(game).copy())
        self.policies = dict(zip(names, _policies(policy, tuple(names)), strict=True))
        self.sampling = False
        self._called: set[str] = set()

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
    def apply(self, game: G, move: Move) -> Sequence[Event]: ...

    def answers(self, game: G) -> Answers:
        """Empty once play is over."""
        if (prompt := game.prompt) is None:
            return ()
        if self.only is not None and self.sits_out(game):
            return ((None, 1),)
        if call := table_call(game):
            self._called |= call.keys()
            return ((call, 1),)
        if prompt.weights:
            return tuple(zip(prompt.options, prompt.weights, strict=True))
        return self.decide(game, prompt)

    def decide(self, game: G, prompt: Prompt) -> Answers:
        policy = self.policies[prompt.who]
        if not isinstance(policy, str):
            return ((self._own_choice(policy, game), 1),)
        if policy == "random":
            return [(option, 1) for option in prompt.options]
        return ((prompt.options[0] if policy == "first" else self.sensible_choice(game), 1),)

    def _own_choice(self, bot: OwnBot, game: G) -> Option:
        if not (self.sampling or is_deterministic(bot)):
            raise NondeterministicBot(
                f"the bot {name_of(bot)} isn't known to make the same choice every time "
                "(if it does, set its attribute deterministic to True)"
            )
        return decision(bot, game)

    def step(self, game: G, answer: Move | None) -> Sequence[Event]:
        return self.skip(game) if answer is None else self.apply(game, answer)

    def until_skipped(self, events: Sequence[Event], turn_begins: Outcome) -> Sequence[Event]:
        """Without those of a turn that is about to be skipped."""
        for number, event in enumerate(events if self.only is not None else ()):
            if event.kind is turn_begins and event.who != self.only:
                return events[:number]
        return events

    def choices_in_words(self) -> str:
        """With what the table has had to call, in the play that has been followed so far."""
        rest = f" Only {self.only} takes turns." if self.only and self.says_who else ""
        rest += "".join(f" The table calls {call} as soon as it can." for call in self._called)
        told = {name: _in_words(policy) for name, policy in self.policies.items()}
        if len(alike := set(told.values())) == 1:
            return alike.pop() + rest
        return " ".join(f"{name}: {words}" for name, words in told.items()) + rest


def is_deterministic(bot: OwnBot) -> bool:
    """Whether the bot says so, or is a plain function that reads nothing but the prompt.

    Trying it out can't tell: its luck may seldom show, or it may go by the game's history.
    """
    if (declared := getattr(bot, "deterministic", None)) is not None:
        return declared is True
    return (
        isinstance(bot, FunctionType)
        and not (bot.__closure__ or bot.__defaults__ or bot.__kwdefaults__)
        and _reads_only_the_prompt(bot.__code__)
    )


def _reads_only_the_prompt(code: CodeType) -> bool:
    named = (op for op in dis.get_instructions(code) if op.opcode in dis.hasname)
    inner = (constant for constant in code.co_consts if isinstance(constant, CodeType))
    return all(
        op.opname == "LOAD_ATTR" and op.argval in ("prompt", *Prompt._fields) for op in named
    ) and all(map(_reads_only_the_prompt, inner))


def _policies(policy: str | Bots, names: tuple[str, ...]) -> list[str | OwnBot]:
    if not isinstance(policy, str):
        return [stock_kind(bot) or bot for bot in bots_by_seat(policy, names)]
    if (word := policy.strip().lower()) not in POLICIES:
        raise InvalidInput([Problem(f"'{policy}' is no policy. {suggest(policy, POLICIES)}")])
    return [word] * len(names)


def _in_words(policy: str | OwnBot) -> str:
    if isinstance(policy, str):
        return _POLICY_IN_WORDS[policy]
    return f"Choices are those of the bot {name_of(policy)}."


def _player_called(name: str, names: Sequence[str]) -> str:
    alike = [other for other in names if other.casefold() == name.strip().casefold()]
    if name not in names and len(alike) != 1:
        raise InvalidInput([Problem(f"No player is called {name}. {suggest(name, names)}")])
    return name if name in names else alike[0]
