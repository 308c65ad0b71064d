"""The pullover map: a catch staged on every town square, and played out by the engine."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from math import dist
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, get_args

from humorcity.analysis.compare import under
from humorcity.analysis.work import Progress, Work, finish
from humorcity.city.board import Board
from humorcity.city.compass import Heading
from humorcity.city.position import CruiserOut, Player, Position
from humorcity.city.rules import pullover
from humorcity.city.rules.turn import MOST_PLAYERS
from humorcity.city.rulings import Rulings
from humorcity.city.square import Square
from humorcity.core.errors import Cell, InvalidInput, Problem
from humorcity.core.events import Outcome
from humorcity.core.wording import listed
from humorcity.drawing.tables import as_frame, as_html
from humorcity.files.document import Document
from humorcity.games import ScenarioLike, as_scenario_of
from humorcity.games.base import state_of
from humorcity.games.city import CITY, Game, Scenario, new_game

if TYPE_CHECKING:
    from pandas import DataFrame

Result = Literal["parked", "blocked", "ahead", "behind", "no-clear-place"]
RESULTS: tuple[Result, ...] = get_args(Result)
TITLES: dict[Result, str] = {
    "parked": "Parked in place",
    "blocked": "Entrance blocked",
    "ahead": "Shifted ahead",
    "behind": "Shifted behind",
    "no-clear-place": "No clear place",
}
_TOLD: dict[Outcome, Result] = {
    pullover.SHIFTS_AHEAD: "ahead",
    pullover.SHIFTS_BEHIND: "behind",
    pullover.NO_CLEAR_PLACE: "no-clear-place",
}
DIFFERENCE_COLUMNS = ("Catch", "As given", "Other reading")
NEARBY = max(pullover.SHIFTS) + 1  # squares by road
SPARE_NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
_PLENTY = 2_000  # in dollars, unless a house rule makes the fine higher


class Case(NamedTuple):
    at: Cell
    heading: Heading
    occupied: bool
    result: Result
    shift: int  # in squares; ahead is positive
    parks_at: Cell
    blocked: tuple[Cell, ...]
    scenario: Scenario

    def report(self) -> dict[str, Any]:
        return {name: value for name, value in self._asdict().items() if name != "scenario"}

    @property
    def in_words(self) -> str:
        """Such as "shifted ahead by 1, closing [9, 0]"."""
        far = f" by {abs(self.shift)}" if self.shift else ""
        closing = (
            f", closing {listed([str(list(at)) for at in self.blocked])}" if self.blocked else ""
        )
        return f"{TITLES[self.result].lower()}{far}{closing}"


class PulloverMap(NamedTuple):
    cases: tuple[Case, ...]
    against: tuple[Case, ...] = ()  # the same catches under other rules, if any were given

    @property
    def differences(self) -> list[tuple[Case, Case]]:
        """The catches whose result, parking place or closed entrances the other rules change."""
        return [
            (a, b)
            for a, b in zip(self.cases, self.against, strict=False)
            if (a.result, a.parks_at, a.blocked) != (b.result, b.parks_at, b.blocked)
        ]

    @property
    def verdict(self) -> str:
        """In a sentence, how far the two sets of rules differ."""
        found = Counter(case.occupied for case, _ in self.differences)
        if not found:
            return "The two readings agree on every catch."
        return (
            f"The two readings differ on {found[False]:,} of the catches with businesses empty, "
            f"and {found[True]:,} with them occupied."
        )

    def difference_rows(self) -> list[tuple[str, str, str]]:
        """For each difference: the catch, its result as given, and that under the other rules."""
        return [
            (
                f"{list(a.at)} {a.heading}, {'occupied' if a.occupied else 'empty'}",
                a.in_words,
                b.in_words,
            )
            for a, b in self.differences
        ]

    def counts(self, *, occupied: bool) -> dict[Result, int]:
        found = Counter(case.result for case in self.cases if case.occupied == occupied)
        return {result: found[result] for result in RESULTS}

    def report(self) -> dict[str, Any]:
        counts = {"empty": self.counts(occupied=False), "occupied": self.counts(occupied=True)}
        report = {"counts": counts, "cases": [case.report() for case in self.cases]}
        pairs = [{"case": a.report(), "against": b.report()} for a, b in self.differences]
        return {**report, "differences": pairs} if self.against else report

    def to_frame(self) -> "DataFrame":
        """A row for each case."""
        return as_frame(Case._fields, self.cases)

    def __repr__(self) -> str:
        found = Counter(case.result for case in self.cases)
        told = ", ".join(f"{found[result]:,} {result}" for result in RESULTS if found[result])
        return f"<PulloverMap of {len(self.cases):,} catches: {told}>"

    def _repr_html_(self) -> str:
        if self.against:
            return as_html(DIFFERENCE_COLUMNS, self.difference_rows(), [self.verdict])
        empty, occupied = (self.counts(occupied=occupied) for occupied in (False, True))
        return as_html(
            ("Result", "Businesses empty", "Businesses occupied"),
            ((TITLES[result], empty[result], occupied[result]) for result in RESULTS),
            [f"{len(self.cases):,} catches were staged. to_frame() has a row for each."],
        )


def pullover_map(
    scenario: ScenarioLike | None = None, against: Mapping[str, object] | None = None
) -> PulloverMap:
    """Every catch on the scenario's board, under its rules. By default, on the city.

    `against` names switches to change. Each catch is then played both ways: see `differences`.

    >>> pullover_map().counts(occupied=False)["blocked"] > 0
    True
    """
    given = new_game() if scenario is None else scenario
    return finish(staging(as_scenario_of(CITY, given, "The pullover map"), against))


def staging(scenario: Scenario, against: Mapping[str, object] | None = None) -> Work[PulloverMap]:
    other = as_scenario_of(CITY, under(scenario, against), "The pullover map") if against else None
    cases = yield from _catches(scenario, "Staging catches, square by square")
    if other is None:
        return PulloverMap(cases)
    return PulloverMap(cases, (yield from _catches(other, "Staging them under the other reading")))


def _catches(scenario: Scenario, doing: str) -> Work[tuple[Case, ...]]:
    board = scenario.board
    town = [s for s in board.squares.values() if s.town and s.kind != "finish"]
    if not board.traps or len(town) < 2:
        lack = "town street" if board.traps else "speed trap"
        reason = f"This board has no {lack}, so nobody can be pulled over in town. Add one."
        raise InvalidInput([Problem(reason)])
    house = scenario.house
    if not house.most_cruisers:
        reason = "By the house rules, no cruiser gives chase, so nobody is pulled over."
        raise InvalidInput([Problem(reason)])
    cash = max(_PLENTY, house.speeding_fine + house.speeding_fine_per_pip)  # the cop rolls 1
    table = replace(scenario.position, turn=None)
    blank = replace(scenario, moves=(), expect={}, question=None, source=Document(None))
    cases: list[Case] = []
    for done, square in enumerate(town):
        yield Progress(doing, done, len(town))
        shops = _businesses_near(square, scenario.edition.rulings)[: MOST_PLAYERS - 1]
        for heading in square.headings():
            for occupied in (False, True):
                driver = Player(SPARE_NAMES[0], square.cell, heading, cash=cash, slowed=1)
                position = _about_to_be_caught(table, board, driver, shops if occupied else [])
                staged = replace(blank, position=position)
                cases.append(_played(staged, square.cell, heading, occupied))
    return tuple(cases)


def _businesses_near(square: Square, rulings: Rulings) -> list[Square]:
    """Those where a car inside makes a difference: the nearest first, and garages last."""
    near = {square: None}
    for _ in range(NEARBY):
        near |= dict.fromkeys(joined for known in near for joined in known.links.values())
    shops = [known for known in near if known.holds_one_car]
    garages = [known for known in near if known.kind == "garage"]
    return shops + garages if rulings.garage_shift == "occupied" else shops


def _about_to_be_caught(
    table: Position, board: Board, driver: Player, shops: list[Square]
) -> Position:
    """The driver is slowed, so that a roll of 1 goes nowhere and leaves the move to the cruiser."""
    assert driver.at is not None and driver.heading is not None
    square = board.squares[driver.at]
    behind = square.links.get(square.way_back(driver.heading), square)
    behind = behind if square in behind.exits.values() and behind.kind != "finish" else square
    others = [
        Player(name, shop.cell, place="inside")
        for name, shop in zip(SPARE_NAMES[1:], shops, strict=False)
    ]
    cruiser = CruiserOut(board.nearest(square, board.traps)[0].cell, behind.cell, driver.name)
    players = (driver, *(others or [_bystander(board, square)]))
    return replace(table, players=players, cruisers=(cruiser,))


def _bystander(board: Board, square: Square) -> Player:
    """Somebody has to drive the cruiser. On the road, a car is in no pullover's way."""
    spots = [s for s in board.squares.values() if s is not square and s.kind != "finish"]
    far = max(spots[0], spots[len(spots) // 2], spots[-1], key=lambda s: dist(s.cell, square.cell))
    return Player(SPARE_NAMES[1], far.cell, far.headings()[0])


def _played(staged: Scenario, at: Cell, heading: Heading, occupied: bool) -> Case:
    game = staged.opening()
    _catch(game)
    told = next((event for event in game.events if event.kind in _TOLD), None)
    s = state_of(game)
    blocked = tuple(sorted(shut.cell for shut in pullover.blocked(s)))
    result: Result = _TOLD[told.kind] if told else "blocked" if blocked else "parked"
    squares = told.facts.get("squares", 0) if told else 0
    title = f"Caught heading {heading}, businesses {'occupied' if occupied else 'empty'}"
    return Case(
        at,
        heading,
        occupied,
        result,
        -squares if result == "behind" else squares,
        s.cars[0].at.cell,
        blocked,
        replace(staged, title=title, moves=tuple(game.moves)),
    )


def _catch(game: Game) -> None:
    for asks, pick in (("move", 0), ("chase", -1), ("fine", 0)):
        if game.prompt is None or game.prompt.asks != asks:
            raise LookupError(f"a staged catch came to {game.prompt}, not to '{asks}'")
        game.apply(game.prompt.options[pick])
