"""Who sits at the table, and how they like to play."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated, Literal

from pydantic import Field

from humorcity.bots.city.players import RandomBot, SensibleBot
from humorcity.city.art.palette import CARS
from humorcity.city.rules.jokes import SECONDS
from humorcity_widgets.matches.match import Driver
from humorcity_widgets.matches.pacing import Speed

JokeStyle = Literal["auto", "spoken", "typed", "real"]


@dataclass(frozen=True)
class Seat:
    name: str
    colour: str
    driver: Driver = "person"
    joke_skill: Annotated[float, Field(ge=0, le=1)] = 0.5  # a bot's chance of a punch line

    @property
    def is_bot(self) -> bool:
        return self.driver != "person"

    def bot(self, rng: Random) -> RandomBot | SensibleBot:
        """For a person, the bot that would stand in."""
        return (RandomBot if self.driver == "random" else SensibleBot)(rng, self.joke_skill)


@dataclass(frozen=True)
class Options:
    speed: Speed = "normal"
    countdown: Annotated[int, Field(ge=0, le=600)] = SECONDS  # 0 for none
    jokes: JokeStyle = "auto"
    real_dice: bool = False
    coach: bool = False


def people(names: Sequence[str]) -> list[Seat]:
    return [Seat(name, colour) for name, colour in zip(names, CARS, strict=False)]


def paints(seats: Sequence[Seat]) -> list[str]:
    return [CARS[seat.colour] for seat in seats]


def fit(seats: Sequence[Seat], names: Sequence[str]) -> bool:
    """Whether seats read from a save or a file are those of these players."""
    return [seat.name for seat in seats] == list(names) and all(s.colour in CARS for s in seats)
