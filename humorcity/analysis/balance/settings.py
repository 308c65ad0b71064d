"""The things that a designer can change, each by one name.

`players`, `joke-skill`, `joke-skill@2` for one seat, `cash`, `max-turns`, any ruling, any house
rule, and a number on the board: `grocery.multiplier` for all of a kind,
or `grocery.multiplier@16,6` for one.
"""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from humorcity.analysis.balance.city import CityTrial
from humorcity.city import house_catalogue
from humorcity.city.plan import FEATURE_KEYS, Feature
from humorcity.city.position import Player, Position
from humorcity.city.rules.turn import FEWEST_PLAYERS, MOST_PLAYERS
from humorcity.core.errors import suggest
from humorcity.core.seating import NAMES
from humorcity.files.city.boards import FeatureSchema
from humorcity.files.city.house import is_house_setting, with_setting
from humorcity.files.city.scenarios import RulingsSchema
from humorcity.files.composer import keyword
from humorcity.files.document import Document
from humorcity.files.schema import validate, whole_number
from humorcity.files.text import refusal
from humorcity.games.city import Scenario
from humorcity.teaching.rulebook import rulebook

MOST_TURNS = 10_000
MOST_CASH = 1_000_000
NUMBERS = {
    f"{kind}.{key}": (kind, key)
    for kind, keys in FEATURE_KEYS.items()
    for key in keys
    if key != "colour"
}


def changed(trial: CityTrial, setting: str, value: Any) -> CityTrial:
    """`value` may be as a person types it. Call `checked` once all the changes are made."""
    head, _, place = setting.partition("@")
    name, scenario = keyword(head), trial.scenario
    switches = [keyword(switch) for switch in trial.readings]
    if name == "joke-skill":
        return replace(trial, skills=_skills(trial, value, place))
    if name in NUMBERS:
        return _renumbered(trial, name, place, value)
    position = scenario.position
    if is_house_setting(setting):
        house = with_setting(position.house, setting, value, len(position.players))
        return replace(trial, scenario=replace(scenario, position=replace(position, house=house)))
    known = ["players", "cash", "max-turns", *switches]
    if name not in known or place:
        hint = suggest(
            name,
            [*known, "joke-skill", *house_catalogue.NUMBERS, *house_catalogue.TABLES, *NUMBERS],
        )
        raise refusal(f"'{setting}' isn't something that can be changed. {hint}", None)
    if name == "max-turns":
        return replace(trial, max_turns=number_from(value, "The turn cap", 1, MOST_TURNS))
    if name == "players":
        count = number_from(value, "The number of players", FEWEST_PLAYERS, MOST_PLAYERS)
        position = _new_game(position, count)
    elif name == "cash":
        cash = number_from(value, "Starting cash", 0, MOST_CASH)
        position = replace(position, players=tuple(replace(p, cash=cash) for p in position.players))
    else:
        given = validate(RulingsSchema, Document({name: value})).given()
        position = replace(position, rulings=replace(position.rulings, **given))
    moves = () if name == "players" else scenario.moves
    return replace(trial, scenario=replace(scenario, position=position, moves=moves))


def number_from(value: Any, what: str, least: int, most: int) -> int:
    try:
        if least <= (number := whole_number(value, "$")) <= most:
            return number
    except ValueError:
        pass
    shown = str(value)[:60]
    raise refusal(f"{what} must be a whole number from {least:,} to {most:,}, not '{shown}'.", None)


def _new_game(position: Position, count: int) -> Position:
    """Those who already have a seat keep their names and, in a new game, what they start with."""
    seated = [p if position.new_game else Player(p.name) for p in position.players]
    taken = {name.casefold() for name in position.names}
    spare = [Player(name) for name in NAMES if name.casefold() not in taken]
    players, house = tuple((seated + spare)[:count]), position.house.for_seats(count)
    return Position(players, rulings=position.rulings, house=house)


def _skills(trial: CityTrial, value: Any, seat: str) -> tuple[float, ...]:
    if seat:
        skills = list(trial.checked().seat_skills)
        skills[number_from(seat, "The seat", 1, len(skills)) - 1] = _skill(value)
        return tuple(skills)
    parts = values_in(value) if isinstance(value, str) else value
    return tuple(map(_skill, parts if isinstance(parts, list | tuple) else [parts]))


def _skill(value: Any) -> float:
    text = str(value).strip()
    try:
        if 0 <= (skill := float(text.removesuffix("%")) / (100 if "%" in text else 1)) <= 1:
            return skill
    except ValueError:
        pass
    reason = f"Joke skill is a chance from 0 to 1, such as 0.5 or 50%, not '{text[:60]}'."
    raise refusal(reason, None)


def _renumbered(trial: CityTrial, name: str, place: str, value: Any) -> CityTrial:
    (kind, key), scenario = NUMBERS[name], trial.scenario
    cells = {
        "{},{}".format(*feature.at): feature.at
        for feature in scenario.plan.features + scenario.features
        if feature.kind == kind
    }
    place = re.sub(r"[\s\[\]()]", "", place)
    if not cells or (place and place not in cells):
        fix = f" Try {' or '.join(f'{name}@{cell}' for cell in cells)}." if cells else ""
        raise refusal(f"This board has no {kind}{place and f' at {place}'}.{fix}", None)

    def renumbered(feature: Feature) -> Feature:
        if feature.kind != kind or (place and feature.at != cells[place]):
            return feature
        keys = {other: getattr(feature, other) for other in ("at", "kind", *FEATURE_KEYS[kind])}
        typed = validate(FeatureSchema, Document({**keys, key: value}))
        return replace(feature, **{key: getattr(typed, key)})

    plan = replace(scenario.plan, features=tuple(map(renumbered, scenario.plan.features)))
    features = tuple(map(renumbered, scenario.features))
    return replace(trial, scenario=replace(scenario, plan=plan, features=features))


def values_in(text: str) -> list[str]:
    """A list as people type one. Where commas with spaces part it, 1,000 is one value."""
    text = re.sub(r"\s+(%|mph)", r"\1", text).strip(" ,;")
    return re.split(r"\s*[,;]?\s+|;" if re.search(r"[\s;]", text) else ",", text)


def city_trial(scenario: Scenario, changes: Iterable[tuple[str, Any]]) -> CityTrial:
    book = rulebook()
    readings = {s.field: [reading.value for reading in s.readings] for s in book.switches.values()}
    trial = CityTrial(replace(scenario, expect={}), tuple(book.rules), readings)
    for setting, value in changes:
        trial = changed(trial, setting, value)
    return trial.checked()
