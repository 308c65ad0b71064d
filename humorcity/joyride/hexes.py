"""Axial hexes `(q, r)`, pointy side up, and how a car lies on two of them."""

from typing import NamedTuple

Hex = tuple[int, int]

# A heading is an index into these. One more is a turn to the left.
HEADINGS = ("east", "north-east", "north-west", "west", "south-west", "south-east")
_STEPS = ((1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1))
LEFT, RIGHT, ABOUT = 1, -1, 3


def beside(at: Hex, heading: int, hexes: int = 1) -> Hex:
    dq, dr = _STEPS[heading % 6]
    return at[0] + dq * hexes, at[1] + dr * hexes


def neighbours(at: Hex) -> list[Hex]:
    return [(at[0] + dq, at[1] + dr) for dq, dr in _STEPS]


def distance(one: Hex, other: Hex) -> int:
    dq, dr = one[0] - other[0], one[1] - other[1]
    return max(abs(dq), abs(dr), abs(dq + dr))


def within(centre: Hex, radius: int) -> list[Hex]:
    return [
        (centre[0] + dq, centre[1] + dr)
        for dq in range(-radius, radius + 1)
        for dr in range(max(-radius, -radius - dq), min(radius, radius - dq) + 1)
    ]


def line(start: Hex, end: Hex) -> list[Hex] | None:
    """The hexes from one to the other, or None if they aren't in a straight row."""
    length = distance(start, end)
    for heading in range(6):
        if beside(start, heading, length) == end:
            return [beside(start, heading, step) for step in range(length + 1)]
    return None


def hex_option(at: Hex) -> str:
    return f"{at[0]},{at[1]}"


def option_hex(option: object) -> Hex:
    q, r = str(option).split(",")
    return int(q), int(r)


class Pose(NamedTuple):
    back: Hex
    front: Hex
    heading: int

    @classmethod
    def with_front(cls, front: Hex, heading: int) -> "Pose":
        return cls(beside(front, heading, -1), front, heading % 6)

    @property
    def hexes(self) -> tuple[Hex, Hex]:
        return self.back, self.front

    def slid(self, way: int) -> "Pose":
        return Pose(beside(self.back, way), beside(self.front, way), self.heading)

    def about_back(self, turn: int) -> "Pose":
        heading = (self.heading + turn) % 6
        return Pose(self.back, beside(self.back, heading), heading)

    def about_front(self, turn: int) -> "Pose":
        return Pose.with_front(self.front, self.heading + turn)

    def new_hex(self, before: "Pose") -> Hex:
        """Every step, steer and push covers just one hex that the car didn't cover before."""
        return self.back if self.front in before.hexes else self.front
