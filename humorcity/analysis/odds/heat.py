"""Where the next roll, or the rest of the turn, leaves the driver."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, final, get_args

from humorcity.analysis.odds.city import EVEN, CityModel, Skill
from humorcity.analysis.odds.result import CHANCE_COLUMNS, Odds, percent
from humorcity.analysis.odds.solve import Limits, solve
from humorcity.analysis.work import Work, finish
from humorcity.bots.own import Bots, seeded_random_module
from humorcity.city.narration import troubles_of
from humorcity.city.rules import chase, driving, turn
from humorcity.city.state import Car
from humorcity.core.errors import Cell, InvalidInput, Problem, suggest
from humorcity.core.events import Event
from humorcity.drawing.tables import as_frame
from humorcity.games import ScenarioLike, as_scenario_of
from humorcity.games.base import state_of
from humorcity.games.city import CITY, Game

if TYPE_CHECKING:
    from pandas import DataFrame

Span = Literal["roll", "turn"]
SPANS: tuple[Span, ...] = get_args(Span)


class _Ending(NamedTuple):
    cell: Cell
    troubles: tuple[str, ...] = ()


@final
@dataclass(frozen=True, repr=False)
class HeatMap:
    mover: str  # the driver, or the cruiser that is about to roll
    squares: Odds[Cell]
    troubles: Odds[str]  # such as being pursued, after a turn. Several may hold at once.
    start: Game = field(compare=False)

    def report(self) -> dict[str, Any]:
        squares = sorted(self.squares.outcomes.items())
        facts = self.troubles.report()
        return {
            "mover": self.mover,
            "squares": [{"at": list(cell), **chance.report()} for cell, chance in squares],
            "troubles": facts.pop("outcomes"),
            **facts,
        }

    @property
    def chances(self) -> dict[Cell, float]:
        """Likeliest first."""
        found = ((cell, chance.p) for cell, chance in self.squares.outcomes.items())
        return dict(sorted(found, key=lambda pair: (-pair[1], pair[0])))

    def to_frame(self) -> "DataFrame":
        """A row for each square, likeliest first. `troubles` has a frame of its own."""
        outcomes = self.squares.outcomes
        rows = ((*cell, *outcomes[cell].row()) for cell in self.chances)
        return as_frame(("x", "y", *CHANCE_COLUMNS), rows)

    def __repr__(self) -> str:
        return f"<HeatMap of {self.mover}: {len(self.chances)} squares, by {self.squares.method}>"

    def _repr_svg_(self) -> str:
        from humorcity.analysis.pictures import heat_picture

        told = ", ".join(f"{list(cell)} {percent(p)}" for cell, p in self.chances.items())
        return heat_picture(self.chances, state_of(self.start), f"Where {self.mover} ends: {told}.")


def _troubles(car: Car) -> tuple[str, ...]:
    """With debts of all sizes as one."""
    return (*troubles_of(replace(car, owes=0, owes_table=0)), *["in debt"] * bool(car.debt))


def heat(game: Game, span: str, policy: str | Bots, skill: Skill, limits: Limits) -> Work[HeatMap]:
    if span not in SPANS:
        raise InvalidInput([Problem(f"There is no heat map of '{span}'. {suggest(span, SPANS)}")])
    if game.prompt is None:
        raise InvalidInput([Problem("The game is over, so there is no next roll or turn.")])
    seat = state_of(game).turn
    driver = state_of(game).names[seat]
    cruiser_rolls = span == "roll" and game.prompt.asks == "chase"
    moved = (chase.FOLLOWS, chase.CLOSES) if cruiser_rolls else (driving.DRIVES,)

    def turn_ended(now: Game, events: Sequence[Event]) -> _Ending | None:
        s = state_of(now)
        if s.turn == seat and s.prompt and all(e.kind is not turn.BEGINS for e in events):
            return None
        car = s.cars[seat]
        return _Ending(car.at.cell, _troubles(car) if span == "turn" else ())

    def roll_ended(now: Game, events: Sequence[Event]) -> _Ending | None:
        for event in events:
            if event.kind in moved:
                return _Ending(event.at)
        s = state_of(now)
        return _Ending(s.cars[seat].at.cell) if turn.is_over(s) else turn_ended(now, events)

    # Played alone, so that nothing of the next player's turn gets into the picture.
    model = CityModel(game, driver, policy, skill)
    model.says_who = False
    found = yield from solve(model, turn_ended if span == "turn" else roll_ended, limits)
    return HeatMap(
        f"{game.prompt.who}'s cruiser" if cruiser_rolls else driver,
        found.grouped(lambda ending: [ending.cell]),
        found.grouped(lambda ending: ending.troubles),
        game.copy(),
    )


def heat_map(
    start: ScenarioLike,
    span: Span = "roll",
    *,
    joke_skill: Skill = EVEN,
    policy: str | Bots = "sensible",
    bots: Bots | None = None,
    most_states: int | None = None,
    samples: int | None = None,
    seed: int = 0,
) -> HeatMap:
    """The chance of each square that the next "roll", or this "turn", can end on.

    >>> heat_map(Game.new(["Ann", "Bo"])).squares.outcomes[41, 15].exact
    Fraction(1, 6)
    """
    game = start if isinstance(start, Game) else as_scenario_of(CITY, start, "The heat map").game()
    limits = Limits(most_states, samples, seed)
    with seeded_random_module(seed):
        return finish(heat(game, span, policy if bots is None else bots, joke_skill, limits))
