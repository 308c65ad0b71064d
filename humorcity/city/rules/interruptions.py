"""Resuming a turn after a correction or a table call has changed the position."""

from humorcity.city.rules import (
    cards,
    driving,
    fines,
    garages,
    hazards,
    helping,
    junctions,
    moments,
    stops,
    turn,
)
from humorcity.city.state import State


def ask_again(s: State) -> None:
    """Put the waiting prompt afresh, if its options depend on what may have changed."""
    assert s.prompt is not None
    if (helper := helping.choosing(s)) is not None:
        s.withdraw_prompt()
        helping.seek_atm(s, helper)
        return
    match s.prompt.asks:
        case "play-card":
            s.withdraw_prompt()
            driving.roll(s)
        case "use-rule":
            moments.offer_again(s)
        case "target":
            cards.aim(s, *s.withdraw_prompt())
        case "friend":
            hazards.lose_friends(s, *s.withdraw_prompt())
        case "withdraw" if s.car.owes:
            fines.raise_debt(s, *s.withdraw_prompt())
        case "price":
            s.withdraw_prompt()
            stops.shop(s)
        case "bottles":
            s.withdraw_prompt()
            garages.check_bottles(s)
        case "garage":
            s.withdraw_prompt()
            garages.seek_bay(s)
        case "atm":
            s.withdraw_prompt()
            fines.escort(s)
        case "pick-up" if s.drive is None:
            s.withdraw_prompt()
            stops.offer_waiting_friend(s)
        case "pick-up" | "visit" if stops.obstacle(s):
            (bang,) = s.withdraw_prompt()
            stops.land(s, bang=bang)


def choose_way_again(s: State) -> None:
    """For a driver who now faces another way, or has gained or lost the right to the highway."""
    s.withdraw_prompt()
    if s.car.place == "road":
        driving.drive_on(s)
    else:
        junctions.choose_facing(s, driving.pull_out)


def start_over(s: State) -> None:
    """For a driver who has been put somewhere else. What was under way there is dropped."""
    over = turn.is_over(s)
    if over and s.car.pursuers:
        return  # the cruisers go on rolling
    offered = moments.being_played(s) if s.prompt and s.prompt.asks == "use-rule" else None
    if offered and offered.when == "turn" and s.car.place != "cottage" and s.car.opening == "roll":
        moments.offer_again(s)
        return
    s.drop_steps()
    s.drive = None
    if over or s.car.place == "cottage":
        turn.end(s)
    else:
        turn.open_turn(s, resumed=True)
