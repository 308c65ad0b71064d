"""The log is written only when it is read, and must still be just what was played."""

from random import Random

import pytest

from humorcity import Game


@pytest.mark.parametrize("seed", range(5))
def test_the_log_is_what_each_move_returned_whenever_it_is_read_or_copied(seed):
    rng, game = Random(seed), Game.new(["Ann", "Bo", "Cy"])
    lines = [(game, game.events, [])]
    for _ in range(1500):
        game, events, moves = rng.choice(lines[-3:])
        move = {"cheat": "Bo"} if rng.random() < 0.01 else rng.choice(game.prompt.options)
        events += game.apply(move)
        moves.append(move)
        if rng.random() < 0.02:
            lines.append((game.copy(), events[:], moves[:]))
        if rng.random() < 0.02:
            assert game.events == events
    assert len(lines) > 10
    for game, events, moves in lines:
        assert (game.events, game.moves) == (events, moves)
