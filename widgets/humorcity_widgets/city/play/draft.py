"""A game that is being set up, and the practice game, which needs no setting up."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from random import Random
from typing import Any, Literal, Self

from pydantic import BaseModel

from humorcity.city.art.palette import CARS
from humorcity.city.deck import NO_CARDS
from humorcity.city.plan import Plan
from humorcity.city.position import Player, Position
from humorcity.city.rules.turn import MOST_PLAYERS
from humorcity.core.seating import NAMES
from humorcity.files.bundled import DATA
from humorcity.files.city import decks
from humorcity.files.limits import MAX_NAME_LENGTH
from humorcity.games import with_board_of
from humorcity.games.city import Scenario, load_scenario, scenario_from_text
from humorcity.games.city_match import CityOptions, CitySeat
from humorcity.games.edition import Edition, our_edition
from humorcity.games.presets import load_preset
from humorcity.games.settings import changed_settings
from humorcity.jokes.deck import JokeDeck
from humorcity.jokes.files import read_jokes
from humorcity.teaching.restaging import restaged, taken_off
from humorcity_widgets.city.play.match import CoachedMatch
from humorcity_widgets.common.play.records import read_set_up
from humorcity_widgets.common.starts import has_own_rules

_PRACTICE = DATA / "practice-game.yaml"
_TITLE = "A game of Humor City"
Part = Literal["rules", "board", "cards", "jokes"]


def people(names: Sequence[str]) -> list[CitySeat]:
    """A seat for a person with each name, and a car of a different colour."""
    return [CitySeat(name, colour=colour) for name, colour in zip(names, CARS, strict=False)]


@cache
def practice_scenario() -> Scenario:
    return load_scenario(_PRACTICE)


def practice_match(edition: Edition) -> CoachedMatch:
    scenario = restaged(practice_scenario(), edition)
    newcomer, *others = people(scenario.position.names)
    seats = [newcomer, *(replace(seat, driver="sensible", joke_skill=0.25) for seat in others)]
    return CoachedMatch(scenario, seats, CityOptions(countdown=30, coach=True))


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
    quick: bool = False
    brought: frozenset[Part] | None = None


class _StoredJokes(BaseModel):
    deck: JokeDeck


@dataclass
class GameDraft:
    """It follows the table's edition, apart from the parts that were `brought` to this game."""

    base: Scenario  # its edition is that beneath the quick game
    seats: list[CitySeat] = field(default_factory=_against_bots)
    options: CityOptions = field(default_factory=CityOptions)
    shuffled: bool = True
    carry_on: bool = False  # from the base's own position and moves, not from START
    quick: bool = False
    brought: frozenset[Part] | None = frozenset()  # None until `follow` has seen what differs

    @classmethod
    def new(cls, edition: Edition) -> Self:
        return cls(edition.scenario(NAMES[:3]))

    @classmethod
    def quick_game(cls, edition: Edition, *, coached: bool) -> Self:
        """Our shorter game, for three people."""
        options = CityOptions(countdown=20, coach=True) if coached else CityOptions()
        return cls(edition.scenario(NAMES[:3]), people(NAMES[:3]), options, quick=True)

    @classmethod
    def like(cls, match: CoachedMatch) -> Self:
        carry_on = not match.initial_scenario.position.new_game
        return cls(
            match.initial_scenario,
            list(match.seats),
            match.options,
            carry_on=carry_on,
            brought=None,
        )

    @classmethod
    def from_texts(cls, small: str, big: str | None) -> Self:
        kept = read_set_up(_StoredDraft, small)
        jokes = read_set_up(_StoredJokes, big).deck if big else None
        base = scenario_from_text(kept.base).with_edition(jokes=jokes)
        how = kept.shuffled, kept.carry_on, kept.quick, kept.brought
        return cls(base, kept.seats, kept.options, *how)

    def as_texts(self) -> tuple[str, str | None]:
        small = _StoredDraft(
            base=self.base.to_yaml(),
            seats=self.seats,
            options=self.options,
            shuffled=self.shuffled,
            carry_on=self.carry_on,
            quick=self.quick,
            brought=self.brought,
        )
        jokes = self.base.edition.jokes if self.has_own("jokes") else None
        return small.model_dump_json(), _StoredJokes(
            deck=jokes
        ).model_dump_json() if jokes else None

    @property
    def edition(self) -> Edition:
        """What the game will play by."""
        return _quick(self.base.edition).edition if self.quick else self.base.edition

    @property
    def has_position(self) -> bool:
        return bool(self.base.moves) or not self.base.position.new_game

    @property
    def has_start(self) -> bool:
        return len(self.edition.board.start_queue(len(self.seats))) == len(self.seats)

    def has_own(self, part: Part) -> bool:
        return self.brought is None or part in self.brought

    def follow(self, table: Edition) -> None:
        jokes = self.base.edition.jokes
        self.base = self.base.with_edition(self.base.edition.with_extras_of(table), jokes=jokes)
        if self.brought is None:
            self._compare_with(table)
        own = self.base.edition
        edition = own if self.has_own("rules") else table
        self.base = self.base.with_edition(
            with_board_of(own if self.has_own("board") else table, edition),
            deck=(own if self.has_own("cards") else table).deck,
            jokes=(own if self.has_own("jokes") else table).jokes,
        )

    def _compare_with(self, table: Edition) -> None:
        """A position holds on to what it was played by. The quick game can be taken off again."""
        own = self.base.edition
        if not self.has_position and own == _quick(own).edition and table != _quick(table).edition:
            laid = changed_settings(_quick(our_edition()).edition, our_edition())
            self.quick, own = True, with_board_of(table, taken_off(own, laid, table))
            self.base = self.base.with_edition(own)
        differs: dict[Part, bool] = {
            "rules": has_own_rules(replace(own, deck=table.deck), table),
            "board": with_board_of(own, table) != table,
            "cards": own.deck != table.deck,
        }
        self.brought = frozenset(part for part in differs if differs[part] or self.has_position)
        self.brought |= {"jokes"} if own.jokes not in (None, table.jokes) else set()

    def use(self, scenario: Scenario, *, carry_on: bool) -> None:
        """With its players and all of its edition, but for any jokes that were uploaded."""
        self.base = scenario.with_edition(jokes=self.base.edition.jokes)
        self.quick, self.brought = False, None
        self._seat_its_players()
        self.carry_on = self.has_position and (carry_on or not self.has_start)

    def begin_from(self, position: bool) -> None:
        self.carry_on = position
        if position:
            self._seat_its_players()

    def _seat_its_players(self) -> None:
        """Each takes the part of the seat that was there."""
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

    def play_on(self, plan: Plan) -> None:
        """A new game on that board."""
        self.base = replace(self.base.edition, plan=plan, features=()).scenario(NAMES[:3])
        self.quick = self.carry_on = False
        self._bring("board")

    def upload_jokes(self, name: str, content: bytes) -> None:
        self.base = self.base.with_edition(jokes=read_jokes(content, name, self.edition.board))
        self._bring("jokes")

    def upload_cards(self, name: str, content: bytes) -> None:
        self.base = self.base.with_edition(deck=decks.deck_from_upload(content, name))
        self._bring("cards")

    def use_the_tables(self, *parts: Part) -> None:
        self.brought = (self.brought or frozenset()) - set(parts)

    def _bring(self, part: Part) -> None:
        self.brought = (self.brought or frozenset()) | {part}

    def referee_real_game(self) -> None:
        """Our cards aren't the printed ones, so those stay on the table, and corrections follow."""
        self.options = replace(self.options, real_dice=True, jokes="real")
        self.seats = [replace(seat, driver="person") for seat in self.seats]
        self.shuffled = False
        if self.base.edition.deck == decks.bundled():
            self.base = self.base.with_edition(deck=NO_CARDS)
            self._bring("cards")

    def scenario(self, names: list[str]) -> Scenario:
        if self.carry_on:
            return self.base
        title = _quick(self.base.edition).title if self.quick else _TITLE
        return Scenario(title, self.edition, Position(tuple(map(Player, names))))

    def start(self, rng: Random) -> CoachedMatch:
        seats = self.seats
        self.scenario([s.name for s in seats]).opening()  # a refusal numbers the players as shown
        if self.shuffled and not self.carry_on:
            seats = rng.sample(seats, len(seats))
        return CoachedMatch(self.scenario([s.name for s in seats]), seats, self.options)


def _quick(edition: Edition) -> Scenario:
    return load_preset("quick", edition=edition)
