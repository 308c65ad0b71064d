"""What the wording of the rules depends on: as little of an edition as will do."""

from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from humorcity.city.house import USUAL, HouseRules
from humorcity.city.plan import Plan
from humorcity.games import SPECS, AnyEdition, spec_of
from humorcity.games.edition import Edition, our_edition
from humorcity.games.names import GameName
from humorcity.teaching.city.new_rule_words import Placed, placed

Theirs = Literal["house-rule", "edition"]


class Cause(NamedTuple):
    """Something that an edition has changed."""

    basis: Theirs  # of a clause that it rewords
    why: str


@dataclass(frozen=True, slots=True)
class Terms:
    game: GameName
    rulings: Any  # the game's own `Rulings`
    house: HouseRules = USUAL
    own_garages: tuple[str | None, ...] | None = None  # the names of the first two, if not ours
    own_board: bool = False
    no_slums: bool = False
    own_deck: bool = False
    new_rules: tuple[Placed, ...] = ()


def usual_terms(game: GameName) -> Terms:
    return Terms(game, SPECS[game].rulings())


def terms_of(edition: AnyEdition) -> Terms:
    terms = Terms(spec_of(edition).name, edition.rulings, edition.house or USUAL)
    if not isinstance(edition, Edition):
        return terms
    ours, plan = our_edition(), edition.plan.adding(edition.features)
    return replace(
        terms,
        own_garages=None if _garages(plan) == _garages(ours.plan) else _garages(plan),
        own_board=plan.roads != ours.plan.roads,
        no_slums=not _has_an_atm_in_the_slums(plan),
        own_deck=edition.deck.cards != ours.deck.cards,
        new_rules=placed(edition.new_rules, plan),
    )


def _garages(plan: Plan) -> tuple[str | None, ...]:
    return tuple(feature.name for feature in plan.features if feature.kind == "garage")[:2]


def _has_an_atm_in_the_slums(plan: Plan) -> bool:
    roads = (road for road in plan.roads if "slum" in (road.zone or ""))
    slums = {cell for road in roads for here, _, ahead in road.steps() for cell in (here, ahead)}
    return any(feature.kind == "atm" and feature.at in slums for feature in plan.features)
