"""The frames between two states: cars drive, swing and are pushed, a hex at a time."""

from collections.abc import Iterator

from humorcity.joyride.art.cars import spots
from humorcity.joyride.art.layout import Spot, spot_of
from humorcity.joyride.state import State

FRAMES_PER_HEX = 3


def frames(before: State, after: State) -> Iterator[dict[int, Spot]]:
    """Where each seat's car is drawn in each frame."""
    legs: list[dict[int, Spot]] = []
    for seat, pose in after.travels_since(before):
        if seat == before.turn or not legs or seat in legs[-1]:
            legs.append({})
        legs[-1][seat] = spot_of(pose)  # a car that is pushed moves along with the driver's
    where = spots(before)
    for leg in legs:
        for frame in range(1, FRAMES_PER_HEX + 1):
            share = frame / FRAMES_PER_HEX
            yield where | {seat: _between(where[seat], end, share) for seat, end in leg.items()}
        where |= leg


def _between(start: Spot, end: Spot, share: float) -> Spot:
    turn = (end.angle - start.angle + 180) % 360 - 180
    x, y = start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share
    return Spot(x, y, start.angle + turn * share)
