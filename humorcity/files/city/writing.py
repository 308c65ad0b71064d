"""Boards, decks and players as the data of their files."""

from typing import Any

from humorcity.city.deck import Card, Deck, Effect
from humorcity.city.plan import FEATURE_KEYS, Feature, Plan
from humorcity.city.position import Player
from humorcity.files.writing import Line, line_of, without_blanks


def feature_lines(features: tuple[Feature, ...]) -> list[Line]:
    lines = [line_of(feature, FEATURE_KEYS[feature.kind]) for feature in features]
    for line in lines:
        if "effects" in line:
            line["effects"] = [effect_line(effect) for effect in line["effects"]]
    return lines


def board_data(plan: Plan) -> dict[str, Any]:
    """Without its picture, which no scenario or link holds."""
    zones = {z.name: without_blanks({"title": z.title, "colour": z.colour}) for z in plan.zones}
    return without_blanks(
        {
            "name": plan.name,
            "note": plan.note,
            "zones": zones,
            "roads": [line_of(road) for road in plan.roads],
            "features": feature_lines(plan.features),
        }
    )


def effect_line(effect: Effect) -> Line:
    whom = {} if effect.who == "me" else {"who": effect.who}
    return Line({effect.kind: list(effect.to or ()) or effect.what or effect.amount, **whom})


def player_line(player: Player) -> Line:
    line = line_of(player)
    if player.used:
        line["used"] = dict(player.used)
    return line


def _card_data(card: Card) -> dict[str, Any]:
    return {**line_of(card), "effects": [effect_line(effect) for effect in card.effects]}


def deck_data(deck: Deck) -> dict[str, Any]:
    heading = without_blanks({"name": deck.name, "note": deck.note})
    return {**heading, "cards": [_card_data(card) for card in deck.cards]}
