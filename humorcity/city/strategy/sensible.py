"""The sensible bot's judgement: the same state always gets the same answer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import inf
from typing import cast

from humorcity.city.compass import Heading
from humorcity.city.rules import helping, junctions, traffic
from humorcity.city.rules.nearest import option_for
from humorcity.city.square import Square
from humorcity.city.state import State
from humorcity.city.strategy.costs import AVERAGE_ROLL
from humorcity.city.strategy.errands import planner_of
from humorcity.city.strategy.offers import weigh_offer
from humorcity.city.strategy.roads import Spot
from humorcity.city.strategy.standing import lead
from humorcity.city.strategy.tours import Errands
from humorcity.core.events import END
from humorcity.core.prompts import Option, Prompt

# In turns: more than any detour, and less than a way from which there is no coming back.
_STANDOFF = 1_000.0


def sensible_choice(s: State) -> Option:
    """The answer to a decision. Dice, cards drawn and jokes are luck, and are refused."""
    prompt = s.prompt
    if prompt is None:
        raise ValueError("The game is over, so there is nothing to choose.")
    if prompt.asks not in _JUDGES:
        raise ValueError(f"A '{prompt.asks}' prompt isn't a decision that the bot can make.")
    return _JUDGES[prompt.asks](s, prompt)


def _direction(s: State, prompt: Prompt) -> Option:
    car, drive = s.car, s.move
    errands = planner_of(s).errands(car)
    roads, speeding = errands.town.roads, errands.town.distances.costs.speeding
    on_road = car.place == "road"
    turns_at = partial(_fleeing, errands) if car.pursuers else errands.turns_on_landing
    turns_by: dict[Heading, float] = {}
    for way in cast("tuple[Heading, ...]", prompt.options):
        if on_road:
            landings = roads.by_way(car.at, way, drive.pips, drive.speed)
        else:
            landings = roads.onward(roads.spots[car.at, way], drive.pips - 1, drive.speed)
        fewest = inf
        for spot, (sped_past, tolls) in landings:
            if (turns := turns_at(spot) + sped_past * speeding + tolls) < fewest:
                fewest = turns
        turns_by[way] = fewest
    best = min(turns_by, key=turns_by.__getitem__)
    if on_road and _standoff_cost(s, best):
        return min(turns_by, key=lambda way: turns_by[way] + _standoff_cost(s, way))
    return best


def _fleeing(errands: Errands, spot: Spot) -> float:
    """With the police behind there is nothing to stop for, so keep clear of potholes."""
    town = errands.town
    return town.distances.costs.arrival(town.roads.poses[spot][0]) + errands.turns_from(spot)


def _visit(s: State, prompt: Prompt) -> Option:
    if s.car.at.kind != "atm" or planner_of(s).shortfall(s.car):
        return "park"
    # Spare cash is welcome, unless stopping for it would end the turn.
    ends_turn = any(event.badge == END for event in s.copy().apply("park"))
    return "decline" if ends_turn else "park"


def _stay(s: State, prompt: Prompt) -> Option:
    return "stay" if planner_of(s).shortfall(s.car) else "leave"


def _stop_short(s: State, prompt: Prompt) -> Option:
    return "stop" if s.car.at in planner_of(s).errands(s.car).wanted else "drive-on"


def _friend_to_lose(s: State, prompt: Prompt) -> Option:
    """As Shotgun, the one that will take longest to fetch again."""
    car = s.cars[(s.names.index(prompt.who) + 1) % len(s.cars)]  # a card may hit any Sidekick

    def turns_without(colour: Option) -> float:
        friends = tuple(friend for friend in car.friends if friend != colour)
        return planner_of(s).turns_of_driving(replace(car, friends=friends))

    return max(prompt.options, key=turns_without)


def _offered(places: tuple[Square, ...], prompt: Prompt) -> list[Square]:
    return [place for place in places if option_for(place) in prompt.options]


def _garage(s: State, prompt: Prompt) -> Option:
    """As Shotgun, the dearest."""
    garages = _offered(s.board.garages, prompt)
    return option_for(
        max(garages, key=lambda g: g.site.inspection + AVERAGE_ROLL * g.site.multiplier)
    )


def _atm(s: State, prompt: Prompt) -> Option:
    """As Shotgun, the one that pays least. For a debt of its own, the one that pays most."""
    pick = min if helping.choosing(s) is None else max
    return option_for(pick(_offered(s.board.atms, prompt), key=lambda atm: atm.site.multiplier))


def _best_when_tried(s: State, prompt: Prompt) -> Option:
    """Cards are tried out on copies, so the bot can play any that a designer writes."""
    seat = s.names.index(prompt.who)

    def lead_after(option: Option) -> float:
        trial = s.copy()
        trial.apply(option)
        while trial.prompt and trial.prompt.asks in ("target", "friend"):
            trial.apply(sensible_choice(trial))
        return lead(trial, seat)

    return max(prompt.options, key=lead_after)


def _always(move: Option) -> Callable[[State, Prompt], Option]:
    return lambda s, prompt: move


_JUDGES: dict[str, Callable[[State, Prompt], Option]] = {
    "direction": _direction,
    "visit": _visit,
    "stay": _stay,
    "stop-short": _stop_short,
    "pick-up": _always("pick-up"),
    "friend": _friend_to_lose,
    "garage": _garage,
    "atm": _atm,
    "play-card": _best_when_tried,
    "target": _best_when_tried,
    "use-rule": lambda s, prompt: weigh_offer(s, sensible_choice),
    # A bot can't tell what is funny, so it takes a player's word.
    "challenge": _always("accept"),
    "vote": _always("for"),
}


def _standoff_cost(s: State, way: Heading) -> float:
    """For a way blocked by vehicles that may be waiting for the driver. Other jams clear alone."""
    car = s.car
    ahead = car.at.links[way]
    if not traffic.refusal(s, car, ahead, way):
        return 0.0
    if not (refusal := traffic.refusal_among(_waiting(s), car, ahead, way)):
        return 0.0
    return _STANDOFF if traffic.earns_u_turn(s, car, refusal) else 2 * _STANDOFF


def _waiting(s: State) -> list[traffic.Vehicle]:
    """The vehicles that each have a way blocked by others among them."""
    left: list[tuple[traffic.Vehicle, list[tuple[Square, Heading]]]] = [
        (car, [(car.at.links[way], way) for way in junctions.first_ways(s, seat)])
        for seat, car in enumerate(s.cars)
        if car.place == "road"
    ]
    left += [
        (cruiser, [(s.board.squares[cell], way) for cell, way in cruiser.trail[:1]])
        for cruiser in s.cruisers
        if cruiser.place == "road" and s.rulings.cruisers_obey_traffic
    ]
    while True:
        waiting: list[traffic.Vehicle] = [vehicle for vehicle, _ in left]
        left = [
            (vehicle, ways)
            for vehicle, ways in left
            if any(traffic.refusal_among(waiting, vehicle, ahead, way) for ahead, way in ways)
        ]
        if len(left) == len(waiting):
            return waiting
