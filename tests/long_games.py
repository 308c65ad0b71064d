"""Games and races of any length, in which nobody wins."""

from dataclasses import replace
from functools import cache
from random import Random

from humorcity import load_scenario
from humorcity.bots import RandomBot

RING = {
    "name": "Ring",
    "roads": [{"path": [[0, 0], [12, 0], [12, 8], [0, 8], [0, 0]]}],
    "features": [{"at": [6, 0], "kind": "start"}, {"at": [6, 8], "kind": "atm", "multiplier": 100}],
}


@cache
def long_game(length):
    """Round a ring road. Jokes are named, as the play page names them."""
    scenario = load_scenario({"board": RING, "players": ["Ann", "Bo", "Cy"]})
    game, bot, moves = scenario.game(), RandomBot(1), []
    while len(moves) < length:
        names_joke = game.prompt.asks == "joke" and not isinstance(moves[-1], dict)
        moves.append({"joke": f"joke-{len(moves) % 500}"} if names_joke else bot(game))
        game.apply(moves[-1])
    return replace(scenario, moves=tuple(moves))


@cache
def long_race(length):
    scenario = load_scenario({"game": "joyride", "laps": 20, "players": ["Ann", "Bo"]})
    race, rng = scenario.game(), Random(1)
    for _ in range(length):
        race.apply(rng.choice(race.prompt.options))
    return replace(scenario, moves=tuple(race.moves))
