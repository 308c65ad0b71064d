"""The balance lab as a function."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from humorcity.analysis.balance.results import Results
from humorcity.analysis.balance.runner import run
from humorcity.analysis.balance.trial import Trial
from humorcity.analysis.balance.workers import Workers
from humorcity.analysis.work import finish
from humorcity.files.bundled import DATA
from humorcity.files.city import boards
from humorcity.files.document import keyword, only_document
from humorcity.files.text import read_text, refusal
from humorcity.games import AnyScenario, scenario_or_new_game, spec_of
from humorcity.games.city import new_game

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


def read(text: str, name: str, folder: Path | None = None) -> AnyScenario:
    """A scenario, or a new game on a board or track. Without a `folder`, no file is opened."""
    return scenario_or_new_game(only_document(text, name, "scenario"), folder)


def load(path: str) -> AnyScenario:
    file = DATA / "boards" / f"{path}.yaml" if path in boards.BUNDLED else Path(path)
    return read(read_text(file), path, file.parent)


def trial_of(scenario: AnyScenario | None, changes: Changes | None = None) -> Any:
    """The trial of that scenario's own game."""
    scenario = scenario or new_game()
    return spec_of(scenario).trial(scenario, _in_order(changes or {}))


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
        return [(f"{setting} {v}", trial_of(scenario, {**changes, setting: v})) for v in values]
    first = ("A", trial_of(scenario, changes))
    if against is None:
        return [first]
    if isinstance(against, Mapping):
        return [first, ("B", trial_of(scenario, {**changes, **against}))]
    if spec_of(against) is not spec_of(scenario or new_game()):
        raise refusal("A and B are different games. Compare two of the same one.", None)
    return [first, ("B", trial_of(against, changes))]
