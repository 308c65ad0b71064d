"""Whole games: any board, any ruling, and the same again from the same seed."""

from collections import Counter
from dataclasses import fields
from pathlib import Path
from random import Random
from typing import get_args

import pytest

from benchmarks.playouts import MAX_MOVES_IN_A_TURN, play_out
from humorcity import Game, InvalidInput
from humorcity.city.plan import COLOURS
from humorcity.city.position import Player, Position
from humorcity.city.ruleset import Ruleset
from humorcity.city.rulings import Rulings
from humorcity.city.setup import set_up
from humorcity.city.strategy.errands import planner_for
from humorcity.city.strategy.roads import RoadMap
from humorcity.city.strategy.sensible import sensible_choice
from humorcity.files.city import boards, decks
from humorcity.files.document import parse
from humorcity.games.base import state_of
from humorcity.games.bots import next_move, roll
from humorcity.games.city import CITY, load_scenarios, scenario_from_text

NAMES = ["Ann", "Bo", "Cy", "Di"]
CASES = sorted((Path(__file__).parent.parent / "cases").glob("*.yaml"))
VILLAGE = boards.read_board(
    parse("""
roads:
  - {path: [[0, 0], [10, 0], [10, 5], [0, 5], [0, 0]]}
  - {path: [[5, 0], [5, 5]]}
  - {path: [[10, 2], [12, 2]]}
  - {path: [[-5, 0], [0, 0]], kind: entry}
  - {path: [[5, 5], [5, 25]], kind: highway}
features:
  - {at: [-1, 0], kind: start}
  - {at: [1, 0], kind: friend, colour: red}
  - {at: [9, 0], kind: friend, colour: blue}
  - {at: [9, 5], kind: friend, colour: green}
  - {at: [1, 5], kind: friend, colour: orange}
  - {at: [5, 2], kind: friend, colour: purple}
  - {at: [5, 2], kind: pothole}
  - {at: [3, 0], kind: speed-trap, limit: 30}
  - {at: [5, 0], kind: forty}
  - {at: [7, 0], kind: atm, multiplier: 200}
  - {at: [8, 0], kind: red-x}
  - {at: [12, 2], kind: wallet, multiplier: 100}
  - {at: [10, 4], kind: grocery, multiplier: 100}
  - {at: [7, 5], kind: knock-knock}
  - {at: [3, 5], kind: beverage, multiplier: 50}
  - {at: [0, 3], kind: garage, bays: 1, inspection: 50, multiplier: 50, atm: 100}
  - {at: [0, 2], kind: birds}
  - {at: [5, 4], kind: u-turn}
  - {at: [5, 12], kind: sickness}
  - {at: [5, 25], kind: finish}
""")[0]
)


def other_readings():
    for switch in fields(Rulings):
        numbers = {"jokes_per_turn": (0, 1), "escape_gap": (1, 30)}.get(switch.name)
        values = numbers or get_args(switch.type) or (True, False)
        yield from ((switch.name, value) for value in values if value != switch.default)


def table(game, kind, rng, skill=0.5):
    return {name: CITY.bot(kind, rng, skill) for name in state_of(game).names}


def played(game, kind="sensible", seed=0, skill=0.5, **limits):
    rng = Random(seed)
    return play_out(game, table(game, kind, rng, skill), rng, **limits)


def ring():
    board = "{roads: [{path: [[0, 0], [5, 0], [5, 5], [0, 5], [0, 0]]}]}"
    players = "[{name: Ann, at: [1, 0]}, {name: Bo, at: [3, 0]}]"
    return scenario_from_text(f"board: {board}\nplayers: {players}").game()


@pytest.mark.parametrize(("switch", "value"), list(other_readings()))
def test_games_finish_under_every_switch(switch, value):
    position = Position(tuple(map(Player, NAMES)))
    rules = Ruleset(deck=decks.bundled(), rulings=Rulings(**{switch: value}))
    for seed in range(3):
        assert played(Game(set_up(VILLAGE, position, rules)), seed=seed).finished


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_bots_play_on_from_every_scenario_winnable_or_not(path):
    for scenario in load_scenarios(path):
        for kind in ("sensible", "random"):
            playout = played(scenario.game(), kind, max_turns=20)
            # Where a missed joke never ends a turn, the cap on a turn's moves stops the game.
        rules = scenario.edition.new_rules
        endless = any(it.when == "missed-joke" and it.instead and not it.times for it in rules)
        stopped = endless and playout.moves >= MAX_MOVES_IN_A_TURN
        assert playout.finished or playout.turns == 20 or stopped, scenario.title


