"""A hunt from start to finish."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from humorcity.analysis.hunt.goals import Goal, Gridlock, read_goal
from humorcity.analysis.hunt.search import Hunter, Search
from humorcity.analysis.hunt.shrink import Shrinker
from humorcity.analysis.pullovers import SPARE_NAMES
from humorcity.analysis.work import Progress, Work, finish
from humorcity.city.position import Player
from humorcity.city.rules.turn import FEWEST_PLAYERS, MOST_PLAYERS
from humorcity.core.errors import InvalidInput, Problem
from humorcity.drawing.tables import as_frame, as_html
from humorcity.files.document import Document
from humorcity.games import ScenarioLike, as_scenario_of
from humorcity.games.base import state_of
from humorcity.games.city import CITY, Scenario, new_game

if TYPE_CHECKING:
    from pandas import DataFrame

BUDGET = 300_000
SHRINKING_BUDGET = 80_000  # or as much as the search was given, if that is less
_EVENTS_SHOWN = 12


class Hunt(NamedTuple):
    """`scenario` is what was found, shrunk, or None. `summary` says how the hunt went."""

    scenario: Scenario | None
    tried: int  # moves, before shrinking
    budget: int
    summary: str

    def report(self) -> dict[str, Any]:
        yaml = self.scenario.to_yaml() if self.scenario else None
        return {"found": yaml is not None, **self._asdict(), "scenario": yaml}

    def to_frame(self) -> "DataFrame":
        """A row for each event of what was found, with the move that brought it."""
        return as_frame(("number", "move", "rule", "outcome", "who", "text"), self._story())

    def __repr__(self) -> str:
        found = f"found in {_counted(len(self.scenario.moves), 'move')}" if self.scenario else None
        return f"<Hunt: {found or 'not found'}, after trying {self.tried:,}>"

    def _repr_html_(self) -> str:
        """The end of the story, which is where the rules meet."""
        story = self._story()
        rows = [(number, rule, text) for number, _, rule, _, _, text in story[-_EVENTS_SHOWN:]]
        cut = [f"The last {len(rows)} of {len(story):,} events: to_frame() has them all."]
        notes = cut * (len(rows) < len(story)) + [self.summary]
        return as_html(("Move", "Rule", "What happened"), rows, notes)

    def _story(self) -> list[tuple[Any, ...]]:
        log = state_of(self.scenario.game()).newest_first() if self.scenario else ()
        return [
            (number, entry.move, event.rule, event.outcome, event.who, event.text)
            for number, entry in enumerate(reversed(list(log)))
            for event in entry.events
        ]


def hunt(
    rules: str | Iterable[str] = (),
    *,
    within: str = "turn",
    trouble: str | None = None,
    start: ScenarioLike | None = None,
    budget: int = BUDGET,
    seed: int = 0,
) -> Hunt:
    """Search for rules that meet within a "turn", "chase" or "round", or for a kind of trouble.

    Play goes on from the end of `start`: by default, from a new game of four on the city.

    >>> hunt(["move.dice", "joke.hit"], budget=2_000).scenario.moves[1]
    'exact'
    """
    scenario = as_scenario_of(CITY, new_game() if start is None else start, "The hunter")
    goal = read_goal(rules, within, trouble, scenario.edition.new_rules)
    return finish(hunting(scenario, goal, budget, seed))


def hunting(
    start: Scenario,
    goal: Goal,
    budget: int,
    seed: int,
    on_find: Callable[[Callable[[], Hunt]], object] = lambda _: None,
) -> Work[Hunt]:
    """Before shrinking starts, `on_find` is given a function that returns the best find so far."""
    if budget < 1:
        raise InvalidInput([Problem(f"The budget is a number of moves from 1 up, not {budget}.")])
    start = _with_enough_players(start, goal)
    if start.game().prompt is None:
        raise InvalidInput([Problem("This game is over, so there is no play left to search.")])
    hunter = Hunter(goal, seed)
    # A small table is quicker to search, but some things take a crowd.
    for table, until in ((_fewest(start, goal), budget // 2), (start, budget)):
        search = Search(hunter, table.game())
        if line := (yield from search.run(until, Progress("Trying moves", 0, budget))):
            break
    tried = hunter.tried
    if line is None:
        summary = (
            f"Not found in {_counted(tried, 'move')} with seed {seed}. It may still happen: "
            "try a larger budget, another seed, or a position that is nearer to it."
        )
        return Hunt(None, tried, budget, summary)
    shrinker = Shrinker(hunter, table, search, line, min(budget, SHRINKING_BUDGET))

    def best() -> Hunt:
        found = replace(
            shrinker.scenario,
            title=goal.title,
            question=None,
            moves=(*start.moves, *(played.move for played in shrinker.line)),
            expect={"rules": list(goal.cites)} if goal.cites else {},
            source=Document(None),
        )
        before, after = (
            f"{len(scenario.position.players)} players and {_counted(len(moves), 'move')}"
            for scenario, moves in ((table, line), (found, shrinker.line))
        )
        size = f"Shrunk from {before} to {after}." if before != after else f"It takes {after}."
        effort = f"Found after trying {tried:,} of a budget of {_counted(budget, 'move')}."
        return Hunt(found, tried, budget, f"{effort} {size}")

    on_find(best)
    yield from shrinker.shrink()
    return best()


def _fewest(start: Scenario, goal: Goal) -> Scenario:
    position = start.position
    if isinstance(goal, Gridlock) or not position.new_game or start.moves or position.turn:
        return start
    return _seated(start, position.players[:FEWEST_PLAYERS])


def _with_enough_players(start: Scenario, goal: Goal) -> Scenario:
    """A game that has yet to begin is filled up, if the goal needs a crowd."""
    position = start.position
    if not (isinstance(goal, Gridlock) and position.new_game) or start.moves:
        return start
    spare = (Player(name) for name in SPARE_NAMES if name not in position.names)
    room = len(start.board.start_queue(MOST_PLAYERS)) - len(position.players)
    return _seated(start, (*position.players, *islice(spare, max(room, 0))))


def _seated(start: Scenario, players: tuple[Player, ...]) -> Scenario:
    return replace(start, position=replace(start.position, players=players))


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
