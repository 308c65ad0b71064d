"""The balance lab as a function, and the variants that its arguments describe."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from os import PathLike, fspath
from os.path import isfile
from pathlib import Path
from typing import Any
from warnings import warn

from humorcity.analysis.balance import ranking
from humorcity.analysis.balance.city.trial import CityTrial, values_in
from humorcity.analysis.balance.joyride import RaceTrial
from humorcity.analysis.balance.ranking import Ranking, play_ranking
from humorcity.analysis.balance.results import Results, play_games
from humorcity.analysis.balance.trial import SETTINGS, Trial, typed
from humorcity.analysis.balance.workers import Workers
from humorcity.analysis.work import Work, finish
from humorcity.drawing.tables import brief
from humorcity.files.bundled import DATA
from humorcity.files.city import boards
from humorcity.files.composer import keyword
from humorcity.files.document import only_document
from humorcity.files.text import read_text, refusal
from humorcity.games import (
    AnyEdition,
    AnyScenario,
    ScenarioLike,
    as_scenario,
    scenario_or_new_game,
    spec_of,
)
from humorcity.games.city import Scenario, new_game
from humorcity.games.edition import Edition
from humorcity.games.presets import PRESETS, load_preset

Changes = Mapping[str, object]
Sweep = tuple[str, Iterable[object]]
GAMES = 1_000
_BUNDLED = (*boards.BUNDLED, *PRESETS)
_IN_EVERY_SUMMARY = ("players", "joke-skill")
_ONE_BY_ONE = ("rulings", "house-rules")
_NO_PART_OF_PLAY = ("format", "title", "question", "answer", "expect")


def simulate(
    scenario: ScenarioLike | None = None,
    *,
    preset: str | None = None,
    games: int | None = None,
    seed: int = 0,
    changes: Changes | None = None,
    against: ScenarioLike | Changes | None = None,
    sweep: Sweep | None = None,
    rank: str | None = None,
    of: str | None = None,
    bots: object = None,
    per_game: bool = False,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Any:  # Results, or with `rank` a Ranking
    """Let bots play a scenario out many times: by default, a new game for four in the city.

    An edition stands for a new game on it. A `preset`, such as "quick", is a version of our own
    to lay over an edition. A file or preset given as `against` plays by that edition too.
    `changes` are made to it first. `against` is a second scenario, or further changes, to compare
    with it on the same seeds; `sweep` is one setting and its values. `rank` is a measure, by
    which every switch and house rule is ranked, or what `of` names: "cards", "squares", "rules" or
    "decisions". `bots` is a callable from a game to a move, or one for each seat. With `per_game`,
    `to_frame()` has a row for each game. The `games` (1,000 of each variant, or 200 for a ranking)
    are played on `jobs` processes, by default one for each core, or on a Dask `scheduler`, with
    the same results.

    >>> simulate(games=3, changes={"players": 2}).summary()["finished"]
    3
    """
    workers = Workers(jobs, scheduler)
    changes = _settings(changes)
    if bots is not None:
        if (
            isinstance(scenario, AnyEdition | None)
            and isinstance(bots, list | tuple)
            and len(bots) > 1
        ):
            changes = {"players": len(bots), **changes}
        changes = {**changes, "bots": bots}
    start = starting_point(scenario, preset) or new_game()
    edition = scenario if isinstance(scenario, AnyEdition) else None
    trials = variants(start, changes, _variant_b(against, edition), sweep)
    results = finish(play(experiment(trials, games, seed, rank, of, per_game=per_game), workers))
    if results.stopped:
        warn(results.stop_notice, stacklevel=2)
    return results


def experiment(
    trials: list[tuple[str, Trial]],
    games: int | None,
    seed: int,
    rank: str | None = None,
    of: str | None = None,
    *,
    per_game: bool = False,
) -> Results | Ranking:
    """Empty, and ready to be played."""
    if rank is None and of is not None:
        measure = "first-seat-wins" if keyword(of) == "decisions" else "minutes"
        raise refusal(f"Give a measure to rank them by too, such as {measure}.", None)
    if rank is None:
        return Results(trials, GAMES if games is None else games, seed, per_game=per_game)
    if len(trials) > 1 or per_game:
        reason = "A ranking makes its own variants, so it takes no B, sweep or row for each game."
        raise refusal(reason, None)
    return Ranking(
        trials[0][1], rank, ranking.GAMES if games is None else games, seed, of or SETTINGS
    )


def play(results: Results | Ranking, workers: Workers) -> Work[Results | Ranking]:
    if isinstance(results, Results):
        return play_games(results, workers)
    return play_ranking(results, workers)


def _settings(changes: object) -> dict[str, object]:
    if changes is None:
        return {}
    if not isinstance(changes, Mapping):
        raise refusal('Give changes by name, such as {"players": 2, "escape-gap": 8}.', None)
    return {keyword(str(n)) if "@" not in str(n) else str(n): v for n, v in changes.items()}


def _variant_b(
    against: ScenarioLike | Changes | None, edition: AnyEdition | None
) -> AnyScenario | Changes | None:
    """A scenario's mapping lists its players, where a change counts them."""
    if isinstance(against, Mapping) and not isinstance(against.get("players"), list | tuple):
        return against
    return None if against is None else _scenario(against, edition)