@pytest.mark.parametrize("loaded", [False, True])
@pytest.mark.parametrize("rulings", [Rulings(), Rulings(forty_rule="left-only")])
def test_the_road_map_agrees_with_the_engine(loaded, rulings):
    def ends(game, move):
        game = game.copy()
        events = game.apply(move)
        if routes := [event.facts["route"] for event in events if "route" in event.facts]:
            return {routes[0][-1]}
        return set().union(*(ends(game, way) for way in game.prompt.options))

    roads = RoadMap(VILLAGE, rulings, loaded=loaded)
    pins = {"friends": COLOURS, "groceries": True, "beverages": True} if loaded else {}
    for spot, rolls in roads.rolls.items():
        square, heading = roads.poses[spot]
        if square.town:
            players = Player("Ann", square.cell, heading, **pins), Player("Bo", (-5, 0))
            game = Game(set_up(VILLAGE, Position(players), Ruleset(rulings=rulings)))
            for face, landings in enumerate(rolls, 1):
                mapped = {(roads.poses[end][0].cell, roads.poses[end][1]) for end, _ in landings}
                assert mapped == ends(game, face)


@pytest.mark.parametrize("kind", ["sensible", "random"])
def test_a_seed_gives_the_same_game_whatever_was_played_before(kind):
    games = [Game.new(NAMES) for _ in range(3)]
    planner_for.cache_clear()
    for game, seed in zip(games, (1, 2, 1), strict=True):
        played(game, kind, seed, max_turns=150)
    assert games[0].moves == games[2].moves != games[1].moves


def test_choosing_changes_nothing_and_a_copy_gets_the_same_answer():
    game, rng, asked = Game.new(NAMES), Random(3), set()
    bots = table(game, "random", rng)
    for _ in range(4_000):
        if not game.prompt.weights and game.prompt.asks != "joke":
            before = state_of(game).key(), state_of(game).played
            assert (
                sensible_choice(state_of(game))
                == sensible_choice(state_of(game.copy()))
                in game.prompt.options
            )
            assert state_of(game).key() == before[0]
            assert state_of(game).played == before[1]
            asked.add(game.prompt.asks)
        game.apply(next_move(game, bots, rng))
    assert asked >= {"direction", "visit", "stay", "pick-up", "play-card", "target"}


def test_a_playout_reports_the_game_as_its_events_tell_it():
    game = Game.new(NAMES)
    playout = played(game)
    turns = Counter(event.who for event in game.events if event.rule == "table.shotgun")
    winner = game.report()["arrived"][0]
    assert game.prompt is None
    assert playout == (True, winner, turns[winner], turns.total(), len(game.moves))


def test_a_playout_can_stop_at_the_winner():
    game = Game.new(NAMES)
    playout = played(game, until_won=True)
    assert playout.finished
    assert game.report()["arrived"] == [playout.winner]


def test_a_game_that_cannot_be_won_stops_at_the_cap():
    assert played(ring(), max_turns=30)[:4] == (False, None, None, 30)


def test_so_does_a_turn_that_never_ends():
    assert played(ring(), skill=1) == (False, None, None, 1, MAX_MOVES_IN_A_TURN)


def test_a_person_is_left_to_answer_and_a_playout_needs_a_bot_for_all():
    game, rng = ring(), Random(0)
    game.apply(1)
    assert next_move(game, {"Bo": CITY.bot("random", rng)}, rng) is None
    with pytest.raises(ValueError, match="no bot to play for Ann"):
        play_out(game, {"Bo": CITY.bot("random", rng)}, rng)
    with pytest.raises(ValueError, match="for Ann to answer"):
        roll(game.prompt, rng)


def test_a_roll_follows_the_weights():
    prompt, rng = ring().prompt._replace(options=(2, 7), weights=(1, 6)), Random(0)
    assert [roll(prompt, rng) for _ in range(7_000)].count(2) == pytest.approx(1_000, abs=100)


@pytest.mark.parametrize("kind", ["sensible", "random"])
@pytest.mark.parametrize(("skill", "slack"), [(0, 0), (0.3, 50), (1, 0)])
def test_joke_skill_is_the_chance_of_a_hit(kind, skill, slack):
    game, bot = ring(), CITY.bot(kind, Random(0), skill)
    game.apply(1)
    assert abs([bot.choose(game) for _ in range(1_000)].count("exact") - 1_000 * skill) <= slack


@pytest.mark.parametrize("skill", [-0.1, 50, float("nan")])
def test_a_skill_that_is_no_chance_is_refused(skill):
    with pytest.raises(InvalidInput, match="from 0 to 1"):
        CITY.bot("sensible", Random(0), skill)
