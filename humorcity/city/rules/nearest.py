"""Sending a car to the nearest garage or ATM. The Shotgun breaks a tie."""

from humorcity.city.square import Square
from humorcity.city.state import State
from humorcity.core.machine import Step
from humorcity.core.prompts import Question


def option_for(square: Square) -> str:
    return "{},{}".format(*square.cell)


def named(option: str, places: tuple[Square, ...]) -> Square:
    return next(place for place in places if option_for(place) == option)


def choose(s: State, asks: str, places: list[Square], chosen: Step) -> None:
    tied = tuple(s.board.nearest(s.car.at, places))
    s.ask(s.shotgun, Question(asks, tuple(map(option_for, tied))), _tie_broken, tied, chosen)


def _tie_broken(s: State, option: str, tied: tuple[Square, ...], chosen: Step) -> None:
    chosen(s, named(option, tied))
