"""Who sits at the table, and how they like to play."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from humorcity.city.art.palette import CARS
from humorcity.city.rules.jokes import SECONDS
from humorcity.games.spec import AnySpec
from humorcity_widgets.common.play import match

JokeStyle = Literal["auto", "spoken", "typed", "real"]


def _known(colour: str) -> str:
    if colour not in CARS:
        raise ValueError(f"no car is {colour}")
    return colour


@dataclass(frozen=True, kw_only=True)
class Seat(match.Seat):
    colour: Annotated[str, AfterValidator(_known)]
    joke_skill: Annotated[float, Field(ge=0, le=1)] = 0.5  # a bot's chance of a punch line

    def bot(self, spec: AnySpec, rng: Random) -> Any:
        return spec.bot(self.driver, rng, self.joke_skill)


@dataclass(frozen=True)
class Options(match.Options):
    countdown: Annotated[int, Field(ge=0, le=600)] = SECONDS  # 0 for none
    jokes: JokeStyle = "auto"
    real_dice: bool = False
    children: bool = False  # only the jokes that are marked for them


def people(names: Sequence[str]) -> list[Seat]:
    return [Seat(name, colour=colour) for name, colour in zip(names, CARS, strict=False)]


def paints(seats: Sequence[Seat]) -> list[str]:
    return [CARS[seat.colour] for seat in seats]
