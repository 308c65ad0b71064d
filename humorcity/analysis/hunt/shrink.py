"""Making a find small: fewer players first, then fewer moves."""

from collections import deque
from collections.abc import Hashable, Iterator
from dataclasses import replace

from humorcity.analysis.hunt.goals import GoalProgress
from humorcity.analysis.hunt.search import Hunter, Line, Search, car_to_watch, open_moves
from humorcity.analysis.work import Progress, Work
from humorcity.city.position import Player
from humorcity.core.errors import InvalidInput
from humorcity.games.base import state_of
from humorcity.games.bots import JOKE_HIT, JOKE_MISS
from humorcity.games.city import Game, Scenario

_LOOK_AHEAD = 4  # moves that may be passed over to find one that fits the prompt
_LONGEST_CUT = 6

Step = tuple[Game, GoalProgress]
_FAR_BEHIND = 7


class Shrinker:
    """Holds the smallest find so far, and tries about `budget` moves to better it."""

    def __init__(
        self, hunter: Hunter, scenario: Scenario, search: Search, line: Line, budget: int
    ) -> None:
        self.scenario, self._search, self._hunter = scenario, search, hunter
        self._shown = Progress("Found one. Shrinking it", hunter.tried, budget)
        self._end = hunter.tried + budget
        self._keep(line)

    def shrink(self) -> Work[None]:
        while (yield from self._drop_a_player()):
            pass
        start, most = self._search.start, len(self.line) - 1
        if found := (
            yield from breadth_first(self._hunter, start, most, self._share(2), self._shown)
        ):
            self._keep(found)
        while self._hunter.tried < self._end and len(self.line) > 1:
            # A search keeps to the part of town where it began well: a new one may do better.
            for search in (self._search, Search(self._hunter, self._search.start)):
                until, before = self._share(10), len(self.line)
                while found := (yield from search.run(until, self._shown, len(self.line))):
                    self._keep(found)
                self._search = search if len(self.line) < before else self._search
            yield from self._vary(self._share(16))

    def _keep(self, line: Line) -> None:
        """With the game before each move, so that a change is replayed only from where it is."""
        self.line, self._steps = line, [self._beginning(self._search.start)]
        for played in line[:-1]:
            game, seen = self._steps[-1][0].copy(), self._steps[-1][1]
            self._steps.append((game, self._hunter.play(game, seen, played.move)[1]))

    def _beginning(self, start: Game) -> Step:
        return start, self._hunter.goal.begin(state_of(start))

    def _share(self, part: int) -> int:
        return min(self._end, self._hunter.tried + self._shown.total // part + 1)

    def _drop_a_player(self) -> Work[bool]:
        tables = list(_with_one_fewer(self.scenario))
        for name, fewer, start in tables:
            search = Search(self._hunter, start)
            rest = [played for played in self.line if played.driver != name]
            found = self._replayed(self._beginning(start), rest) or (
                yield from search.run(self._share(3 * len(tables)), self._shown)
            )
            if found:
                self.scenario, self._search = fewer, search
                self._keep(found)
                return True
        return False

    def _vary(self, until: int) -> Work[None]:
        """Cut a few moves, and change rolls nearby to make up for them. As short will also do."""
        hunter, rng = self._hunter, self._hunter.rng
        while hunter.tried < until:
            yield self._shown._replace(done=hunter.tried - self._shown.done)
            at = rng.randrange(len(self.line))
            line = self.line[:at] + self.line[at + rng.randint(0, _LONGEST_CUT) :]
            near = range(max(0, at - 4), min(len(line), at + 4))
            rolls = [n for n in near if isinstance(line[n].move, int)]
            rerolled = rng.sample(rolls, min(len(rolls), rng.randint(0, 2)))
            for n in rerolled:
                line[n] = line[n]._replace(move=rng.randint(1, 6))
            hunter.tried += 1  # even a line that fits nowhere uses up the budget
            first = min([at, *rerolled])
            if line != self.line and (rest := self._replayed(self._steps[first], line[first:])):
                self._keep(line[:first] + rest)

    def _replayed(self, step: Step, moves: Line) -> Line | None:
        """The moves that still fit, if they meet the goal."""
        hunter, game, seen = self._hunter, step[0].copy(), step[1]
        line, passed_over = [], 0
        for _, asks, move in moves:
            if game.prompt is None or passed_over > _LOOK_AHEAD:
                break
            if game.prompt.asks != asks or move not in open_moves(game, game.prompt):
                passed_over += 1
                continue
            played, seen = hunter.play(game, seen, move)
            line.append(played)
            passed_over = 0
            if hunter.met(seen):
                return line
        return None


def _reseated(scenario: Scenario, old: int, new: int) -> Player:
    """With the cash that they had, though the new seat may start with another sum."""
    player, house = scenario.position.players[old], scenario.house
    if house.cash_for(old) == house.cash_for(new):
        return player
    return replace(player, cash=scenario.position.cash_of(old, house))


def _with_one_fewer(scenario: Scenario) -> Iterator[tuple[str, Scenario, Game]]:
    position = scenario.position
    alike = len({replace(player, name="") for player in position.players}) == 1
    for name in position.names[-1:] if alike else reversed(position.names):
        seats = [seat for seat, other in enumerate(position.names) if other != name]
        fewer = replace(
            position,
            players=tuple(_reseated(scenario, old, new) for new, old in enumerate(seats)),
            cruisers=tuple(cruiser for cruiser in position.cruisers if cruiser.chasing != name),
            turn=None if position.turn == name else position.turn,
        )
        smaller = replace(scenario, position=fewer)
        try:
            start = smaller.game()
        except InvalidInput:  # too few players, or its own moves no longer fit
            continue
        yield name, smaller, start


def breadth_first(
    hunter: Hunter, start: Game, most: int, until: int, shown: Progress
) -> Work[Line | None]:
    """A line of at most `most` moves, or None.

    It tells situations apart by one car alone, so it may miss a line that needs several in place.
    """
    known: set[Hashable] = set()
    waiting: deque[tuple[Game, GoalProgress, Line]] = deque(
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


def _kind_of(game: Game, seen: GoalProgress) -> Hashable:
    s = state_of(game)
    car = car_to_watch(s)
    gap = min([_FAR_BEHIND, *(len(s.cruisers[trap].trail) for trap in car.pursuers)])
    doing = (car.heading, s.drive and s.drive.pips) if car is s.car else None
    asks = s.prompt and s.prompt.asks
    return seen.closeness, asks, car.at, car.place, car.opening, car.exempt, gap, doing
