"""A race that is being set up, and the practice race, which needs no setting up."""

from dataclasses import dataclass, field, replace
from typing import Literal, Self

from pydantic import BaseModel

from humorcity.files.limits import MAX_NAME_LENGTH
from humorcity.files.text import refusal
from humorcity.games import with_board_of
from humorcity.games.joyride import JOYRIDE, RaceEdition, RaceScenario, new_position
from humorcity.games.match import Options, PlayedBy, Seat
from humorcity.games.race_match import RaceMatch
from humorcity.joyride.downtown.taxi import Taxi
from humorcity.joyride.race.turn import MOST_PLAYERS
from humorcity_widgets.common.builder.edits import with_player, with_position
from humorcity_widgets.common.play.records import SavedMatch, read_set_up
from humorcity_widgets.joyride.builder import edits


def new_race(edition: RaceEdition) -> RaceScenario:
    return RaceScenario("A Joyride race", edition, new_position(["Ann", "Bo", "Cy"]))


def _against_bots() -> list[PlayedBy]:
    return ["person" if seat == 0 else "sensible" for seat in range(MOST_PLAYERS)]


class SavedRace(SavedMatch):
    spec = JOYRIDE

    def resume(self, scenario: RaceScenario) -> RaceMatch:
        return RaceMatch(scenario, self.seats, self.options)


class _StoredDraft(BaseModel):
    format: Literal[1] = 1
    scenario: str
    names: list[str]  # as typed, though two may be alike
    drivers: list[PlayedBy]
    options: Options
    own_rulings: bool | None = None


@dataclass
class RaceDraft:
    """It follows the table's rulings, unless a link or a file has brought others."""

    scenario: RaceScenario
    drivers: list[PlayedBy] = field(default_factory=_against_bots)  # by seat, with some to spare
    options: Options = field(default_factory=Options)
    own_rulings: bool | None = False  # None until `follow` has seen whether they differ

    @classmethod
    def like(cls, match: RaceMatch) -> "RaceDraft":
        draft = cls(match.initial_scenario, options=match.options, own_rulings=None)
        draft.drivers[: len(match.seats)] = [seat.driver for seat in match.seats]
        return draft

    @classmethod
    def from_texts(cls, small: str, big: str | None) -> Self:
        kept = read_set_up(_StoredDraft, small)
        scenario = JOYRIDE.scenario_from_text(kept.scenario)
        for seat, name in enumerate(kept.names[: len(scenario.position.names)]):
            scenario = with_player(scenario, seat, name=name)
        return cls(scenario, kept.drivers, kept.options, kept.own_rulings)

    def as_texts(self) -> tuple[str, None]:
        scenario, names = self.scenario, self.scenario.position.names
        for seat, name in enumerate(names):
            scenario = with_player(scenario, seat, name=name or "?")
        text = scenario.to_yaml()
        kept = _StoredDraft(
            scenario=text,
            names=[*names],
            drivers=self.drivers,
            options=self.options,
            own_rulings=self.own_rulings,
        )
        return kept.model_dump_json(), None

    @property
    def seats(self) -> list[Seat]:
        return list(map(Seat, self.scenario.position.names, self.drivers))

    @property
    def carries_on(self) -> bool:
        """From a position that came with the scenario, which settles all but who drives."""
        return bool(self.scenario.moves) or not self.scenario.position.new_game

    def line_up(self) -> None:
        self.scenario = edits.lined_up(replace(self.scenario, moves=()))

    def add_seat(self) -> None:
        self.scenario = edits.player_added(self.scenario)

    def remove_seat(self, seat: int) -> None:
        self.scenario = edits.player_removed(self.scenario, seat)
        self.drivers.append(self.drivers.pop(seat))

    def rename(self, seat: int, name: str) -> None:
        tidy = " ".join(name.split())[:MAX_NAME_LENGTH].strip()
        self.scenario = edits.renamed(self.scenario, seat, tidy)

    def give_taxi(self, driver: int) -> None:
        """To that seat, or to nobody if there is none."""
        for seat in range(len(self.seats)):
            car = "taxi" if seat == driver else "racer"
            self.scenario = edits.with_car(self.scenario, seat, car, "own")

    def switch(self, module: str) -> None:
        self.scenario = edits.module_switched(self.scenario, module)
        if module == Taxi.name and module in self.scenario.position.modules:
            self.give_taxi(0)

    def follow(self, table: RaceEdition) -> None:
        ours = with_board_of(self.scenario.edition, table)
        if self.own_rulings is None:
            self.own_rulings = self.carries_on or ours != self.scenario.edition
        if not self.own_rulings:
            self.scenario = self.scenario.with_edition(ours)

    def start(self) -> RaceMatch:
        if not self.scenario.track.finish:
            reason = f"{self.scenario.track.name} has no finish line, so nobody could win."
            raise refusal(f"{reason} Choose another track, or try it in the playground.", None)
        return RaceMatch(self.scenario, self.seats, self.options)


def practice_match(edition: RaceEdition) -> RaceMatch:
    one_lap = with_position(new_race(edition), laps=1)
    return RaceDraft(one_lap, options=Options(coach=True)).start()
