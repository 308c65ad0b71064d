"""A game that is being set up, and the practice game, which needs no setting up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from random import Random
from typing import Any, Literal, Self

from pydantic import BaseModel

from humorcity.city.art.palette import CARS
from humorcity.city.deck import NO_CARDS
from humorcity.city.house import HouseRules
from humorcity.city.position import Player, Position
from humorcity.city.rules.turn import MOST_PLAYERS
from humorcity.core.seating import NAMES
from humorcity.files.bundled import DATA
from humorcity.files.city import decks
from humorcity.files.limits import MAX_NAME_LENGTH
from humorcity.games.city import Scenario, load_scenario, scenario_from_text
from humorcity.games.city_match import CityOptions, CitySeat
from humorcity.games.edition import Edition
from humorcity.games.presets import load_preset
from humorcity.jokes.deck import JokeDeck
from humorcity.jokes.files import read_jokes
from humorcity.teaching.rulebook import SwitchValue
from humorcity_widgets.city.play.match import CoachedMatch
from humorcity_widgets.common.builder.edits import with_ruling
from humorcity_widgets.common.play.records import read_set_up

_PRACTICE = DATA / "practice-game.yaml"
_TITLE = "A game of Humor City"


def people(names: Sequence[str]) -> list[CitySeat]:
    """A seat for a person with each name, and a car of a different colour."""
    return [CitySeat(name, colour=colour) for name, colour in zip(names, CARS, strict=False)]


@cache
def practice_scenario() -> Scenario:
    return load_scenario(_PRACTICE)


def practice_match() -> CoachedMatch:
    scenario = practice_scenario()
    newcomer, *others = people(scenario.position.names)
    seats = [newcomer, *(replace(seat, driver="sensible", joke_skill=0.25) for seat in others)]
    return CoachedMatch(scenario, seats, CityOptions(countdown=30, coach=True))


def the_city() -> Scenario:
    return Scenario(_TITLE, Edition(), Position(tuple(map(Player, NAMES[:3]))))


VERSIONS: dict[str, Callable[[], Scenario]] = {
    "quick": lambda: load_preset("quick"),
    "city": the_city,
}


def _against_bots() -> list[CitySeat]:
    first, *others = people(NAMES[:3])
    return [first, *(replace(seat, driver="sensible") for seat in others)]


class _StoredDraft(BaseModel):
    format: Literal[1] = 1
    base: str
    seats: list[CitySeat]
    options: CityOptions
    shuffled: bool
    carry_on: bool


class _StoredJokes(BaseModel):
    deck: JokeDeck


@dataclass
class GameDraft:
    base: Scenario = field(default_factory=the_city)  # the board, the cards and the rulings
    seats: list[CitySeat] = field(default_factory=_against_bots)
    options: CityOptions = field(default_factory=CityOptions)
    own_jokes: JokeDeck | None = None
    shuffled: bool = True
    carry_on: bool = False  # from the base's own position and moves, not from START

    @classmethod
    def quick(cls, *, coached: bool) -> Self:
        """Our shorter game, for three people."""
        options = CityOptions(countdown=20, coach=True) if coached else CityOptions()
        return cls(load_preset("quick"), people(NAMES[:3]), options)

    @classmethod
    def like(cls, match: CoachedMatch) -> "GameDraft":
        draft = cls(match.opening, list(match.seats), match.options, match.own_jokes)
        draft.carry_on = not match.opening.position.new_game
        return draft

    @classmethod
    def from_texts(cls, small: str, big: str | None) -> Self:
        kept = read_set_up(_StoredDraft, small)
        jokes = read_set_up(_StoredJokes, big).deck if big else None
        base = scenario_from_text(kept.base)
        return cls(base, kept.seats, kept.options, jokes, kept.shuffled, kept.carry_on)

    def as_texts(self) -> tuple[str, str | None]:
        small = _StoredDraft(
            base=self.base.to_yaml(),
            seats=self.seats,
            options=self.options,
            shuffled=self.shuffled,
            carry_on=self.carry_on,
        )
        big = _StoredJokes(deck=self.own_jokes).model_dump_json() if self.own_jokes else None
        return small.model_dump_json(), big

    @property
    def has_position(self) -> bool:
        return bool(self.base.moves) or not self.base.position.new_game

    @property
    def has_start(self) -> bool:
        return len(self.base.board.start_queue(len(self.seats))) == len(self.seats)

    @property
    def version(self) -> str | None:
        """Which of our own games it is, if it is a new game on one of their boards."""
        alike = (
            name for name, make in VERSIONS.items() if make().edition.plan == self.base.edition.plan
        )
        return None if self.has_position or self.base.edition.features else next(alike, None)

    def play_version(self, name: str) -> None:
        """The table keeps its rulings and its cards."""
        now = self.base.edition
        self.base = VERSIONS[name]().with_edition(rulings=now.rulings, deck=now.deck)

    def use(self, scenario: Scenario, *, carry_on: bool) -> None:
        self.base = scenario
        self.begin_from(self.has_position and (carry_on or not self.has_start))

    def begin_from(self, position: bool) -> None:
        """A position brings its own players. Each takes the part of the seat that was there."""
        self.carry_on = position
        if position:
            self.seats = [
                replace(seat, driver=old.driver, joke_skill=old.joke_skill)
                for seat, old in zip(
                    people(self.base.position.names),
                    [*self.seats, *[self.seats[-1]] * MOST_PLAYERS],
                    strict=False,
                )
            ]

    def add_seat(self) -> None:
        name = next(n for n in NAMES if all(n != seat.name for seat in self.seats))
        colour = next(c for c in CARS if all(c != seat.colour for seat in self.seats))
        self.seats.append(CitySeat(name, self.seats[-1].driver, colour=colour))

    def change_seat(self, number: int, **changes: Any) -> None:
        self.seats[number] = replace(self.seats[number], **changes)

    def rename(self, number: int, name: str) -> None:
        self.change_seat(number, name=" ".join(name.split())[:MAX_NAME_LENGTH].strip())

    def paint(self, number: int, colour: str) -> None:
        """Whoever had that colour gets this car's old one."""
        old = self.seats[number].colour
        self.seats = [replace(s, colour=old) if s.colour == colour else s for s in self.seats]
        self.change_seat(number, colour=colour)

    def rule(self, switch: str, value: SwitchValue) -> None:
        self.base = with_ruling(self.base, switch, value)

    def play_by(self, house: HouseRules) -> None:
        self.base = self.base.with_edition(house=house)

    def upload_jokes(self, name: str, content: bytes) -> None:
        self.own_jokes = read_jokes(content, name, self.base.board)

    def upload_cards(self, name: str, content: bytes) -> None:
        self.base = self.base.with_edition(deck=decks.deck_from_upload(content, name))

    def use_bundled_decks(self) -> None:
        self.base, self.own_jokes = self.base.with_edition(deck=decks.bundled()), None

    def referee_real_game(self) -> None:
        """The printed cards aren't ours, so they stay on the table, and corrections follow them."""
        self.options = replace(self.options, real_dice=True, jokes="real")
        self.seats = [replace(seat, driver="person") for seat in self.seats]
        self.base, self.shuffled = self.base.with_edition(deck=NO_CARDS), False

    def scenario(self, names: list[str]) -> Scenario:
        if self.carry_on:
            return self.base
        title = self.base.title if self.version == "quick" else _TITLE
        return Scenario(title, self.base.edition, Position(tuple(map(Player, names))))

    def start(self, rng: Random) -> CoachedMatch:
        seats = self.seats
        self.scenario([s.name for s in seats]).opening()  # a refusal numbers the players as shown
        if self.shuffled and not self.carry_on:
            seats = rng.sample(seats, len(seats))
        return CoachedMatch(
            self.scenario([s.name for s in seats]), seats, self.options, self.own_jokes
        )
