"""The engine's short cuts change nothing: it plays as it would with every rule asked every time."""

from dataclasses import replace

import pytest

from humorcity import Game
from humorcity.city.board import Board
from humorcity.city.deck import Effect
from humorcity.city.plan import Feature
from humorcity.city.position import Player, Position
from humorcity.city.rules import junctions, traffic
from humorcity.city.ruleset import Ruleset
from humorcity.city.setup import set_up
from humorcity.files.city import boards
from humorcity.games.base import state_of
from tests.engine.test_random_games import SEEDS, played


@pytest.mark.parametrize("seed", SEEDS[::9])
def test_a_game_is_the_same_with_no_way_worked_out_beforehand(seed):
    scenario, quick = played(seed)
    board = Board(scenario.board.plan)
    for square in board.squares.values():
        square.only_way.clear()
    game = Game(set_up(board, scenario.position, scenario.edition))
    s, told = state_of(game), game.events
    for move in scenario.moves:
        junctions._worked_out.clear()
        told += game.apply(move)
        for way, ahead in s.car.at.links.items():
            in_full = traffic.refusal_among(traffic.vehicles(s), s.car, ahead, way)
            assert traffic.refusal(s, s.car, ahead, way) is in_full
    assert [(e.kind, e.at, e.text) for e in told] == [(e.kind, e.at, e.text) for e in quick.events]


def test_an_approach_is_told_apart_by_all_that_the_rules_can_read():
    s = state_of(Game.new(["Ann", "Bo"]))
    car = junctions.Approach(s, 0, junctions.Drive(s.car.at, 1, 10, "road"))
    facts = [name for name in dir(car) if name[0] != "_" and not callable(getattr(car, name))]
    assert sorted(map(repr, car.key())) == sorted(repr(getattr(car, name)) for name in facts)


@pytest.mark.parametrize("roll", [2, 4, 6])
def test_a_rule_that_fires_in_passing_misses_no_square(roll):
    plan = boards.bundled("city").plan
    toll = Feature((0, 0), "custom", when="pass", effects=(Effect("gain", 1),))
    board = Board(replace(plan, features=tuple(replace(toll, at=at) for at in Board(plan).squares)))
    for square in list(board.squares.values())[::7]:
        cars = Player("Ann", square.cell, square.headings()[0]), Player("Bo", square.cell)
        if square.exits:
            game = Game(set_up(board, Position(cars), Ruleset()))
            events = game.apply(roll)
            while game.prompt.asks == "direction":
                events += game.apply(game.prompt.options[-1])
            (route,) = (event.facts["route"] for event in events if "route" in event.facts)
            assert [e.at for e in events if e.outcome == "drives-onto"] == [at for at, _ in route]
