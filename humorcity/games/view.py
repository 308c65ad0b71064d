"""What a bot may know of the board and the players: read-only, and alike in either game."""

from collections import defaultdict, namedtuple
from collections.abc import Iterable, Mapping
from functools import cache
from math import inf
from types import MappingProxyType
from typing import Any

from humorcity.core.errors import Cell, suggest
from humorcity.drawing.tables import brief
from humorcity.files.text import refusal

Spot = tuple[Cell, str | None]  # with no heading, a car may set off any way
Ways = Mapping[Spot, Mapping[str, Cell]]


def record(kind: str, facts: Mapping[str, Any]) -> Any:
    """A named tuple, so that it can't be changed and its squares can be keys."""
    return _record_type(kind, tuple(facts))(*map(_frozen, facts.values()))


def _frozen(value: object) -> object:
    if isinstance(value, list):
        return tuple(map(_frozen, value))
    return MappingProxyType(value) if isinstance(value, dict) else value


@cache
def _record_type(kind: str, keys: tuple[str, ...]) -> Any:
    return namedtuple(kind, keys)


class BoardView:
    """A board or a track with nobody on it. A square is an `(x, y)` pair, as in a file.

    >>> from humorcity import Game
    >>> board = Game.new(["Ann", "Bo"]).board
    >>> [start], [gas, _] = board.features("start"), board.features("gas")
    >>> board.ways(start.at), board.distance(start.at, gas.at)
    ({'north': (41, 15)}, 31)
    """

    def __init__(
        self,
        name: str,
        ways: Ways,
        features: Iterable[Mapping[str, Any]],
        kinds: Iterable[str],
        headings: Iterable[str],
    ) -> None:
        self._name, self._ways, self._kinds = name, ways, tuple(kinds)
        self._squares = tuple(sorted({at for at, _ in ways}))
        self._features = tuple(record("Feature", facts) for facts in features)
        self._headings = tuple(headings)
        self._distances: dict[Cell, dict[Spot, int]] = {}
        self._before: defaultdict[Spot, list[Spot]] = defaultdict(list)
        for spot, onward in ways.items():
            for way, at in onward.items():
                self._before[self._spot(at, way)].append(spot)

    @property
    def name(self) -> str:
        return self._name

    @property
    def squares(self) -> tuple[Cell, ...]:
        return self._squares

    def features(self, kind: str | None = None, **facts: Any) -> list[Any]:
        """Each has the keys of its line in the file. `features("friend", colour="red")` picks."""
        if kind is not None and kind not in self._kinds:
            raise refusal(f"'{kind}' is no kind of feature. {suggest(kind, self._kinds)}", None)
        wanted = record("Wanted", facts)._asdict().items()
        return [
            feature
            for feature in self._features
            if kind in (None, feature.kind)
            and all(getattr(feature, key, None) == value for key, value in wanted)
        ]

    def ways(self, at: Cell, heading: str | None = None) -> dict[str, Cell]:
        """The squares that a slow car can drive on to, by heading."""
        return dict(self._ways[self._spot(at, heading)])

    def distance(self, start: Cell, goal: Cell, heading: str | None = None) -> float:
        """The fewest steps by those ways, or infinity if none lead there."""
        goal, _ = self._spot(goal, None)
        if goal not in self._distances:
            steps = {spot: 0 for spot in self._ways if spot[0] == goal}
            for spot in (queue := list(steps)):
                for before in self._before[spot]:
                    if before not in steps:
                        steps[before] = steps[spot] + 1
                        queue.append(before)
            self._distances[goal] = steps
        return self._distances[goal].get(self._spot(start, heading), inf)

    def _spot(self, at: Any, heading: str | None) -> Spot:
        at = tuple(at) if isinstance(at, list) else at
        if (at, heading) in self._ways:
            return at, heading
        if (at, None) not in self._ways:
            reason = f"{brief(repr(at))} isn't a square of {self._name}. `squares` lists them."
            raise refusal(reason, None)
        if heading not in self._headings:
            raise refusal(f"'{heading}' is no heading. {suggest(heading, self._headings)}", None)
        return at, None

    def __repr__(self) -> str:
        size = f"{len(self._squares):,} squares, {len(self._features):,} features"
        return f"<BoardView {brief(self._name)!r}: {size}>"
