"""What is drawn over the road: previews, hexes to pick, crashes and blasts."""

from collections.abc import Iterable, Iterator, Sequence
from math import cos, radians, sin

from humorcity.core.events import Event
from humorcity.drawing.shapes import (
    Label,
    Polygon,
    Shape,
    disc,
    pill,
    placed,
    stroke,
    tick_or_cross,
)
from humorcity.joyride.art import cars
from humorcity.joyride.art.layout import RADIUS, centre, corners, spot_of
from humorcity.joyride.art.palette import GREEN, INK, PAPER, RED, YELLOW
from humorcity.joyride.hexes import Hex, Pose, neighbours, option_hex
from humorcity.joyride.narration import HEX_PROMPTS
from humorcity.joyride.preview import Ending
from humorcity.joyride.race import driving, items
from humorcity.joyride.state import State

_BUMPS = (driving.CRASHES, driving.HEAD_ON, driving.REAR_ENDS, driving.SPINS)


def outline(at: Hex, colour: str = YELLOW, width: float = 7) -> Shape:
    outer, inner = corners(at, RADIUS - 1), corners(at, RADIUS - 1 - width)
    return Polygon([*outer, outer[0], inner[0], *inner[::-1]], colour)


def flag(at: Hex, text: str, fill: str = PAPER) -> list[Shape]:
    """A numbered or lettered marker."""
    x, y = centre(at)
    return [disc(x, y, 25, INK), disc(x, y, 22, fill), Label(x, y + 1, text, 28, INK, 38)]


def verdict(at: Hex, *, right: bool) -> list[Shape]:
    x, y = centre(at)
    colour = GREEN if right else RED
    return [outline(at, colour), *placed(tick_or_cross(colour, PAPER, tick=right), x + 30, y - 40)]


def hexes_to_pick(s: State) -> list[Shape]:
    if s.prompt is None or s.prompt.asks not in HEX_PROMPTS:
        return []
    return [outline(option_hex(option)) for option in s.prompt.options]


def next_gate(s: State) -> list[Shape]:
    """The one that the driver needs."""
    gate = sorted(s.track.gates[s.car.passed]) if s.prompt else []
    return [outline(at, PAPER, 4) for at in gate]


def burst(at: Hex, size: float = 30) -> list[Shape]:
    reach = [(1 if n % 2 else 0.55, radians(22.5 * n)) for n in range(16)]
    star = [(r * cos(angle), r * sin(angle)) for r, angle in reach]
    layers = ((1.15, PAPER), (1, RED), (0.55, YELLOW))
    return [s for k, c in layers for s in placed([Polygon(star, c)], *centre(at), scale=size * k)]


def mishaps(events: Iterable[Event]) -> Iterator[Shape]:
    for event in events:
        if event.kind is items.EXPLODES:
            area = (event.at, *neighbours(event.at))
            yield from (Polygon(corners(at), "#ff8a2e", 0.4) for at in area)
            yield from burst(event.at, 44)
        elif event.kind in _BUMPS:
            yield from burst(event.at, 24)


def ghost(pose: Pose, colour: str, alpha: float = 0.55) -> list[Shape]:
    edge = cars.outline(PAPER).points
    return placed(
        [cars.outline(colour, alpha), stroke([*edge, *edge[:2]], 4, PAPER)], *spot_of(pose)
    )


def previewed(s: State, endings: Sequence[Ending]) -> list[Shape]:
    """The path, and a ghost where the move ends. Where dice decide, each end has its chance."""
    if not endings:
        return []
    likeliest = max(endings, key=lambda ending: ending.chance)
    longest = max(endings, key=lambda ending: len(ending.path))
    shapes: list[Shape] = [disc(*centre(pose.front), 8, PAPER, 0.8) for pose in longest.path]
    for seat, pose in likeliest.pushed.items():
        shapes += ghost(pose, cars.colour_of(s, seat), 0.35)
    if likeliest.pose != s.car.pose:
        shapes += ghost(likeliest.pose, cars.colour_of(s, s.turn))
    for pose in dict.fromkeys(ending.pose for ending in endings):
        shapes += _sign(pose, [ending for ending in endings if ending.pose == pose])
    return shapes


def _sign(pose: Pose, here: list[Ending]) -> Iterator[Shape]:
    backwards = any(event.kind is driving.BACKS for ending in here for event in ending.events)
    x, y = centre(pose.back if backwards else pose.front)
    chance, crash = sum(e.chance for e in here), sum(e.chance for e in here if e.crashes)
    lines = [(per_cent(float(chance - crash)), PAPER, INK)] * (0 < chance - crash < 1)
    if crash:
        lines.append((f"crash {per_cent(float(crash))}" if crash < 1 else "crash", RED, PAPER))
    if any(ending.unsure for ending in here):
        lines.append(("then?", YELLOW, INK))
    for row, (text, fill, ink) in enumerate(lines):
        yield from pill(x, y + 36 * (row - (len(lines) - 1) / 2), text, 25, fill, ink)


def per_cent(chance: float) -> str:
    return "<1%" if chance < 0.01 else ">99%" if chance > 0.99 else f"{chance:.0%}"
