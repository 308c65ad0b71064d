"""Random playouts and copies, beside other game engines in the same run, in CPU time.

    pip install catanatron open_spiel
    python benchmarks/engine_speed.py
    HUMORCITY_PLAIN=1 python benchmarks/engine_speed.py

A decision is one move: reading the options, picking one at random and applying it. Dice count
as decisions, and setting up each game is timed too. The engines take turns, so that a busy
machine slows them all alike, and each ratio is the median over those rounds.
"""

import platform
from collections.abc import Callable
from random import Random
from statistics import median
from time import process_time

from humorcity import Game, compiled, load_scenario
from humorcity.games.bots import next_move
from humorcity.games.city import CITY

ROUNDS, SECONDS = 15, 0.3
# Random moves never call a gridlock, so a game that falls into one would go on for ever.
WHOLE_GAME = 50_000
NAMES = ("Ann", "Bo", "Cy", "Di")

# Plays a new game for at most so many decisions. Returns how many, and a way to copy the game.
Playout = Callable[[Random, int], tuple[int, Callable[[], object]]]


HOUSE = load_scenario(
    {
        "players": list(NAMES),
        "house-rules": {
            "texting-fine": 200,
            "friends-needed": 4,
            "turning-limit": 50,
            "tables": {"pothole": "1-3/4-5/6", "birds": "1-4/5/6", "texting": "1-2/3-4/5-6"},
        },
        "features": [
            {"at": [15, 10], "kind": "custom", "when": "pass", "effects": {"pay": 50}},
            {"at": [17, 10], "kind": "custom", "effects": {"slow": 1}, "then": "end"},
        ],
    }
)

# One at each moment.
FIVE_RULES = load_scenario(
    {
        "players": list(NAMES),
        "new-rules": [
            {
                "id": "pocket-money",
                "when": "turn",
                "if": {"cash": {"at-most": 50}},
                "effects": {"gain": 100},
            },
            {
                "id": "moose",
                "when": "land",
                "square": "birds",
                "instead": True,
                "table": [
                    {"faces": "1-4", "then": "free-roll"},
                    {"faces": "5-6", "effects": {"slow": 2}, "then": "end"},
                ],
            },
            {
                "id": "second-chance",
                "when": "missed-joke",
                "optional": True,
                "times": 3,
                "instead": True,
            },
            {
                "id": "tow-truck",
                "when": "broken-axle",
                "optional": True,
                "effects": {"pay": 300},
                "instead": True,
                "then": "end",
            },
            {
                "id": "bribe",
                "when": "caught",
                "optional": True,
                "times": 1,
                "effects": {"give": 300, "who": "cop"},
                "instead": True,
            },
        ],
    }
)


def city(rng: Random, limit: int) -> tuple[int, Callable[[], object]]:
    return at_random(Game.new(NAMES), rng, limit)


def city_with_house_rules(rng: Random, limit: int) -> tuple[int, Callable[[], object]]:
    return at_random(HOUSE.game(), rng, limit)


def city_with_new_rules(rng: Random, limit: int) -> tuple[int, Callable[[], object]]:
    return at_random(FIVE_RULES.game(), rng, limit)


def at_random(game: Game, rng: Random, limit: int) -> tuple[int, Callable[[], object]]:
    made = 0
    while made < limit and (prompt := game.prompt) is not None:
        if prompt.weights:
            game.apply(rng.choices(prompt.options, prompt.weights)[0])
        else:
            game.apply(rng.choice(prompt.options))
        made += 1
    return made, game.copy


def city_with_sensible_bots(rng: Random, limit: int) -> tuple[int, Callable[[], object]]:
    game, made = Game.new(NAMES), 0
    bots = dict.fromkeys(NAMES, CITY.bot("sensible", rng))
    while made < limit and (move := next_move(game, bots, rng)) is not None:
        game.apply(move)
        made += 1
    return made, game.copy


def backgammon() -> Playout:
    import pyspiel

    rules = pyspiel.load_game("backgammon")

    def playout(rng: Random, limit: int) -> tuple[int, Callable[[], object]]:
        state, made = rules.new_initial_state(), 0
        while made < limit and not state.is_terminal():
            if state.is_chance_node():
                outcomes, weights = zip(*state.chance_outcomes())  # noqa: B905
                state.apply_action(rng.choices(outcomes, weights)[0])
            else:
                state.apply_action(rng.choice(state.legal_actions()))
            made += 1
        return made, state.clone

    return playout


def catan() -> Playout:
    from catanatron import game as catanatron
    from catanatron.models.player import Color, RandomPlayer

    def playout(rng: Random, limit: int) -> tuple[int, Callable[[], object]]:
        # It takes seed 0 for no seed.
        game = catanatron.Game([RandomPlayer(c) for c in Color], seed=rng.randrange(1, 2**31))
        made, most_turns = 0, catanatron.TURNS_LIMIT
        while made < limit and game.winning_color() is None and game.state.num_turns < most_turns:
            game.play_tick()
            made += 1
        return made, game.copy

    return playout


def decisions_a_second(playout: Playout, rng: Random) -> float:
    made, start = 0, process_time()
    while (spent := process_time() - start) < SECONDS:
        made += playout(rng, WHOLE_GAME)[0]
    return made / spent


def copy_microseconds(playout: Playout, depth: int) -> float:
    rng, costs = Random(1), []
    for _ in range(9):
        copy, start = playout(rng, depth)[1], process_time()
        for _ in range(2000):
            copy()
        costs.append((process_time() - start) / 2000 * 1e6)
    return median(costs)


def main() -> None:
    playouts = {
        "OpenSpiel backgammon": backgammon(),
        "catanatron": catan(),
        "humorcity, random": city,
        "humorcity, random, house rules": city_with_house_rules,
        "humorcity, random, five new rules": city_with_new_rules,
        "humorcity, sensible bots": city_with_sensible_bots,
    }
    lengths = {
        name: int(median(play(Random(seed), WHOLE_GAME)[0] for seed in range(5)))
        for name, play in playouts.items()
    }
    rounds = [
        {name: decisions_a_second(play, Random(seed)) for name, play in playouts.items()}
        for seed in range(ROUNDS)
    ]
    engine = "compiled" if compiled.in_use() else "plain Python"
    print(f"CPython {platform.python_version()} on {platform.machine()}; humorcity is {engine}\n")
    print("| engine | decisions a second | × backgammon | mid-game copy, µs |\n|---|---|---|---|")
    for name, play in playouts.items():
        rate = median(rates[name] for rates in rounds)
        ratio = median(rates[name] / rates["OpenSpiel backgammon"] for rates in rounds)
        copy = copy_microseconds(play, lengths[name] // 2)
        print(f"| {name} | {rate:,.0f} | {ratio:.2f} | {copy:.1f} |")
    share = median(r["humorcity, sensible bots"] / r["humorcity, random"] for r in rounds)
    growth = median(copy_microseconds(city, 10_000) / copy_microseconds(city, 20) for _ in range(5))
    print(f"\nSensible bots run at {share:.2f} of the random rate.")
    print(f"A copy after 10,000 moves costs {growth:.2f} of one after 20.")


if __name__ == "__main__":
    main()
