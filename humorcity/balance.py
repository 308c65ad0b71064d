"""The balance lab as a function. It joins the lab to the rulebook, which the lab can't import."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from humorcity.analysis.lab.city import CityTrial
from humorcity.analysis.lab.results import Results
from humorcity.analysis.lab.runner import run
from humorcity.analysis.lab.settings import NAMES, changed
from humorcity.analysis.lab.trial import Trial
from humorcity.analysis.lab.workers import Workers
from humorcity.analysis.work import finish
from humorcity.city.plan import Plan
from humorcity.city.position import Player, Position
from humorcity.files import boards
from humorcity.files.document import only_document
from humorcity.files.scenarios import kind_of
from humorcity.files.text import read_text, refusal
from humorcity.scenario import Scenario
from humorcity.teaching.rulebook import rulebook

Changes = Mapping[str, Any]
Sweep = tuple[str, Iterable[Any]]


def simulate(
    scenario: Scenario | None = None,
    *,
    games: int = 1_000,
    seed: int = 0,
    changes: Changes | None = None,
    against: Scenario | Changes | None = None,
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


def read(text: str, name: str, folder: Path | None = None) -> Scenario:
    """A scenario, or a new game on a board. Without a `folder`, no other file is opened."""
    document = only_document(text, name, "scenario")
    if kind_of(document) == "board":
        return new_game(boards.read_board(document).plan)
    return Scenario.read(document, folder)


def load(path: str) -> Scenario:
    if path in boards.BUNDLED:
        return new_game(boards.bundled(path).plan)
    return read(read_text(Path(path)), path, Path(path).parent)


def trial_of(scenario: Scenario | None, changes: Changes | None = None) -> CityTrial:
    scenario = scenario or new_game()
    book = rulebook()
    readings = {s.field: [reading.value for reading in s.readings] for s in book.switches.values()}
    trial = CityTrial(replace(scenario, expect={}), tuple(book.rules), readings)
    # The number of players comes first, since a seat's joke skill depends on it.
    for setting, value in sorted((changes or {}).items(), key=lambda c: c[0] != "players"):
        trial = changed(trial, setting, value)
    return trial.checked()


def variants(
    scenario: Scenario | None,
    changes: Changes | None = None,
    against: Scenario | Changes | None = None,
    sweep: Sweep | None = None,
) -> list[tuple[str, Trial]]:
    changes = changes or {}
    if sweep is not None:
        if against is not None:
            raise refusal("Either compare two variants or sweep a number, not both at once.", None)
        setting, values = sweep[0], list(dict.fromkeys(sweep[1]))
        if len(values) < 2:
            raise refusal("A sweep needs at least two different values, such as 8, 10, 12.", None)
        return [(f"{setting} {v}", trial_of(scenario, {**changes, setting: v})) for v in values]
    first = ("A", trial_of(scenario, changes))
    if against is None:
        return [first]
    if isinstance(against, Mapping):
        return [first, ("B", trial_of(scenario, {**changes, **against}))]
    return [first, ("B", trial_of(against, changes))]
