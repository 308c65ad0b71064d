import pickle
import random

import pytest

from humorcity import Game, IllegalMove, InvalidInput, Race
from humorcity.bots import RandomBot, SensibleBot
from humorcity.bots.own import bots_by_seat, seated
from humorcity.games import spec_of
from humorcity.games.bots import next_move

NAMES = ("Ann", "Bo")


def played(game, bot, moves=25):
    for _ in range(moves):
        game.apply(bot(game))
    return game.moves


def seated_play(game, bot, moves=200):
    rng = random.Random(1)
    bots = dict.fromkeys(NAMES, seated(bot, spec_of(game), rng))
    return played(game, lambda game: next_move(game, bots, rng), moves)


@pytest.mark.parametrize("kind", [SensibleBot, RandomBot])
@pytest.mark.parametrize("new", [Game.new, Race.new])
def test_our_bots_play_either_game_by_their_seed(new, kind):
    assert played(new(NAMES), kind(1)) == played(new(NAMES), pickle.loads(pickle.dumps(kind(1))))
    assert played(new(NAMES), kind(1)) != played(new(NAMES), kind(2))


def test_with_no_seed_the_luck_is_the_random_modules():
    lines = []
    for seed in (1, 1, 2):
        random.seed(seed)
        lines.append(played(Game.new(NAMES), RandomBot()))
    assert lines[0] == lines[1] != lines[2]


def test_an_own_bot_is_asked_only_for_decisions_and_cannot_upset_the_game():
    asked = []

    def meddler(game):
        asked.append(game.prompt)
        move = game.prompt.options[0]
        game.apply(game.prompt.options[-1])
        return move

    moves = seated_play(Game.new(NAMES), meddler)
    assert moves == seated_play(Game.new(NAMES), lambda game: game.prompt.options[0])
    assert {(prompt.weights, prompt.asks == "joke") for prompt in asked} == {(None, False)}


@pytest.mark.parametrize("answer", [None, "sideways", ["north"], {"cheat": "Ann"}])
def test_a_wrong_answer_names_the_bot(answer):
    def wayward(game):
        return answer

    with pytest.raises(IllegalMove, match="The bot wayward"):
        seated_play(Game.new(NAMES), wayward)


@pytest.mark.parametrize(
    ("bots", "reason"),
    [
        (SensibleBot, r"SensibleBot\(\)"),
        ("sensible", "callable from a game to a move"),
        ([RandomBot()] * 3, "each of the 2 seats, not 3"),
        ({"Cy": RandomBot()}, "the players are Ann, Bo"),
    ],
)
def test_what_is_no_bot_is_refused(bots, reason):
    with pytest.raises(InvalidInput, match=reason):
        bots_by_seat(bots, NAMES)
