"""Where an option will take the driver, found by playing it on copies."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from humorcity.core.events import Event
from humorcity.core.prompts import Move, Option
from humorcity.joyride.dice import option_dice
from humorcity.joyride.hexes import Pose
from humorcity.joyride.race import driving, moves, steering, supply
from humorcity.joyride.state import State

# What the driver is taken to answer, until the move has been driven.
_UNCHANGED = {
    "steer": steering.STRAIGHT,
    "hard-turn": steering.STRAIGHT,
    "roll": steering.STRAIGHT,
    "drive": moves.DRIVE,
}
_MID_MOVE = ("flip", "bag", "next-trashcan")  # what comes of these may change where it ends
_BY_THE_WAY = ("item", "hidden-item", "recharge")  # these never do


class Ending(NamedTuple):
    pose: Pose  # of the driver's car
    chance: Fraction
    path: tuple[Pose, ...]  # on the way there
    pushed: dict[int, Pose]  # other cars, by seat
    events: tuple[Event, ...]  # those of the likeliest way to get there
    damage: int  # to the driver
    unsure: bool  # it got as far as a trashcan or a bag, and may go further

    @property
    def crashes(self) -> bool:
        return any(event.kind in (driving.CRASHES, driving.HEAD_ON) for event in self.events)


def preview(s: State, option: Move) -> list[Ending]:
    """Each way that the driver's next move can end after this option, with no more steering."""
    start = s.copy()
    events = start.apply(option)
    to_roll = s.prompt is not None and s.prompt.asks == "shift"
    alike: defaultdict[object, list[Ending]] = defaultdict(list)
    for ending in _endings(s, start, events, Fraction(1), to_roll):
        alike[ending.pose, ending.damage, ending.unsure].append(ending)
    return [
        max(same, key=lambda e: e.chance)._replace(chance=sum((e.chance for e in same), Fraction()))
        for same in alike.values()
    ]


def _endings(
    origin: State, s: State, events: tuple[Event, ...], chance: Fraction, to_roll: bool
) -> Iterator[Ending]:
    while (prompt := s.prompt) and s.turn == origin.turn and s.round == origin.round:
        if origin.step == "lock" and s.step != "lock":
            break
        if prompt.asks == "throw" and prompt.weights:
            by_total: defaultdict[int, list[tuple[int, Option]]] = defaultdict(list)
            for throw, weight in zip(prompt.options, prompt.weights, strict=True):
                by_total[sum(option_dice(throw))].append((weight, throw))
            for throws in by_total.values():
                share = Fraction(sum(weight for weight, _ in throws), sum(prompt.weights))
                twin = s.copy()
                thrown = events + twin.apply(max(throws)[1])
                yield from _endings(origin, twin, thrown, chance * share, False)
            return
        answer = prompt.options[0] if prompt.asks in _BY_THE_WAY else _UNCHANGED.get(prompt.asks)
        if answer not in prompt.options or (prompt.asks == "roll" and not to_roll):
            break
        events += s.apply(answer or "")
    yield _ending(origin, s, events, chance)


def _ending(origin: State, s: State, events: tuple[Event, ...], chance: Fraction) -> Ending:
    seat, travels = origin.turn, list(s.travels_since(origin))
    before, after = origin.cars[seat], s.cars[seat]
    return Ending(
        after.pose,
        chance,
        tuple(pose for who, pose in travels if who == seat),
        {who: pose for who, pose in travels if who != seat},
        tuple(event for event in events if event.kind not in (supply.TURNS_OVER, supply.GAINS)),
        after.hits + len(after.damage) - before.hits - len(before.damage),
        s.prompt is not None and s.prompt.asks in _MID_MOVE,
    )
