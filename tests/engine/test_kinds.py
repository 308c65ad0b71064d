"""What must hold of every kind of square, so that a new one can't be left half added."""

from dataclasses import replace

import pytest

from humorcity.city import narration
from humorcity.city.art.icons import icon
from humorcity.city.kinds import KINDS, KindSpec
from humorcity.city.plan import Feature, Plan, Road
from humorcity.city.position import Player, Position
from humorcity.games.base import state_of
from humorcity.games.city import new_game, scenario_from_text
from humorcity.teaching.rulebook import rulebook

ROADS = (Road(((0, 0), (9, 0))), Road(((9, 0), (30, 0)), "highway"))
NEEDED = [Feature.typical(kind, (x, 0)) for x, kind in enumerate(("garage", "garage", "atm"))]


def two_short_of(kind):
    x = 20 if KINDS[kind].on_highway else 6
    plan = Plan("Road", ROADS, (*NEEDED, Feature.typical(kind, (x, 0))))
    position = Position((Player("Ann", (x - 2, 0)), Player("Bo", (0, 0))))
    scenario = replace(new_game(), position=position).with_edition(plan=plan)
    return scenario_from_text(scenario.to_yaml()).game()


@pytest.mark.parametrize("kind", KINDS)
def test_it_can_be_saved_drawn_and_landed_on_and_its_prompt_is_worded(kind):
    game = two_short_of(kind)
    game.apply(2)
    assert icon(Feature.typical(kind))
    assert narration.prompt_in_words(state_of(game))


@pytest.mark.parametrize("spec", KINDS.values(), ids=list(KINDS))
def test_it_names_only_rules_and_kinds_that_exist(spec):
    assert {spec.rule, *(r for table in spec.tables for r in table.rules)} <= set(rulebook().rules)
    assert {*spec.shares_with, *([spec.needs.kind] if spec.needs else [])} <= set(KINDS)


def test_a_kind_with_a_part_missing_is_refused():
    with pytest.raises(TypeError, match="'land'"):
        KindSpec(name="fog", title="fog")
    with pytest.raises(TypeError, match="needs a prompt"):
        replace(KINDS["birds"], prompt="")
