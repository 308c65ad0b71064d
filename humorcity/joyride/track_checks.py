"""Checks a track, and lists every problem that makes it unplayable."""

from collections.abc import Iterator
from itertools import combinations

from humorcity.core.errors import KeyPath, Problem
from humorcity.joyride.downtown.trashcans import MOST_TRASHCANS
from humorcity.joyride.hexes import Hex, Pose, distance, neighbours
from humorcity.joyride.track import Area, Track

FURTHEST = 40  # from [0, 0], so that no file asks for a board too big to draw
MOST_PATCHES = 2_000
_MOST_WORK = 1_000_000  # hexes, counting each as often as a patch covers it


def track_problems(track: Track) -> list[Problem]:
    gates = [(("checkpoints", n), gate.hexes) for n, gate in enumerate(track.checkpoints)]
    areas: list[tuple[KeyPath, Area]] = [(("road",), track.road), (("walls",), track.walls)]
    areas += [((*path, "hexes"), area) for path, area in gates] + [(("finish",), track.finish)]
    problems = [problem for path, area in areas for problem in area_problems(area, path)]
    if not problems and sum(_work(area) for _, area in areas) > _MOST_WORK:
        problems.append(Problem("This track's patches overlap too much. Use fewer.", ("road",)))
    if problems:  # the rest can't be judged until the hexes are known
        return problems
    if not track.open:
        return [Problem("This track has no road. List some under 'road'.", ("road",))]
    return [*_gate_problems(track), *_start_problems(track), *_trashcan_problems(track)]


def area_problems(area: Area, path: KeyPath) -> Iterator[Problem]:
    if len(area) > MOST_PATCHES or _work(area) > _MOST_WORK:
        yield Problem("This has too many patches, or too big. Use fewer or smaller ones.", path)
        return
    for number, patch in enumerate(area):
        ends = patch.at, patch.to or patch.at
        if max(distance(end, (0, 0)) for end in ends) + patch.radius > FURTHEST:
            reason = f"The patch at {list(patch.at)} reaches over {FURTHEST} hexes from [0, 0]."
            yield Problem(reason, (*path, number))
        elif patch.spine is None:
            reason = f"{list(ends[0])} to {list(ends[1])} isn't a straight row of hexes."
            yield Problem(f"{reason} Along one, q, r or q + r stays the same.", (*path, number))


def _work(area: Area) -> int:
    return sum((distance(p.at, p.to or p.at) + 1) * (1 + 3 * p.radius**2) for p in area)


def _gate_problems(track: Track) -> Iterator[Problem]:
    paths: list[KeyPath] = [("checkpoints", n) for n in range(len(track.checkpoints))]
    paths += [("finish",)] * bool(track.finish)
    if track.finish and not track.checkpoints:
        yield Problem("A finish line needs a checkpoint, or any touch would be a lap.", ("finish",))
    reached = _joined_to(track, track.start.fronts if track.start else ())
    for gate, path in enumerate(paths):
        name = track.gate_name(gate).capitalize()
        if not track.gates[gate]:
            yield Problem(f"{name} has no hex on the road.", path)
        elif reached and not track.gates[gate] & reached:
            yield Problem(f"{name} is walled off from the start.", path)
    for one, other in combinations(range(len(paths)), 2):
        if shared := track.gates[one] & track.gates[other]:
            names = f"{track.gate_name(one).capitalize()} and {track.gate_name(other)}"
            yield Problem(f"{names} share hex {list(min(shared))}. Move one.", paths[other])


def _joined_to(track: Track, hexes: tuple[Hex, ...]) -> set[Hex]:
    reached: set[Hex] = set()
    edge = [at for at in hexes if at in track.open][:1]
    while edge:
        if (at := edge.pop()) in track.open and at not in reached:
            reached.add(at)
            edge += neighbours(at)
    return reached


def _grid(track: Track) -> list[Pose]:
    start = track.start
    return [Pose.with_front(front, start.heading) for front in start.fronts] if start else []


def _start_problems(track: Track) -> Iterator[Problem]:
    taken: set[Hex] = set()
    reached = _joined_to(track, tuple(pose.front for pose in _grid(track)))
    for number, pose in enumerate(_grid(track)):
        car, path = f"The car that starts at {list(pose.front)}", ("start", "fronts", number)
        if walls := [at for at in pose.hexes if at not in track.open]:
            yield Problem(f"{car} would be in a wall at {list(walls[-1])}.", path)
        elif taken.intersection(pose.hexes):
            yield Problem(f"{car} would overlap another.", path)
        elif pose.front not in reached:
            yield Problem(f"{car} is walled off from the first.", path)
        taken.update(pose.hexes)


def _trashcan_problems(track: Track) -> Iterator[Problem]:
    if len(track.trashcans) > MOST_TRASHCANS:
        reason = f"There are only {MOST_TRASHCANS} trashcans, not {len(track.trashcans)}."
        yield Problem(reason, ("trashcans",))
    grid = {at for pose in _grid(track) for at in pose.hexes}
    for number, at in enumerate(track.trashcans):
        can, path = f"The trashcan at {list(at)}", ("trashcans", number)
        if at not in track.open:
            yield Problem(f"{can} is in a wall.", path)
        elif at in grid:
            yield Problem(f"{can} is where a car starts.", path)
        elif track.trashcans.index(at) < number:
            yield Problem(f"{can} is listed twice.", path)
