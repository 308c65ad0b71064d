"""Why an answer was wrong. What happened decides that, and not what the step set out to teach."""

from collections.abc import Sequence
from typing import NamedTuple

from humorcity.core.events import Event
from humorcity.core.prompts import Move
from humorcity.games import AnyEdition
from humorcity.teaching.reasons import Reason, reason
from humorcity.teaching.tasks import G, Goal, Step, after, cites, events_between, holds


class Mistake(NamedTuple):
    happened: str  # empty if a guess was about a rule that didn't come into play
    reason: Reason


def mistake(step: Step[G], start: G, end: G) -> Mistake:
    """A wrong guess has the step's own reason. A failed goal has that of the move that lost it."""
    goal = step.task
    if not isinstance(goal, Goal):
        decided = _latest(step.rule, events_between(start, end))
        return Mistake(decided.text if decided else "", step.reason)
    edition = step.scenario.edition
    before, move, result = _losing_move(goal, start, end)
    events = events_between(before, result)
    for slip in goal.slips:
        if holds(slip.when, before, result):
            cause = _latest(slip.rule, events, goal.moves)
            if cause and not slip.say:
                return _of(cause, edition)
            return Mistake(slip.say, reason(slip.rule, edition))
    intended = {event.kind for event in events_between(start, after(start, goal.moves))}
    unintended = [event for event in events if event.kind not in intended]
    cause = _latest(step.reason.rule, unintended, goal.moves)
    if before.prompt and before.prompt.weights:
        usual = _latest(goal.traits.drive, events) or next(iter(events), None)
        shown = cause or usual
        words = f"{shown.text if shown else ''} {_too_high_or_low(goal, start, before, move)}"
    else:
        usual = next(iter(events), None)
        words = f"“{goal.traits.label(before, move)}” was the wrong choice."
    if goal.astray and not cause:
        return Mistake(words.strip(), reason(goal.astray, edition))
    blamed = cause or usual
    return Mistake(words.strip(), _of(blamed, edition).reason if blamed else step.reason)


def _losing_move(goal: Goal, start: G, end: G) -> tuple[G, Move, G]:
    """The first that put the goal out of reach, with the game before it and once it has told."""
    before, moves = start, end.moves[len(start.moves) :]
    while len(moves) > 1 and goal.way_on(start, game := after(before, moves[:1])) is not None:
        before, moves = game, moves[1:]
    result = before.copy()
    for move in moves:
        result.apply(move)
        midway = result.prompt and result.prompt.asks in goal.traits.midway
        if not midway and _latest(goal.traits.drive, events_between(before, result)):
            break
    return before, moves[0], result


def _too_high_or_low(goal: Goal, start: G, before: G, roll: Move) -> str:
    if before.prompt and isinstance(roll, int):
        options = before.prompt.options
        good = [o for o in options if goal.way_on(start, after(before, [o])) is not None]
        if len(ways := {"low" if roll < int(option) else "high" for option in good}) == 1:
            return f"The {roll} was too {ways.pop()}."
    return "That was the wrong roll."


def _latest(cited: str, events: Sequence[Event], solution: Sequence[Move] = ()) -> Event | None:
    """A junction may refuse several ways. The one that the `solution` takes is preferred."""
    found = [event for event in reversed(events) if cites(event, cited)]
    wanted = [event for event in found if event.facts.get("way") in solution]
    return next(iter(wanted or found), None)


def _of(event: Event, edition: AnyEdition) -> Mistake:
    return Mistake(event.text, reason(f"{event.rule}:{event.outcome}", edition))
