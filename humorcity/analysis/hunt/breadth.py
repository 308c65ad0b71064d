"""A search for a short line: breadth first, telling situations apart by one car alone."""

from collections import deque
from collections.abc import Hashable

from humorcity.analysis.hunt.goals import Seen
from humorcity.analysis.hunt.search import Hunter, Line, car_to_watch, open_moves
from humorcity.analysis.work import Progress, Work
from humorcity.games.base import state_of
from humorcity.games.bots import JOKE_HIT, JOKE_MISS
from humorcity.games.city import Game

_FAR_BEHIND = 7


def shortest(
    hunter: Hunter, start: Game, most: int, until: int, shown: Progress
) -> Work[Line | None]:
    """A line of at most `most` moves. It may miss one that needs several cars in their places."""
    known: set[Hashable] = set()
    waiting: deque[tuple[Game, Seen, Line]] = deque(
        [(start, hunter.goal.begin(state_of(start)), [])]
    )
    while waiting and hunter.tried < until:
        yield shown._replace(done=hunter.tried - shown.done)
        game, before, line = waiting.popleft()
        if game.prompt is None or len(line) >= most:
            continue
        joke = game.prompt.asks == "joke"
        for move in (JOKE_MISS, JOKE_HIT) if joke else open_moves(game, game.prompt):
            twin = game.copy()
            played, seen = hunter.play(twin, before, move)
            if hunter.met(seen):
                return [*line, played]
            if (kind := _kind_of(twin, seen)) not in known:
                known.add(kind)
                waiting.append((twin, seen, [*line, played]))
    return None


def _kind_of(game: Game, seen: Seen) -> Hashable:
    s = state_of(game)
    car = car_to_watch(s)
    gap = min([_FAR_BEHIND, *(len(s.cruisers[trap].trail) for trap in car.pursuers)])
    doing = (car.heading, s.drive and s.drive.pips) if car is s.car else None
    asks = s.prompt and s.prompt.asks
    return seen.closeness, asks, car.at, car.place, car.opening, car.exempt, gap, doing
