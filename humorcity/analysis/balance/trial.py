"""What the lab needs from a game."""

from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import contextmanager, nullcontext
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from humorcity.analysis.balance.luck import Luck
from humorcity.analysis.balance.totals import Measure, Moment, Record, Totals
from humorcity.bots.own import OwnBot, bots_by_seat, seated, stock_kind
from humorcity.bots.stock import SensibleBot
from humorcity.core.errors import IllegalMove
from humorcity.core.prompts import Move
from humorcity.files.text import refusal
from humorcity.games import AnyScenario, spec_of
from humorcity.games.bots import Bot
from humorcity.teaching.rulebook import rulebook

SC = TypeVar("SC", bound=AnyScenario)
Reading = tuple[int, Set[str]]  # one measure of a game, and the signs that it showed
_SENSIBLE: OwnBot = SensibleBot()


class Alternative(NamedTuple):
    """A setting with a value that is worth trying."""

    setting: str
    value: Any
    title: str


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

    @property
    def changes(self) -> Sequence[tuple[str, str]]: ...

    @property
    def differs_by(self) -> str: ...

    @property
    def note(self) -> str:
        """What a reader of its measures needs to know, if anything."""

    def play(self, seed: int, numbers: range, *, in_depth: bool) -> Iterator[Record]:
        """Play these games, each on its `Luck`. `in_depth` is False when variants are compared."""

    def measured(
        self, seed: int, numbers: Sequence[int], measure: str, *, watch: bool = False
    ) -> list[Reading]:
        """Play these games no further than the measure needs. Only watched ones show signs."""

    def signs_of(self, changed: Any) -> Set[str] | None:
        """A game that showed none of these is the same in that trial. None if any may differ."""

    def details(self, totals: Totals) -> dict[str, Any]:
        """The game's own part of a summary, ready for JSON."""

    def scenario_at(self, seed: int, moment: Moment) -> Any:
        """That game again, as a scenario whose moves end at that moment."""


@dataclass(frozen=True)
class ScenarioTrial(Generic[SC]):
    """What is alike in either game's trial: bots play on from the end of the scenario's moves."""

    scenario: SC
    rules: tuple[str, ...]
    _: KW_ONLY
    bots: tuple[OwnBot, ...] = ()  # by seat, unless all are our sensible ones
    changes: tuple[tuple[str, str], ...] = ()  # those made to the scenario, as they were typed
    differs_by: str = ""  # from the trial that it is compared with, unless its label says

    @property
    def title(self) -> str:
        return self.scenario.title

    @property
    def names(self) -> tuple[str, ...]:
        return self.scenario.position.names

    @property
    def note(self) -> str:
        return ""

    def alternatives(self) -> Iterator[Alternative]:
        """Every reading of a switch but the one in force."""
        rulings = self.scenario.position.rulings
        for name, switch in rulebook(spec_of(self.scenario).name).switches.items():
            for reading in switch.readings:
                if reading.value != getattr(rulings, switch.field):
                    yield Alternative(name, reading.value, f"{switch.question} {reading.text}")

    def with_bots(self, bots: object) -> Self:
        return replace(self, bots=tuple(bots_by_seat(bots, self.names)))

    def _seated(self, luck: Luck, skills: Sequence[float]) -> list[Bot[Any]]:
        spec, bots = spec_of(self.scenario), self.bots or (_SENSIBLE,) * len(self.names)
        return [seated(bot, spec, luck[n, "joke"], skills[n]) for n, bot in enumerate(bots)]

    @contextmanager
    def _minding_own_bots(self, luck: Luck) -> Iterator[None]:
        with nullcontext() if all(map(stock_kind, self.bots)) else luck.as_the_random_module():
            try:
                yield
            except IllegalMove as illegal:
                raise IllegalMove(f"Game {luck.number + 1:,}. {illegal}", illegal.rule) from None

    def _refuse_if_over(self, noun: str) -> None:
        if self.scenario.game().prompt is None:
            reason = f"This {noun} is already over. Give a number of players for a new one."
            raise refusal(reason, None)

    def _played_to(self, moment: Moment, seed: int, by_bots: Sequence[Move]) -> SC:
        moves = (*self.scenario.moves, *by_bots[: moment.moves])
        return replace(self.scenario, title=moment.title(seed), question=None, moves=moves)
