"""The balance lab as a function. It joins the lab to the rulebook, which the lab can't import."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from humorcity.analysis.lab.city import CityTrial
from humorcity.analysis.lab.joyride import RaceTrial
from humorcity.analysis.lab.results import Results
from humorcity.analysis.lab.runner import run
from humorcity.analysis.lab.settings import NAMES, changed
from humorcity.analysis.lab.trial import Trial
from humorcity.analysis.lab.workers import Workers
from humorcity.analysis.work import finish
from humorcity.city.plan import Plan
from humorcity.city.position import Player, Position
from humorcity.files import boards
from humorcity.files.document import keyword, only_document
from humorcity.files.joyride import tracks
from humorcity.files.scenarios import kind_of
from humorcity.files.text import read_text, refusal
from humorcity.games import AnyScenario, read_scenario
from humorcity.joyride.track import Track
from humorcity.race import RaceScenario, new_position
from humorcity.scenario import Scenario
from humorcity.teaching.rulebook import rulebook

Changes = Mapping[str, Any]
Sweep = tuple[str, Iterable[Any]]


def simulate(
    scenario: AnyScenario | None = None,
    *,
    games: int = 1_000,
    seed: int = 0,
    changes: Changes | None = None,
    against: AnyScenario | Changes | None = None,
    sweep: Sweep | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Results:
    """Let bots play a scenario out many times: by default, a new game for four in the city.

    `changes` are made to it first. `against` is a second scenario, or further changes, to compare
    with it on the same seeds; `sweep` is one setting and its values. Games are played on `jobs`
    processes (by default one for each core) or a Dask `scheduler`, with the same results.

    >>> simulate(games=3, changes={"players": 2}).summary()["finished"]
    3
    """
    workers = Workers(jobs, scheduler)
    return finish(run(Results(variants(scenario, changes, against, sweep), games, seed), workers))


def new_game(plan: Plan | None = None) -> Scenario:
    """For four, on this board or in the city."""
    plan = plan or boards.bundled("city").plan
    return Scenario(f"A new game in {plan.name}", plan, Position(tuple(map(Player, NAMES[:4]))))


def new_race(track: Track | None = None) -> RaceScenario:
    """For four, on this track or the bundled one."""
    track = track or tracks.bundled(tracks.BUNDLED[0])
    return RaceScenario(f"A new race on {track.name}", track, new_position(NAMES[:4]))


def read(text: str, name: str, folder: Path | None = None) -> AnyScenario:
    """A scenario, or a new game on a board or track. Without a `folder`, no file is opened."""
    document = only_document(text, name, "scenario")
    if (kind := kind_of(document)) == "board":
        return new_game(boards.read_board(document).plan)
    if kind == "track":
        return new_race(tracks.read_track(document))
    return read_scenario(document, folder)


def load(path: str) -> AnyScenario:
    if path in boards.BUNDLED:
        return new_game(boards.bundled(path).plan)
    return read(read_text(Path(path)), path, Path(path).parent)


def trial_of(scenario: Scenario | None, changes: Changes | None = None) -> CityTrial:
    scenario = scenario or new_game()
    book = rulebook()
    readings = {s.field: [reading.value for reading in s.readings] for s in book.switches.values()}
    trial = CityTrial(replace(scenario, expect={}), tuple(book.rules), readings)
    for setting, value in _in_order(changes or {}):
        trial = changed(trial, setting, value)
    return trial.checked()


def _either_trial(scenario: AnyScenario | None, changes: Changes) -> Trial:
    if not isinstance(scenario, RaceScenario):
        return trial_of(scenario, changes)
    trial = RaceTrial(replace(scenario, expect={}), tuple(rulebook("joyride").rules))
    for setting, value in _in_order(changes):
        trial = trial.changed(setting, value)
    return trial.checked()


def _in_order(changes: Changes) -> list[tuple[str, Any]]:
    """The number of players comes first, and a change to one seat or place after one to all."""
    return sorted(changes.items(), key=lambda c: (keyword(c[0]) != "players", "@" in c[0]))


def variants(
    scenario: AnyScenario | None,
    changes: Changes | None = None,
    against: AnyScenario | Changes | None = None,
    sweep: Sweep | None = None,
) -> list[tuple[str, Trial]]:
    changes = changes or {}
    if sweep is not None:
        if against is not None:
            raise refusal("Either compare two variants or sweep a number, not both at once.", None)
        setting, values = sweep[0], list(dict.fromkeys(sweep[1]))
        if len(values) < 2:
            raise refusal("A sweep needs at least two different values, such as 8, 10, 12.", None)
        return [
            (f"{setting} {v}", _either_trial(scenario, {**changes, setting: v})) for v in values
        ]
    first = ("A", _either_trial(scenario, changes))
    if against is None:
        return [first]
    if isinstance(against, Mapping):
        return [first, ("B", _either_trial(scenario, {**changes, **against}))]
    if isinstance(against, RaceScenario) != isinstance(scenario, RaceScenario):
        raise refusal("A and B are different games. Compare two of the same one.", None)
    return [first, ("B", _either_trial(against, changes))]
