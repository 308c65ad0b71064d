"""The choices that can be made before a game and changed during it."""

from collections.abc import Callable
from typing import Any

import htpy as h

from humorcity.city.rules.jokes import SECONDS
from humorcity.games.city_match import CityOptions, CitySeat, JokeStyle
from humorcity.jokes.deck import JokeDeck
from humorcity_widgets.common.play.controls import DRIVERS
from humorcity_widgets.common.play.pacing import SPEEDS
from humorcity_widgets.ui.controls import Controls

_COUNTDOWNS = (SECONDS, 20, 30, 60)
_JOKE_STYLES: dict[JokeStyle, str] = {
    "auto": "Typed if alone, or else read aloud",
    "spoken": "Read aloud by the Shotgun",
    "typed": "Typed",
    "real": "Read from the real cards",
}
_DICE = {False: "On screen", True: "Real dice"}
_AUDIENCES = {False: "Everybody", True: "Children"}
_COACH = {False: "Off", True: "On"}
_JOKE_SKILLS = (0.1, 0.25, 0.5, 0.75, 0.9)


def options_form(ui: Controls, options: CityOptions, choose: Callable[..., object]) -> h.Node:
    def field(label: str, name: str, choices: dict[Any, str]) -> h.Node:
        return ui.select(label, choices, getattr(options, name), lambda v: choose(**{name: v}))

    seconds = {n: f"{n} seconds" for n in sorted({*_COUNTDOWNS, options.countdown} - {0})}
    return [
        field("Jokes are", "jokes", _JOKE_STYLES),
        h.div(".hc-fields")[
            field("Countdown", "countdown", {**seconds, 0: "Off"}),
            field("Bots' pace", "speed", SPEEDS),
            field("Dice", "real_dice", _DICE),
            field("Coach", "coach", _COACH),
        ],
    ]


def driver_fields(ui: Controls, who: str, seat: CitySeat, change: Callable[..., object]) -> h.Node:
    """`who` tells this seat's controls from the others'."""
    skills = {n: f"{n:.0%} of jokes" for n in sorted({*_JOKE_SKILLS, seat.joke_skill})}
    return [
        ui.select(f"{who} is", DRIVERS, seat.driver, lambda driver: change(driver=driver)),
        seat.is_bot
        and ui.select(
            f"{who}'s joke skill", skills, seat.joke_skill, lambda n: change(joke_skill=n)
        ),
    ]


def audience(
    ui: Controls, options: CityOptions, deck: JokeDeck, choose: Callable[..., object]
) -> h.Node:
    """Offered only for a deck that marks some of its jokes for children."""
    return any(joke.children for joke in deck.jokes) and ui.select(
        "Jokes for", _AUDIENCES, options.children, lambda only: choose(children=only)
    )