def starting_point(scenario: ScenarioLike | None, preset: str | None) -> AnyScenario | None:
    if preset is None:
        return None if scenario is None else _scenario(scenario)
    if not isinstance(scenario, Edition | None):
        raise refusal("A preset is a new game of its own. Give that or a scenario, not both.", None)
    return load_preset(preset, edition=scenario)


def _scenario(thing: ScenarioLike, edition: AnyEdition | None = None) -> AnyScenario:
    if isinstance(thing, str | PathLike) and (thing in _BUNDLED or isfile(thing)):  # noqa: PTH113
        return load(fspath(thing), edition)  # which may also be a board
    return as_scenario(thing, edition)


def read(
    text: str, name: str, folder: Path | None = None, edition: AnyEdition | None = None
) -> AnyScenario:
    """A scenario, or a new game on a board or track. Without a `folder`, no file is opened."""
    return scenario_or_new_game(only_document(text, name, "scenario"), folder, edition)


def load(path: str, edition: AnyEdition | None = None) -> AnyScenario:
    """A file, or the name of a bundled board or a preset. What it doesn't say is `edition`'s."""
    if path in PRESETS:
        return load_preset(path, edition=edition if isinstance(edition, Edition) else None)
    file = DATA / "boards" / f"{path}.yaml" if path in boards.BUNDLED else Path(path)
    return read(read_text(file), path, file.parent, edition)


def trial_of(scenario: AnyScenario | None, changes: Changes | None = None) -> Trial:
    """The scenario, or a new game in the city, with these changes made and checked."""
    scenario, changes = scenario or new_game(), _settings(changes)
    made = tuple(
        (name, typed(value)) for name, value in changes.items() if name not in _IN_EVERY_SUMMARY
    )
    bots = changes.pop("bots", None)
    trial = _unchanged(scenario)
    for setting, value in _in_order(changes):
        trial = trial.changed(setting, value)
    trial = replace(trial.checked(), changes=made)
    return trial if bots is None else trial.with_bots(bots)


def _unchanged(scenario: AnyScenario) -> Trial:
    return CityTrial.of(scenario) if isinstance(scenario, Scenario) else RaceTrial.of(scenario)


def _in_order(changes: Changes) -> list[tuple[str, object]]:
    """The number of players comes first, and a change to one seat or place after one to all."""
    return sorted(changes.items(), key=lambda c: (c[0] != "players", "@" in c[0]))


