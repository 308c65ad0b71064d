"""The settings of one board, as a menu would offer them."""

from collections import Counter
from typing import NamedTuple

from humorcity.analysis.balance.city import leaving_out
from humorcity.analysis.balance.city.own_numbers import UNLIMITED, own_numbers
from humorcity.analysis.balance.city.sensitivity import other_reading
from humorcity.analysis.balance.city.trial import CityTrial
from humorcity.analysis.balance.city.words import KEY_WORDS, NUMBERS
from humorcity.city import house_catalogue
from humorcity.city.plan import Feature, kind_title
from humorcity.core.wording import capitalised
from humorcity.teaching.errata import Erratum
from humorcity.teaching.rulebook import rulebook

HOUSE_RULES = "House rules"
NUMBER_RULINGS = {
    "escape-gap": ("Escape gap, in squares", "6, 8, 10, 12, 14"),
    "jokes-per-turn": ("Jokes in a turn", "1, 2, 4, unlimited"),
}


class Choice(NamedTuple):
    group: str
    title: str
    first_try: object  # its value when it is added as a change
    sweep: str = ""  # values to sweep, if it is a number
    readings: dict[object, str] | None = None
    now: str = ""  # a ruling or a house rule as it stands


def choices(trial: CityTrial) -> dict[str, Choice]:
    return {**_rulings(trial), **_table(trial), **_own(trial), **_house(trial), **_board(trial)}


def things_to_leave_out(trial: CityTrial) -> dict[str, Choice]:
    """What the rankings try, so that any row of one can be B."""
    edition = trial.scenario.edition
    groups = {
        "Leave out a new rule": leaving_out.each(edition, "rule"),
        "Leave out a card": leaving_out.each(edition, "card"),
        "Leave out a square": leaving_out.each(edition, "square"),
        "The first seat's decisions": leaving_out.each_decision(edition),
    }
    said = {leaving_out.OUT: "Left out", leaving_out.RANDOM: "By the first seat"}
    return {
        setting: Choice(group, title, value, readings={value: said[str(value)]})
        for group, changes in groups.items()
        for setting, value, title in changes
    }


def _own(trial: CityTrial) -> dict[str, Choice]:
    found = {}
    for name, (words, now, _) in own_numbers(trial.scenario.edition).items():
        if name.startswith("rule.times@"):
            values = f"1, 2, 3, {UNLIMITED}"
        elif isinstance(now, int):
            step = 1 if now < 10 else 10 if now < 50 else 50 if now < 200 else 100
            values = ", ".join(str(now + step * n) for n in (-1, 0, 1, 2) if now + step * n > 0)
        else:
            values = ""
        title = f"{capitalised(words)} (now {now})"
        found[name] = Choice("New rules and custom squares", title, now, values)
    return found


def _rulings(trial: CityTrial) -> dict[str, Choice]:
    found, in_force = {}, trial.scenario.edition.rulings
    for name, switch in rulebook().switches.items():
        other = other_reading(in_force, switch.field, trial.readings)
        now = Erratum(switch, getattr(in_force, switch.field)).answer
        if name in NUMBER_RULINGS:
            title, values = NUMBER_RULINGS[name]
            found[name] = Choice("Rulings", title, other, values, now=now)
        else:
            readings: dict[object, str] = {r.value: r.text for r in switch.readings}
            found[name] = Choice("Rulings", switch.question, other, readings=readings, now=now)
    return found


def _table(trial: CityTrial) -> dict[str, Choice]:
    skills = "20%, 35%, 50%, 65%, 80%"
    return {
        "players": Choice("The table", "Number of players", len(trial.names), "2, 3, 4, 5, 6"),
        "cash": Choice("The table", "Everyone's cash", 500, "100, 500, 1000, 2000"),
        "joke-skill": Choice("The table", "Everyone's joke skill", "70%", skills),
        **{
            f"joke-skill@{seat}": Choice("The table", f"{name}'s joke skill", "70%", skills)
            for seat, name in enumerate(trial.names, start=1)
        },
        "max-turns": Choice("The table", "Turn cap", trial.max_turns),
        **pace_choices(trial),
    }


def pace_choices(trial: CityTrial) -> dict[str, Choice]:
    joke, prompt = (f"{seconds:g}" for seconds in trial.pace)
    return {
        "joke-seconds": Choice("The table", "Seconds for a joke", joke, now=joke),
        "prompt-seconds": Choice("The table", "Seconds for a roll or choice", prompt, now=prompt),
    }


def _house(trial: CityTrial) -> dict[str, Choice]:
    house, found = trial.scenario.house, {}
    steps = dict(house_catalogue.steps(house))
    for key, number in house_catalogue.NUMBERS.items():
        now = number.values(house)[0]
        near = (now + number.step * n for n in (-2, -1, 0, 1, 2))
        values = ", ".join(str(value) for value in near if number.least <= value <= number.most)
        in_words = house_catalogue.in_words(number, house)
        found[key] = Choice(HOUSE_RULES, number.title, steps[key], values, now=in_words)
    for name, table in house_catalogue.TABLES.items():
        title = f"{table.title}: faces for {'/'.join(table.results)}"
        faces = house_catalogue.as_setting(name, house_catalogue.faces_of(house, name))
        found[name] = Choice(HOUSE_RULES, title, steps[name], now=faces)
    return found


def _around(key: str, number: int) -> str:
    step = {"limit": 10, "bays": 1, "slow": 1}.get(key, 50 if number < 200 else 100)
    values = (number + step * n for n in (-1, 0, 1, 2))
    return ", ".join(str(value) for value in values if value > 0)


def _board(trial: CityTrial) -> dict[str, Choice]:
    board, found = trial.scenario.board, {}
    zones = {zone.name: zone.title for zone in board.plan.zones}
    seen: Counter[str] = Counter()

    def which(feature: Feature, what: str) -> str:
        zone = board.squares[feature.at].zone
        place = feature.name or kind_title(feature.kind)
        place += f" in {zones.get(zone, zone)}" if zone and not feature.name else ""
        seen[place + what] += 1
        place += f", no. {seen[place + what]}" if seen[place + what] > 1 else ""
        return capitalised(place)

    for name, (kind, key) in NUMBERS.items():
        what = KEY_WORDS.get(key, key)
        features = [feature for feature in board.plan.features if feature.kind == kind]
        if len(features) > 1:
            now = getattr(features[0], key)
            title = f"Every {kind_title(kind)}: {what}"
            found[name] = Choice("All of a kind", title, now, _around(key, now))
        for feature in features:
            now, (x, y) = getattr(feature, key), feature.at
            title = f"{which(feature, what)}: {what} (now {now:,})"
            found[f"{name}@{x},{y}"] = Choice("One place", title, now, _around(key, now))
    return found
