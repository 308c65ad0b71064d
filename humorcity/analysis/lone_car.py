"""What one car on empty roads can do with the best of luck, found by playing the engine.

It has all the cash that it wants, and meets no police and no cards.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import count

from humorcity.analysis.rule_reach import for_a_lone_car
from humorcity.city.board import Board
from humorcity.city.compass import Heading
from humorcity.city.plan import COLOURS
from humorcity.city.rules import turn
from humorcity.city.rules_in_play import in_play
from humorcity.city.ruleset import Ruleset
from humorcity.city.square import Square
from humorcity.city.state import Car, State
from humorcity.games.bots import JOKE_HIT, JOKE_MISS

MOST_MOVES = 100_000  # in one search: the city takes a fifth of this to search in full
_PLENTY = 10**12


class SearchTooLong(Exception):
    """Nothing can be concluded from a search that was cut short."""


def drive_everywhere(
    board: Board,
    rules: Ruleset,
    starts: Iterable[tuple[Square, Heading]],
    distance: Callable[[Car], int],
    *,
    loaded: bool,
) -> Iterator[Car]:
    """Yields the car after each move that it can make, trying the least `distance` first.

    An empty car is emptied again after each. A `loaded` one stops once it lacks a pin in town.
    """
    waiting: list[tuple[int, int, State]] = []
    seen: set[Hashable] = set()
    order, moves = count(), count(1)
    new_rules = in_play(for_a_lone_car(board, rules, loaded=loaded), board)
    # A new rule may punish a missed joke, or leave a joke as the only way to a roll.
    jokes = (JOKE_MISS, JOKE_HIT) if rules.new_rules else (JOKE_MISS,)

    def consider(s: State) -> None:
        s.car.cash = _PLENTY
        if not loaded:
            s.car.friends, s.car.groceries, s.car.beverages = (), False, False
        elif not (s.car.loaded or s.car.at.highway):
            return
        if (key := s.key()) not in seen:
            seen.add(key)
            heappush(waiting, (distance(s.car), -next(order), s))

    for square, heading in starts:
        car = Car(square, heading, "road", _PLENTY, COLOURS if loaded else (), loaded, loaded)
        car.friends_needed = rules.house.friends_needed
        s = State(
            board, rules.rulings, ("Scout",), [car], 0, house=rules.house, new_rules=new_rules
        )
        s.cruisers = [cruiser._replace(place="away") for cruiser in s.cruisers]
        s.start(turn.begin)
        consider(s)
    while waiting:
        *_, s = heappop(waiting)
        if s.prompt is None:
            continue
        for move in jokes if s.prompt.asks == "joke" else s.prompt.options:
            if next(moves) > MOST_MOVES:
                raise SearchTooLong
            after = s.copy()
            after.apply(move)
            yield after.car
            consider(after)
