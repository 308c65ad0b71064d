"""A driver's feel for a track: how promising each place is, with other cars left out.

These are estimates, in hexes still to go. What a move really does is always asked of the engine.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from heapq import heapify, heappop, heappush

from humorcity.core.prompts import Question
from humorcity.joyride.dice import option_dice, throw
from humorcity.joyride.hexes import ABOUT, LEFT, RIGHT, Pose
from humorcity.joyride.position import REVERSE
from humorcity.joyride.race.dashboard import TOP_GEAR, dice_in
from humorcity.joyride.state import Car
from humorcity.joyride.track import Track

STEERING, REVERSING = 2.5, 3.0  # what each costs, where a hex forwards costs 1
CRASH = 6.0
FINISHED = -30.0
_HOPELESS = 1_000.0
_LONGEST_RUN = 15

Totals = tuple[tuple[int, float], ...]  # each with its chance
_Place = tuple[Pose, int]  # with the gates still to go


@cache
def totals_of(question: Question) -> Totals:
    weights = question.weights or ()
    chances: defaultdict[int, float] = defaultdict(float)
    for option, weight in zip(question.options, weights, strict=True):
        chances[sum(option_dice(option))] += weight / sum(weights)
    return tuple(chances.items())


_TOTALS_IN = {gear: totals_of(throw(dice_in(gear))) for gear in range(TOP_GEAR + 1)}


class Lines:
    def __init__(self, track: Track) -> None:
        self._track = track
        self._gates = [gate for gate in track.gates if gate]
        poses = (Pose.with_front(at, heading) for at in sorted(track.open) for heading in range(6))
        self._poses = dict.fromkeys(pose for pose in poses if pose.back in track.open)
        self._ways_in: defaultdict[Pose, list[tuple[Pose, float]]] = defaultdict(list)
        for pose in self._poses:
            for reached, cost in _ways_on(pose):
                if reached in self._poses:
                    self._ways_in[reached].append((pose, cost))
        self._fields: list[dict[Pose, float]] = [dict.fromkeys(self._poses, 0.0)]
        self._runs: dict[tuple[Pose, int, bool], list[_Place]] = {}
        self._outlooks: dict[tuple[Pose, int, int, int], float] = {}

    def gates_to_go(self, car: Car) -> int:
        laps = self._track.laps - car.laps if self._track.finish else 1
        return laps * len(self._gates) - car.passed

    def out_of_sight(self, car: Car) -> int:
        """The gates of whole laps that are too far off to matter yet."""
        lap = len(self._gates) or 1
        return max(0, (self.gates_to_go(car) - 3) // lap * lap)

    def outlook(self, pose: Pose, to_go: int, gear: int, turns: int) -> float:
        """What will be left after this many more turns of throwing every die."""
        if not to_go and self._track.finish:
            return FINISHED
        if not turns:
            return self._field(to_go).get(pose, _HOPELESS)
        key = pose, to_go, gear, turns
        if (known := self._outlooks.get(key)) is None:
            steered = (pose.about_back(turn) for turn in (LEFT, RIGHT))
            starts = [(pose, to_go)]
            starts += [self._onto(pose, p, to_go) for p in steered if p in self._poses]
            known = self._outlooks[key] = min(
                self.after_run(*start, shifted, _TOTALS_IN[shifted], turns - 1)
                for shifted in range(max(gear - 1, REVERSE), min(gear + 1, TOP_GEAR) + 1)
                for start in starts
            )
        return known

    def after_run(self, pose: Pose, to_go: int, gear: int, totals: Totals, turns: int) -> float:
        run, expected = self._run(pose, to_go, gear == REVERSE), 0.0
        for total, chance in totals:
            if total < len(run):
                expected += chance * self.outlook(*run[total], gear, turns)
            else:
                slowed = gear - (gear > 1)
                expected += chance * (CRASH + self.outlook(*run[-1], slowed, turns))
        return expected

    def _run(self, pose: Pose, to_go: int, backwards: bool) -> list[_Place]:
        """Each place along a straight run, up to the wall."""
        key = pose, to_go, backwards
        if key not in self._runs:
            run, way = [(pose, to_go)], pose.heading + ABOUT * backwards
            while len(run) <= _LONGEST_RUN and (ahead := run[-1][0].slid(way)) in self._poses:
                run.append(self._onto(run[-1][0], ahead, run[-1][1]))
            self._runs[key] = run
        return self._runs[key]

    def _onto(self, before: Pose, pose: Pose, to_go: int) -> _Place:
        touches = to_go and pose.new_hex(before) in self._gates[-to_go % len(self._gates)]
        return pose, to_go - touches

    def _field(self, to_go: int) -> dict[Pose, float]:
        while len(self._fields) <= to_go:
            self._fields.append(self._one_gate_further())
        return self._fields[to_go]

    def _one_gate_further(self) -> dict[Pose, float]:
        """Dijkstra's search, backwards from every way of touching that gate."""
        to_go, beyond = len(self._fields), self._fields[-1]
        edge = [
            (left + cost, before)
            for pose, left in beyond.items()
            for before, cost in self._ways_in[pose]
            if self._onto(before, pose, to_go)[1] < to_go
        ]
        heapify(edge)
        field: dict[Pose, float] = {}
        while edge:
            left, pose = heappop(edge)
            if pose not in field:
                field[pose] = left
                for before, cost in self._ways_in[pose]:
                    if before not in field:
                        heappush(edge, (left + cost, before))
        return field


def _ways_on(pose: Pose) -> Iterator[tuple[Pose, float]]:
    yield pose.slid(pose.heading), 1.0
    yield pose.slid(pose.heading + ABOUT), REVERSING
    yield pose.about_back(LEFT), STEERING
    yield pose.about_back(RIGHT), STEERING


@lru_cache(maxsize=8)
def lines_for(track: Track) -> Lines:
    return Lines(track)
