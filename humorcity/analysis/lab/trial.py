"""What the lab needs from a game, and the luck that it gives each one."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from random import Random
from typing import Any, Protocol

from humorcity.analysis.lab.totals import Measure, Moment, Record, Totals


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
