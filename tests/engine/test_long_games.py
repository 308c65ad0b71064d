"""Games that go on and on. In a browser, freeing a long chain of objects kills Python."""

import gc
from random import Random

import pytest

from humorcity import Game, Race, load_scenario, parse_scenario
from humorcity.core.machine import MOVES_PER_CHECKPOINT, Entry
from humorcity.core.timeline import Timeline
from humorcity.games.base import state_of
from tests.long_games import long_game, long_race

BOTH = pytest.mark.parametrize("make", [long_game, long_race])


def longest_chain(root):
    """How many tuples, each inside the last, can be reached from this."""
    depths, todo = {}, [(root, 0)]
    while todo:
        thing, depth = todo.pop()
        if depths.get(id(thing), -1) < depth and not callable(thing):
            depths[id(thing)] = depth
            inner = depth + 1 if isinstance(thing, tuple) else 0
            todo += [(part, inner) for part in gc.get_referents(thing)]
    return max(depths.values())


@BOTH
def test_no_chain_grows_with_play(make):
    scenario = make(2_000)
    timeline = Timeline(scenario.opening(), scenario.moves)
    assert len(timeline.game.events) > 1_000
    assert timeline.cursor % MOVES_PER_CHECKPOINT <= longest_chain(timeline) < 300


@BOTH
def test_the_log_has_every_move_as_it_was_played(make):
    scenario = make(2 * MOVES_PER_CHECKPOINT + 2)
    game = scenario.opening()
    log = [Entry(None, None, tuple(game.events))]
    for move in scenario.moves:
        log.append(Entry(None if isinstance(move, dict) else game.prompt, move, game.apply(move)))
        if (len(log) + 1) % MOVES_PER_CHECKPOINT < 4:
            assert list(state_of(game).newest_first()) == log[::-1]
    assert game.moves == list(scenario.moves)


@BOTH
def test_a_timeline_goes_to_any_move_and_plays_on_from_it(make):
    scenario, rng = make(400), Random(1)
    game, moves = scenario.opening(), scenario.moves
    keys = [state_of(game).key()]
    for move in moves:
        game.apply(move)
        keys.append(state_of(game).key())
    timeline = Timeline(scenario.opening(), moves)
    for cursor in (*rng.sample(range(401), 40), *range(401), 0, 127, 128, 129):
        timeline.seek(cursor)
        assert state_of(timeline.game).key() == keys[cursor]
        if (cursor + 1) % MOVES_PER_CHECKPOINT < 3:
            for line in (timeline.fork(cursor), timeline):
                line.play(*moves[cursor:])
                assert state_of(line.game).key() == keys[-1]
                assert state_of(line.game_at(200)).key() == keys[200]


def test_the_cars_last_steps_are_known_however_long_the_race():
    scenario = long_race(2_000)
    race = scenario.opening()
    for move in scenario.moves:
        before = state_of(race.copy())
        race.apply(move)
        poses = dict(enumerate(car.pose for car in before.cars))
        poses.update(state_of(race).travels_since(before))
        assert list(poses.values()) == [car.pose for car in state_of(race).cars]
    assert state_of(race).travels > 600


@BOTH
def test_a_long_game_is_written_in_short_lines_and_read_back(make):
    text = make(1_000).to_yaml()
    assert parse_scenario(text).moves == make(1_000).moves
    assert max(map(len, text.splitlines())) < 140


def test_moves_that_yaml_could_misread_are_quoted():
    game = Game.new(["yes", "a, b]"])
    for name in ("a, b]", "yes"):
        game.apply({"turn": name})
    race = Race.new(["no", "[x"])
    race.apply("no")
    for played in (game, race):
        assert list(parse_scenario(load_scenario(played).to_yaml()).moves) == played.moves
