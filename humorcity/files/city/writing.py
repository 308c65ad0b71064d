"""Scenarios, boards and decks as the data of their files."""

from typing import Any

from humorcity.city.deck import Card, Deck, Effect
from humorcity.city.plan import FEATURE_KEYS, Feature, Plan
from humorcity.files.city import boards, decks
from humorcity.files.city.house import house_data
from humorcity.files.city.scenarios import ScenarioData
from humorcity.files.composer import keyword
from humorcity.files.schema import FORMAT
from humorcity.files.writing import Line, Row, line_of, without_blanks


def _feature_lines(features: tuple[Feature, ...]) -> list[Line]:
    lines = [line_of(feature, FEATURE_KEYS[feature.kind]) for feature in features]
    for line in lines:
        if "effects" in line:
            line["effects"] = [_effect_line(effect) for effect in line["effects"]]
    return lines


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
            "house-rules": house_data(position.house),
            "players": [line_of(player) for player in position.players],
            "cruisers": [line_of(cruiser) for cruiser in position.cruisers],
            "turn": position.turn,
            "moves": Row(scenario.moves),
            "expect": dict(scenario.expect),
        }
    )