def variants(
    scenario: AnyScenario | None,
    changes: Changes | None = None,
    against: AnyScenario | Changes | None = None,
    sweep: Sweep | None = None,
) -> list[tuple[str, Trial]]:
    scenario, changes = scenario or new_game(), _settings(changes)
    if sweep is not None:
        if against is not None:
            raise refusal("Either compare two variants or sweep a number, not both at once.", None)
        return _swept(scenario, changes, sweep)
    first = "A", trial_of(scenario, changes)
    if against is None:
        return [first]
    if isinstance(against, Mapping):
        return [first, ("B", trial_b(scenario, changes, scenario, against))]
    return [first, ("B", trial_b(scenario, changes, against, {}))]


def trial_b(a: AnyScenario, shared: Changes, b: AnyScenario, own: Changes) -> Trial:
    if spec_of(a) is not spec_of(b):
        raise refusal("A and B are different games. Compare two of the same one.", None)
    trial = trial_of(b, {**_settings(shared), **_settings(own)})
    found = [*_differences(a, b), *_said(b, _settings(own))]
    keys, words = (", ".join(said[n] for said in found) or "no change" for n in (0, 1))
    return replace(trial, differs_by=keys, differs_in_words=words)


def _swept(scenario: AnyScenario, changes: Changes, sweep: Sweep) -> list[tuple[str, Trial]]:
    if isinstance(sweep, str) or len(sweep) != 2 or not isinstance(sweep[1], Iterable):
        raise refusal('A sweep is a setting and its values: ("escape-gap", [8, 10, 12]).', None)
    setting, given = sweep
    values = {typed(v): v for v in (values_in(given) if isinstance(given, str) else given)}
    if len(values) < 2:
        raise refusal("A sweep needs at least two different values, such as 8, 10, 12.", None)
    trials = {text: trial_of(scenario, {**changes, setting: v}) for text, v in values.items()}
    subject = _unchanged(scenario).subject(setting)
    return [
        (f"{setting} {text}", replace(trial, swept=(subject, text)))
        for text, trial in trials.items()
    ]


def _said(scenario: AnyScenario, changes: Changes) -> list[tuple[str, str]]:
    """Each change as it is typed, and in words."""
    trial = _unchanged(scenario)
    return [(f"{name}={typed(v)}", trial.in_words(name, v)) for name, v in changes.items()]


def _differences(a: AnyScenario, b: AnyScenario) -> Iterator[tuple[str, str]]:
    """What B has that A hasn't: for an export, and for the verdict."""
    ours, theirs = a.to_dict(), b.to_dict()
    for key in {**ours, **theirs}:
        before, after = ours.get(key), theirs.get(key)
        if before == after or key in _NO_PART_OF_PLAY:
            continue
        if key in _ONE_BY_ONE:
            before, after = _flat(before or {}), _flat(after or {})
            yield from _said(b, {k: v for k, v in after.items() if before.get(k) != v})
            yield from ((f"the usual {name}",) * 2 for name in before if name not in after)
        elif key == "new-rules":
            yield from ((said, said) for said in _other_new_rules(before or [], after or []))
        elif name := after.get("name") if isinstance(after, dict) else key == "board" and after:
            yield (f"another {key}, '{brief(name)}'",) * 2
        else:
            yield (f"other {key}" if key.endswith("s") else f"another {key}",) * 2


def _other_new_rules(before: list[dict[str, Any]], after: list[dict[str, Any]]) -> list[str]:
    ours, theirs = ({rule["id"]: rule for rule in rules} for rules in (before, after))
    said = [
        f"the new rule “{rule['title']}”"
        + (" left out" if name not in theirs else " changed" if name in ours else "")
        for name, rule in (ours | theirs).items()
        if ours.get(name) != theirs.get(name)
    ]
    return said or ["the new rules in another order"]


def _flat(rules: dict[str, Any]) -> dict[str, Any]:
    return {**{name: v for name, v in rules.items() if name != "tables"}, **rules.get("tables", {})}
