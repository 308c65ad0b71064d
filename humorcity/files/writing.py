"""Scenarios and boards as YAML that a person would have written: defaults are left out."""

from dataclasses import MISSING, fields
from typing import Any

import yaml

from humorcity.city.deck import Card, Deck, Effect
from humorcity.city.plan import FEATURE_KEYS, Feature, Plan
from humorcity.files import boards, decks
from humorcity.files.document import keyword
from humorcity.files.scenarios import ScenarioData
from humorcity.files.schema import FORMAT
from humorcity.files.text import CONTROL


class Line(dict[str, Any]):
    """A mapping written on one line."""


class Row(list[Any]):
    """A list written along the line, even if it holds mappings."""


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


# The reader would refuse these, and one pasted into a name mustn't cost somebody their game.
_Dumper.add_representer(str, lambda dumper, text: dumper.represent_str(CONTROL.sub("", text)))
_Dumper.add_representer(
    Line, lambda dumper, line: dumper.represent_mapping("tag:yaml.org,2002:map", line, True)
)
_Dumper.add_representer(
    Row, lambda dumper, row: dumper.represent_sequence("tag:yaml.org,2002:seq", row, True)
)


def line_of(record: Any, always: tuple[str, ...] = ()) -> Line:
    return Line(
        (field.name, getattr(record, field.name))
        for field in fields(record)
        if field.default is MISSING
        or field.name in always
        or getattr(record, field.name) != field.default
    )


def _feature_lines(features: tuple[Feature, ...]) -> list[Line]:
    return [line_of(feature, FEATURE_KEYS[feature.kind]) for feature in features]


def without_blanks(data: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if value}


def board_data(plan: Plan) -> dict[str, Any]:
    zones = {z.name: without_blanks({"title": z.title, "colour": z.colour}) for z in plan.zones}
    return without_blanks(
        {
            "name": plan.name,
            "note": plan.note,
            "zones": zones,
            "roads": [line_of(road) for road in plan.roads],
            "features": _feature_lines(plan.features),
        }
    )


def _effect_line(effect: Effect) -> Line:
    whom = {} if effect.who == "me" else {"who": effect.who}
    return Line({effect.kind: effect.what or effect.amount, **whom})


def _card_data(card: Card) -> dict[str, Any]:
    return {**line_of(card), "effects": [_effect_line(effect) for effect in card.effects]}


def deck_data(deck: Deck) -> dict[str, Any]:
    heading = without_blanks({"name": deck.name, "note": deck.note})
    return {**heading, "cards": [_card_data(card) for card in deck.cards]}


def scenario_data(scenario: ScenarioData) -> dict[str, Any]:
    """Whole in itself: a board or deck that isn't bundled is written out, not referred to."""
    position = scenario.position
    names = (name for name in boards.BUNDLED if boards.bundled(name).plan == scenario.plan)
    return without_blanks(
        {
            "format": FORMAT,
            "title": scenario.title,
            "question": scenario.question,
            "board": next(names, None) or board_data(scenario.plan),
            "deck": scenario.deck != decks.bundled() and deck_data(scenario.deck),
            "features": _feature_lines(scenario.features),
            "rulings": {keyword(name): value for name, value in line_of(position.rulings).items()},
            "players": [line_of(player) for player in position.players],
            "cruisers": [line_of(cruiser) for cruiser in position.cruisers],
            "turn": position.turn,
            "moves": Row(scenario.moves),
            "expect": dict(scenario.expect),
        }
    )


def to_yaml(data: dict[str, Any]) -> str:
    return yaml.dump(
        data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=96
    )
