"""What the lab needs from a game, and the luck that it gives each one."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from humorcity.analysis.balance.totals import Measure, Moment, Record, Totals
from humorcity.core.prompts import Move
from humorcity.files.text import refusal

if TYPE_CHECKING:  # a worker loads only the game that it plays
    from humorcity.games import AnyScenario

SC = TypeVar("SC", bound="AnyScenario")


class Luck(dict[Hashable, Random]):
    """One game's dice: `luck[seat, "move"]` is a stream of its own.

    So when a change sends one car another way, the other rolls stay as they were.
    """

    def __init__(self, seed: int, number: int) -> None:
        self._game = f"{seed}:{number}"

    def __missing__(self, stream: Hashable) -> Random:
        rng = self[stream] = Random(f"{self._game}:{stream}")
        return rng


class Trial(Protocol):
    """A game set up for bots to play again and again. It is pickled, and sent to the workers."""

    @property
    def title(self) -> str: ...

    @property
    def names(self) -> Sequence[str]: ...

    @property
    def rules(self) -> Sequence[str]:
        """The id of every rule, so that those which never fire can be named."""

    @property
    def measures(self) -> Mapping[str, Measure]: ...

    def play(self, seed: int, numbers: range, *, in_depth: bool) -> Iterator[Record]:
        """Play these games, each on its `Luck`. `in_depth` is False when variants are compared."""

    def details(self, totals: Totals) -> dict[str, Any]:
        """The game's own part of a summary, ready for JSON."""

    def scenario_at(self, seed: int, moment: Moment) -> Any:
        """That game again, as a scenario whose moves end at that moment."""


@dataclass(frozen=True)
class ScenarioTrial(Generic[SC]):
    """What is alike in either game's trial: bots play on from the end of the scenario's moves."""

    scenario: SC
    rules: tuple[str, ...]

    @property
    def title(self) -> str:
        return self.scenario.title

    @property
    def names(self) -> tuple[str, ...]:
        return self.scenario.position.names

    def _refuse_if_over(self, noun: str) -> None:
        if self.scenario.game().prompt is None:
            reason = f"This {noun} is already over. Give a number of players for a new one."
            raise refusal(reason, None)

    def _played_to(self, moment: Moment, seed: int, by_bots: Sequence[Move]) -> SC:
        moves = (*self.scenario.moves, *by_bots[: moment.moves])
        return replace(self.scenario, title=moment.title(seed), question=None, moves=moves)
