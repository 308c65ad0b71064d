"""The events of a game, indexed by kind."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain
from operator import attrgetter

from humorcity.core.events import Event, Outcome


class Log:
    def __init__(self, told: Sequence[Sequence[Event]]) -> None:
        """`told` has the set-up's events, and then each move's."""
        self.events = list(chain.from_iterable(told))
        self.kinds: list[Outcome] = list(map(attrgetter("kind"), self.events))
        self._ends = list(accumulate(map(len, told)))
        places = self._places = defaultdict[Outcome, list[int]](list)
        for place, kind in enumerate(self.kinds):
            places[kind].append(place)

    def moves_by(self, place: int) -> int:
        """How many had been played when the event in this place was told."""
        return bisect_right(self._ends, place)

    def places_of(self, *kinds: Outcome) -> list[int]:
        return sorted(chain.from_iterable(self._places.get(kind, ()) for kind in kinds))

    def events_of(self, *kinds: Outcome) -> Iterator[Event]:
        return map(self.events.__getitem__, self.places_of(*kinds))

    def of(self, *kinds: Outcome) -> list[tuple[int, Event]]:
        """These kinds of event in order, each with the moves played by then."""
        return [(self.moves_by(place), self.events[place]) for place in self.places_of(*kinds)]

    def count(self, *kinds: Outcome, moves: range) -> int:
        """Of those that these moves told, counting from 1."""
        if not moves:
            return 0
        places, start, stop = (
            self.places_of(*kinds),
            self._ends[moves[0] - 1],
            self._ends[moves[-1]],
        )
        return bisect_left(places, stop) - bisect_left(places, start)

    def rules(self) -> tuple[Counter[str], dict[str, int]]:
        """The events that cite each rule, and the moves played when one first did."""
        times: dict[str, int] = {}
        firsts: dict[str, int] = {}
        for kind, places in self._places.items():
            times[kind.rule] = times.get(kind.rule, 0) + len(places)
            if kind.rule not in firsts:
                firsts[kind.rule] = self.moves_by(places[0])
        return Counter(times), firsts
