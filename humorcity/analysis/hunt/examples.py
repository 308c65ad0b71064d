"""A small example of a new rule: a car is set down where it could act, and the hunter plays on."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from humorcity.analysis.hunt.goals import Goal, read_goal
from humorcity.analysis.hunt.hunting import hunting
from humorcity.analysis.hunt.search import Hunter
from humorcity.analysis.hunt.shrink import breadth_first
from humorcity.analysis.work import Progress, finish
from humorcity.city.board import Board
from humorcity.city.compass import Heading
from humorcity.city.new_rules import NewRule, Span
from humorcity.city.plan import COLOURS
from humorcity.city.position import CruiserOut, Player, Position
from humorcity.city.rules_in_play import RuleInPlay
from humorcity.city.square import Square
from humorcity.core.errors import InvalidInput
from humorcity.core.seating import NAMES
from humorcity.games.city import Scenario
from humorcity.games.edition import Edition

_STARTS_TRIED, _POSITIONS_CHECKED = 4, 200
_MOVES_PER_START = 1_000  # for each of the short lines, the hunt and its shrinking
_SPARE_CASH = 500


@lru_cache(maxsize=64)
def example_of(edition: Edition, rule: NewRule, seed: int = 0) -> Scenario | None:
    """Two players and a few moves, which end with the rule played out. None if none is found.

    It tries some thousands of moves at most, so a page may wait for it.
    """
    goal = read_goal([rule.rule_id], "turn", None, edition.new_rules)
    for start in islice(_starts(edition, rule), _STARTS_TRIED):
        acts_at_once = any(event.rule == rule.rule_id for event in start.game().events)
        if found := start if acts_at_once else _hunted(start, goal, seed):
            return replace(_played_out(found), title=rule.title, expect={"rules": [rule.rule_id]})
    return None


def _hunted(start: Scenario, goal: Goal, seed: int) -> Scenario | None:
    """Every short line is tried first, since the car starts so near."""
    most, shown = _MOVES_PER_START, Progress("Trying moves", 0, _MOVES_PER_START)
    if line := finish(breadth_first(Hunter(goal, seed), start.game(), most, most, shown)):
        return replace(start, moves=tuple(played.move for played in line))
    return finish(hunting(start, goal, most, seed)).scenario


def _played_out(found: Scenario) -> Scenario:
    game = found.game()
    for _ in range(4):  # a target and a friend may be asked for, before the roll and after it
        if game.prompt and game.prompt.asks in ("rule-roll", "target", "friend"):
            game.apply(game.prompt.options[-1])
    return replace(found, moves=tuple(game.moves))


def _starts(edition: Edition, rule: NewRule) -> Iterator[Scenario]:
    for position in islice(_positions(edition.board, rule), _POSITIONS_CHECKED):
        start = Scenario(rule.title, edition, position)
        try:
            start.game()
        except InvalidInput:  # such as a carsick driver in town
            continue
        yield start


def _positions(board: Board, rule: NewRule) -> Iterator[Position]:
    wants = rule.conditions
    chased = rule.when == "caught" or wants.pursued
    if chased and not board.traps:
        return
    driver, other = _driver(rule), Player(NAMES[1], cash=_SPARE_CASH)
    streets = [square for square in board.squares.values() if square.town and not square.features]
    for square, heading in _approaches(board, rule):
        trap = board.nearest(square, list(board.traps))[0] if chased else None
        cruisers = (CruiserOut(trap.cell, square.cell, driver.name),) if trap else ()
        apart = min(streets or [square], key=lambda it: abs(_apart(it, square) - 8))
        parked = replace(other, at=apart.cell, heading=apart.headings()[0], place="roadside")
        yield Position((replace(driver, at=square.cell, heading=heading), parked), cruisers)


def _apart(one: Square, other: Square) -> int:
    return abs(one.cell[0] - other.cell[0]) + abs(one.cell[1] - other.cell[1])


def _approaches(board: Board, rule: NewRule) -> Iterator[tuple[Square, Heading]]:
    """One step before each square where the rule may act, with the plainest first."""
    allowed = RuleInPlay(rule, board, 0).squares
    goals = {
        square
        for square in board.squares.values()
        if (allowed is None or square in allowed)
        and (square.highway or not rule.conditions.sick)
        and (rule.when != "broken-axle" or square.pothole or square.kind == "curve")
    }
    steps = [
        (square, way, ahead)
        for square in board.squares.values()
        for way, ahead in square.exits.items()
        if (square if rule.when == "turn" else ahead) in goals
    ]
    steps.sort(key=lambda it: (it[0].highway, bool(it[0].features), bool(it[2].features)))
    return ((square, way) for square, way, _ in steps)


def _driver(rule: NewRule) -> Player:
    """One who meets the conditions, and has what the effects would take."""
    wants, own = rule.conditions, [e for e in rule.all_effects if e.who == "me" or e.kind == "give"]
    price = sum(effect.amount for effect in own if effect.kind in ("pay", "give"))
    lost = {effect.what for effect in own if effect.kind == "lose"}
    friends = sum(effect.amount for effect in own if effect.kind == "lose-friends")
    cleared = any(effect.what == "slow-downs" for effect in own)
    return Player(
        NAMES[0],
        cash=_within(wants.cash, price + _SPARE_CASH),
        friends=COLOURS[: _within(wants.friends, friends)],
        groceries="groceries" in lost if wants.groceries is None else wants.groceries,
        beverages="beverages" in lost if wants.beverages is None else wants.beverages,
        slowed=_within(wants.slowed, int(cleared)),
        sick=bool(wants.sick),
    )


def _within(span: Span | None, number: int) -> int:
    span = span or Span()
    return max(span.at_least or 0, number if span.at_most is None else min(number, span.at_most))
